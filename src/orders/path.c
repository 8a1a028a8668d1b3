/* The order nav_path. */
#include "orders/conduct.h"

void vh_conduct_nav_path(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_waypoint *point =
        (const vh_waypoint *)vh_pool_at(&ship->world->pool, queued->path) + queued->step;
    const vh_entity *mark = vh_entity_of(ship->world, point->id);
    vh_vec3 place = mark ? mark->position : point->position;
    if (queued->step + 1 == queued->path.count) {
        vh_arrive_at(ship, queued, place, intent);
        return;
    }
    intent->motion.arrives = intent->motion.must_arrive = true;
    intent->motion.goal = place;
    intent->motion.tolerance = ship->settings->arrival_radius;
    vh_take_up(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    queued->step += vh_distance(place, ship->self->position) <= intent->motion.tolerance;
}
