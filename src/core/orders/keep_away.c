/* Steers a ship round the berths of enemy stations: the spheres that it keeps out of. */
#include "core/orders/keep_away.h"

#include "core/flight/track.h"
#include "core/orders/defaults.h"
#include "core/orders/travel.h"
#include "core/orders/zones.h"
#include "core/world/spatial_index.h"

/* The sphere is this much larger than station_berth asks, to cover errors of steering. */
static const double MARGIN = 1.04;

/* A ship looks far enough ahead for this many braking delays and this many scans, as well as for
 * its stop. */
static const double LOOK_AHEAD_DELAYS = 2;
static const double LOOK_AHEAD_SCANS = 2;

/* Once one station is near, those up to this many berths further off count too, so that the ship
 * sees where a row of them ends. */
static const double ROW_BERTHS = 8;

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

static bool must_keep_from(const vh_ship *ship, const vh_intent *intent, const vh_entity *station)
{
    return (station->flags & VH_IN_PLAY) && vh_is_enemy(ship, station) &&
           station != intent->target && station != intent->foe;
}

/* The berths of the enemy stations round the ship, the nearest first. */
typedef struct berths {
    const vh_entity *stations[VH_MOST_ZONES];
    vh_zone zones[VH_MOST_ZONES];
    uint32_t count;
} berths;

/* Negative inside the zone. */
static double gap_to(vh_zone zone)
{
    return vh_length(zone.offset) - zone.radius;
}

static void add_berth(const vh_ship *ship, const vh_entity *station, berths *near)
{
    vh_zone zone = {vh_sub(station->position, ship->self->position),
                    MARGIN * (ship->settings->station_berth + vh_extent(station))};
    if (near->count == VH_MOST_ZONES && gap_to(zone) >= gap_to(near->zones[VH_MOST_ZONES - 1]))
        return;
    uint32_t i = near->count < VH_MOST_ZONES ? near->count++ : VH_MOST_ZONES - 1;
    for (; i > 0 && gap_to(zone) < gap_to(near->zones[i - 1]); i--) {
        near->zones[i] = near->zones[i - 1];
        near->stations[i] = near->stations[i - 1];
    }
    near->zones[i] = zone;
    near->stations[i] = station;
}

static void find_berths(const vh_ship *ship, const vh_intent *intent, double reach, berths *near)
{
    vh_search search;
    near->count = 0;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, reach,
                    (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_STATION, 0);
    for (uint32_t index; vh_search_next(&search, &index);)
        if (must_keep_from(ship, intent, &ship->world->entities.at[index]))
            add_berth(ship, &ship->world->entities.at[index], near);
}

static bool is_in_a_berth(const vh_ship *ship, const berths *near, vh_vec3 place)
{
    vh_vec3 offset = vh_sub(place, ship->self->position);
    for (uint32_t i = 0; i < near->count; i++)
        if (vh_distance(offset, near->zones[i].offset) <= near->zones[i].radius)
            return true;
    return false;
}

/* A route avoids only the stations' hulls. If its waypoint is inside a berth, the ship makes for
 * the route's end instead, and need not slow down for straying from the route. */
static void leave_route(const vh_ship *ship, const berths *near, vh_motion *motion)
{
    const vh_routing *routing = &ship->mind->routing;
    const vh_itinerary *itinerary = vh_pool_at(&ship->world->pool, routing->itinerary);
    if (routing->way == VH_WAY_ROUTE && is_in_a_berth(ship, near, motion->goal)) {
        motion->goal = itinerary->goal;
        motion->cruise = vh_ordered_speed(ship);
    }
}

/* Turns the velocity round the berths if the goal is beyond them. A goal inside one is never
 * reached. */
static vh_vec3 slide_round(const vh_ship *ship, const berths *near, const vh_motion *motion,
                           vh_vec3 velocity)
{
    vh_vec3 way = vh_sub(motion->goal, ship->self->position);
    bool is_blocked = false;
    for (uint32_t i = 0; i < near->count; i++)
        is_blocked |= vh_crosses_zone(near->zones[i], way);
    if (!is_blocked || is_in_a_berth(ship, near, motion->goal))
        return velocity;
    if (!motion->arrives)
        way = vh_scale(vh_unit_or(velocity, VH_ZERO), vh_length(way));
    vh_vec3 direction = vh_way_round_zones(ship, near->zones, near->count, way);
    if (vh_is_zero(direction))
        return velocity;
    return vh_scale(direction, motion->arrives ? motion->cruise : vh_length(velocity));
}

/* Limits the inward speed so that the ship can stop at the berth, and pushes it out if it is
 * inside. */
static vh_vec3 limit_inward_speed(const vh_ship *ship, vh_zone zone, const vh_entity *station,
                                  vh_vec3 velocity)
{
    double gap = gap_to(zone);
    if (gap > 0 &&
        !vh_crosses_zone(zone, vh_scale(vh_unit_or(velocity, VH_ZERO), zone.radius + gap)))
        return velocity;
    vh_vec3 toward = vh_unit_or(zone.offset, VH_ZERO);
    double allowed = vh_min(APPROACH_SPEED * vh_approach_speed(ship, fabs(gap)),
                            fabs(gap) / vh_tracking_time(ship));
    double excess =
        vh_dot(vh_sub(velocity, station->velocity), toward) - (gap < 0 ? -allowed : allowed);
    return vh_add_scaled(velocity, toward, -vh_max(0, excess));
}

/* A naval ship moves where its bow points, so it slows enough to finish its turn outside the
 * berth. */
static double speed_while_turning(const vh_ship *ship, vh_zone zone, vh_vec3 direction)
{
    double inward = vh_dot(ship->attitude->forward, vh_unit_or(zone.offset, VH_ZERO));
    if (!ship->handling->is_naval || inward <= 0)
        return VH_ENDLESS;
    double room = vh_max(0, gap_to(zone)) + (MARGIN - 1) * TURNING_ALLOWANCE * zone.radius;
    return vh_ratio(room, inward * vh_time_to_face(ship, direction));
}

void vh_keep_from_stations(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    if (ship->world->object_count == 0 || !ship->handling->can_move ||
        ship->settings->station_berth <= 0)
        return;
    berths near;
    if (ship->scans) {
        find_berths(ship, intent, look_ahead_distance(ship), &near);
        ship->memory->station_kept_from = near.count ? near.stations[0]->id : 0;
    }
    if (!ship->memory->station_kept_from)
        return;
    find_berths(ship, intent,
                look_ahead_distance(ship) + ROW_BERTHS * ship->settings->station_berth, &near);
    vh_motion motion = intent->motion;
    leave_route(ship, &near, &motion);
    vh_vec3 velocity = slide_round(ship, &near, &motion, course->velocity);
    /* The nearest berth has the last word. */
    for (uint32_t i = near.count; i-- > 0;)
        velocity = limit_inward_speed(ship, near.zones[i], near.stations[i], velocity);
    vh_vec3 direction = vh_unit_or(velocity, ship->attitude->forward);
    for (uint32_t i = 0; i < near.count; i++)
        velocity = vh_limit(velocity, speed_while_turning(ship, near.zones[i], direction));
    if (vh_distance(velocity, course->velocity) <= vh_rest_speed(ship))
        return;
    course->velocity = vh_limit(velocity, motion.cruise);
    if (!intent->foe)
        course->facing = direction;
    course->most_acceleration = VH_ENDLESS;
    course->slack =
        (ship->handling->is_naval ? NAVAL_SLACK : INERTIAL_SLACK) * ship->handling->max_speed;
}
