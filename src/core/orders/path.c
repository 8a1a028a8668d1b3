/* The order nav_path: through each point within the order's radius, and no slower than the corners
 * ahead need. A point that is a ship or an object is taken where that is, and skipped once it is
 * gone; the last stays where it was last seen. */
#include "core/flight/corner.h"
#include "core/orders/execute.h"

/* The ship flies as if it had to stop this many points ahead. */
enum { MOST_AHEAD = 24 };

typedef struct path {
    const vh_ship *ship;
    vh_waypoint *points;
    uint32_t last;
    double radius;
} path;

static uint32_t first_from(const path *way, uint32_t index)
{
    while (index < way->last && way->points[index].id &&
           !vh_entity_in_play(way->ship->world, way->points[index].id))
        index++;
    return index;
}

/* What is solid is visited on the side from which the ship comes. */
static vh_vec3 place_of(const path *way, uint32_t index, vh_vec3 from)
{
    const vh_ship *ship = way->ship;
    vh_waypoint *point = &way->points[index];
    const vh_entity *mark = vh_entity_in_play(ship->world, point->id);
    if (!mark)
        return point->position;
    point->position = mark->position;
    if (!(mark->flags & VH_IS_SOLID) || mark == ship->self)
        return mark->position;
    double apart = vh_extent(mark) + vh_extent(ship->self) +
                   vh_max(ship->settings->clearance, 0.5) * vh_half_width(ship->self);
    return vh_add_scaled(mark->position, vh_unit_or(vh_sub(from, mark->position), VH_ZERO), apart);
}

/* The speed at `place`, from which the ship can still slow for every corner after it. */
static double speed_through(const path *way, uint32_t index, vh_vec3 place, vh_corner *first)
{
    const vh_ship *ship = way->ship;
    vh_vec3 before = ship->self->position;
    double speed = ship->handling->max_speed, beyond = 0;
    for (uint32_t ahead = 0; index < way->last && ahead < MOST_AHEAD; ahead++) {
        index = first_from(way, index + 1);
        vh_vec3 after = place_of(way, index, place);
        vh_corner corner = vh_corner_at(before, place, after, way->radius);
        if (ahead == 0) {
            corner.leg = vh_distance(place, after);
            *first = corner;
        }
        double rounding = vh_corner_speed(ship, &corner);
        double lead = ahead ? vh_corner_lead(ship, &corner, rounding) : 0;
        speed = vh_min(speed, vh_speed_to_slow_in(ship, beyond - lead, rounding));
        beyond += vh_distance(place, after);
        if (vh_approach_speed(ship, 0.5 * beyond) >= speed)
            return speed;
        before = place;
        place = after;
    }
    return vh_min(speed, vh_max(vh_approach_speed(ship, beyond), 4 * vh_rest_speed(ship)));
}

/* Returns false, and leaves the motion alone, once it is time to turn for the next point. */
static bool make_for(const path *way, uint32_t index, vh_motion *motion)
{
    const vh_ship *ship = way->ship;
    const vh_entity *mark = vh_entity_in_play(ship->world, way->points[index].id);
    vh_vec3 place = place_of(way, index, ship->self->position);
    vh_vec3 carried = mark ? mark->velocity : VH_ZERO;
    vh_vec3 velocity = vh_sub(ship->self->velocity, carried);
    vh_vec3 offset = vh_sub(place, ship->self->position);
    double distance = vh_length(offset), speed = vh_length(velocity);
    if (distance <= way->radius)
        return false;
    vh_corner corner = {.room = way->radius};
    double exit_speed = speed_through(way, index, place, &corner);
    double lead = vh_corner_lead(ship, &corner, vh_min(speed, exit_speed));
    bool is_on_line = vh_dot(offset, velocity) > 0 &&
                      vh_length(vh_cross(offset, velocity)) <= 0.5 * way->radius * speed;
    if (is_on_line && distance <= lead)
        return false;
    motion->arrives = motion->must_arrive = true;
    motion->goal = place;
    motion->velocity = carried;
    motion->tolerance = way->radius;
    motion->exit_speed = exit_speed;
    motion->cruise =
        vh_min(motion->cruise,
               vh_length(carried) +
                   vh_speed_to_slow_in(ship, distance - vh_max(lead, way->radius), exit_speed));
    return true;
}

void vh_execute_nav_path(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    double radius = queued->order.radius;
    path way = {ship, vh_pool_at(&ship->world->pool, queued->path), queued->path.count - 1,
                radius > 0 ? radius : ship->settings->arrival_radius};
    if (!way.points)
        return;
    vh_vec3 end = place_of(&way, way.last, ship->self->position);
    queued->step = first_from(&way, queued->step);
    while (queued->step < way.last && !make_for(&way, queued->step, &intent->motion))
        queued->step = first_from(&way, queued->step + 1);
    if (queued->step < way.last) {
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
        if (!ship->handling->can_move)
            vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
        return;
    }
    const vh_entity *mark = vh_entity_in_play(ship->world, way.points[way.last].id);
    vh_arrive_at(ship, queued, end, intent);
    if (mark)
        intent->motion.velocity = mark->velocity;
}
