# shellcheck shell=sh
# Prepares the tests of the C# and Lua bindings. The caller sets `root` and `language`, and passes
# the build folder. This sets `libraries` and `work`, and writes the expected values into `work`:
# layouts.txt ("STRUCT - SIZE" and "STRUCT FIELD OFFSET") and battles.txt ("HASH DURATION FILE").
[ $# -eq 1 ] || { echo "Usage: $0 BUILD_FOLDER" >&2; exit 2; }
build=$(cd "$1" && pwd)
libraries=$build/lib
for file in voidhelm lib/libvoidhelm.so lib/libvoidhelm-sim.so lib/libvoidhelm-scenario.so; do
    [ -e "$build/$file" ] || {
        echo "$build/$file is missing: build voidhelm-product with -DVOIDHELM_SHARED=ON" >&2
        exit 1
    }
done
work=$build/bindings/$language
rm -rf "$work"
mkdir -p "$work"

node -e 'for (const { name, size, fields } of require(process.argv[1]).structs) {
    console.log(`${name} - ${size.bits64}`);
    for (const field of fields) console.log(`${name} ${field.name} ${field.offset.bits64}`);
}' "$root/bindings/api.json" >"$work/layouts.txt"

duration=20
for name in skirmish duel junkyard; do
    scenario=$root/scenarios/$name.yaml
    "$build/voidhelm" run "$scenario" --duration $duration --json >"$work/result.json"
    echo "$(node -p 'require(process.argv[1]).hash' "$work/result.json") $duration $scenario"
done >"$work/battles.txt"
