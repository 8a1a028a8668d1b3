# Short names for CMake commands. CMAKE_FLAGS is passed on: make CMAKE_FLAGS=-DVOIDHELM_LTO=OFF
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 60
# For the packages: some of linux-x86_64, linux-arm64, windows-x86_64 and macos. Empty means all.
PLATFORMS ?=

MAKEFLAGS += --no-print-directory
configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)
pack = tools/need.sh packages node python wasm && tools/packages/make.py --jobs $(JOBS) $(BUILD)/cross
# The program is still of use without the studio, so a lack of its tools stops nothing.
studio_tools = $(if $(findstring VOIDHELM_STUDIO=OFF,$(CMAKE_FLAGS)),true, \
    tools/need.sh node wasm || echo "Only the studio and the replays need them, so the build goes on.")
version = $(shell sed -n 's/.*define VH_VERSION "\(.*\)"/\1/p' include/voidhelm/base.h)
this_platform = linux-$(subst aarch64,arm64,$(shell uname -m))

.PHONY: all demo test test-all bench lint format fuzz api docs battle portable abi abi-check dist \
        packages test-packages test-engines install clean
.NOTPARALLEL:

all:
	@tools/need.sh build
	@$(studio_tools)
	@$(configure)
	@$(compile) --target voidhelm-product

demo: all
	@if [ -e $(BUILD)/apps/viewer/work.bundled ]; then \
	    $(BUILD)/voidhelm run scenarios/skirmish.yaml --html $(BUILD)/skirmish.html && \
	    printf '\nTo watch the battle, open %s/skirmish.html in a browser.\n' "$$(cd $(BUILD) && pwd)"; \
	else \
	    $(BUILD)/voidhelm run scenarios/skirmish.yaml && \
	    printf '\nThere is no replay: that takes Node.js 20 or later, npm and its registry.\n'; \
	fi
	@if $(BUILD)/voidhelm studio --html $(BUILD)/studio.html; then \
	    printf 'To design battles of your own, open %s/studio.html.\n' "$$(cd $(BUILD) && pwd)"; \
	else \
	    [ ! -e $(BUILD)/apps/viewer/studio.bundled ]; \
	fi

test: leave_out = --label-exclude slow
test test-all:
	@tools/need.sh build test node api browser
	@$(studio_tools)
	@$(configure) -DVOIDHELM_TESTS=ON
	@$(compile)
	@cd $(BUILD) && ctest --parallel $(JOBS) --progress --output-on-failure --no-tests=error \
	    $(leave_out)
	@tools/with_node.sh 20 || echo "The tests that need it were skipped."

bench: all
	@$(compile) --target voidhelm-bench
	$(BUILD)/voidhelm-bench

lint:
	@tools/need.sh build test lint mingw node
	@$(configure) -DVOIDHELM_TESTS=ON
	@tools/lint.sh $(BUILD) $(JOBS)
	@$(compile) --target voidhelm-viewer-lint

format:
	@tools/need.sh lint
	@tools/lint.sh --format

fuzz:
	@tools/need.sh build clang
	@tools/fuzz.sh $(BUILD)-fuzz $(JOBS) $(FUZZ_SECONDS)

# The description of the API, the bindings' generated files and the API page, from the headers.
api:
	@tools/need.sh api
	@tools/with_node.sh 20 node bindings/generator/generate.mjs

docs: all api
	@$(compile) --target voidhelm-docs

battle:
	@tools/need.sh build test
	@$(configure) -DVOIDHELM_TESTS=ON
	@$(compile) --target voidhelm-battle

portable: battle
	@JOBS=$(JOBS) tests/portable/run.sh $(BUILD)

abi: all
	@tools/need.sh api
	tools/with_node.sh 20 node bindings/generator/abi.mjs record $(BUILD)/lib include tests/install/abi.txt

abi-check: all
	@tools/need.sh api
	@tools/with_node.sh 20 node bindings/generator/abi.mjs check $(BUILD)/lib include tests/install/abi.txt

dist: all
	@tools/need.sh python $$(command -v dpkg >/dev/null && echo deb)
	@tools/dist.sh $(BUILD)

packages:
	@$(pack) $(BUILD)/packages $(PLATFORMS)

test-packages: all packages
	@sh tests/install/zips.sh "$(CURDIR)" "$(abspath $(BUILD))" "$(abspath $(BUILD))/packages"

# These packages lack the other platforms, so they are kept apart from those that are published.
test-engines: export VOIDHELM = $(abspath $(BUILD))/cross/$(this_platform)/voidhelm
test-engines:
	@$(pack) $(BUILD)/test-engines $(this_platform)
	engines/godot/test/run.sh $(BUILD)/test-engines/voidhelm-godot-$(version).zip
	engines/unity/test/run.sh $(BUILD)/test-engines/voidhelm-unity-$(version).tgz

install: all
	cmake --install $(BUILD) --prefix $(PREFIX)

clean:
	rm -rf $(BUILD) $(BUILD)-fuzz $(BUILD)-ci $(BUILD)-ci-sanitize $(BUILD)-ci-fuzz
