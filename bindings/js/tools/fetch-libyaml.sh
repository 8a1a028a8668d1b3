#!/bin/sh
# Usage: fetch-libyaml.sh FILE
# Downloads libyaml's source with apt to FILE, an absolute path. It needs no root, and leaves the
# system's package lists alone. compile.mjs checks the checksum.
set -eu
if ! command -v apt-get >/dev/null 2>&1; then
    echo "Without apt, name a folder that holds the source of libyaml 0.2.5 in LIBYAML_SOURCE." >&2
    exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

target=$1
cd "$work"
mkdir -p lists/partial parts
cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
    sed -n 's/^deb /deb-src /p' >sources.list
for list in /etc/apt/sources.list.d/*.sources; do
    [ ! -f "$list" ] || sed 's/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}"
done
set -- -qq -o Acquire::Retries=0 -o Acquire::http::Timeout=20 \
    -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts" \
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work"
# One source without a list fails the update, though libyaml may well come from another.
apt-get "$@" update >&2 || true
apt-get "$@" source --download-only libyaml >&2
mv libyaml_0.2.5.orig.tar.gz "$target"
