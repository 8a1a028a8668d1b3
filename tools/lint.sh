#!/bin/sh
# Usage: lint.sh BUILD_FOLDER JOBS    checks includes, formatting and clang-tidy on all C
#        lint.sh --format             reformats all C
set -eu
cd "$(dirname "$0")/.."

sources() {
    find . \( -path './build*' -o -name '.?*' -o -name node_modules \) -prune -o -name "$1" -print0
}

if [ "$1" = --format ]; then
    sources '*.[ch]' | xargs -0 clang-format -i
    exit
fi

status=0
tools/check-includes.sh . || status=1
if grep -rnE '(->|[.])shape[.]' src/core | grep -vE '^src/core/(world/shape[.]|snapshot/)'; then
    echo "A rule must ask src/core/world/shape.h, and not read a shape itself." >&2
    status=1
fi
sources '*.[ch]' | xargs -0 clang-format --dry-run --Werror || status=1
# The build's flags may be GCC's, some of which clang does not know.
sources '*.c' | xargs -0 -n 4 -P "$2" clang-tidy -p "$1" --quiet \
    --extra-arg=-Wno-ignored-optimization-argument --extra-arg=-fno-caret-diagnostics || status=1
# The compile commands are for this system, where the code for Windows is left out. Windows' own
# calls pass handles as integers.
sources '*_windows.c' | xargs -0 -n 1 -P "$2" clang-tidy -p "$1" --quiet \
    --checks=-performance-no-int-to-ptr --extra-arg=--target=x86_64-w64-mingw32 \
    --extra-arg=-Qunused-arguments --extra-arg=-Wno-ignored-optimization-argument || status=1
[ $status != 0 ] || echo "Includes, formatting and clang-tidy are clean."
exit $status
