# A game can build the libraries inside its own project, with nothing but a C compiler.
. "$(dirname "$0")/common.sh"

copy_game
cmake -S game -B out -DVENDORED="$source" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
    --no-warn-unused-cli >/dev/null
cmake --build out --parallel 2 >/dev/null
out/hello >unoptimised
"$build/voidhelm-hello" >optimised
grep ' wins after ' unoptimised
cmp optimised unoptimised
