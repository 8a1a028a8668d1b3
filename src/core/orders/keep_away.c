/* Steers a ship round the keep-out sphere of an enemy station. */
#include "core/orders/keep_away.h"

#include "core/flight/track.h"
#include "core/orders/travel.h"
#include "core/world/spatial_index.h"

/* The sphere is this much larger than station_berth asks, to cover errors of steering. */
static const double MARGIN = 1.04;

/* A ship looks far enough ahead for this many braking delays and this many scans, as well as for
 * its stop. */
static const double LOOK_AHEAD_DELAYS = 2;
static const double LOOK_AHEAD_SCANS = 2;

/* A path crosses the sphere only if it comes within this share of the radius, so that a tangent
 * does not count. */
static const double CROSSING_SHARE = 0.99;

/* A ship nears the sphere at this share of the speed from which it could just stop. */
static const double APPROACH_SPEED = 0.7;

/* The share of the margin that a naval ship may use up while it turns away. */
static const double TURNING_ALLOWANCE = 0.25;

/* The errors of velocity, as shares of top speed, that a ship accepts near the sphere. They are
 * small so that it does not drift in. */
static const double NAVAL_SLACK = 0.02;
static const double INERTIAL_SLACK = 0.01;

static double look_ahead_distance(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double top_speed = handling->max_speed;
    double turning = vh_braking_delay(ship, top_speed);
    return MARGIN * ship->settings->station_berth +
           top_speed * (LOOK_AHEAD_DELAYS * turning + top_speed / vh_forward_thrust(handling) +
                        LOOK_AHEAD_SCANS * ship->settings->scan_interval);
}

/* The nearest enemy station. One behind the ship counts as further off. */
static vh_id station_to_keep_from(const vh_ship *ship, const vh_intent *intent, vh_vec3 velocity)
{
    double look_ahead = look_ahead_distance(ship), least = VH_ENDLESS;
    vh_id found = 0;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, look_ahead,
                    (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_STATION, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *station = &ship->world->entities.at[index];
        if (!(station->flags & VH_IN_PLAY) || !vh_is_enemy(ship, station) ||
            station == intent->target || station == intent->foe)
            continue;
        double gap = vh_range_to(ship, station) - ship->settings->station_berth;
        if (gap > 0 && vh_dot(velocity, vh_sub(station->position, ship->self->position)) < 0)
            gap += look_ahead;
        if (gap < least) {
            least = gap;
            found = station->id;
        }
    }
    return found;
}

/* The sphere that the ship keeps out of. `offset` and `toward` lead from the ship to its centre,
 * and `gap` is negative inside it. */
typedef struct zone {
    vh_vec3 offset, toward, velocity;
    double radius, gap;
} zone;

static zone zone_of(const vh_ship *ship, const vh_entity *station)
{
    vh_vec3 offset = vh_sub(station->position, ship->self->position);
    double radius = MARGIN * (ship->settings->station_berth + vh_extent(station));
    return (zone){offset, vh_unit_or(offset, VH_ZERO), station->velocity, radius,
                  vh_length(offset) - radius};
}

static bool is_crossed_by(const zone *keep_out, vh_vec3 way)
{
    return vh_distance(vh_scale(way, vh_nearest_share(way, keep_out->offset)), keep_out->offset) <
           vh_min(CROSSING_SHARE * keep_out->radius, vh_length(keep_out->offset));
}

/* The offset to the goal. A route avoids only the station's hull, so if its waypoint is inside the
 * sphere, the route's final goal is used. */
static vh_vec3 way_to_goal(const vh_ship *ship, const zone *keep_out, const vh_motion *motion)
{
    vh_vec3 way = vh_sub(motion->goal, ship->self->position);
    const vh_routing *routing = &ship->mind->routing;
    const vh_itinerary *itinerary = vh_pool_at(&ship->world->pool, routing->itinerary);
    if (routing->way == VH_WAY_ROUTE && vh_distance(way, keep_out->offset) <= keep_out->radius)
        return vh_sub(itinerary->goal, ship->self->position);
    return way;
}

/* Turns the velocity onto the sphere's tangent if the goal is beyond it. A goal inside the sphere
 * is never reached. */
static vh_vec3 slide_round(const vh_ship *ship, const zone *keep_out, const vh_motion *motion,
                           vh_vec3 velocity)
{
    vh_vec3 way = way_to_goal(ship, keep_out, motion);
    if (vh_distance(way, keep_out->offset) <= keep_out->radius || !is_crossed_by(keep_out, way))
        return velocity;
    vh_vec3 direction = vh_unit_or(motion->arrives ? way : velocity, VH_ZERO);
    return vh_scale(vh_way_past(direction, keep_out->offset, keep_out->radius),
                    motion->arrives ? motion->cruise : vh_length(velocity));
}

/* Limits the inward speed so that the ship can stop at the sphere, and pushes it out if it is
 * inside. */
static vh_vec3 limit_inward_speed(const vh_ship *ship, const zone *keep_out, vh_vec3 velocity)
{
    double gap = fabs(keep_out->gap);
    if (keep_out->gap > 0 &&
        !is_crossed_by(keep_out, vh_scale(vh_unit_or(velocity, VH_ZERO), keep_out->radius + gap)))
        return velocity;
    double allowed =
        vh_min(APPROACH_SPEED * vh_approach_speed(ship, gap), gap / vh_tracking_time(ship));
    double excess = vh_dot(vh_sub(velocity, keep_out->velocity), keep_out->toward) -
                    (keep_out->gap < 0 ? -allowed : allowed);
    return vh_add_scaled(velocity, keep_out->toward, -vh_max(0, excess));
}

/* A naval ship moves where its bow points, so it slows enough to finish its turn outside the
 * sphere. */
static double speed_while_turning(const vh_ship *ship, const zone *keep_out, vh_vec3 direction)
{
    double inward = vh_dot(ship->attitude->forward, keep_out->toward);
    if (!ship->handling->is_naval || inward <= 0)
        return VH_ENDLESS;
    double room = vh_max(0, keep_out->gap) + (MARGIN - 1) * TURNING_ALLOWANCE * keep_out->radius;
    return vh_ratio(room, inward * vh_time_to_face(ship, direction));
}

void vh_keep_from_stations(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    if (ship->world->object_count == 0 || !ship->handling->can_move ||
        ship->settings->station_berth <= 0)
        return;
    if (ship->scans)
        ship->memory->station_kept_from = station_to_keep_from(ship, intent, course->velocity);
    const vh_entity *station = vh_entity_in_play(ship->world, ship->memory->station_kept_from);
    if (!station || station == intent->foe || !vh_is_enemy(ship, station))
        return;
    zone keep_out = zone_of(ship, station);
    vh_vec3 velocity = limit_inward_speed(
        ship, &keep_out, slide_round(ship, &keep_out, &intent->motion, course->velocity));
    vh_vec3 direction = vh_unit_or(velocity, ship->attitude->forward);
    velocity = vh_limit(velocity, speed_while_turning(ship, &keep_out, direction));
    if (vh_distance(velocity, course->velocity) <= vh_rest_speed(ship))
        return;
    course->velocity = vh_limit(velocity, intent->motion.cruise);
    if (!intent->foe)
        course->facing = direction;
    course->most_acceleration = VH_ENDLESS;
    course->slack =
        (ship->handling->is_naval ? NAVAL_SLACK : INERTIAL_SLACK) * ship->handling->max_speed;
}
