# shellcheck shell=sh
# What both test scripts start with. They set `root` and `language`, and pass the build folder.
# It sets `libraries` and `work`, and leaves in the latter what C says: layouts.txt (see
# generate.mjs) and battles.txt, whose lines are "HASH DURATION FILE".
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

node "$root/bindings/tools/generate.mjs" --check
node "$root/bindings/tools/generate.mjs" --probe >"$work/layouts.c"
${CC:-cc} -I"$root/include" "$work/layouts.c" -o "$work/layouts"
"$work/layouts" >"$work/layouts.txt"

duration=20
for name in skirmish duel junkyard; do
    scenario=$root/scenarios/$name.yaml
    "$build/voidhelm" run "$scenario" --duration $duration --json >"$work/result.json"
    echo "$(node -p 'require(process.argv[1]).hash' "$work/result.json") $duration $scenario"
done >"$work/battles.txt"
