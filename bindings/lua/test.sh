#!/bin/sh
# Usage: test.sh BUILD_FOLDER
# Lints the Lua binding, and runs its tests and its examples inside LÖVE: the cases with the
# four separate libraries, and a shipped game with the one that holds everything.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
language=lua
"$root/tools/need.sh" node love
. "$root/bindings/prepare-tests.sh"

cd "$root/bindings/lua"
luacheck --quiet --no-color voidhelm example test

mkdir "$work/game"
cp -R voidhelm test/*.* example/duel.yaml "$work/game"
cp example/main.lua "$work/game/example.lua"
export HOME="$work" XDG_DATA_HOME="$work" XDG_CACHE_HOME="$work" XDG_RUNTIME_DIR="$work" TMPDIR="$work"
timeout -s KILL 120 xvfb-run -a love "$work/game" "$libraries" "$work/layouts.txt" "$work/battles.txt"

LD_LIBRARY_PATH=$libraries LUA_PATH='./?.lua;./?/init.lua' luajit example/convoy.lua "$work/convoy.jsonl" >"$work/said"
printf 'Raiders to starboard!\nmet, with ace pilots\nMarigold is at x = 0\n' | diff - "$work/said"
"$build/voidhelm" view "$work/convoy.jsonl" --html "$work/convoy.html" >/dev/null
echo "ok    the convoy's mission is met, and its replay opens"

mkdir "$work/shipped"
cp -R test/shipped "$work/shipped/folder"
cp -R voidhelm "$work/shipped/folder"
cp "$build/combined/libvoidhelm.so" "$work/shipped"
(cd "$work/shipped/folder" && cmake -E tar cf ../game.love --format=zip -- *)
cat "$(command -v love)" "$work/shipped/game.love" >"$work/shipped/fused"
chmod +x "$work/shipped/fused"
cd "$work"
timeout -s KILL 60 love shipped/folder
timeout -s KILL 60 love shipped/game.love
timeout -s KILL 60 shipped/fused
echo "ok    a shipped game reads its levels and reloads: as a folder, as a .love file and fused"
