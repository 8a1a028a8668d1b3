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
    NON_NEGATIVE("notices_target_at", attention.target_at, 0),
    NON_NEGATIVE("notices_attacker_at", attention.attacker_at, 0),
    NON_NEGATIVE("notices_threat_at", attention.threat_at, 0),
    NON_NEGATIVE("loses_lock_at", attention.loses_lock_at, 0),
    BITS("bait", teamwork.bait, 0),
    BITS("dragged_chaser", teamwork.chaser, 0),
    BITS("drag_helper", teamwork.helper, 0),
    NON_NEGATIVE("bait_until", teamwork.bait_until, 0),
    NON_NEGATIVE("drag_until", teamwork.drag_until, 0),
    NON_NEGATIVE("lured_for", teamwork.lured_for, 0),
    NON_NEGATIVE("wing_pace", teamwork.pace, 0),
    NON_NEGATIVE("quiet_since", finishing.quiet_since, 0),
    NON_NEGATIVE("presses_until", finishing.presses_until, 0),
};
const vh_schema vh_pilot_schema = SCHEMA("PILOT", pilot_members);
#undef OWNER
/* clang-format on */
