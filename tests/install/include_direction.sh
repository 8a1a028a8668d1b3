# The check on include direction passes what it should, and fails on each kind of breach.
. "$(dirname "$0")/common.sh"

check() {
    rm -rf tree
    for folder in "$(dirname "$1")" src/shared src/core/world src/core/combat src/sim/state \
        src/sim/weapons apps/cli/support apps/cli/commands; do
        mkdir -p "tree/$folder"
        : >"tree/$folder/b.h"
    done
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

allowed src/core/combat/a.c '#include "core/world/b.h"'
allowed src/core/combat/a.c '#include "core/combat/b.h"'
allowed src/core/base/a.c '#include "voidhelm/base.h"'
allowed src/sim/weapons/a.c '#include "sim/state/b.h"'
allowed src/sim/state/a.c '#include "shared/b.h"'
allowed src/shared/a.h '#include "voidhelm/vector.h"'
allowed apps/cli/commands/a.c '#include <sys/stat.h>'
allowed apps/cli/commands/a.c '#include "support/b.h"'
allowed apps/cli/commands/a.c '#include "voidhelm/sim.h"'

refused src/core/world/a.h '#include "core/combat/b.h"'
refused src/core/world/a.c '#  include <core/combat/b.h>'
refused src/core/world/a.c '#include "../combat/b.h"'
refused src/core/api/a.c '#include "voidhelm/sim.h"'
refused src/core/unlisted/a.c '#include <stdint.h>'
refused src/shared/a.h '#include "core/world/b.h"'
refused src/shared/a.h '#include "voidhelm/sim.h"'
refused src/sim/state/a.c '#include "core/world/b.h"'
refused src/sim/state/a.c '#include "sim/weapons/b.h"'
refused src/trace/a.c '#include "voidhelm/sim.h"'
refused apps/cli/support/a.c '#include "commands/b.h"'
refused apps/cli/commands/a.c '#include "shared/b.h"'
refused examples/a.c '#include <src/core/world/b.h>'
refused benchmarks/a.c '#include "sim/state/b.h"'
refused include/voidhelm/a.h '#include "core/world/b.h"'

"$source/tools/check-includes.sh" "$source"
