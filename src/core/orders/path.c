/* The order nav_path: it passes within the order's radius of each waypoint, and slows only as much
 * as the corners ahead need. A waypoint that is a ship or an object moves with it, and is skipped
 * once that is gone; the last waypoint stays where it was last seen. */
#include "core/flight/corner.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/orders/travel.h"
#include "core/world/spot.h"

/* The ship plans this many waypoints ahead, as if it had to stop at the last of them. */
enum { MAX_LOOK_AHEAD = 24 };

/* A solid waypoint is passed with a gap of at least this many half widths, even if clearance is set
 * lower. */
static const double MIN_CLEARANCE = 0.5;

/* The look-ahead ends once the ship could stop in this share of the path so far, since no later
 * corner can then slow it. */
static const double LOOK_AHEAD_SHARE = 0.5;

/* However near the end of the path is, it slows a ship at a waypoint to no less than this many
 * times the rest speed, so that the ship does not count as stopped there. */
static const double MIN_PASSING_SPEED = 4;

/* A ship turns early for the next waypoint only if it is heading within this share of the radius of
 * the present one. */
static const double ON_LINE_SHARE = 0.5;

/* A ship that is crowded out of a waypoint is near it within the first number of spacings. It has
 * drawn level if it is no longer closing, within the second. */
static const double PASSING_SPACINGS = 2, LEVEL_SPACINGS = 5;

typedef struct path {
    const vh_ship *ship;
    vh_waypoint *points;
    uint32_t last;
    double radius;
} path;

/* The first waypoint from `index` on that is not gone. */
static uint32_t next_valid_waypoint(const path *way, uint32_t index)
{
    while (index < way->last && way->points[index].id &&
           !vh_entity_in_play(way->ship->world, way->points[index].id))
        index++;
    return index;
}

/* Where the ship passes a waypoint: for a solid one, on the side from which it comes. */
static vh_vec3 place_of(const path *way, uint32_t index, vh_vec3 from)
{
    const vh_ship *ship = way->ship;
    vh_waypoint *point = &way->points[index];
    const vh_entity *entity = vh_entity_in_play(ship->world, point->id);
    if (!entity)
        return point->position;
    point->position = entity->position;
    if (!(entity->flags & VH_IS_SOLID) || entity == ship->self)
        return entity->position;
    double room = vh_max(ship->settings->clearance, MIN_CLEARANCE) * vh_half_width(ship->self);
    if (vh_is_box(entity))
        return vh_add_scaled(from, vh_away_from_box(ship->world, from, entity),
                             vh_extent(ship->self) + room - vh_gap_to(ship->world, from, entity));
    double distance = vh_extent(entity) + vh_extent(ship->self) + room;
    return vh_add_scaled(entity->position, vh_unit_or(vh_sub(from, entity->position), VH_ZERO),
                         distance);
}

/* The speed at `place`, from which the ship can still slow for every corner after it. */
static double speed_through(const path *way, uint32_t index, vh_vec3 place, vh_corner *first)
{
    const vh_ship *ship = way->ship;
    vh_vec3 before = ship->self->position;
    double speed = ship->handling->max_speed, beyond = 0;
    for (uint32_t ahead = 0; index < way->last && ahead < MAX_LOOK_AHEAD; ahead++) {
        index = next_valid_waypoint(way, index + 1);
        vh_vec3 after = place_of(way, index, place);
        vh_corner corner = vh_corner_at(before, place, after, way->radius);
        if (ahead == 0) {
            corner.leg = vh_distance(place, after);
            *first = corner;
        }
        double corner_speed = vh_corner_speed(ship, &corner);
        double lead = ahead ? vh_corner_lead(ship, &corner, corner_speed) : 0;
        speed = vh_min(speed, vh_speed_to_slow_in(ship, beyond - lead, corner_speed));
        beyond += vh_distance(place, after);
        if (vh_approach_speed(ship, LOOK_AHEAD_SHARE * beyond) >= speed)
            return speed;
        before = place;
        place = after;
    }
    return vh_min(speed,
                  vh_max(vh_approach_speed(ship, beyond), MIN_PASSING_SPEED * vh_rest_speed(ship)));
}

/* Ships that fly a path together cannot all pass through a waypoint. One that traffic keeps from it
 * goes on once it is near, or has drawn level with it. */
static bool is_crowded_out(const path *way, vh_vec3 offset, vh_vec3 velocity)
{
    const vh_ship *ship = way->ship;
    const vh_avoidance *avoidance = &ship->mind->avoidance;
    if (!ship->settings->share_goals || !(avoidance->is_avoiding || avoidance->is_giving_way))
        return false;
    const vh_traffic *traffic = &ship->memory->traffic;
    const vh_entity *other = vh_entity_in_play(
        ship->world, avoidance->is_avoiding ? traffic->avoided : traffic->gives_way_to);
    if (!other || !(other->flags & VH_IS_SHIP))
        return false;
    double spacings = vh_dot(offset, velocity) > 0 ? PASSING_SPACINGS : LEVEL_SPACINGS;
    return vh_length(offset) <= way->radius + vh_extent(other) + spacings * vh_spot_spacing(ship);
}

/* Returns false, and leaves the motion alone, once it is time to turn for the next point. */
static bool fly_to_waypoint(const path *way, uint32_t index, vh_motion *motion)
{
    const vh_ship *ship = way->ship;
    const vh_entity *entity = vh_entity_in_play(ship->world, way->points[index].id);
    vh_vec3 place = vh_nearest_in_plane(ship, place_of(way, index, ship->self->position));
    vh_vec3 waypoint_velocity = entity ? entity->velocity : VH_ZERO;
    vh_vec3 velocity = vh_sub(ship->self->velocity, waypoint_velocity);
    vh_vec3 offset = vh_sub(place, ship->self->position);
    double distance = vh_length(offset), speed = vh_length(velocity);
    if (distance <= way->radius || is_crowded_out(way, offset, velocity))
        return false;
    vh_corner corner = {.room = way->radius};
    double exit_speed = speed_through(way, index, place, &corner);
    double lead = vh_corner_lead(ship, &corner, vh_min(speed, exit_speed));
    bool is_on_line = vh_dot(offset, velocity) > 0 &&
                      vh_length(vh_cross(offset, velocity)) <= ON_LINE_SHARE * way->radius * speed;
    if (is_on_line && distance <= lead)
        return false;
    motion->arrives = motion->must_arrive = true;
    motion->goal = place;
    motion->velocity = waypoint_velocity;
    motion->tolerance = way->radius;
    motion->exit_speed = exit_speed;
    motion->cruise =
        vh_min(motion->cruise,
               vh_length(waypoint_velocity) +
                   vh_speed_to_slow_in(ship, distance - vh_max(lead, way->radius), exit_speed));
    return true;
}

void vh_execute_nav_path(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    path way = {ship, vh_pool_at(&ship->world->pool, queued->path), queued->path.count - 1,
                vh_arrival_radius(ship, queued->order.radius)};
    if (!way.points)
        return;
    vh_vec3 end = place_of(&way, way.last, ship->self->position);
    queued->step = next_valid_waypoint(&way, queued->step);
    while (queued->step < way.last && !fly_to_waypoint(&way, queued->step, &intent->motion))
        queued->step = next_valid_waypoint(&way, queued->step + 1);
    if (queued->step < way.last) {
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
        if (!ship->handling->can_move)
            vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
        return;
    }
    const vh_entity *entity = vh_entity_in_play(ship->world, way.points[way.last].id);
    if (entity)
        intent->motion.velocity = entity->velocity;
    vh_arrive_at(ship, queued, end, way.points[way.last].position, intent);
}
