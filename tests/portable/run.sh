#!/bin/sh
# Usage: run.sh BUILD_FOLDER [DROP_IN_FOLDER]
# Compiles the drop-in for each target in TARGETS, outside the checkout. Each must fight the battle
# as the build folder's libraries do, and finish it alike from every other target's snapshot.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
targets=${TARGETS:-gcc-O3 aarch64 windows clang-O3 wasm tsan gcc-O0 clang-O0}

compile() {
    sources="-DDROP_IN -Wall -Wextra -Werror voidhelm.c main.c fleets.c arena.c jobs.c -o $1.exe -lm"
    # No flag here forbids fused multiply-adds: the drop-in's own guards have to.
    # shellcheck disable=SC2086 # the list is meant to be split
    case $1 in
    gcc-O0 | clang-O0) "${1%-*}" -std=c17 -O0 $sources ;;
    gcc-O3 | clang-O3) "${1%-*}" -O3 -march=native $sources ;;
    aarch64) aarch64-linux-gnu-gcc -O2 -static $sources ;;
    windows) x86_64-w64-mingw32-gcc -O2 $sources ;;
    wasm) clang --target=wasm32-wasi -O2 -nostdlibinc -isystem /usr/include/wasm32-wasi $sources ;;
    tsan) clang -O1 -g1 -fsanitize=thread -DTHREADS -pthread $sources ;;
    *) fail "there is no target '$1'" ;;
    esac
}

# Usage: battle TARGET OUTPUT ARGUMENT...
battle() {
    case $1 in
    aarch64) runner=qemu-aarch64 ;;
    windows) runner=wine ;;
    wasm) runner="node --no-warnings wasi.mjs" ;;
    # This ThreadSanitizer cannot start under the wide address randomisation of recent kernels.
    tsan) runner=$(setarch -R true 2>/dev/null && echo setarch -R || true) ;;
    *) runner= ;;
    esac
    program=./$1.exe output=$2
    shift 2
    $runner "$program" "$@" >"$output.raw" || fail "$program $* failed: $(cat "$output.raw")"
    tr -d '\r' <"$output.raw" >"$output"
}

fail() {
    echo "$1" >&2
    exit 1
}

# One target's share, which xargs runs below.
if [ "$1" = --play ]; then
    start=$(date +%s)
    compile "$2"
    if [ "$2" = tsan ]; then
        battle tsan tsan.crowd crowd
        echo "tsan: four threads fight as one does, without a race ($(($(date +%s) - start)) s)"
        exit
    fi
    battle "$2" "$2.played" play "$2.snapshot"
    diff library.played "$2.played" || fail "$2 fights another battle than the libraries do"
    echo "$2: equal hashes ($(($(date +%s) - start)) s)"
    exit
fi

for target in $targets; do
    case $target in
    aarch64 | windows) echo cross ;;
    wasm) echo wasm node ;;
    esac
done | sort -u | xargs "$here/../../tools/need.sh" python clang

"$here/unfused.py" "$1"

scratch=$(mktemp -d)
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap '[ ! -d "$WINEPREFIX" ] || wineserver -w; rm -rf "$scratch"' EXIT
if [ $# -gt 1 ]; then
    cp "$2/voidhelm.c" "$2/voidhelm.h" "$scratch"
else
    "$here/../../tools/drop_in.py" "$scratch"
fi
cp "$here"/*.[ch] "$here/wasi.mjs" "$scratch"
cp "$1/voidhelm-battle" "$scratch/library.exe"
cd "$scratch"

for flag in -ffast-math -Ofast; do
    cc "$flag" -E voidhelm.c 2>&1 >/dev/null | grep -q 'fast math' || fail "it compiles with $flag"
done

battle library library.played play library.snapshot
cat library.played
# shellcheck disable=SC2086 # the list is meant to be split
printf '%s\n' $targets | xargs -n 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" "$here/run.sh" --play

# Snapshots with equal bytes need to be resumed only once.
snapshots=$(sha256sum ./*.snapshot | sort -u -k 1,1 | cut -d / -f 2)
grep '^second half' library.played >expected
for target in library $targets; do
    [ "$target" != tsan ] || continue
    for snapshot in $snapshots; do
        battle "$target" resumed resume "$snapshot"
        diff expected resumed || fail "$snapshot goes on differently on $target"
    done
done
echo "Each resumes every snapshot alike. Distinct snapshots: $(echo "$snapshots" | wc -l)."
