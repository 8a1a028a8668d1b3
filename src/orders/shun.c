/* Keeping a berth from enemy stations. */
#include "flight/track.h"
#include "orders/orders.h"
#include "world/census.h"

/* The ship steers for this much more than the berth, which covers its errors. */
static const double MARGIN = 1.04;

static double sight_of(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double top = handling->max_speed;
    double turning = vh_min(vh_turn_time(ship, VH_PI), vh_ratio(top, handling->strafe));
    return MARGIN * ship->settings->station_berth +
           top * (2 * turning + top / (handling->acceleration + handling->strafe) +
                  2 * ship->settings->scan_interval);
}

/* The nearest, where one that lies astern of the course counts as further off. */
static vh_id station_to_shun(const vh_ship *ship, const vh_intent *intent, vh_vec3 velocity)
{
    double sight = sight_of(ship), least = VH_ENDLESS;
    vh_id found = 0;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, sight,
                    (uint64_t)VH_MARK_KIND << VH_OBJECT_STATION, 0);
    for (const vh_grid_item *item; (item = vh_search_next(&search));) {
        const vh_entity *station = &ship->world->entities.at[item->index];
        if (!(station->flags & VH_IN_PLAY) || !vh_is_enemy(ship, station) ||
            station == intent->target || station == intent->foe)
            continue;
        double gap = vh_range_to(ship, station) - ship->settings->station_berth;
        if (gap > 0 && vh_dot(velocity, vh_sub(station->position, ship->self->position)) < 0)
            gap += sight;
        if (gap < least) {
            least = gap;
            found = station->id;
        }
    }
    return found;
}

/* A goal beyond the station is reached by the tangent; one within its berth is not reached. */
static vh_vec3 slide_round(const vh_ship *ship, const vh_entity *station, vh_vec3 goal,
                           vh_vec3 velocity)
{
    vh_vec3 offset = vh_sub(station->position, ship->self->position);
    vh_vec3 way = vh_sub(goal, ship->self->position), toward = vh_unit_or(offset, VH_ZERO);
    double berth = MARGIN * (ship->settings->station_berth + station->radius);
    if (vh_distance(goal, station->position) > berth &&
        vh_dot(way, offset) < vh_length_squared(way))
        velocity = vh_scale(vh_way_past(vh_unit_or(velocity, VH_ZERO), offset, berth),
                            vh_length(velocity));
    double gap = vh_length(offset) - berth;
    double allowed =
        vh_min(0.7 * vh_approach_speed(ship, fabs(gap)), fabs(gap) / vh_tracking_time(ship));
    double excess =
        vh_dot(vh_sub(velocity, station->velocity), toward) - (gap < 0 ? -allowed : allowed);
    bool passes =
        gap > 0 && vh_length(vh_across(offset, vh_unit_or(velocity, toward))) >= 0.99 * berth;
    return excess > 0 && !passes ? vh_add_scaled(velocity, toward, -excess) : velocity;
}

void vh_shun_stations(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    if (ship->world->object_count == 0 || !ship->handling->can_move ||
        ship->settings->station_berth <= 0)
        return;
    if (ship->scans)
        ship->memory->shunned = station_to_shun(ship, intent, course->velocity);
    const vh_entity *station = vh_entity_in_play(ship->world, ship->memory->shunned);
    if (!station || station == intent->foe || !vh_is_enemy(ship, station))
        return;
    vh_vec3 velocity = slide_round(ship, station, intent->motion.goal, course->velocity);
    if (vh_distance(velocity, course->velocity) <= vh_rest_speed(ship))
        return;
    course->velocity = vh_limit(velocity, intent->motion.cruise);
    course->most_acceleration = VH_ENDLESS;
    course->slack = (ship->handling->is_naval ? 0.02 : 0.01) * ship->handling->max_speed;
}
