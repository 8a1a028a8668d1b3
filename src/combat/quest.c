/* What a ship does when it would fight, but has no lock: wait in reserve, or go and look. */
#include "combat/manoeuvre.h"
#include "world/locks.h"

/* It closes to where it can step in soon, and still sees the fight, but it does not back away. */
static void wait_in_reserve(const vh_ship *ship, const vh_entity *quarry, vh_motion *motion)
{
    vh_contact fight = vh_contact_with(ship, quarry);
    double reach = vh_max(ship->mind->arms.reach, 10 * vh_extent(ship->self));
    double range = vh_min(ship->settings->reserve_distance * reach, 0.8 * ship->spec->sensor_range);
    motion->arrives = fight.range > range;
    motion->goal = vh_point_at_range(ship, &fight, vh_min(range, fight.range));
    motion->tolerance = 0.2 * range;
    motion->facing = fight.direction;
    motion->slack = 0.05 * motion->cruise;
    vh_verdict why = vh_because_of(VH_REASON_ALL_FULL, quarry->id, fight.range, 0);
    if (ship->mind->last_decisions[VH_TOPIC_ACTIVITY] != vh_digest_verdict(&why))
        why.values[1] = (float)vh_locks_on(ship->world, quarry->id, ship->self->faction);
    vh_take_up(ship, VH_ACTIVITY_RESERVE, why);
}

static bool go_and_look(const vh_ship *ship, vh_motion *motion)
{
    const vh_memory *memory = ship->memory;
    double near = ship->settings->arrival_radius + 2 * vh_extent(ship->self);
    if (vh_is_due(ship, memory->search_until) ||
        vh_distance(ship->self->position, memory->last_seen) <= near)
        return false;
    motion->arrives = true;
    motion->goal = memory->last_seen;
    motion->tolerance = near;
    vh_take_up(ship, VH_ACTIVITY_SEARCH, vh_because(VH_REASON_LOOKING_FOR, memory->quarry));
    return true;
}

bool vh_pursue_quest(const vh_ship *ship, vh_motion *motion)
{
    const vh_entity *quarry = vh_entity_in_play(ship->world, ship->memory->quarry);
    if (quarry && ship->handling->can_move) {
        if (ship->mind->quest == VH_QUEST_RESERVE) {
            wait_in_reserve(ship, quarry, motion);
            return true;
        }
        if (go_and_look(ship, motion))
            return true;
    }
    ship->mind->quest = VH_QUEST_NONE;
    return false;
}
