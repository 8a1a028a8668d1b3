# What `cmake --install` gives is enough for a game, through CMake and through pkg-config.
. "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first prefix # nothing may remember where it was installed
prefix=$scratch/prefix
libraries=$(dirname "$(find "$prefix" -name libvoidhelm.a)")
skirmish=$prefix/share/voidhelm/scenarios/skirmish.yaml
copy_game

"$prefix/bin/voidhelm" check "$skirmish"
"$prefix/bin/voidhelm" schema | cmp - "$prefix/share/voidhelm/scenarios/scenario.schema.json"

cmake -S game -B out -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build out >/dev/null
out/hello | grep ' wins after '
out/whole "$skirmish" | grep '"outcome":"linked"'
out/whole-shared "$skirmish" | grep '"outcome":"linked"'

export PKG_CONFIG_PATH="$libraries/pkgconfig" LD_LIBRARY_PATH="$libraries"
$CC game/hello.c $(pkg-config --cflags --libs voidhelm) -o hello
./hello | grep ' wins after '
$CC game/whole.c $(pkg-config --cflags --libs voidhelm-scenario voidhelm-trace) -o whole
./whole "$skirmish" | grep '"outcome":"linked"'

for header in "$prefix"/include/voidhelm/*.h; do
    echo "#include <voidhelm/${header##*/}>" |
        $CC -std=c99 -Wall -Wextra -Werror -I"$prefix/include" -fsyntax-only -x c -
done

[ "$(uname)" = Linux ] || exit 0
if readelf -SW "$libraries"/libvoidhelm*.a | grep -q '\.gnu\.lto_'; then
    fail "a static library holds code that only this compiler can link"
fi
if nm -DA --defined-only "$libraries"/libvoidhelm*.so | grep -v ' vh_'; then
    fail "a shared library exports more than the API"
fi
if nm -gA --defined-only "$libraries"/libvoidhelm*.a | grep ' [A-Za-z] ' | grep -v ' vh'; then
    fail "a static library has a name without the prefix vh, which could clash with a game's"
fi
if readelf -d "$libraries"/libvoidhelm.so "$libraries"/libvoidhelm-sim.so \
    "$libraries"/libvoidhelm-trace.so | grep NEEDED | grep -Ev '\[(lib(c|m|voidhelm)\.|ld-)'; then
    fail "the core, the simulator or the trace writer needs more than the C library"
fi
