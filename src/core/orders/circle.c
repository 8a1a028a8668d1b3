/* Flies a level ring by following a flow field, with detours round obstacles on the ring. */
#include "core/orders/circle.h"

#include "core/flight/corner.h"
#include "core/flight/forces.h"
#include "core/flight/track.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/world/spatial_index.h"

/* In radians: the longest arc that a ship looks along, and the longest that one detour skips. */
static const double MAX_LOOK_ANGLE = 0.9, MAX_DETOUR_ANGLE = 2.5;

/* The default radius is at least this many times the smallest that clears the centre. */
static const double DEFAULT_RADIUS_MARGIN = 1.5;

/* The shares of its turn rate and thrust that a ship spends on the curve. The rest is for
 * corrections. */
static const double TURN_SHARE = 0.7;
static const double THRUST_SHARE = 0.6;

/* A ship coasts along a tangent while it aims. This share of the radius limits how far. */
static const double MAX_COAST = 0.25;

/* A ship keeps this share of its ring speed even when the centre outruns it, so that it still goes
 * round. */
static const double MIN_SPEED = 0.1;

/* A ship that comes from afar slows to its ring speed in this share of the way, to arrive settled.
 */
static const double BRAKING_SHARE = 0.5;

/* A ship curves onto the ring over at least this share of the radius, which keeps the join smooth.
 */
static const double MIN_JOIN_DISTANCE = 0.2;

/* A ship looks along the ring for this many join distances plus this many of its own extents, to
 * leave room for a detour. */
static const double LOOK_AHEAD_JOINS = 2;
static const double LOOK_AHEAD_EXTENTS = 8;

/* The chord to the look-ahead point may cut this many half widths inside the smallest orbit, so
 * that it has some length even on that orbit. */
static const double CHORD_ALLOWANCE = 0.25;

/* A detour ends this many obstacle widths past the obstacle. The ship turns back onto the ring this
 * share of a join distance before the end, so that much is added. */
static const double DETOUR_WIDTHS = 1.5;
static const double REJOIN_LEAD = 0.3;

/* The end of a detour is only passed through, so it may be missed by this share of the radius. */
static const double DETOUR_TOLERANCE = 0.1;

/* An orbit keeps this many times as far out as the ship could still climb from. */
static const double WELL_MARGIN = 1.15;

/* A pull under this share of the thrust is not worth coasting on: one orbit would take an age. */
static const double LEAST_ORBIT_PULL = 0.005;

/* The order's `step`. On a detour, its `bearing` points from the centre to where that ends. */
enum { ON_THE_RING, ON_A_DETOUR };

typedef struct ring {
    const vh_ship *ship;
    const vh_entity *centre;
    double radius, cruise;
    double speed;         /* along the ring */
    double join_distance; /* over which a ship curves onto the ring */
} ring;

double vh_min_orbit_radius(const vh_ship *ship, const vh_entity *centre)
{
    double clear = vh_extent(centre) + vh_extent(ship->self) + vh_half_width(ship->self);
    if (!ship->forces)
        return clear;
    /* One that is already too deep in a well may still be able to coast round it. */
    double deepest = sqrt(vh_strength_of(ship->world, centre) / vh_strongest_safe_pull(ship));
    return vh_distance(ship->self->position, centre->position) < deepest
               ? clear
               : vh_max(clear, WELL_MARGIN * deepest);
}

double vh_coasting_rate(const vh_ship *ship, const vh_entity *centre, double size)
{
    if (!ship->forces)
        return 0;
    double pull = vh_strength_of(ship->world, centre) / size / size;
    return pull > LEAST_ORBIT_PULL * vh_forward_thrust(ship->forces->full) ? sqrt(pull / size) : 0;
}

double vh_orbit_radius(const vh_ship *ship, const vh_queued_order *queued)
{
    const vh_entity *centre = vh_entity_of(ship->world, queued->order.target);
    double min_radius = centre ? vh_min_orbit_radius(ship, centre) : 0;
    if (queued->order.radius > 0)
        return vh_max(queued->order.radius, min_radius);
    return vh_max(ship->settings->patrol_radius, DEFAULT_RADIUS_MARGIN * min_radius);
}

