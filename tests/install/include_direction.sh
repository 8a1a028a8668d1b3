# The check on include direction passes what it should, and fails on each kind of breach.
. "$(dirname "$0")/common.sh"

check() {
    rm -rf tree
    mkdir -p "tree/$(dirname "$1")" tree/src/base
    echo "$2" >"tree/$1"
    "$source/tools/check-includes.sh" tree 2>complaint
}

allowed() {
    check "$@" || fail "refused in $1: $2"
}

refused() {
    ! check "$@" || fail "allowed in $1: $2"
    grep -q "^$1:1: " complaint || fail "the complaint does not name $1:1"
}

allowed src/combat/a.c '#include "world/world.h"'
allowed src/combat/a.c '#include "combat/lock.h"'
allowed src/base/a.c '#include "voidhelm/base.h"'
allowed sim/a.c '#include "shots.h"'
allowed sim/a.c '#include "lanes.h"'
allowed common/a.h '#include "voidhelm/vector.h"'
allowed cli/a.c '#include <sys/stat.h>'
allowed cli/a.c '#include "voidhelm/sim.h"'

refused src/world/a.h '#include "combat/lock.h"'
refused src/world/a.c '#  include <think/think.h>'
refused src/world/a.c '#include "../combat/lock.h"'
refused src/api/a.c '#include "voidhelm/sim.h"'
refused src/unlisted/a.c '#include <stdint.h>'
refused common/a.h '#include "world/world.h"'
refused common/a.h '#include "voidhelm/sim.h"'
refused sim/a.c '#include "world/world.h"'
refused trace/a.c '#include "voidhelm/sim.h"'
refused cli/a.c '#include "../sim/shots.h"'
refused examples/a.c '#include <src/world/world.h>'
refused benchmarks/a.c '#include "sim/shots.h"'
refused include/voidhelm/a.h '#include "base/array.h"'

"$source/tools/check-includes.sh" "$source"
