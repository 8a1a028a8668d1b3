#!/bin/sh
# Usage: run.sh ZIP [FILTER]
# Tests the Godot package in the real engine, as a user gets it. A FILTER runs only the tests in
# cases/ whose names contain it. GODOT names the engine (see find_godot.sh), and VOIDHELM the
# command line that opens the replays.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..
zip=${1:?Usage: run.sh ZIP [FILTER]}
filter=${2:-}
voidhelm=${VOIDHELM:-$root/build/voidhelm}
"$root/tools/need.sh" python
engine=$("$here/find_godot.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "$1" >&2
    exit 1
}

# Usage: godot ARGUMENT...   Godot exits with 0 after most errors, so its log is searched too.
godot() {
    status=0
    XDG_DATA_HOME=$work/home XDG_CONFIG_HOME=$work/home XDG_CACHE_HOME=$work/home \
        timeout 900 "$engine" --headless "$@" >"$work/output" 2>&1 || status=$?
    # Jolt warns of its jobs when a busy machine steps it far faster than real time.
    sed '/^BEGIN EXPECTED ERRORS/,/^END EXPECTED ERRORS/d; /^WARNING: Jolt Physics job system/d' \
        "$work/output" >"$work/log"
    [ "$status" != 0 ] || grep -qE 'ERROR|WARNING' "$work/log" || return 0
    grep -v '^ok \|^\[ *[0-9]*% \]' "$work/log" | head -n 300 >&2
    fail "Failed, with status $status: godot --headless $*"
}

# Without this list, Godot meets the extension only while it imports, and a headless editor that
# then quits at once crashes: it builds the extension's help after it has freed the help.
list_extension() {
    mkdir -p "$1/.godot"
    echo res://addons/voidhelm/voidhelm.gdextension >"$1/.godot/extension_list.cfg"
}

# The export is also the project's first import, as on a build server. A pack needs no templates.
make_project() {
    mkdir -p "$work/game/test" "$work/export/addons/voidhelm"
    cp -R "$work/package/addons" "$here"/project/* "$work/game"
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```gdscript/,/^```$/{/^```/!p;}' "$root/docs/tutorial/godot.md" >"$work/game/tutorial.gd"
    cp -R "$here/run.gd" "$here/cases" "$here/support" "$work/game/test"
    list_extension "$work/game"
    godot --path "$work/game" --export-pack Game "$work/export/game.pck"
}

# Usage: run_cases TITLE FILTER
run_cases() {
    godot --path "$work/game" --fixed-fps 60 --script test/run.gd -- "$2"
    echo "$1: $(tail -n 1 "$work/log")" | grep ' 0 failed$' || fail "The tests did not finish."
}

# A new project has Jolt as its 3D physics.
test_jolt() {
    printf '[physics]\n3d/physics_engine="Jolt Physics"\n' >"$work/game/override.cfg"
    run_cases Jolt /3d
    rm "$work/game/override.cfg"
}

test_replays() {
    for trace in "$work/game/fight2.vht" "$work/game/fight3.vht"; do
        "$voidhelm" view "$trace" --html "$work/replay.html" >/dev/null
        grep -q Hero "$trace" || fail "$trace does not name its ships."
    done
    echo "The command line opens the replays."
}

# The library lies beside the pack, as in an exported game.
test_export() {
    cp -R "$work/game/addons/voidhelm/bin" "$work/export/addons/voidhelm"
    (cd "$work/export" && godot --main-pack game.pck --fixed-fps 60 --quit-after 600)
    grep -q 'hull of 123' "$work/log" || fail "The exported game lacks its YAML."
    # The editor treats a file that it meets after the first import in another way.
    cp "$work/game/private.yaml" "$work/game/later.yaml"
    godot --path "$work/game" --export-pack Game "$work/export/later.pck"
    grep -q 'hull: 123' "$work/export/later.pck" || fail "A later export lacks its YAML."
    ! grep -q 'not for players' "$work"/export/*.pck || fail "An export has YAML that is no scenario."
    echo "An exported game reads its YAML, and has no other."
}

test_editor() {
    godot --path "$work/game" --editor res://editor.tscn --quit-after 2000
    grep '^Inspected [1-9]' "$work/log" || fail "The editor did not open the scene."
}

test_demo() {
    list_extension "$work/package/demo"
    godot --path "$work/package/demo" --import
    for scene in 2d/battle.tscn 3d/battle.tscn; do
        godot --path "$work/package/demo" --fixed-fps 60 --script "$here/play.gd" -- "res://$scene"
    done
    godot --path "$work/package/demo" --quit-after 10
    echo "The demo plays."
}

python3 -m zipfile -e "$zip" "$work/package"
make_project
run_cases "Godot Physics" "$filter"
[ -z "$filter" ] || exit 0
test_jolt
test_replays
test_export
test_editor
test_demo
