#!/bin/sh
# Tests the generator on a copy of the headers: a new call and a new field reach every generated
# file, stale files are noticed, and a declaration that no binding can use is refused by name.
# It also checks that Lua and JavaScript wrap every call.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
"$root/tools/need.sh" api
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir bindings
cp -R "$root/bindings/generator" bindings
mkdir bindings/js bindings/lua
cp -R "$root/bindings/js/src" bindings/js
cp -R "$root/bindings/lua/voidhelm" bindings/lua
cp -R "$root/src" .

fail() {
    echo "$1" >&2
    exit 1
}

generate() { node bindings/generator/generate.mjs "$@" 2>said; }
has() { grep -qF -- "$2" "$1" || fail "$1 lacks '$2'"; }

# Usage: edit SED_SCRIPT   Starts again from the real headers, and changes ships.h.
edit() {
    cp -R "$root/include" .
    sed "$1" "$root/include/voidhelm/ships.h" >include/voidhelm/ships.h
}

# Usage: refused DECLARATION WORDS
refused() {
    edit "s/^} vh_ship_status;/& $1/"
    ! generate || fail "allowed: $1"
    has said "$2"
}

edit ''
generate
generate --check
node bindings/generator/coverage.mjs

edit 's/^} vh_ship_status;/& VH_API void vh_ship_destroy(vh_world *world);/'
generate
! node bindings/generator/coverage.mjs 2>said || fail "a call without a wrapper passed"
has said 'lua/voidhelm/ has no wrapper for vh_ship_destroy'
has said 'js/src/ has no wrapper for vh_ship_destroy'

edit 's|^} vh_ship_status;|    vh_switch cloaked;\
    uint32_t weak_flank; /* VH_SIDE_* */\
&\
/* Lists the ships that are doing something. */\
VH_API vh_status vh_faction_list_ships(vh_world *world, vh_id faction, uint32_t activity,\
                                       vh_id *ships, uint32_t capacity, uint32_t *count);|'
! generate --check || fail "stale files passed"
has said "is out of date: run 'make api'"
generate

has bindings/csharp/Voidhelm/Api.g.cs 'int ListFactionShips(FactionId faction, Activity activity, ref Id[] ships)'
has bindings/csharp/Voidhelm/Native.g.cs 'public bool Cloaked'
has bindings/csharp/Voidhelm/Native.g.cs 'public Side WeakFlank;'
has bindings/lua/voidhelm/api.lua 'function World:list_faction_ships(faction, activity, into)'
has bindings/lua/voidhelm/raw.lua '{ name = "cloaked", type = "bool" }'
has bindings/lua/voidhelm/raw.lua '{ name = "weak_flank", type = "Side" }'
has bindings/js/src/generated/methods.ts 'listFactionShips(faction: C.Id, activity: C.Activity): C.Id[]'
has bindings/js/src/generated/types.ts 'cloaked: boolean;'
has bindings/js/src/generated/types.ts 'weakFlank: Side;'
has docs/reference/api.md 'Lists the ships that are doing something.'
has docs/reference/api.md 'vh_switch cloaked;'

refused 'VH_API vh_status vh_ship_split(vh_world *world, double *one, double *other);' 'vh_ship_split: `other`'
refused 'VH_API vh_status vh_ship_heat(vh_world *world, float heat);' 'heat has the type float'
refused 'VH_API vh_status vh_ship_heat(vh_wrld *world);' "unknown type name 'vh_wrld'"
echo "The generator follows the headers."
