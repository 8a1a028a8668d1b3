#!/bin/sh
# Usage: test.sh BUILD_FOLDER
# Lints the Lua binding, and runs its tests and its example inside LÖVE.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
language=lua
"$root/tools/need.sh" node love
. "$root/bindings/prepare-tests.sh"

cd "$root/bindings/lua"
luacheck --quiet --no-color voidhelm example test

mkdir "$work/game"
cp -R voidhelm test/* example/duel.yaml "$work/game"
cp example/main.lua "$work/game/example.lua"
export HOME="$work" XDG_DATA_HOME="$work" XDG_CACHE_HOME="$work" XDG_RUNTIME_DIR="$work" TMPDIR="$work"
timeout -s KILL 120 xvfb-run -a love "$work/game" "$libraries" "$work/layouts.txt" "$work/battles.txt"
