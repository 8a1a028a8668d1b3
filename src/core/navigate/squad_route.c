/* Plans each squad's route, weighing a wide way round against a narrow way through, and measures
 * the room beside the stretch that the squad is about to fly. */
#include "core/navigate/squad_route.h"

#include "core/navigate/obstacles.h"
#include "core/navigate/planner.h"
#include "core/world/squad.h"

#include <string.h>

/* The seconds between measurements of the room. Squads take their turns at this many different
 * moments, to keep the ticks even. */
static const double MEASURING_INTERVAL = 0.5;
enum { MEASURING_PHASES = 30 };

/* Each way that is tried is this share as wide as the last. Any but the narrowest is given up after
 * a fraction of `route_effort`. */
static const double NARROWER = 0.6;
enum { WIDE_EFFORT_DIVISOR = 32, MOST_WIDTHS = 12 };

/* A squad begins to narrow this many of its half widths before a gap, plus the length of the column
 * that it will make: that is how far it flies while its flanks fall in. */
static const double NARROWING_WIDTHS = 3;

/* A route is blocked once an obstacle has come within this share of the clearance. */
static const double BLOCKED_SHARE = 0.5;

/* Whether members can pass the obstacle on both sides without leaving the formation. */
static bool slips_between_files(const vh_world *world, const vh_squad_formation *formation,
                                const vh_entity *obstacle)
{
    if (2 * vh_extent(obstacle) > formation->spacing)
        return false;
    vh_obstacles others = {world, &world->object_grid, obstacle->id, 0, 0};
    double gap = vh_extent(obstacle) + 2 * formation->clearance;
    return !vh_nearest_obstacle(&others, obstacle->position, VH_ZERO, &gap);
}

/* From a line to the nearest obstacle that the formation has to keep clear of, up to `most`. */
static double room_beside_line(const vh_world *world, const vh_squad *squad, vh_vec3 from,
                               vh_vec3 to, double most)
{
    vh_search search;
    vh_search_begin(&search, &world->object_grid, from, vh_sub(to, from), most, VH_CATEGORY_SOLID,
                    0);
    vh_search_without_limit(&search);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *obstacle = &world->entities.at[slot];
        if (!(obstacle->flags & VH_IN_PLAY) || obstacle->id == squad->goal.body)
            continue;
        double gap = vh_max(0, vh_gap_along(world, from, vh_sub(to, from), obstacle));
        if (gap < most && !slips_between_files(world, &squad->formation, obstacle))
            search.reach = most = gap;
    }
    return most;
}

/* In which the formation can face any way. */
static double ample_room(const vh_squad_formation *formation)
{
    return formation->full.radius + formation->clearance + formation->spacing;
}

static double room_beside_stretch(const vh_world *world, const vh_squad *squad, double start,
                                  double end)
{
    const vh_route_point *points = vh_pool_at(&world->pool, squad->formation.route);
    double room = ample_room(&squad->formation);
    for (uint32_t i = 1; i < squad->formation.route.count && end >= 0; i++) {
        double length = vh_distance(points[i - 1].position, points[i].position);
        if (start <= length)
            room =
                room_beside_line(world, squad, vh_along_route(points + i - 1, 2, vh_max(0, start)),
                                 vh_along_route(points + i - 1, 2, vh_min(end, length)), room);
        start -= length;
        end -= length;
    }
    return room;
}

/* The narrower a gap, the sooner it matters. So it looks as far as it would have to for the
 * narrowest one in sight. */
static void measure_room(const vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    double start = formation->progress -
                   (formation->bends ? vh_max(formation->present.back, formation->full.back) : 0);
    double near = formation->progress + formation->present.front + formation->spacing +
                  NARROWING_WIDTHS * formation->full.side;
    double room = room_beside_stretch(world, squad, start, near + vh_column_length(formation, 1));
    double needed = vh_column_length(formation, vh_files_in(formation, room));
    formation->room = room_beside_stretch(world, squad, start, near + needed);
    formation->measured_at = world->time;
    formation->wants_route |= formation->room < BLOCKED_SHARE * formation->clearance &&
                              formation->is_under_way &&
                              world->time > formation->planned_at + world->settings.route_refresh;
}

static bool keep_squad_route(vh_world *world, vh_squad_formation *formation,
                             const vh_route_point *points, uint32_t count)
{
    vh_pool_give_back(&world->pool, &formation->route, sizeof *points);
    if (!vh_pool_take(&world->pool, &world->allocator, count, sizeof *points, &formation->route))
        return false;
    memcpy(vh_pool_at(&world->pool, formation->route), points, count * sizeof *points);
    formation->progress = 0;
    return true;
}

