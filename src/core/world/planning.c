/* Reserves and frees the memory of the route planner, of itineraries and of trails. */
#include "core/world/planning.h"

/* What is reserved: enough for the usual fleet, search and route, without taking much memory from a
 * world that has no obstacles. */
enum { MOST_SHIPS = 1024, LEGS = 1024, POINTS = 64, POINTS_PER_SHIP = 4 };

bool vh_route_queue_reserve(vh_route_queue *route_queue, vh_pool *pool,
                            const vh_allocator *allocator, uint32_t ships)
{
    const size_t pooled =
        sizeof(vh_trail) + sizeof(vh_itinerary) + POINTS_PER_SHIP * sizeof(vh_route_point);
    vh_planner *planner = &route_queue->planner;
    ships = ships < MOST_SHIPS ? ships : MOST_SHIPS;
    return vh_pool_reserve(pool, allocator, ships, 1, pooled) &&
           VH_RESERVE(allocator, route_queue->queue, 2 * ships) &&
           VH_RESERVE(allocator, planner->legs, LEGS) &&
           VH_RESERVE(allocator, planner->heap, LEGS) &&
           VH_RESERVE(allocator, planner->keys, LEGS) &&
           vh_map_reserve(&planner->seen, allocator, LEGS) &&
           VH_RESERVE(allocator, planner->beacons, POINTS) &&
           VH_RESERVE(allocator, planner->route, POINTS);
}

void vh_planner_release(vh_planner *planner, const vh_allocator *allocator)
{
    VH_RELEASE(allocator, planner->legs);
    VH_RELEASE(allocator, planner->heap);
    VH_RELEASE(allocator, planner->keys);
    VH_RELEASE(allocator, planner->seen.entries);
    VH_RELEASE(allocator, planner->beacons);
    VH_RELEASE(allocator, planner->route);
}

void vh_drop_itinerary(vh_route_queue *route_queue, vh_pool *pool, vh_routing *routing)
{
    vh_itinerary *itinerary = vh_pool_at(pool, routing->itinerary);
    routing->way = VH_WAY_STRAIGHT;
    routing->wants_route = routing->avoids_resting_ships = false;
    if (!itinerary)
        return;
    vh_pool_give_back(pool, &itinerary->route, sizeof(vh_route_point));
    vh_pool_give_back(pool, &routing->itinerary, sizeof(vh_itinerary));
    route_queue->kept--;
}

void vh_drop_trail(vh_route_queue *route_queue, vh_pool *pool, vh_routing *routing)
{
    route_queue->kept -= routing->trail.count;
    vh_pool_give_back(pool, &routing->trail, sizeof(vh_trail));
}
