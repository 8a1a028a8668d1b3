/* Orbit and patrol: a level ring, flown counter-clockwise by all, so that none meet head on. */
#include "core/flight/corner.h"
#include "core/flight/track.h"
#include "core/orders/execute.h"
#include "core/orders/patterns.h"
#include "core/world/spatial_index.h"

/* In radians: the most of a ring that a ship looks along, and that one detour leaves out. */
static const double WIDEST_LOOK = 0.9, WIDEST_DETOUR = 2.5;

/* The order's `step`. On a detour, its `bearing` points from the centre to where that ends. */
enum { ON_THE_RING, ON_A_DETOUR };

typedef struct ring {
    const vh_ship *ship;
    const vh_entity *centre;
    double radius, cruise;
    double speed;   /* round it */
    double joining; /* the distance in which a ship curves onto it */
} ring;

double vh_least_orbit(const vh_ship *ship, const vh_entity *centre)
{
    return vh_extent(centre) + vh_extent(ship->self) + vh_half_width(ship->self);
}

double vh_orbit_radius(const vh_ship *ship, const vh_queued_order *queued)
{
    const vh_entity *centre = vh_entity_of(ship->world, queued->order.target);
    double least = centre ? vh_least_orbit(ship, centre) : 0;
    if (queued->order.radius > 0)
        return vh_max(queued->order.radius, least);
    return vh_max(ship->settings->patrol_radius, 1.5 * least);
}

/* Some thrust and some turning are kept in hand for corrections. */
static double speed_round(const vh_ship *ship, double radius)
{
    const vh_handling *handling = ship->handling;
    if (handling->is_naval)
        return 0.7 * handling->turn_rate * radius;
    double by_strafe = sqrt(0.6 * handling->strafe * radius);
    double by_engine =
        vh_min(sqrt(0.6 * handling->acceleration * radius), radius / vh_tracking_time(ship));
    /* While it aims it coasts along a tangent, which must not lead far from the ring. */
    if (ship->mind->reaction == VH_REACTION_DETER)
        by_engine = vh_min(by_engine, 0.25 * radius / vh_time_to_shoot(ship));
    return vh_max(by_strafe, by_engine);
}

/* The velocity, relative to the centre, that leads from `offset` onto the ring and along it. */
static vh_vec3 flow_at(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward =
        vh_unit_or(vh_vec(offset.x, offset.y, 0), vh_right_of(ship->attitude->forward));
    vh_vec3 to_ring = vh_sub(vh_scale(outward, path->radius), offset);
    vh_vec3 onward = vh_cross(VH_SKYWARD, outward), drift = path->centre->velocity;
    vh_vec3 direction = vh_unit_or(vh_add_scaled(to_ring, onward, path->joining), onward);
    double spare_run = vh_max(0, vh_length(to_ring) - path->joining);
    double speed = vh_speed_to_slow_in(ship, spare_run / 2, path->speed);
    /* Whatever of its cruising speed is not spent on keeping up with the centre. */
    double along = vh_dot(drift, direction);
    double spare = along * along + path->cruise * path->cruise - vh_length_squared(drift);
    return vh_scale(direction, vh_clamp(sqrt(vh_max(0, spare)) - along, 0.1 * path->speed, speed));
}

static double sight_along(const ring *path)
{
    return 2 * path->joining + 8 * vh_extent(path->ship->self);
}

static vh_vec3 level_direction(vh_vec3 offset)
{
    return vh_unit_or(vh_vec(offset.x, offset.y, 0), vh_vec(1, 0, 0));
}

static vh_vec3 turned_by(vh_vec3 outward, double angle)
{
    double sine = 0, cosine = 0;
    vh_sin_cos(angle, &sine, &cosine);
    return vh_turn_toward(outward, vh_cross(VH_SKYWARD, outward), cosine, sine);
}

/* The point to which the way must be clear. The chord to it has to miss the centre. */
static vh_vec3 point_ahead(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    double room =
        path->radius - vh_least_orbit(ship, path->centre) + 0.25 * vh_half_width(ship->self);
    double angle = vh_min(vh_min(sight_along(path) / path->radius, WIDEST_LOOK),
                          2 * sqrt(room / path->radius));
    return vh_add_scaled(path->centre->position, turned_by(level_direction(offset), angle),
                         path->radius);
}

