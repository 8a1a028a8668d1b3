#!/bin/sh
# Usage: need.sh GROUP...   (build, test, lint, clang, node, browser)
# Installs the Debian packages that those groups lack. Elsewhere, or with NO_INSTALL=1, names them.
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
        has_program parallel || missing="$missing parallel"
        has_module jsonschema || missing="$missing python3-jsonschema"
        has_module yaml || missing="$missing python3-yaml"
        has_german || missing="$missing locales"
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
    *)
        echo "need.sh: there is no group '$group'" >&2
        exit 2
        ;;
    esac
done
[ -n "$missing" ] || exit 0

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

echo "Installing missing packages with ${sudo:+sudo }apt-get:$missing" >&2
# One unreachable source fails the update, though the packages may well come from another.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # the list is meant to be split
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing ||
    give_up "apt-get could not install them."