/* The goal, or the nearest place to it where the formation fits, or at least one ship does. */
static vh_vec3 place_to_stop(const vh_world *world, const vh_squad *squad)
{
    const vh_squad_formation *formation = &squad->formation;
    vh_vec3 place = squad->goal.position;
    double room = formation->full.radius + formation->clearance;
    vh_obstacles obstacles = {world, &world->object_grid, squad->goal.body, 0, 0};
    if (!squad->goal.body && room_beside_line(world, squad, place, place, room) < room)
        vh_find_free_spot(&obstacles, formation->position, &place,
                          squad->goal.kind == VH_GOAL_PASS ? formation->clearance : room,
                          formation->clearance, 2 * room + squad->goal.radius);
    return place;
}

/* The way that the last ship flies beyond the route's own length, as the squad has to narrow. */
static double cost_of_narrowing(const vh_squad_formation *formation, double room)
{
    return room >= formation->full.side + formation->clearance
               ? 0
               : vh_column_length(formation, vh_files_in(formation, room));
}

static uint64_t plan_squad_route(vh_world *world, vh_squad *squad, vh_vec3 goal)
{
    vh_squad_formation *formation = &squad->formation;
    vh_planner *planner = &world->route_queue.planner;
    vh_route_request request = {.start = formation->position,
                                .goal = goal,
                                .beacon_goal = goal,
                                .tight = ample_room(formation),
                                .ignored = squad->goal.body,
                                .means = VH_ROUTE_OWN_WAY};
    double best = VH_ENDLESS, straight = vh_distance(request.start, goal);
    uint64_t work = 0;
    bool is_last = false, lacks_memory = false;
    for (uint32_t i = 1; !is_last && straight + cost_of_narrowing(formation, request.tight) < best;
         i++) {
        is_last = request.tight <= formation->clearance || i == MOST_WIDTHS;
        request.roomy = request.tight = is_last ? formation->clearance : request.tight;
        request.effort = world->settings.route_effort /
                         (is_last && best == VH_ENDLESS ? 1 : WIDE_EFFORT_DIVISOR);
        work += vh_begin_plan(planner, world, &world->object_grid, &request);
        work += vh_advance_plan(planner, world, &world->object_grid, UINT64_MAX);
        double cost = vh_route_length(planner->route.at, planner->route.count) +
                      cost_of_narrowing(formation, request.tight);
        lacks_memory |= planner->progress.lacks_memory;
        if (planner->route.count > 1 && cost < best) {
            lacks_memory |=
                !keep_squad_route(world, formation, planner->route.at, planner->route.count);
            best = cost;
        }
        request.tight *= NARROWER;
    }
    /* Without memory nothing is concluded, and it tries again. */
    formation->wants_route = lacks_memory;
    formation->has_no_route = best == VH_ENDLESS && !lacks_memory;
    return work;
}

static uint64_t find_squad_route(vh_world *world, vh_squad *squad, bool may_plan)
{
    vh_squad_formation *formation = &squad->formation;
    vh_route_point line[] = {{.position = formation->position},
                             {.position = place_to_stop(world, squad)}};
    double room = ample_room(formation);
    formation->planned_for = squad->goal.position;
    formation->planned_at = world->time;
    formation->measured_at = -VH_ENDLESS;
    formation->has_no_route = false;
    if (room_beside_line(world, squad, line[0].position, line[1].position, room) >= room)
        formation->wants_route = !keep_squad_route(world, formation, line, 2);
    else if (may_plan)
        return plan_squad_route(world, squad, line[1].position);
    return 0;
}

static bool has_had_turn_since(const vh_world *world, const vh_squad *squad, double time)
{
    double phase = (double)((squad - world->squads.at) % MEASURING_PHASES) / MEASURING_PHASES;
    return floor(world->time / MEASURING_INTERVAL + phase) > time / MEASURING_INTERVAL + phase;
}

/* While it waits for the planner, it looks only now and then whether its straight way is clear. */
static bool may_have_straight_way(const vh_world *world, const vh_squad *squad)
{
    const vh_squad_formation *formation = &squad->formation;
    return has_had_turn_since(world, squad, formation->planned_at) ||
           vh_distance(formation->planned_for, squad->goal.position) > formation->spacing;
}

uint64_t vh_serve_squad_routes(vh_world *world, uint64_t budget)
{
    uint64_t work = 0;
    for (uint32_t i = 0; i < world->squads.count; i++) {
        vh_squad *squad = &world->squads.at[i];
        vh_squad_formation *formation = &squad->formation;
        if (formation->slots.count == 0)
            continue;
        if (formation->wants_route && (work < budget || may_have_straight_way(world, squad)))
            work += find_squad_route(world, squad, work < budget);
        if (formation->route.count > 1 && has_had_turn_since(world, squad, formation->measured_at))
            measure_room(world, squad);
    }
    return work;
}
