#!/bin/sh
# Usage: need.sh GROUP...   (build, test, lint, clang, node, browser, cross, wasm, mono, love, game,
#                            api, deb, python, debootstrap, packages, zips, llvm, mingw)
# Installs the Debian packages that those groups lack, after asking if it is run from a terminal.
# Elsewhere, or with NO_INSTALL=1, names them.
set -eu

has_program() { command -v "$1" >/dev/null 2>&1; }
has_library() { pkg-config --exists "$1" 2>/dev/null; }
has_compiler() { echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1; }
has_module() { "${PYTHON:-/usr/bin/python3}" -c "import $1" 2>/dev/null; }
has_german() { [ -e /usr/share/i18n/locales/de_DE ] || locale -a 2>/dev/null | grep -q ^de_DE; }

has_sanitizers() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address,undefined -x c - -o /dev/null >/dev/null 2>&1
}

has_wasm_runtime() {
    [ -e "$(clang --target=wasm32-wasi -print-libgcc-file-name 2>/dev/null)" ]
}

need_mingw() {
    has_program x86_64-w64-mingw32-gcc || missing="$missing gcc-mingw-w64-x86-64-win32"
}

need_display() {
    has_program xvfb-run || missing="$missing xvfb"
    has_program xauth || missing="$missing xauth"
}

missing=
for group; do
    case $group in
    build)
        has_compiler || missing="$missing gcc libc6-dev"
        has_program make || missing="$missing make"
        has_program cmake || missing="$missing cmake"
        has_program pkg-config || missing="$missing pkg-config"
        has_library yaml-0.1 || missing="$missing libyaml-dev"
        has_library jansson || missing="$missing libjansson-dev"
        has_library zlib || missing="$missing zlib1g-dev"
        ;;
    test)
        has_library criterion || missing="$missing libcriterion-dev"
        [ -e /usr/include/chipmunk/chipmunk.h ] || missing="$missing libchipmunk-dev"
        has_program git || missing="$missing git"
        has_program parallel || missing="$missing parallel"
        has_module jsonschema || missing="$missing python3-jsonschema"
        has_module yaml || missing="$missing python3-yaml"
        has_german || missing="$missing locales"
        ;;
    python)
        has_program python3 || missing="$missing python3"
        ;;
    node)
        has_program node || has_program nodejs || missing="$missing nodejs"
        has_program npm || missing="$missing npm"
        ;;
    browser)
        [ -n "${CHROMIUM:-}" ] || has_program chromium || has_program chromium-browser ||
            has_program google-chrome || missing="$missing chromium"
        ;;
    lint)
        has_program clang-format || missing="$missing clang-format"
        has_program clang-tidy || missing="$missing clang-tidy"
        ;;
    clang)
        has_sanitizers || missing="$missing clang libclang-rt-dev"
        ;;
    cross)
        has_program aarch64-linux-gnu-gcc || missing="$missing gcc-aarch64-linux-gnu"
        [ -e /usr/aarch64-linux-gnu/lib/libc.a ] || missing="$missing libc6-dev-arm64-cross"
        has_program qemu-aarch64 || missing="$missing qemu-user"
        need_mingw
        has_program wine || missing="$missing wine wine64"
        ;;
    mingw)
        need_mingw
        ;;
    wasm)
        has_program clang || missing="$missing clang"
        has_program python3 || missing="$missing python3"
        has_program wasm-ld || missing="$missing lld"
        [ -e /usr/include/wasm32-wasi/stdio.h ] || missing="$missing wasi-libc"
        has_wasm_runtime || missing="$missing libclang-rt-dev-wasm32"
        ;;
    mono)
        has_program mono || missing="$missing mono-runtime"
        has_program mcs || missing="$missing mono-mcs"
        ;;
    love)
        has_program love || missing="$missing love"
        has_program luajit || missing="$missing luajit"
        has_program luacheck || missing="$missing lua-check"
        need_display
        ;;
    game)
        has_library sdl2 || missing="$missing libsdl2-dev"
        [ -e /usr/include/chipmunk/chipmunk.h ] || missing="$missing libchipmunk-dev"
        has_program xdotool || missing="$missing xdotool"
        need_display
        ;;
    api)
        has_program node || missing="$missing nodejs"
        has_program "${CLANG:-clang}" || missing="$missing clang"
        ;;
    debootstrap)
        [ -x /usr/sbin/debootstrap ] || missing="$missing debootstrap"
        ;;
    packages)
        has_program make || missing="$missing make"
        has_program cmake || missing="$missing cmake"
        has_program git || missing="$missing git"
        # Without apt-get the user names the sources' folders, and nothing is unpacked.
        ! has_program apt-get || has_program dpkg-source || missing="$missing dpkg-dev"
        ;;
    zips)
        has_program unzip || missing="$missing unzip"
        has_program readelf || missing="$missing binutils"
        ;;
    llvm)
        has_program llvm-objdump || missing="$missing llvm"
        ;;
    deb)
        has_program dpkg-shlibdeps || missing="$missing dpkg-dev"
        has_program man || missing="$missing man-db"
        ;;
    *)
        echo "need.sh: there is no group '$group'" >&2
        exit 2
        ;;
    esac
done

# Debian 12 and Ubuntu 22.04 have only older ones, so apt-get cannot help.
warn_of_old_node() {
    case " $* " in *" node "* | *" api "*) ;; *) return 0 ;; esac
    ! has_program node || "${0%/*}/with_node.sh" 20 ||
        echo "Until then the browser tests and the bindings' generator cannot run." >&2
}

if [ -z "$missing" ]; then
    warn_of_old_node "$@"
    exit 0
fi

give_up() {
    echo "Voidhelm needs these packages (by their Debian names):$missing" >&2
    echo "$1" >&2
    exit 1
}

[ -z "${NO_INSTALL:-}" ] || give_up "Install them, and try again."
has_program apt-get || give_up "Install this system's equivalents, and try again."
sudo=
if [ "$(id -u)" != 0 ]; then
    has_program sudo || give_up "Install them as root, and try again."
    sudo=sudo
fi

if [ -t 0 ]; then
    # The question goes to the terminal itself, since the output may be going to a log.
    printf 'Voidhelm needs:%s\nInstall with %sapt-get? [Y/n] ' "$missing" "${sudo:+sudo }" >&0
    read -r answer || answer=no
    case $answer in
    '' | [Yy] | [Yy][Ee][Ss]) ;;
    *) give_up "Nothing was installed. Install them, and try again." ;;
    esac
fi

echo "Installing missing packages with ${sudo:+sudo }apt-get:$missing" >&2
# Two of these scripts take turns, by a lock on a folder that all can read. The timeout waits for
# any other installer.
if has_program flock && [ -r /var/lib/dpkg ]; then
    exec 9</var/lib/dpkg
    flock 9
fi
# One unreachable source fails the update, though the packages may well come from another.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # the list is meant to be split
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o DPkg::Lock::Timeout=900 \
    --no-install-recommends $missing 9<&- ||
    give_up "apt-get could not install them."
warn_of_old_node "$@"
