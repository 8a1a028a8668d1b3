/* The calls that plan a route for the host, and that read a ship's route and trail. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/navigate/planner.h"
#include "core/navigate/trail.h"
#include "core/world/profiles.h"
#include "core/world/shape.h"

static const vh_route_query DEFAULT_QUERY = {.means = VH_ROUTE_BY_BEACONS | VH_ROUTE_OWN_WAY};

void vh_route_query_init(vh_route_query *query, uint32_t size)
{
    vh_copy_out(query, size, &DEFAULT_QUERY, sizeof DEFAULT_QUERY);
}

/* The host's array of waypoints, as it is being filled. */
typedef struct listing {
    const vh_world *world;
    vh_waypoint *waypoints;
    uint32_t capacity, size, count;
} listing;

static void list(listing *into, vh_id id, vh_vec3 position)
{
    vh_waypoint point = {id, vh_vector_out(into->world, position)};
    if (into->waypoints && into->count < into->capacity)
        VH_WRITE_ENTRY(into->waypoints, into->count, into->size, point);
    into->count++;
}

static vh_status finish(vh_check *check, const listing *into, uint32_t *count)
{
    *count = into->count;
    return vh_finish_list(check, into->waypoints, into->capacity, into->count);
}

static bool read_query(vh_check *check, const vh_route_query *given, uint32_t size,
                       vh_route_query *query)
{
    if (!vh_check_struct(check, given, size))
        return false;
    check->init = "vh_route_query_init";
    *query = DEFAULT_QUERY;
    vh_copy_in(query, sizeof *query, given, size);
    return vh_check_vector(check, "start", query->start) &&
           vh_check_vector(check, "goal", query->goal) &&
           vh_check_amount(check, "berth", query->berth) &&
           vh_check_amount(check, "tolerance", query->tolerance) &&
           vh_check_range(check, "means", query->means, 1, DEFAULT_QUERY.means);
}

/* Builds a temporary grid. Only a tick may rebuild the world's own, or a query would change the
 * state. */
static bool sort_objects(const vh_world *world, double cell, vh_grid *grid)
{
    if (!vh_grid_reserve(grid, &world->allocator, world->object_count + 1))
        return false;
    vh_fill_object_grid(world, grid, vh_max(cell, 1 / VH_ENDLESS));
    return true;
}

/* False if it ran out of memory. */
static bool plan(const vh_grid *objects, const vh_route_query *query, uint32_t effort,
                 listing *into)
{
    const vh_world *world = into->world;
    vh_obstacles obstacles = {.world = world, .objects = objects};
    vh_route_request request = {.start = vh_vector_in(world, query->start),
                                .goal = vh_vector_in(world, query->goal),
                                .tight = query->berth,
                                .roomy = query->berth,
                                .longest_chain = VH_ENDLESS,
                                .means = query->means,
                                .effort = effort};
    if (!vh_find_free_spot(&obstacles, request.start, &request.goal, query->berth, query->berth,
                           query->tolerance))
        return true;
    request.beacon_goal = request.goal;
    vh_planner planner = {.progress.stage = VH_PLAN_DONE};
    vh_begin_plan(&planner, world, objects, &request);
    vh_advance_plan(&planner, world, objects, UINT64_MAX);
    for (uint32_t i = 1; i < planner.route.count; i++)
        list(into, planner.route.at[i].beacon, planner.route.at[i].position);
    vh_planner_release(&planner, &world->allocator);
    return !planner.progress.lacks_memory;
}

vh_status vh_world_find_route(vh_world *world, const vh_route_query *query, uint32_t query_size,
                              vh_waypoint *waypoints, uint32_t capacity, uint32_t size,
                              uint32_t *count)
{
    vh_check check = vh_checking(world, "route query");
    vh_route_query whole;
    if (!vh_check_list(&check, waypoints, size, count) ||
        !read_query(&check, query, query_size, &whole))
        return check.status;
    vh_settings settings;
    vh_resolve_settings(world, 0, &settings);
    listing into = {world, waypoints, capacity, size, 0};
    vh_grid fresh = {.cell = 0};
    const vh_grid *objects = world->objects_unsorted ? &fresh : &world->object_grid;
    bool has_planned = (objects != &fresh || sort_objects(world, settings.grid_cell, &fresh)) &&
                       plan(objects, &whole, settings.route_effort, &into);
    vh_grid_release(&fresh, &world->allocator);
    return has_planned ? finish(&check, &into, count) : vh_refuse_memory(world);
}

vh_status vh_ship_read_route(vh_world *world, vh_id ship, vh_waypoint *waypoints, uint32_t capacity,
                             uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "route");
    if (!vh_check_list(&check, waypoints, size, count) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    listing into = {world, waypoints, capacity, size, 0};
    const vh_routing *routing = &world->minds.at[vh_index_of(ship)].routing;
    if (routing->way == VH_WAY_ROUTE) {
        const vh_itinerary *itinerary = vh_pool_at(&world->pool, routing->itinerary);
        vh_route_points points = vh_route_points_of(world, routing);
        for (uint32_t i = itinerary->next; i < points.count; i++)
            list(&into, points.at[i].beacon, points.at[i].position);
    }
    return finish(&check, &into, count);
}

vh_status vh_ship_read_trail(vh_world *world, vh_id ship, vh_waypoint *waypoints, uint32_t capacity,
                             uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "trail");
    if (!vh_check_list(&check, waypoints, size, count) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    listing into = {world, waypoints, capacity, size, 0};
    const vh_trail *trail = vh_trail_of(world, ship);
    for (uint32_t i = trail ? vh_oldest_sample(trail) : 0; trail && i < trail->taken; i++)
        list(&into, 0, vh_trail_sample(trail, i));
    return finish(&check, &into, count);
}
