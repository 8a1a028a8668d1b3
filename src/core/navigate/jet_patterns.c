/* A jet's holding circle, its landing circuit and its firing passes. Lengths are in turning rooms,
 * so that they suit any hull. */
#include "core/navigate/jet_patterns.h"

#include "core/combat/bearing.h"
#include "core/flight/corner.h"
#include "core/flight/jet.h"
#include "core/flight/track.h"
#include "core/sense/contact.h"
#include "core/world/arena.h"
#include "core/world/capsule.h"
#include "core/world/spatial_index.h"

/* A holding circle is this much wider than the tightest turn, which leaves some turn for dodging.
 * From beyond this many radii, the ship flies to it by a route. */
static const double CIRCLE_ROOMS = 1.3, JOINING_RADII = 3;

/* It flies at least this many times as fast as the centre moves, or it could not get round. */
static const double CIRCLING_PACE = 1.4;

/* It keeps this many of its own extents from a hull that it circles or passes. */
static const double PASSING_EXTENTS = 4;

/* The closest that it ever passes a foe, in its own half widths. */
static const double CLOSE_PASS_WIDTHS = 2.5;

/* The final approach begins at least this far before the port, and further by any distance from
 * its line. The circuit leads to a point that is so far before the port, and so far out. */
static const double SHORTEST_FINAL = 3, CIRCUIT_BACK = 6, CIRCUIT_OUT = 2;

/* It closes the last of its distance from that line over this many settling times. */
static const double EASING_LAGS = 2;

/* It lands the way that a carrier points, unless the line is within this cosine of square to it. */
static const double ACROSS_THE_BOW = 0.3;

/* After a pass it opens the range by this many turning rooms, or to this share of its guns' reach,
 * but stays within this share of its sensor range. */
static const double EXTENSION_ROOMS = 3, EXTENSION_REACH = 0.8, WITHIN_SENSORS = 0.8;

/* It is still passing a foe while it closes at this share of its least speed. */
static const double PASSING_PACE = 0.25;

/* A ship that stands off breaks away at this share of its fighting range. */
static const double STAND_OFF_BREAK = 0.5;

/* Seen from something that moves, the tightest turn is widest when the two fly opposite ways. */
static double room_beside(const vh_ship *ship, vh_vec3 drift, double speed)
{
    double most = speed + vh_length(drift);
    return vh_turning_room(ship, most * most / speed);
}

/* Flies at `speed`, so as to move along `direction` as seen from something that drifts. */
static void fly_along(const vh_ship *ship, vh_vec3 direction, vh_vec3 drift, double speed,
                      vh_motion *motion)
{
    direction = vh_unit_or(direction, ship->attitude->forward);
    double along = vh_dot(drift, direction);
    double relative =
        sqrt(vh_max(0, along * along + speed * speed - vh_length_squared(drift))) - along;
    motion->arrives = motion->must_arrive = motion->halts = false;
    motion->keeps_way = true;
    motion->velocity = vh_add_scaled(drift, direction, relative);
    motion->cruise = vh_max(motion->cruise, speed);
    motion->facing = VH_ZERO;
    motion->slack = 0;
}

static void fly_through(const vh_ship *ship, vh_vec3 goal, vh_vec3 drift, double tolerance,
                        vh_motion *motion)
{
    motion->arrives = true;
    motion->goal = goal;
    motion->velocity = drift;
    motion->tolerance = tolerance;
    motion->exit_speed = vh_max(ship->handling->min_speed, CIRCLING_PACE * vh_length(drift));
}

/* `way` is 1 for counter-clockwise, which all that wait take so that they never meet head-on. */
static void circle(const vh_ship *ship, vh_vec3 centre, vh_vec3 drift, double radius, double way,
                   vh_motion *motion)
{
    const vh_handling *handling = ship->handling;
    double speed =
        vh_clamp(CIRCLING_PACE * vh_length(drift), handling->min_speed, handling->max_speed);
    double room = room_beside(ship, drift, speed);
    radius = vh_max(radius, CIRCLE_ROOMS * room);
    vh_vec3 offset = vh_sub(ship->self->position, centre), level = vh_vec(offset.x, offset.y, 0);
    vh_vec3 outward = vh_unit_or(level, vh_right_of(ship->attitude->forward));
    vh_vec3 onward = vh_scale(vh_right_of(outward), -way);
    if (vh_length(offset) > JOINING_RADII * radius) {
        fly_through(ship, vh_add_scaled(centre, outward, radius), drift, room, motion);
        return;
    }
    /* The helm lags, so the heading leads by as much of the turn. */
    double lead = speed * vh_settling_time(ship) / radius;
    vh_vec3 direction = vh_add_scaled(onward, outward, (radius - vh_length(level)) / room - lead);
    direction.z = vh_clamp(0 - offset.z / radius, -1, 1);
    fly_along(ship, direction, drift, speed, motion);
    motion->goal = ship->self->position;
}