static double max_ring_speed(const vh_ship *ship, double radius)
{
    const vh_handling *handling = ship->handling;
    if (handling->is_naval)
        return TURN_SHARE * handling->turn_rate * radius;
    double by_strafe = sqrt(THRUST_SHARE * handling->strafe * radius);
    double by_engine = vh_min(sqrt(THRUST_SHARE * handling->acceleration * radius),
                              radius / vh_tracking_time(ship));
    if (ship->mind->reaction == VH_REACTION_DETER)
        by_engine = vh_min(by_engine, MAX_COAST * radius / vh_time_to_shoot(ship));
    return vh_min(vh_max(by_strafe, by_engine), vh_top_speed_on_curve(ship));
}

/* The velocity, relative to the centre, that leads from `offset` onto the ring and along it. */
static vh_vec3 flow_at(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward =
        vh_unit_or(vh_vec(offset.x, offset.y, 0), vh_right_of(ship->attitude->forward));
    vh_vec3 to_ring = vh_sub(vh_scale(outward, path->radius), offset);
    vh_vec3 onward = vh_cross(VH_WORLD_UP, outward), drift = path->centre->velocity;
    vh_vec3 direction = vh_unit_or(vh_add_scaled(to_ring, onward, path->join_distance), onward);
    double braking_room = vh_max(0, vh_length(to_ring) - path->join_distance);
    double speed = vh_speed_to_slow_in(ship, braking_room * BRAKING_SHARE, path->speed);
    /* It can use only the part of its cruising speed that keeping up with the centre leaves. */
    double along = vh_dot(drift, direction);
    double spare = along * along + path->cruise * path->cruise - vh_length_squared(drift);
    return vh_scale(direction,
                    vh_clamp(sqrt(vh_max(0, spare)) - along, MIN_SPEED * path->speed, speed));
}

static double look_ahead_distance(const ring *path)
{
    return LOOK_AHEAD_JOINS * path->join_distance +
           LOOK_AHEAD_EXTENTS * vh_extent(path->ship->self);
}

static vh_vec3 level_direction(vh_vec3 offset)
{
    return vh_unit_or(vh_vec(offset.x, offset.y, 0), vh_vec(1, 0, 0));
}

static vh_vec3 turned_by(vh_vec3 outward, double angle)
{
    double sine = 0, cosine = 0;
    vh_sin_cos(angle, &sine, &cosine);
    return vh_turn_toward(outward, vh_cross(VH_WORLD_UP, outward), cosine, sine);
}

/* The look-ahead point, which navigation keeps a clear line to. The chord to it has to miss the
 * centre. */
static vh_vec3 point_ahead(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    double room = path->radius - vh_min_orbit_radius(ship, path->centre) +
                  CHORD_ALLOWANCE * vh_half_width(ship->self);
    double angle = vh_min(vh_min(look_ahead_distance(path) / path->radius, MAX_LOOK_ANGLE),
                          2 * sqrt(room / path->radius));
    return vh_add_scaled(path->centre->position, turned_by(level_direction(offset), angle),
                         path->radius);
}

/* The angle ahead at which the ring is clear again, past the obstacles on it or between it and the
 * ship; 0 if there are none in sight. */
