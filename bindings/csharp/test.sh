#!/bin/sh
# Usage: test.sh BUILD_FOLDER
# Compiles the C# binding, and runs its tests and its example on Mono.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
language=csharp
"$root/tools/need.sh" node mono
. "$root/bindings/tools/prepare.sh"

# The generator's types, with the compiler that a build of the viewer has fetched.
tsc=$build/apps/viewer/work/node_modules/.bin/tsc
if [ -x "$tsc" ]; then
    "$tsc" -p "$root/bindings/tools"
else
    echo "This build has no viewer, so the generator's types are not checked."
fi

cd "$root/bindings/csharp"
compile() { mcs -noconfig -langversion:7 -warn:4 -warnaserror -optimize "$@"; }
compile -unsafe -target:library -out:"$work/Voidhelm.Net.dll" Voidhelm/*.cs
compile -unsafe -r:"$work/Voidhelm.Net.dll" -out:"$work/Tests.exe" Tests/*.cs
compile -r:"$work/Voidhelm.Net.dll" -out:"$work/Example.exe" Example/*.cs

export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
cd "$work"
mono Tests.exe layouts.txt battles.txt
mono Example.exe "$root/scenarios/duel.yaml" >example.txt
grep 'wins after' example.txt