uint8_t vh_circle_place(const vh_ship *ship, vh_own_flight *own, vh_motion *motion)
{
    double reach = 2 * CIRCLE_ROOMS * vh_least_turning_room(ship) + vh_extent(ship->self);
    own->anchor = vh_place_in_arena(
        ship->world, own->jet_phase == VH_JET_CIRCLING ? own->anchor : ship->self->position, reach);
    circle(ship, own->anchor, VH_ZERO, 0, 1, motion);
    return VH_JET_CIRCLING;
}

static double passing_distance(const vh_ship *ship, const vh_entity *other)
{
    return vh_extent(other) + PASSING_EXTENTS * vh_extent(ship->self);
}

uint8_t vh_circle_station(const vh_ship *ship, vh_own_flight *own, const vh_entity *host,
                          vh_motion *motion)
{
    vh_vec3 drift = host ? host->velocity : motion->velocity;
    double room = room_beside(ship, drift, ship->handling->min_speed), radius = 0;
    own->anchor = motion->goal;
    if (host) {
        double apart = vh_distance(motion->goal, host->position),
               clear = passing_distance(ship, host);
        if (ship->choice->activity == VH_ACTIVITY_QUEUE) {
            own->anchor = host->position;
            radius = clear + (CIRCUIT_OUT + 1) * room;
        } else if (apart < clear + 2 * CIRCLE_ROOMS * room) {
            own->anchor = host->position;
            radius = vh_max(apart, clear);
        }
    }
    circle(ship, own->anchor, drift, radius, 1, motion);
    return VH_JET_CIRCLING;
}

/* How much of a line from the port is free of objects and inside the arena, up to `length`. */
static double clear_length(const vh_ship *ship, const vh_entity *host, vh_vec3 port,
                           vh_vec3 direction, double length)
{
    const vh_world *world = ship->world;
    vh_vec3 span = vh_scale(direction, length);
    double width = PASSING_EXTENTS * vh_half_width(ship->self);
    vh_search search;
    vh_search_begin(&search, &world->object_grid, port, span, width, VH_CATEGORY_SOLID, 0);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *object = &world->entities.at[slot];
        if (object != host && (object->flags & VH_IN_PLAY) &&
            vh_gap_along(world, port, span, object) < width)
            length = vh_min(length, vh_gap_to(world, port, object));
    }
    return vh_min(length, vh_run_in_arena(world, port, direction));
}

/* At what stands still, it lands from the side that has more room. */
static vh_vec3 landing_direction(const vh_ship *ship, const vh_entity *host, vh_vec3 port,
                                 vh_vec3 outward, double room)
{
    vh_vec3 onward = vh_scale(vh_right_of(outward), -1), back = vh_right_of(outward);
    if (!vh_is_zero(host->velocity))
        return vh_dot(onward, vh_attitude_of(ship->world, host)->forward) < -ACROSS_THE_BOW
                   ? back
                   : onward;
    double length = CIRCUIT_BACK * room;
    return clear_length(ship, host, port, back, length) <
                   clear_length(ship, host, port, onward, length)
               ? back
               : onward;
}

/* It closes at the angle from which an easy turn ends on the line, and eases off for the last bit.
 */
static vh_vec3 heading_onto_line(const vh_ship *ship, vh_vec3 onward, vh_vec3 aside, double room)
{
    double off = vh_length(aside), lag = vh_length(ship->self->velocity) * vh_settling_time(ship);
    double angle = vh_min(sqrt(vh_ratio(off, room)), vh_ratio(off, EASING_LAGS * lag));
    double sine = 0, cosine = 0;
    vh_sin_cos(vh_min(angle, VH_PI / 2), &sine, &cosine);
    return vh_add_scaled(vh_scale(onward, cosine), vh_unit_or(aside, VH_ZERO), -sine);
}

/* It has no goal to route to, since a route would keep it further from the hull than it must come.
 */
