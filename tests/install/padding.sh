# No public struct has implicit padding, in which a later field could hide from `sizeof`.
. "$(dirname "$0")/common.sh"

for header in voidhelm sim trace scenario; do
    echo "#include <voidhelm/$header.h>"
done >all.c
flags="-std=c17 -ffreestanding -fsyntax-only -Wpadded -Werror -I$source/include"
# GCC lays out every struct; clang only those that are used, unless it is asked to list them.
list="-Xclang -fdump-record-layouts-complete"
case $("$CC" --version) in
*clang*) "$CC" $flags $list all.c >/dev/null ;;
*) "$CC" $flags all.c ;;
esac
if command -v clang >/dev/null; then
    clang --target=wasm32 -nostdlibinc $flags $list all.c >/dev/null
fi
