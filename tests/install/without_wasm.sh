# Without a compiler for WebAssembly the build goes on, and records what the studio needs.
. "$(dirname "$0")/common.sh"

"$source/tools/with_node.sh" 18 || exit
touch work.bundled
VOIDHELM_WASM='' WASM_CC=false cmake -DCHECKOUT="$source" -DWORK="$scratch/work" \
    -DOUTPUT="$scratch/studio.c" -DWANTED=ON -P "$source/cmake/BundleStudio.cmake" 2>said
grep 'without the studio: .*clang, lld, wasi-libc' said
grep 'studio_absence.*need.sh wasm' studio.c
[ ! -e studio.bundled ] || fail "it counts as bundled"
