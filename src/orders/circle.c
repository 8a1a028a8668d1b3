/* Orbit and patrol: a level ring, flown counter-clockwise by all, so that none meet head on. */
#include "flight/corner.h"
#include "flight/track.h"
#include "orders/conduct.h"
#include "orders/figures.h"

/* The most of a ring that a ship looks along for obstacles, in radians. */
static const double WIDEST_LOOK = 0.9;

typedef struct ring {
    const vh_ship *ship;
    const vh_entity *centre;
    double radius, cruise;
    double speed;   /* round it */
    double joining; /* the distance in which a ship curves onto it */
} ring;

double vh_least_orbit(const vh_ship *ship, const vh_entity *centre)
{
    return vh_extent(centre) + vh_extent(ship->self) + ship->self->radius;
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

/* The point to which the way must be clear. The chord to it has to miss the centre. */
static vh_vec3 point_ahead(const ring *path, vh_vec3 offset)
{
    const vh_ship *ship = path->ship;
    vh_vec3 outward = vh_unit_or(vh_vec(offset.x, offset.y, 0), vh_vec(1, 0, 0));
    double run = 2 * path->speed * vh_ratio(path->speed, ship->handling->acceleration) +
                 2 * path->joining + 8 * vh_extent(ship->self);
    double room = path->radius - vh_least_orbit(ship, path->centre) + 0.25 * ship->self->radius;
    double angle = vh_min(vh_min(run / path->radius, WIDEST_LOOK), 2 * sqrt(room / path->radius));
    double sine = 0, cosine = 0;
    vh_sin_cos(angle, &sine, &cosine);
    vh_vec3 direction = vh_turn_toward(outward, vh_cross(VH_SKYWARD, outward), cosine, sine);
    return vh_add_scaled(path->centre->position, direction, path->radius);
}

void vh_conduct_circle(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    ring path = {ship, intent->target, vh_orbit_radius(ship, queued), motion->cruise, 0, 0};
    if (!ship->handling->can_move) {
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
        return;
    }
    vh_take_up(ship, VH_ACTIVITY_ORBIT,
               vh_because_of(VH_REASON_CIRCLING, path.centre->id, path.radius, 0));
    double thrust = ship->handling->acceleration + ship->handling->strafe;
    path.speed = vh_min(motion->cruise, speed_round(ship, path.radius));
    path.joining =
        vh_max(path.speed * vh_max(vh_tracking_time(ship), path.speed / thrust), 0.2 * path.radius);

    vh_vec3 offset = vh_sub(ship->self->position, path.centre->position);
    vh_vec3 flow = flow_at(&path, offset);
    double step = vh_response_time(ship);
    vh_vec3 bend =
        vh_scale(vh_sub(flow_at(&path, vh_add_scaled(offset, flow, step)), flow), 1 / step);
    motion->goal = point_ahead(&path, offset);
    vh_hold_curve(ship, vh_add(flow, path.centre->velocity), bend, motion);
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_spare_bow(ship, path.speed * path.speed / path.radius, motion);
}
