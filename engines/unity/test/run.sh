#!/bin/sh
# Usage: run.sh voidhelm-unity-VERSION.tgz
# Tests the Unity package on .NET, with a stand-in for the engine and the package's own library.
# DOTNET names the program of a .NET SDK, if that is not on PATH.
set -eu
[ $# -eq 1 ] && [ -f "$1" ] || { echo "Usage: $0 voidhelm-unity-VERSION.tgz" >&2; exit 2; }
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"

dotnet=$(command -v "${DOTNET:-dotnet}" || true)
if [ -z "$dotnet" ] && [ -z "${DOTNET:-}" ]; then
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/voidhelm/dotnet
    dotnet=$cache/lib/dotnet/dotnet
    [ -x "$dotnet" ] || ! command -v micromamba >/dev/null ||
        micromamba create -q -y -p "$cache" -c conda-forge 'dotnet-sdk=8'
fi
[ -x "$dotnet" ] || { echo "Install the .NET 8 SDK, and put dotnet on PATH or name it in DOTNET." >&2; exit 1; }
dotnet=$(realpath "$dotnet")
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

# The compiler is called directly, since a project would ask NuGet. Unity takes C# 9 on .NET Standard 2.1.
csc=$(find "${dotnet%/*}/sdk" -name csc.dll | sort | tail -n 1)
standard=$(find "${dotnet%/*}/packs" -path '*/netstandard2.1/netstandard.dll' | head -n 1)
[ -n "$csc" ] && [ -n "$standard" ] || { echo "$dotnet lacks the compiler or .NET Standard 2.1: use the .NET 8 SDK." >&2; exit 1; }
compile() {
    "$dotnet" "$csc" -nologo -nostdlib -langversion:9 -warn:4 -warnaserror -optimize -debug:embedded -r:"$standard" "$@"
}

cd "$work"
python3 "$here/check_metas.py" package

# As a player of Unity 2021, where only the names matter.
compile -t:library -unsafe -out:Old.dll "$here"/Engine/*.cs \
    -recurse:'package/Binding/*.cs' -recurse:'package/Runtime/*.cs' -recurse:'package/Samples~/*.cs'

# As the editor of Unity 6, in the assemblies that the package's .asmdef files make.
six='-d:UNITY_6000_0_OR_NEWER;UNITY_EDITOR'
compile -t:library -out:UnityEngine.dll "$six" "$here"/Engine/*.cs
compile -t:library -unsafe -out:Voidhelm.Net.dll "$six" package/Binding/*.cs
compile -t:library -unsafe -out:Voidhelm.Unity.dll "$six" -r:UnityEngine.dll,Voidhelm.Net.dll -recurse:'package/Runtime/*.cs'
compile -out:Tests.dll "$six" -r:UnityEngine.dll,Voidhelm.Net.dll,Voidhelm.Unity.dll \
    package/Editor/*.cs -recurse:'package/Samples~/*.cs' "$here"/Cases/*.cs

case $(uname -s)-$(uname -m) in
Darwin-*) platform=macos ;;
*-aarch64) platform=linux-arm64 ;;
*) platform=linux-x86_64 ;;
esac
cp package/Plugins/$platform/libvoidhelm.* .
echo '{"runtimeOptions": {"rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' \
    >Tests.runtimeconfig.json
# Recompiling and collecting in the background could disturb the count of allocated bytes.
DOTNET_TieredCompilation=0 DOTNET_gcConcurrent=0 "$dotnet" Tests.dll
