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
    BITS("tracked_foe", tracking.foe, 0),
    REAL("tracked_at", tracking.seen_at, 0),
    REAL("tracked_velocity", tracking.velocity, 0),
    BOUNDED("tracked_acceleration", tracking.acceleration, 0),
    BITS("dogfight_attacker", dogfight.attacker, 0),
    REAL("dogfight_attacked_since", dogfight.attacked_since, 0),
    REAL("dogfight_move_until", dogfight.move_until, 0),
    REAL("dogfight_next_break", dogfight.next_break, 0),
    NON_NEGATIVE("dogfight_range", dogfight.range, 0),
    NON_NEGATIVE("dogfight_foe_reach", dogfight.foe_reach, 0),
    UNIT("dogfight_side", dogfight.side, 0),
    WHOLE("dogfight_move", dogfight.move, VH_MOVE_EXTEND, 0),
    WHOLE("dogfight_guns_on_it", dogfight.guns_on_it, VH_MOST_ENEMIES_TRACKED, 0),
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
    BITS("run.target", run.target, 0),
    UNIT("run.side", run.side, 0),
    UNIT("run.way_out", run.way_out, 0),
    REAL("run.until", run.until, 0),
    REAL("run.salvo_until", run.salvo_until, 0),
    WHOLE("run.phase", run.phase, VH_RUN_TURNING_BACK, 0),
    BITS("kiting.foe", kiting.foe, 0),
    REAL("kiting.velocity", kiting.velocity, 0),
    NON_NEGATIVE("kiting.foe_reach", kiting.foe_reach, 0),
    WHOLE("kiting.is_running", kiting.is_running, 1, 0),
    WHOLE("kiting.is_clockwise", kiting.is_clockwise, 1, 0),
    BITS("outranged.enemy", outranged.enemy, 0),
    BITS("outranged.cover", outranged.cover, 0),
    REAL("outranged.best_range", outranged.best_range, 0),
    REAL("outranged.until", outranged.until, 0),
    WHOLE("outranged.answer", outranged.answer, VH_OUTRANGED_REFUSES, 0),
    BITS("retreat.threat", retreat.threat, 0),
    BITS("retreat.screen", retreat.screen, 0),
    REAL("retreat.velocity", retreat.velocity, 0),
    REAL("retreat.until", retreat.until, 0),
    REAL("retreat.pressed_at", retreat.pressed_at, 0),
};
const vh_schema vh_pilot_schema = SCHEMA("PILOT", pilot_members);
#undef OWNER
/* clang-format on */
