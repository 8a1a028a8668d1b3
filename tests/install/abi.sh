# The ABI check fails on each kind of break, and passes additions.
. "$(dirname "$0")/common.sh"

abi() { node "$source/bindings/generator/abi.mjs" "$1" "$2" include record 2>complaint; }

# Usage: check_edited HEADER SED_SCRIPT
check_edited() {
    rm -rf include
    cp -R "$source/include" include
    sed -i "$2" "include/voidhelm/$1"
    ! cmp -s "include/voidhelm/$1" "$source/include/voidhelm/$1" || fail "'$2' changes nothing"
    abi check "$build/lib"
}

allowed() {
    check_edited "$@" >/dev/null || fail "refused: $2"
}

refused() {
    ! check_edited "$1" "$2" || fail "allowed: $2"
    grep -q "$3" complaint || fail "the complaint about '$2' does not name $3"
}

cp -R "$source/include" include
abi record "$build/lib"

allowed weapons.h 's/^} vh_weapon_def;/double glow;\n&/'
allowed weapons.h 's/VH_WEAPON_GUIDED = 2/&, VH_WEAPON_MINE = 99/'
allowed classes.h 's/uint32_t reserved;/uint32_t group;/'

refused weapons.h 's/^ *double damage;/double glow;\n&/' 'vh_weapon_def.damage was'
refused weapons.h 's/^ *double damage;/int64_t damage;/; s/^} vh_weapon_def;/double glow;\n&/' damage
refused weapons.h 's/VH_WEAPON_GUIDED = 2/VH_WEAPON_GUIDED = 99/' VH_WEAPON_GUIDED
refused world.h 's/\(vh_world_think(.*\)double dt/\1float dt/' vh_world_think
refused world.h 's/\(\*vh_job_fn.*\)uint32_t index/\1uint64_t index/' vh_world_def.parallel_for

cp -R "$source/include" .
mkdir fewer
cp "$build/lib/libvoidhelm.so" fewer
! abi check fewer || fail "allowed: functions that are no longer exported"
grep -q 'vh_sim_step.*gone' complaint
echo "The ABI check tells breaks from additions."
