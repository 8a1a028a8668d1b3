/* Steers a ship to the side of another entity, and tells when it is there or never will be. */
#include "core/orders/alongside.h"

#include "core/flight/jet.h"
#include "core/flight/thrust.h"
#include "core/orders/defaults.h"
#include "core/world/capsule.h"
#include "core/world/port_sides.h"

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

/* A long hull is lined up with its port if it is off the line by no more than this share of its
 * distance, which is about 30 degrees, plus this many half widths. */
static const double LINED_UP_SLOPE = 0.6, LINED_UP_WIDTHS = 0.25;

/* A long hull that leaves first flies straight out by its own extent, so that it does not brush
 * past the other ports. If an object is in its way, it settles for the half widths that avoidance
 * wants. */
static const double LEAST_CAST_OFF_ROOM = 0.45;

/* It draws away at this share of its cruising speed, once it is within about 25 degrees of its
 * heading. */
static const double DRAW_AWAY_SPEED = 0.5, UNDER_WAY_COSINE = 0.9;

/* The lane round a moving dock lies this many extents beyond docking range. The ship steers for a
 * point at most 45 degrees further round, and not so far that it would dip below this share of the
 * lane's height. */
static const double LANE_EXTENTS = 4, LEAST_STEP_COSINE = 0.7, LANE_DIP = 0.5;

bool vh_can_catch(const vh_ship *ship, const vh_entity *other)
{
    return vh_length(other->velocity) <= UNCATCHABLE_SPEED * vh_ordered_speed(ship);
}

double vh_distance_to_catch(const vh_ship *ship, const vh_entity *other)
{
    double range = vh_max(0, vh_range_to(ship, other)), speed = vh_ordered_speed(ship);
    if (!vh_can_catch(ship, other))
        return VH_ENDLESS;
    if (vh_is_zero(other->velocity))
        return range;
    vh_vec3 toward = vh_unit_or(vh_sub(other->position, ship->self->position), VH_ZERO);
    return vh_max(range,
                  speed * vh_intercept_time(vh_scale(toward, range), other->velocity, speed));
}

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
    double speed = vh_distance(ship->self->velocity, other->velocity);
    /* A jet lands at its least speed, over the ground or over the deck. */
    if (vh_must_overtake(ship, other->velocity))
        speed = vh_min(speed, vh_length(ship->self->velocity)) -
                VH_STATION_SPEED * ship->handling->min_speed;
    return speed <= max_speed &&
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

/* From the other's surface to the sphere that the ship sweeps as it turns. */
static double turning_room(const vh_ship *ship, const vh_entity *other)
{
    return vh_range_to(ship, other) - vh_extent(ship->self);
}

/* A long hull with no room to turn round would swing its stern into the other, so it goes ahead
 * until it has. */
static void draw_away(const vh_ship *ship, const vh_entity *other, vh_motion *motion)
{
    vh_vec3 bow = ship->attitude->forward;
    vh_vec3 outward = vh_away_from(ship->world, other, ship->self->position, bow),
            heading = outward;
    if (turning_room(ship, other) < 0)
        heading =
            vh_unit_or(vh_add_scaled(bow, outward, -vh_min(0, vh_dot(bow, outward))), outward);
    double cruise = motion->cruise;
    vh_reset_motion(ship, motion);
    motion->alongside = other->id;
    motion->facing = heading;
    motion->velocity = other->velocity;
    /* It turns on the spot first, since a turn under way would carry it along the other's side. */
    if (vh_dot(bow, heading) > UNDER_WAY_COSINE)
        motion->velocity = vh_add_scaled(other->velocity, heading, DRAW_AWAY_SPEED * cruise);
}

bool vh_cast_off(const vh_ship *ship, const vh_entity *other, vh_motion *motion)
{
    bool is_blocked = ship->mind->avoidance.is_avoiding &&
                      vh_kind_of(ship->memory->traffic.avoided) == VH_ID_OBJECT;
    double room =
        is_blocked ? LEAST_CAST_OFF_ROOM * vh_half_width(ship->self) : vh_extent(ship->self);
    if (vh_is_round(ship->self) || vh_is_jet(ship) || !vh_is_zero(other->velocity) ||
        turning_room(ship, other) >= room)
        return false;
    draw_away(ship, other, motion);
    return true;
}

/* A long hull that came in from the side would arrive lying across its port, with no room to turn.
 * So it first flies to a point straight out from the port. */