static uint8_t fly_final(const vh_ship *ship, const vh_entity *host, vh_vec3 heading, double speed,
                         vh_motion *motion)
{
    double overtaking =
        vh_min(CIRCLING_PACE * vh_length(host->velocity), ship->handling->max_speed);
    fly_along(ship, heading, motion->velocity, vh_max(speed, overtaking), motion);
    motion->goal = ship->self->position;
    return VH_JET_ON_FINAL;
}

/* The line passes the hull by, so a jet that misses its port or is refused just flies on. */
uint8_t vh_land(const vh_ship *ship, const vh_own_flight *own, const vh_entity *host,
                vh_motion *motion)
{
    double least = ship->handling->min_speed, room = room_beside(ship, host->velocity, least);
    vh_vec3 port = motion->goal, offset = vh_sub(ship->self->position, port);
    vh_vec3 outward = vh_away_from(ship->world, host, port, ship->attitude->forward);
    vh_vec3 onward = landing_direction(ship, host, port, outward, room),
            aside = vh_across(offset, onward);
    double before = 0 - vh_dot(offset, onward);
    bool is_on_final =
        own->jet_phase == VH_JET_ON_FINAL
            ? before > -ship->settings->docking_range
            : before > SHORTEST_FINAL * room + vh_length(aside) && vh_dot(offset, outward) > -room;
    if (!is_on_final) {
        vh_vec3 entry = vh_add_scaled(vh_add_scaled(port, onward, -CIRCUIT_BACK * room), outward,
                                      CIRCUIT_OUT * room);
        fly_through(ship, entry, host->velocity, room / 2, motion);
        motion->must_arrive = false;
        return VH_JET_DOWNWIND;
    }
    double speed = vh_speed_to_slow_in(ship, vh_max(0, before - SHORTEST_FINAL * room), least);
    speed = vh_clamp(speed, least, motion->cruise);
    return fly_final(
        ship, host,
        heading_onto_line(ship, onward, aside, room_beside(ship, host->velocity, speed)), speed,
        motion);
}

uint8_t vh_fly_past(const vh_ship *ship, const vh_entity *host, vh_motion *motion)
{
    vh_vec3 here = ship->self->position, bow = ship->attitude->forward;
    if (!(host->flags & VH_IS_SOLID))
        return VH_JET_UNDER_WAY;
    vh_vec3 outward = vh_away_from(ship->world, host, motion->goal, bow);
    double apart = vh_gap_to(ship->world, motion->goal, host) + vh_half_width(host);
    vh_vec3 centre = vh_add_scaled(motion->goal, outward, -apart);
    double cosine = vh_min(1, vh_ratio(apart, vh_distance(here, centre)));
    vh_vec3 side = vh_turn_toward(vh_unit_or(vh_sub(here, centre), outward), bow, cosine,
                                  vh_cos_from_sin(cosine));
    motion->goal = vh_add_scaled(centre, side, apart);
    vh_vec3 offset = vh_sub(motion->goal, here);
    double least = ship->handling->min_speed, room = room_beside(ship, host->velocity, least);
    if (vh_length(offset) > CIRCUIT_BACK * room ||
        vh_widest_turn_to(ship, offset, motion->tolerance) < 2 * room || vh_dot(offset, bow) < 0)
        return VH_JET_UNDER_WAY;
    return fly_final(ship, host, offset, least, motion);
}

/* A foe that is fast enough to follow is fought in the style's own way, as is any foe in a style
 * that keeps moving. */
bool vh_must_fight_in_passes(const vh_ship *ship, const vh_intent *intent, bool stands)
{
    if (!intent->foe || intent->engagement < VH_ENGAGE_DETER)
        return false;
    switch (ship->choice->activity) {
    case VH_ACTIVITY_DETER:
        return stands && vh_range_to(ship, intent->foe) <
                             ship->mind->arms.reach + EXTENSION_ROOMS * vh_least_turning_room(ship);
    case VH_ACTIVITY_HEAD_ON:
    case VH_ACTIVITY_STAND_OFF:
    case VH_ACTIVITY_DOGFIGHT:
    case VH_ACTIVITY_KITE:
    case VH_ACTIVITY_BROADSIDE:
    case VH_ACTIVITY_LINE:
        return stands || vh_must_overtake(ship, intent->foe->velocity);
    default:
        return false;
    }
}

