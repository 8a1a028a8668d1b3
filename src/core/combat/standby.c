#include "core/combat/standby.h"

#include "core/world/locks.h"

/* Thousands cannot all wait at one range, so in a throng each has its own, up to this many times
 * the usual. */
static const double CROWD_DEPTH = 4;

/* Of asking for a free place in one scan. With nobody in front, a throng must still take it. */
static const double LEAST_CHANCE = 1e-3;

static double usual_wait(const vh_ship *ship)
{
    double reach = vh_max(ship->mind->arms.reach, 10 * vh_extent(ship->self));
    return ship->settings->reserve_distance * reach;
}

static double depth_in_crowd(const vh_ship *ship)
{
    if (!vh_is_in_dense_crowd(ship->mind->crowding))
        return 1;
    uint64_t own = vh_random_stream(0, ship->self->id);
    return 1 + (CROWD_DEPTH - 1) * vh_random(&own);
}

/* The first to ask gets the place, and one from the back would be long on its way. So the further
 * back, the more seldom it asks: steeply so, since most of a throng is at the back. */
bool vh_yields_to_front(const vh_ship *ship, vh_sighting open)
{
    if (ship->mind->standby != VH_STANDBY_RESERVE || !vh_is_in_dense_crowd(ship->mind->crowding))
        return false;
    const vh_entity *quarry = vh_entity_in_play(ship->world, ship->memory->quarry);
    double usual = usual_wait(ship);
    if (!quarry || open.range <= usual ||
        vh_distance(quarry->position, open.entity->position) > CROWD_DEPTH * usual)
        return false;
    double nearness = usual / open.range, fourth = nearness * nearness * nearness * nearness;
    return vh_draw_random(ship) > vh_max(fourth * fourth, LEAST_CHANCE);
}

/* It closes to where it can step in soon, and still sees the fight, but it does not back away. */
static void wait_in_reserve(const vh_ship *ship, const vh_entity *quarry, vh_motion *motion)
{
    vh_contact fight = vh_contact_with(ship, quarry);
    double range = vh_min(usual_wait(ship) * depth_in_crowd(ship), 0.8 * ship->spec->sensor_range);
    motion->arrives = fight.range > range;
    motion->goal = vh_point_at_range(ship, &fight, vh_min(range, fight.range));
    motion->tolerance = 0.2 * range;
    motion->facing = fight.direction;
    motion->slack = 0.05 * motion->cruise;
    vh_decision_record why = vh_because_of(VH_REASON_ALL_FULL, quarry->id, fight.range, 0);
    if (ship->mind->last_decisions[VH_TOPIC_ACTIVITY] != vh_digest_decision(&why))
        why.values[1] = (float)vh_locks_on(ship->world, quarry->id, ship->self->faction);
    vh_set_activity(ship, VH_ACTIVITY_RESERVE, why);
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
    vh_set_activity(ship, VH_ACTIVITY_SEARCH, vh_because(VH_REASON_LOOKING_FOR, memory->quarry));
    return true;
}

bool vh_stand_by(const vh_ship *ship, vh_motion *motion)
{
    const vh_entity *quarry = vh_entity_in_play(ship->world, ship->memory->quarry);
    if (quarry && ship->handling->can_move) {
        if (ship->mind->standby == VH_STANDBY_RESERVE) {
            wait_in_reserve(ship, quarry, motion);
            return true;
        }
        if (go_and_look(ship, motion))
            return true;
    }
    ship->mind->standby = VH_STANDBY_NONE;
    return false;
}
