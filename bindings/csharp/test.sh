#!/bin/sh
# Usage: test.sh BUILD_FOLDER
# Compiles the C# binding, and runs its tests on Mono: on the combined library, and on the separate ones.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
language=csharp
"$root/tools/need.sh" node mono
. "$root/bindings/prepare-tests.sh"

cd "$root/bindings/csharp"
compile() { mcs -noconfig -langversion:7 -warn:4 -warnaserror -optimize "$@"; }
compile -unsafe -target:library -out:"$work/Voidhelm.Net.dll" Voidhelm/*.cs
compile -unsafe -r:"$work/Voidhelm.Net.dll" -out:"$work/Tests.exe" Tests/*.cs
compile -r:"$work/Voidhelm.Net.dll" -out:"$work/Example.exe" Example/*.cs

cd "$work"
LD_LIBRARY_PATH=$build/combined mono Tests.exe layouts.txt battles.txt Combined
LD_LIBRARY_PATH=$libraries mono Tests.exe layouts.txt battles.txt Separate
"$build/voidhelm" view trace.jsonl --html trace.html
LD_LIBRARY_PATH=$build/combined mono Example.exe "$root/scenarios/duel.yaml" >example.txt
grep 'wins after' example.txt
