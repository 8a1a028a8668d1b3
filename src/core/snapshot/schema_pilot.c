/* The schema of what a pilot remembers. */
#include "core/snapshot/schema.h"
#include "core/world/pilot.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
#define OWNER vh_pilot
static const vh_member pilot_members[] = {
    BITS("enemies", surroundings.enemies, 0),
    BITS("friends", surroundings.friends, 0),
    WHOLE("enemy_count", surroundings.enemy_count, VH_MOST_ENEMIES_TRACKED, 0),
    WHOLE("friend_count", surroundings.friend_count, VH_MOST_FRIENDS_TRACKED, 0),
};
const vh_schema vh_pilot_schema = SCHEMA("PILOT", pilot_members);
#undef OWNER
/* clang-format on */
