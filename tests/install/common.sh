# Each script here takes the checkout and the build folder, and works in a folder outside both.
set -eu
source=$1
build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$1" >&2
    exit 1
}

# A game's own project, with the example as its source.
copy_game() {
    mkdir game
    cp "$source/tests/install/CMakeLists.txt" "$source/tests/install/whole.c" game
    cp "$source/examples/hello.c" game
}
