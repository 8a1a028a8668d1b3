#!/bin/sh
# Usage: engines/godot/benchmark/run.sh ADDON [BODY...] [--shots]
# Times 1,000 ships through the Godot nodes, and from C. ADDON is an addons/voidhelm folder, such as
# build/godot/addons/voidhelm, and a BODY is a class such as RigidBody3D. GODOT names the engine.
set -eu
[ -f "${1:-}/voidhelm.gdextension" ] || { sed -n '2,4s/^# //p' "$0" >&2; exit 2; }
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

mkdir "$project/addons" "$project/.godot"
cp -RL "$1" "$project/addons/voidhelm"
shift
cp "$(dirname "$0")"/*.gd "$(dirname "$0")/project.godot" "$project"
echo res://addons/voidhelm/voidhelm.gdextension >"$project/.godot/extension_list.cfg"

"${GODOT:-godot}" --headless --path "$project" --import >/dev/null
"${GODOT:-godot}" --headless --no-header --path "$project" --fixed-fps 60 --script benchmark.gd -- "$@"
