# Without Node, or when npm fails, the program still builds and runs, and --html says why it cannot.
. "$(dirname "$0")/common.sh"

cmake=$(command -v cmake)
bundle() {
    PATH="$scratch/bin" "$cmake" -DSOURCE="$source/apps/viewer" -DWORK="$scratch/work" \
        -DOUTPUT="$scratch/page.c" -DWANTED=ON -P "$source/cmake/BundleViewer.cmake"
    "$cmake" -DCHECKOUT="$source" -DWORK="$scratch/work" -DOUTPUT="$scratch/studio.c" -DWANTED=ON \
        -P "$source/cmake/BundleStudio.cmake"
}

mkdir bin
printf '#!/bin/sh\nexit 1\n' | tee bin/node >bin/npm
chmod +x bin/node bin/npm
bundle
grep 'npm could not fetch' page.c

rm bin/node bin/npm
bundle
# shellcheck disable=SC2046 # the flags are meant to be split
$CC -fno-lto -o voidhelm -I"$source/include" -I"$source/apps/cli" -D_XOPEN_SOURCE=700 \
    "$source"/apps/cli/main.c "$source"/apps/cli/*/*.c page.c studio.c \
    "$build"/lib/libvoidhelm-scenario.a "$build"/lib/libvoidhelm-sim.a \
    "$build"/lib/libvoidhelm-trace.a "$build"/lib/libvoidhelm.a \
    $(pkg-config --cflags --libs jansson yaml-0.1 zlib) -pthread -lm
./voidhelm run "$source/scenarios/duel.yaml"
! ./voidhelm run "$source/scenarios/duel.yaml" --html duel.html 2>said || fail "--html passed"
grep 'Node.js or npm was missing' said
[ ! -e duel.html ] || fail "it left a page"
! ./voidhelm studio --html studio.html 2>said || fail "studio passed"
grep 'without the studio: .*Node.js' said
[ ! -e studio.html ] || fail "it left a studio"