static double angle_past_obstacles(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward = level_direction(offset);
    vh_vec3 ring_error = vh_add_scaled(offset, outward, -path->radius);
    double room = vh_orbit_clearance(ship);
    double furthest = 0;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO,
                    look_ahead_distance(path), VH_CATEGORY_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *solid = &ship->world->entities.at[index];
        vh_vec3 place = vh_sub(solid->position, path->centre->position);
        vh_vec3 bearing = level_direction(place);
        /* The obstacle and the ship in the ring's cross-section: x is outward from the ring, and z
         * is up. */
        vh_vec3 obstacle_section = vh_vec(vh_dot(place, bearing) - path->radius, 0, place.z);
        vh_vec3 ship_section = vh_vec(vh_dot(ring_error, outward), 0, ring_error.z);
        double width = vh_extent(solid) + room;
        if (solid == path->centre || !(solid->flags & VH_IN_PLAY) ||
            vh_range_to(ship, solid) > path->join_distance + width ||
            vh_distance(obstacle_section,
                        vh_scale(ship_section, vh_nearest_share(ship_section, obstacle_section))) >
                width)
            continue;
        double angle = vh_atan2(vh_cross(outward, bearing).z, vh_dot(outward, bearing));
        if (angle > 0 && angle < VH_PI / 2)
            furthest = vh_max(furthest,
                              angle + (DETOUR_WIDTHS * width + REJOIN_LEAD * path->join_distance) /
                                          path->radius);
    }
    return vh_min(furthest, MAX_DETOUR_ANGLE);
}

/* The flow would lead into an obstacle on the ring, so the ship flies to a point beyond it by
 * ordinary navigation. Returns whether it is on such a detour. */
static bool fly_detour(const ring *path, vh_queued_order *queued, vh_vec3 offset, vh_motion *motion)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward = level_direction(offset);
    double angle =
        ship->scans && ship->settings->avoid_collisions ? angle_past_obstacles(path, offset) : 0;
    if (angle > 0) {
        queued->step = ON_A_DETOUR;
        queued->bearing = turned_by(outward, angle);
    }
    if (vh_cross(outward, queued->bearing).z <
        REJOIN_LEAD * vh_min(path->join_distance / path->radius, 1))
        queued->step = ON_THE_RING;
    if (queued->step == ON_THE_RING)
        return false;
    motion->arrives = true;
    motion->goal = vh_add_scaled(path->centre->position, queued->bearing, path->radius);
    motion->velocity = path->centre->velocity;
    motion->tolerance = DETOUR_TOLERANCE * path->radius;
    motion->exit_speed = path->speed;
    motion->cruise = vh_min(motion->cruise, path->speed + vh_length(motion->velocity));
    return true;
}

void vh_execute_circle(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    ring path = {ship, intent->target, vh_orbit_radius(ship, queued), motion->cruise, 0, 0};
    if (!ship->handling->can_move) {
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
        return;
    }
    vh_set_activity(ship, VH_ACTIVITY_ORBIT,
                    vh_because_of(VH_REASON_CIRCLING, path.centre->id, path.radius, 0));
    double thrust = vh_forward_thrust(ship->handling);
    path.speed = vh_min(motion->cruise, max_ring_speed(ship, path.radius));
    double coasting = path.radius * vh_coasting_rate(ship, path.centre, path.radius);
    if (coasting > 0 && coasting + vh_length(path.centre->velocity) <= motion->cruise) {
        path.speed = coasting;
        vh_set_activity(
            ship, VH_ACTIVITY_ORBIT,
            vh_because_of(VH_REASON_COASTING_IN_ORBIT, path.centre->id, path.radius, 0));
    }
    path.join_distance = vh_max(path.speed * vh_max(vh_tracking_time(ship), path.speed / thrust),
                                MIN_JOIN_DISTANCE * path.radius);

    vh_vec3 offset = vh_sub(ship->self->position, path.centre->position);
    if (fly_detour(&path, queued, offset, motion))
        return;
    vh_vec3 flow = flow_at(&path, offset);
    double step = vh_response_time(ship);
    vh_vec3 acceleration =
        vh_scale(vh_sub(flow_at(&path, vh_add_scaled(offset, flow, step)), flow), 1 / step);
    motion->goal = point_ahead(&path, offset);
    vh_hold_curve(ship, vh_add(flow, path.centre->velocity), acceleration, motion);
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_allow_coasting(ship, path.speed * path.speed / path.radius, motion);
}
