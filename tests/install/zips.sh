# The zips of `make packages`, in the folder that is the third argument, work by themselves. Each
# library exports just the API and needs only its system, and each program fights as ours does.
. "$(dirname "$0")/common.sh"
packages=$3
version=$("$build/voidhelm" --version | cut -d ' ' -f 2)
newest_glibc=2.17

export WINEPREFIX="$scratch/wine" WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap '[ ! -d "$WINEPREFIX" ] || wineserver -w; rm -rf "$scratch"' EXIT

# Usage: check_exports NAME   Compares the names on its input with those that the headers declare.
check_exports() {
    sort | diff declared - || fail "$1 exports more or less than the API"
}

# Usage: check_needs NAME PATTERN   Every library on its input must match, and there must be one.
check_needs() {
    tee needs | grep -q . || fail "cannot tell what $1 needs"
    ! grep -viE "^($2)\$" needs || fail "$1 needs more than its system has"
}

check_elf() {
    readelf -dW "$1" >dynamic
    sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' dynamic |
        check_needs "$1" 'lib(c|m|pthread|dl|rt)\.so\.[0-9]|ld-linux.*'
    ! grep -E 'RUNPATH|RPATH' dynamic || fail "$1 has a search path"
    glibc=$(readelf -VW "$1" | grep -o 'GLIBC_[0-9.]*' | cut -d _ -f 2 | sort -V | tail -n 1)
    printf '%s\n' "${glibc:?}" $newest_glibc | sort -CV || fail "$1 needs glibc $glibc"
}

# Usage: check_battles FOLDER PROGRAM [RUNNER...]   `whole` is a C program built against the zip.
check_battles() {
    folder=$1 program=$1/bin/$2
    shift 2
    "$@" "$program" run "$folder/scenarios/skirmish.yaml" --json --html replay.html >result.json
    [ "$(hash_in result.json)" = "$native_hash" ] || fail "$program fights another battle"
    grep -q 'three.js' replay.html || fail "$program has no viewer"
    "$@" "$program" studio --html replay.html || fail "$program has no studio"
    "$@" "$folder/lib/whole.exe" "$folder/scenarios/skirmish.yaml" | grep -q '"outcome":"linked"' ||
        fail "a C program does not work with $folder"
    rm replay.html
}

hash_in() { python3 -c 'import json, sys; print(json.load(sys.stdin)["hash"])' <"$1"; }

# Usage: build_against FOLDER COMPILER [FLAG...]
build_against() {
    folder=$1
    shift
    "$@" "$source/tests/install/whole.c" -I"$folder/include" -L"$folder/lib" -lvoidhelm \
        -o "$folder/lib/whole.exe"
}

# Usage: try_linux FOLDER PROCESSOR
try_linux() {
    library=$1/lib/libvoidhelm.so
    check_elf "$1/bin/voidhelm"
    check_elf "$library"
    grep -q 'soname: \[libvoidhelm.so\]' dynamic || fail "$library has another soname"
    readelf --dyn-syms -W "$library" | awk '$1 ~ /^[0-9]+:/ && $5 != "LOCAL" && $7 != "UND" { print $8 }' |
        check_exports "$library"
    if [ "$2" = "$(uname -m)" ]; then
        build_against "$1" cc -Wl,-rpath,"$scratch/$1/lib"
        check_battles "$1" voidhelm
    else
        "$source/tools/need.sh" cross
        build_against "$1" "$2-linux-gnu-gcc" -Wl,-rpath,"$scratch/$1/lib"
        check_battles "$1" voidhelm "qemu-$2" -L "/usr/$2-linux-gnu"
    fi
}

try_windows() {
    "$source/tools/need.sh" cross
    for file in "$1/bin/voidhelm.exe" "$1/lib/voidhelm.dll"; do
        x86_64-w64-mingw32-objdump -p "$file" >headers
        sed -n 's/.*DLL Name: //p' headers |
            check_needs "$file" '(api-ms-win-crt-.*|kernel32|shell32|advapi32)\.dll'
    done
    sed -n '/Name Pointer\] Table/,/^$/s/^[[:space:]]*\[ *[0-9]*\].* //p' headers | check_exports "$file"
    build_against "$1" x86_64-w64-mingw32-gcc
    check_battles "$1" voidhelm.exe wine
    "$source/tests/portable/command_line.sh" "$build/voidhelm" "$scratch/$1/bin/voidhelm.exe"
}

# Nothing here can run these, so they are only read.
try_macos() {
    "$source/tools/need.sh" llvm
    for file in "$1/bin/voidhelm" "$1/lib/libvoidhelm.dylib"; do
        llvm-objdump --macho --dylibs-used "$file" | awk 'NR > 1 { print $1 }' |
            check_needs "$file" '/usr/lib/libSystem\.B\.dylib|@rpath/libvoidhelm\.dylib'
        [ "$2" != arm64 ] || llvm-objdump --macho --private-headers "$file" | grep -q LC_CODE_SIGNATURE ||
            fail "$file is not signed, so macOS would not load it"
    done
    # zig's linker also exports two names for the library's own header.
    llvm-objdump --macho --exports-trie "$file" | awk '/^0x/ { print substr($2, 2) }' |
        grep -vxE '__dso_handle|_mh_dylib_header' | check_exports "$file"
}

"$source/tools/need.sh" zips python
cat "$source"/include/voidhelm/*.h | tr '\n' ' ' | grep -oE 'VH_API [^(;#]*vh_[a-z0-9_]+\(' |
    grep -oE 'vh_[a-z0-9_]+\($' | tr -d '(' | sort >declared
"$build/voidhelm" run "$source/scenarios/skirmish.yaml" --json >result.json
native_hash=$(hash_in result.json)

for zip in "$packages/voidhelm-$version"-*.zip; do
    unzip -q "$zip"
    name=$(basename "$zip" .zip)
    for licence in voidhelm libyaml jansson zlib three.js studio zig; do
        grep -q Copyright "$name/licenses/$licence.txt" || fail "$name lacks the licence of $licence"
    done
    case $name in
    *-linux-x86_64) try_linux "$name" x86_64 ;;
    *-linux-arm64) try_linux "$name" aarch64 ;;
    *-windows-x86_64) try_windows "$name" ;;
    *-macos-*) try_macos "$name" "${name##*-}" ;;
    *) fail "there is no test for $name" ;;
    esac
    echo "$name.zip passes."
done