/* Which way round a foe keeps its guns bearing; 0 if they do not fire abeam. */
static double way_for_guns(const vh_ship *ship)
{
    uint32_t gun = ship->mind->arms.aiming_gun;
    if (!gun)
        return 1;
    const vh_hardpoint *hardpoint = &ship->hardpoints[gun - 1];
    if (fabs(hardpoint->axis.y) < hardpoint->arc_cosine)
        return 0;
    return hardpoint->axis.y < 0 ? -1 : 1;
}

/* The range from which its tightest turn just passes the foe. */
static double range_to_pass(const vh_ship *ship, const vh_entity *foe, double clear, double speed)
{
    double room = room_beside(ship, foe->velocity, vh_max(speed, ship->handling->min_speed));
    return sqrt(clear * clear + 2 * room * clear) - vh_extent(foe);
}

/* A jet whose guns are short for its speed passes closer, or it would never get a shot. */
static double miss_distance(const vh_ship *ship, const vh_entity *foe)
{
    double usual = passing_distance(ship, foe);
    return range_to_pass(ship, foe, usual, 0) < ship->mind->arms.main_reach / 2
               ? usual
               : vh_extent(foe) + CLOSE_PASS_WIDTHS * vh_half_width(ship->self);
}

static double break_range(const vh_ship *ship, const vh_entity *foe, double speed)
{
    double range = range_to_pass(ship, foe, miss_distance(ship, foe), speed);
    bool stands_off = ship->choice->activity == VH_ACTIVITY_STAND_OFF;
    return stands_off ? vh_max(range, STAND_OFF_BREAK * ship->mind->plan.range) : range;
}

static bool has_room_for_run(const vh_ship *ship, const vh_contact *foe, double nearest)
{
    double room = vh_least_turning_room(ship);
    double wanted =
        vh_max(nearest + EXTENSION_ROOMS * room, EXTENSION_REACH * ship->mind->arms.main_reach);
    double run = vh_run_in_arena(ship->world, ship->self->position, ship->attitude->forward);
    bool is_hemmed_in = run < EXTENSION_ROOMS * room || ship->mind->avoidance.is_avoiding;
    wanted = is_hemmed_in ? nearest + 2 * room
                          : vh_min(wanted, WITHIN_SENSORS * ship->spec->sensor_range);
    return foe->range > vh_max(wanted, nearest + room);
}

uint8_t vh_fight_in_passes(const vh_ship *ship, vh_own_flight *own, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    const vh_entity *target = intent->foe;
    const vh_contact foe = vh_contact_with(ship, target);
    vh_vec3 here = ship->self->position, offset = vh_sub(target->position, here);
    double way = way_for_guns(ship), reach = ship->mind->arms.main_reach;
    if (way != 0) {
        double range = intent->engagement == VH_ENGAGE_CHASE ? ship->mind->plan.range : reach / 2;
        own->anchor = target->position;
        circle(ship, target->position, target->velocity,
               vh_max(vh_half_width(target) + range, passing_distance(ship, target)), way, motion);
        return VH_JET_CIRCLING;
    }
    double nearest = break_range(ship, target, 0), least = ship->handling->min_speed;
    if (own->jet_phase == VH_JET_EXTENDING
            ? !has_room_for_run(ship, &foe, nearest)
            : foe.range < break_range(ship, target, vh_length(ship->self->velocity))) {
        vh_vec3 heading =
            vh_way_past(ship->attitude->forward, offset, passing_distance(ship, target));
        motion->alongside = target->id;
        if (own->jet_phase == VH_JET_RUNNING_IN)
            ship->mind->avoidance.next_check = ship->now;
        /* It speeds up once it no longer gains on the foe, which could else fly along beside it. */
        bool is_passing = vh_dot(heading, offset) > 0 && foe.closing > PASSING_PACE * least;
        fly_along(ship, heading, VH_ZERO, is_passing ? least : motion->cruise, motion);
        motion->goal = vh_add_scaled(here, heading, vh_least_turning_room(ship));
        return VH_JET_EXTENDING;
    }
    /* The slower it flies within reach, the more shots a pass has. */
    vh_bring_to_bear(ship, &foe, motion);
    vh_vec3 aim = vh_unit_or(motion->facing, foe.direction);
    double speed = vh_speed_to_slow_in(ship, vh_max(0, foe.range - vh_max(reach, nearest)), least);
    fly_along(ship, aim, VH_ZERO, vh_clamp(speed, least, motion->cruise), motion);
    motion->keeps_way = false;
    motion->goal = vh_add_scaled(here, foe.direction, foe.range - nearest);
    return VH_JET_RUNNING_IN;
}
