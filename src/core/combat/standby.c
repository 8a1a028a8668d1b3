/* Flies a ship that wants to fight but has no lock: it waits in reserve near a full target, or
 * searches where it last saw one. */
#include "core/combat/standby.h"

#include "core/world/locks.h"

/* Thousands of reserves cannot all wait at one range. In a dense crowd each has its own range, up
 * to this many times the usual one. */
static const double CROWD_DEPTH = 4;

/* The least chance that a far reserve asks for an open target in one scan. It is above zero so that
 * the target is taken even if no reserve is nearer. */
static const double LEAST_CHANCE = 1e-3;

/* A ship's reach counts as at least this many of its own radii, so that short guns do not make it
 * wait inside the fight. */
static const double LEAST_WAIT = 10;

/* A reserve waits within this share of its sensor range, so that it does not lose sight of the
 * fight. */
static const double WITHIN_SENSORS = 0.8;

/* It holds its place loosely, so that its bow stays on the fight: to this share of the range, and
 * this share of its speed. */
static const double WAIT_TOLERANCE = 0.2, WAIT_SLACK = 0.05;

static double usual_wait_range(const vh_ship *ship)
{
    double reach = vh_max(ship->mind->arms.reach, LEAST_WAIT * vh_extent(ship->self));
    return ship->settings->reserve_distance * reach;
}

static double depth_in_crowd(const vh_ship *ship)
{
    if (!vh_is_in_dense_crowd(ship->mind->crowding))
        return 1;
    uint64_t own = vh_random_stream(0, ship->self->id);
    return 1 + (CROWD_DEPTH - 1) * vh_random(&own);
}

/* An open target goes to the first reserve that asks, and one from the back would take long to
 * arrive. So the chance of asking falls with the eighth power of the range: steeply, because most
 * of a dense crowd is at the back. */
bool vh_yields_to_front(const vh_ship *ship, vh_sighting open)
{
    if (ship->mind->standby != VH_STANDBY_RESERVE || !vh_is_in_dense_crowd(ship->mind->crowding))
        return false;
    const vh_entity *quarry = vh_entity_in_play(ship->world, ship->memory->standby_target);
    double usual = usual_wait_range(ship);
    if (!quarry || open.range <= usual ||
        vh_distance(quarry->position, open.entity->position) > CROWD_DEPTH * usual)
        return false;
    double nearness = usual / open.range, fourth = nearness * nearness * nearness * nearness;
    return vh_draw_random(ship) > vh_max(fourth * fourth, LEAST_CHANCE);
}

/* Closes to where it can join in soon and still sees the fight. It never backs away. */
static void wait_in_reserve(const vh_ship *ship, const vh_entity *quarry, vh_motion *motion)
{
    vh_contact fight = vh_contact_with(ship, quarry);
    double range = vh_min(usual_wait_range(ship) * depth_in_crowd(ship),
                          WITHIN_SENSORS * vh_range_to_keep_sight(ship, quarry));
    motion->arrives = fight.range > range;
    motion->goal = vh_point_at_range(ship, &fight, vh_min(range, fight.range));
    motion->tolerance = WAIT_TOLERANCE * range;
    motion->facing = fight.direction;
    motion->slack = WAIT_SLACK * motion->cruise;
    vh_decision_record why = vh_because_of(VH_REASON_ALL_FULL, quarry->id, fight.range, 0);
    if (ship->mind->last_decisions[VH_TOPIC_ACTIVITY] != vh_digest_decision(&why))
        why.values[1] = (float)vh_locks_on(ship->world, quarry->id, ship->self->faction);
    vh_set_activity(ship, VH_ACTIVITY_RESERVE, why);
}

static bool search_last_seen(const vh_ship *ship, vh_motion *motion)
{
    const vh_memory *memory = ship->memory;
    double near = ship->settings->arrival_radius + 2 * vh_extent(ship->self);
    if (vh_is_due(ship, memory->search_until) ||
        vh_distance(ship->self->position, memory->last_seen) <= near)
        return false;
    motion->arrives = true;
    motion->goal = memory->last_seen;
    motion->tolerance = near;
    vh_set_activity(ship, VH_ACTIVITY_SEARCH,
                    vh_because(VH_REASON_LOOKING_FOR, memory->standby_target));
    return true;
}

bool vh_stand_by(const vh_ship *ship, vh_motion *motion)
{
    const vh_entity *quarry = vh_entity_in_play(ship->world, ship->memory->standby_target);
    if (quarry && ship->handling->can_move) {
        if (ship->mind->standby == VH_STANDBY_RESERVE) {
            wait_in_reserve(ship, quarry, motion);
            return true;
        }
        if (search_last_seen(ship, motion))
            return true;
    }
    ship->mind->standby = VH_STANDBY_NONE;
    return false;
}