static bool must_line_up(const vh_ship *ship, vh_vec3 outward, const vh_motion *approach)
{
    vh_vec3 offset = vh_sub(ship->self->position, approach->goal);
    return vh_length(vh_across(offset, outward)) >
           LINED_UP_SLOPE * vh_max(0, vh_dot(offset, outward)) + approach->tolerance +
               LINED_UP_WIDTHS * vh_half_width(ship->self);
}

/* A long hull points along the approach. A naval one cannot while it keeps pace with the other, nor
 * can one that stands on its engine. Those move in by the gap that lying across leaves. */
static void steer_long_hull(const vh_ship *ship, const vh_entity *other, vh_vec3 outward,
                            vh_motion *motion)
{
    double extent = vh_extent(ship->self), bow = vh_dot(ship->attitude->forward, outward);
    bool is_near = vh_distance(motion->goal, ship->self->position) <= extent + motion->tolerance;
    double spare = vh_overhang(ship->self) * (1 - fabs(bow));
    bool hovers = ship->forces && vh_falls_while_aiming(ship);
    if (hovers || (ship->handling->is_naval && vh_length(motion->velocity) > vh_rest_speed(ship))) {
        if (is_near)
            motion->goal = vh_add_scaled(motion->goal, outward, -spare);
    } else if (must_line_up(ship, outward, motion)) {
        if (turning_room(ship, other) < 0) {
            draw_away(ship, other, motion);
            return;
        }
        motion->goal = vh_add_scaled(motion->goal, outward, extent);
        motion->tolerance = LINED_UP_SLOPE * extent / 2;
    } else if (is_near) {
        motion->facing = vh_scale(outward, bow > 0 ? 1 : -1);
        /* Even a slight pull takes the bow from a ship that has to keep very still. */
        if (ship->forces && !vh_thrusters_hold(ship, ship->forces->pull))
            motion->goal = vh_add_scaled(motion->goal, outward, -spare);
    }
}

/* Routes are planned as if obstacles stood still, so they lead nowhere round one that drifts. The
 * ship follows a lane round it instead, outside any ships that lie there. Returns false once its
 * own side is near enough to fly straight in. */
static bool go_round(const vh_ship *ship, const vh_entity *other, vh_vec3 side, vh_motion *motion)
{
    double extent = vh_extent(ship->self);
    double lane = ship->settings->docking_range + LANE_EXTENTS * extent;
    double cosine = vh_max(LEAST_STEP_COSINE, (vh_half_width(other) + LANE_DIP * lane) /
                                                  (vh_half_width(other) + lane));
    vh_vec3 present = vh_side_toward(ship->world, ship->self, other);
    vh_vec3 port = vh_place_beside(ship->world, other, side, 0);
    if (vh_dot(present, side) >= cosine || vh_distance(ship->self->position, port) <= lane)
        return false;
    vh_hold_beside(ship, other, vh_turn_toward(present, side, cosine, vh_cos_from_sin(cosine)),
                   lane, motion);
    motion->tolerance = extent;
    motion->must_arrive = false;
    return true;
}

void vh_come_in_slowly(const vh_ship *ship, double share, double overrun, vh_motion *motion)
{
    double distance = vh_distance(motion->goal, ship->self->position) + overrun;
    motion->cruise = vh_min(motion->cruise, vh_length(motion->velocity) +
                                                share * vh_approach_speed(ship, distance));
}

void vh_final_approach(const vh_ship *ship, const vh_entity *other, vh_vec3 side, vh_motion *motion)
{
    if (vh_must_overtake(ship, other->velocity)) {
        /* It flies a circuit of its own, and passes its port broadside on. */
        double gap = DOCKING_GAP * ship->settings->docking_range;
        vh_hold_beside(ship, other, side, gap - vh_overhang(ship->self), motion);
        motion->tolerance = GAP_TOLERANCE * gap;
        motion->alongside = other->id;
        return;
    }
    if (!vh_is_zero(other->velocity) && go_round(ship, other, side, motion))
        return;
    vh_hold_beside(ship, other, side, DOCKING_GAP * ship->settings->docking_range, motion);
    motion->alongside = other->id;
    if (!vh_is_round(ship->self))
        steer_long_hull(
            ship, other,
            vh_unit_or(vh_sub(motion->goal, vh_place_beside(ship->world, other, side, 0)), VH_ZERO),
            motion);
    if (motion->arrives && !(ship->handling->is_naval && vh_is_round(ship->self)))
        vh_come_in_slowly(ship, APPROACH_SPEED, motion->tolerance, motion);
}
