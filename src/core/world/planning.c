#include "core/world/planning.h"

bool vh_dispatch_reserve(vh_dispatch *dispatch, vh_pool *pool, const vh_allocator *allocator,
                         uint32_t ships)
{
    enum { MOST_SHIPS = 1024, LEGS = 1024, POINTS = 64 };
    const size_t pooled = sizeof(vh_trail) + sizeof(vh_passage) + 4 * sizeof(vh_route_point);
    vh_planner *planner = &dispatch->planner;
    ships = ships < MOST_SHIPS ? ships : MOST_SHIPS;
    return vh_pool_reserve(pool, allocator, ships, 1, pooled) &&
           VH_RESERVE(allocator, dispatch->queue, 2 * ships) &&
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

void vh_drop_passage(vh_dispatch *dispatch, vh_pool *pool, vh_voyage *voyage)
{
    vh_passage *passage = vh_pool_at(pool, voyage->passage);
    voyage->way = VH_WAY_STRAIGHT;
    voyage->wants_plan = voyage->counts_ships = false;
    if (!passage)
        return;
    vh_pool_give_back(pool, &passage->route, sizeof(vh_route_point));
    vh_pool_give_back(pool, &voyage->passage, sizeof(vh_passage));
    dispatch->kept--;
}

void vh_drop_trail(vh_dispatch *dispatch, vh_pool *pool, vh_voyage *voyage)
{
    dispatch->kept -= voyage->trail.count;
    vh_pool_give_back(pool, &voyage->trail, sizeof(vh_trail));
}