/* How far on the ring is clear again, past the solids that lie on it or between it and the ship; 0
 * if there are none in sight. */
static double angle_past_solids(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward = level_direction(offset);
    vh_vec3 astray = vh_add_scaled(offset, outward, -path->radius);
    double room = vh_extent(ship->self) + ship->settings->clearance * vh_half_width(ship->self);
    double furthest = 0;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO,
                    sight_along(path), VH_CATEGORY_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *solid = &ship->world->entities.at[index];
        vh_vec3 place = vh_sub(solid->position, path->centre->position);
        vh_vec3 bearing = level_direction(place);
        /* In the plane that cuts across the ring: outward from it, and up. */
        vh_vec3 aside = vh_vec(vh_dot(place, bearing) - path->radius, 0, place.z);
        vh_vec3 own = vh_vec(vh_dot(astray, outward), 0, astray.z);
        double width = vh_extent(solid) + room;
        if (solid == path->centre || !(solid->flags & VH_IN_PLAY) ||
            vh_range_to(ship, solid) > path->joining + width ||
            vh_distance(aside, vh_scale(own, vh_nearest_share(own, aside))) > width)
            continue;
        double angle = vh_atan2(vh_cross(outward, bearing).z, vh_dot(outward, bearing));
        if (angle > 0 && angle < VH_PI / 2)
            furthest = vh_max(furthest, angle + (1.5 * width + 0.3 * path->joining) / path->radius);
    }
    return vh_min(furthest, WIDEST_DETOUR);
}

/* The pull toward the ring would lead into what lies on it, so the ship leaves the ring for a point
 * beyond, and gets there as any traveller does. */
static bool goes_round_solids(const ring *path, vh_queued_order *queued, vh_vec3 offset,
                              vh_motion *motion)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward = level_direction(offset);
    double angle =
        ship->scans && ship->settings->avoid_collisions ? angle_past_solids(path, offset) : 0;
    if (angle > 0) {
        queued->step = ON_A_DETOUR;
        queued->bearing = turned_by(outward, angle);
    }
    if (vh_cross(outward, queued->bearing).z < 0.3 * vh_min(path->joining / path->radius, 1))
        queued->step = ON_THE_RING;
    if (queued->step == ON_THE_RING)
        return false;
    motion->arrives = true;
    motion->goal = vh_add_scaled(path->centre->position, queued->bearing, path->radius);
    motion->velocity = path->centre->velocity;
    motion->tolerance = 0.1 * path->radius;
    motion->exit_speed = path->speed;
    motion->cruise = vh_min(motion->cruise, path->speed + vh_length(motion->velocity));
    return true;
}

void vh_execute_circle(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    ring path = {ship, intent->target, vh_orbit_radius(ship, queued), motion->cruise, 0, 0};
    if (!ship->handling->can_move) {
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
        return;
    }
    vh_set_activity(ship, VH_ACTIVITY_ORBIT,
                    vh_because_of(VH_REASON_CIRCLING, path.centre->id, path.radius, 0));
    double thrust = vh_forward_thrust(ship->handling);
    path.speed = vh_min(motion->cruise, speed_round(ship, path.radius));
    path.joining =
        vh_max(path.speed * vh_max(vh_tracking_time(ship), path.speed / thrust), 0.2 * path.radius);

    vh_vec3 offset = vh_sub(ship->self->position, path.centre->position);
    if (goes_round_solids(&path, queued, offset, motion))
        return;
    vh_vec3 flow = flow_at(&path, offset);
    double step = vh_response_time(ship);
    vh_vec3 bend =
        vh_scale(vh_sub(flow_at(&path, vh_add_scaled(offset, flow, step)), flow), 1 / step);
    motion->goal = point_ahead(&path, offset);
    vh_hold_curve(ship, vh_add(flow, path.centre->velocity), bend, motion);
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_spare_bow(ship, path.speed * path.speed / path.radius, motion);
}
