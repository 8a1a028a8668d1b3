# tools/need.sh installs just what is missing, or names it. Every program here is a stand-in.
. "$(dirname "$0")/common.sh"

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

need() {
    : >calls
    NO_INSTALL=${1:-} CC=cc PYTHON=python3 PATH="$scratch/bin" \
        "$source/tools/need.sh" build test ${groups:-} 2>said </dev/null
}

mkdir bin
ln -s "$(command -v env)" bin/env
ln -s "$(command -v grep)" bin/grep
stand_in locale 'echo de_DE.utf8'
for program in cc make cmake pkg-config git parallel python3; do stand_in $program 'exit 0'; done
need || fail "it failed with nothing missing"
[ ! -s said ] || fail "it spoke with nothing missing"

stand_in pkg-config '[ "$2" = jansson ] || [ "$2" = zlib ]'
! need || fail "it passed without apt-get"
grep 'libyaml-dev libcriterion-dev$' said

stand_in apt-get 'echo "apt-get $*" >>calls'
stand_in sudo 'echo sudo >>calls; "$@"'
stand_in id 'echo 1000'
need
grep 'Installing.*libyaml-dev libcriterion-dev$' said
grep 'apt-get install.*recommends libyaml-dev libcriterion-dev$' calls
grep sudo calls

# Usage: answer TEXT   Runs it on a terminal, at which that text is typed.
answer() {
    : >calls
    python3 -c '
import os, subprocess, sys
keyboard, terminal = os.openpty()
os.write(keyboard, sys.argv[1].encode() + b"\n")
status = subprocess.call(sys.argv[2:], stdin=terminal)
sys.exit(status)' "$1" env CC=cc NO_INSTALL= PATH="$scratch/bin" "$source/tools/need.sh" build
}

! answer n || fail "it passed though the answer was no"
[ ! -s calls ] || fail "it installed though the answer was no"
answer y
grep 'apt-get install.* libyaml-dev$' calls

stand_in id 'echo 0'
need
! grep sudo calls || fail "root used sudo"

groups="node browser"
unset CHROMIUM
need
grep 'apt-get install.* nodejs npm chromium$' calls

! need 1 || fail "it passed with NO_INSTALL"
[ ! -s calls ] || fail "it installed in spite of NO_INSTALL"
