/* Steers a ship to the side of another entity, and tells when it is there or never will be. */
#include "core/orders/alongside.h"

#include "core/flight/handling.h"
#include "core/world/ports.h"

/* How many evenly spaced sides are tried for a clear spot. */
enum { SIDES = 12 };

/* A target that flies at this share of the ship's cruising speed is too fast to catch. The ship
 * gives up after this many times chase_patience, taken as at least a second. */
static const double UNCATCHABLE_SPEED = 0.95;
static const double PATIENCE_FACTOR = 3;

/* The final approach aims for this share of docking_range, and may miss by this share of its gap.
 * Together they stay within docking range. */
static const double DOCKING_GAP = 0.55;
static const double GAP_TOLERANCE = 0.7;

/* There is no room to overshoot, so a ship comes in at this share of the speed from which it could
 * just stop. */
static const double APPROACH_SPEED = 0.6;

uint32_t vh_reason_not_to_reach(const vh_ship *ship, const vh_entity *other,
                                const vh_intent *intent)
{
    vh_queued_order *queued = vh_current_order(ship);
    if (!ship->handling->can_move)
        return VH_REASON_CANNOT_MOVE;
    if (!queued)
        return VH_REASON_NONE;
    if (vh_length(other->velocity) < UNCATCHABLE_SPEED * intent->motion.cruise)
        queued->last_gaining_at = ship->now;
    return vh_is_due(ship, queued->last_gaining_at +
                               PATIENCE_FACTOR * vh_max(ship->settings->chase_patience, 1))
               ? VH_REASON_CANNOT_CATCH
               : VH_REASON_NONE;
}

bool vh_is_alongside(const vh_ship *ship, const vh_entity *other)
{
    double max_speed = ship->settings->docking_speed * ship->handling->max_speed;
    return vh_distance(ship->self->velocity, other->velocity) <= max_speed &&
           vh_gap_between(ship->world, ship->self, other) <= ship->settings->docking_range;
}

void vh_hold_beside(const vh_ship *ship, const vh_entity *other, vh_vec3 side, double gap,
                    vh_motion *motion)
{
    motion->arrives = motion->must_arrive = true;
    motion->goal = vh_place_beside(ship->world, other, side, vh_extent(ship->self) + gap);
    motion->velocity = other->velocity;
    if (other->flags & VH_IS_SHIP)
        motion->velocity =
            vh_add(motion->velocity, vh_cross(vh_attitude_of(ship->world, other)->spin,
                                              vh_sub(motion->goal, other->position)));
    motion->tolerance = GAP_TOLERANCE * gap;
}

void vh_final_approach(const vh_ship *ship, const vh_entity *other, vh_vec3 side, vh_motion *motion)
{
    vh_hold_beside(ship, other, side, DOCKING_GAP * ship->settings->docking_range, motion);
    motion->alongside = other->id;
    double distance = vh_distance(motion->goal, ship->self->position);
    if (!ship->handling->is_naval)
        motion->cruise =
            vh_min(motion->cruise,
                   vh_length(motion->velocity) +
                       APPROACH_SPEED * vh_approach_speed(ship, distance + motion->tolerance));
    if (vh_is_round(ship->self) || distance > vh_extent(ship->self) + motion->tolerance)
        return;
    /* A long hull points along the approach. A naval one cannot turn on the spot, so it moves in by
     * the gap that lying across leaves. */
    vh_vec3 inward =
        vh_unit_or(vh_sub(vh_place_beside(ship->world, other, side, 0), motion->goal), VH_ZERO);
    if (ship->handling->is_naval)
        motion->goal = vh_add_scaled(motion->goal, inward,
                                     vh_overhang(ship->self) *
                                         (1 - fabs(vh_dot(ship->attitude->forward, inward))));
    else
        motion->facing = vh_scale(inward, vh_dot(ship->attitude->forward, inward) < 0 ? -1 : 1);
}

/* Returns `side`, or the nearest clear side if an obstacle is there. */
static vh_vec3 clear_side_of(const vh_ship *ship, const vh_entity *other, vh_vec3 side)
{

    double distance = vh_extent(ship->self) + ship->settings->docking_range / 2;
    for (int i = 0; i < SIDES; i++) {

        vh_vec3 turn = vh_heading(360.0 * vh_alternating_step(i) / SIDES);
        vh_vec3 candidate = vh_add_scaled(vh_scale(side, turn.x), vh_right_of(side), turn.y);
        if (vh_is_docking_spot_clear(ship->world, ship->self,
                                     vh_place_beside(ship->world, other, candidate, distance),
                                     other))
            return candidate;
    }
    return side;
}

bool vh_come_alongside(const vh_ship *ship, const vh_entity *other, vh_vec3 *side,
                       vh_intent *intent)
{
    if (ship->scans || vh_is_zero(*side))
        *side = clear_side_of(ship, other, vh_side_toward(ship->world, ship->self, other));
    vh_final_approach(ship, other, *side, &intent->motion);
    return vh_is_alongside(ship, other);
}
