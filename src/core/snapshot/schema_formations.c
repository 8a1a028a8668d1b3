/* The schema of a slot in a squad's formation. */
#include "core/snapshot/squad_formation_rows.h"
#include "core/world/squad_formation.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
#define OWNER vh_held_slot
static const vh_member formation_slot_members[] = {
    REAL("offset", offset, 0, UNSHIFTED),
    REAL("position", position, 0, SHIFTED),
    REAL("velocity", velocity, 0, UNSHIFTED),
    REAL("ship_at", ship_at, 0, SHIFTED),
    BITS("ship", ship, 0),
    WHOLE("tier", tier, VH_TIER_UNARMED, 0),
    PADDING(reserved),
};
const vh_schema vh_formation_slot_schema = SCHEMA("FORMATION_SLOT", formation_slot_members);
#undef OWNER
/* clang-format on */
