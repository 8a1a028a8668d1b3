# A game can fetch the libraries from a git URL and build them with nothing but a C compiler.
. "$(dirname "$0")/common.sh"

# A repository of the files as they are now, whether they are committed or not.
mkdir upstream
tar -C "$source" --exclude=./.git --exclude='./build*' --exclude=node_modules -cf - . |
    tar -C upstream -xf -
git -C upstream -c init.defaultBranch=main init -q
git -C upstream add -A
git -C upstream -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit -q -m Test

copy_game
CXX=false cmake -S game -B out -DREPOSITORY="file://$scratch/upstream" \
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON --no-warn-unused-cli >/dev/null
cmake --build out --parallel 2 >/dev/null
[ -z "$(find out/_deps/voidhelm-build -name voidhelm -o -name '*scenario*' -o -name viewer)" ] ||
    fail "it built more than the libraries"
out/hello >unoptimised
"$build/voidhelm-hello" >optimised
grep ' wins after ' unoptimised
cmp optimised unoptimised
