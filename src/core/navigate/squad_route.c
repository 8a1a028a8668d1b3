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

/* A squad tries a wide route first, and then each time one that is this share as wide. */
static const double NARROWER = 0.6;

/* Below this share of the widest, it asks only for the room that one hull needs. */
static const double NARROWEST = 0.004;

/* A search gets `route_effort` divided by this, unless it is the last chance of any route. */
enum { WIDE_EFFORT_DIVISOR = 32 };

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
    /* It may have moved on while the route was planned. */
    vh_vec3 leg = vh_sub(points[1].position, points[0].position);
    formation->progress =
        vh_length(leg) * vh_nearest_share(leg, vh_sub(formation->position, points[0].position));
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

static uint64_t begin_way(vh_world *world, const vh_squad *squad, vh_route_request request,
                          double room)
{
    const vh_squad_formation *formation = &squad->formation;
    bool is_last = room <= vh_max(formation->clearance, NARROWEST * ample_room(formation));
    request.roomy = request.tight = is_last ? formation->clearance : room;
    request.effort = world->settings.route_effort /
                     (is_last && formation->least_cost == VH_ENDLESS ? 1 : WIDE_EFFORT_DIVISOR);
    world->route_queue.requester = vh_id_of_squad(world, squad);
    return vh_begin_plan(&world->route_queue.planner, world, &world->object_grid, &request);
}

/* That there is no way to one place says nothing of another, to which it has been sent since. */
static void end_plan(vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    bool has_same_goal =
        squad->goal.body ||
        vh_distance(formation->planned_for, squad->goal.position) <= formation->spacing;
    formation->has_no_route = formation->least_cost == VH_ENDLESS && has_same_goal;
    formation->wants_route = formation->least_cost == VH_ENDLESS && !has_same_goal;
    formation->planned_at = world->time;
    formation->measured_at = -VH_ENDLESS;
}

/* Keeps the way that the planner has found if it is the best so far, and begins a narrower one if
 * that could be better. Without memory nothing is concluded, and the squad asks again. */
static uint64_t weigh_way(vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    const vh_planner *planner = &world->route_queue.planner;
    vh_route_request request = planner->progress.request;
    world->route_queue.requester = 0;
    if (planner->progress.lacks_memory)
        return 0;
    double cost = vh_route_length(planner->route.at, planner->route.count) +
                  cost_of_narrowing(formation, request.tight);
    if (planner->route.count > 1 && cost < formation->least_cost) {
        if (!keep_squad_route(world, formation, planner->route.at, planner->route.count))
            return 0;
        formation->least_cost = cost;
    }
    double room = NARROWER * request.tight;
    if (request.tight > formation->clearance &&
        vh_distance(request.start, request.goal) + cost_of_narrowing(formation, room) <
            formation->least_cost)
        return begin_way(world, squad, request, room);
    end_plan(world, squad);
    return 0;
}

/* A plan for a body that moves is finished all the same, or a long one would never be. */
static bool still_wants_plan(const vh_world *world, const vh_squad *squad)
{
    return squad->formation.slots.count > 0 && squad->formation.wants_route &&
           squad->goal.body == world->route_queue.planner.progress.request.ignored &&
           (squad->goal.body || !vh_has_goal_drifted(squad));
}

/* Works on the plan of the squad that has the planner, if one has. */
static uint64_t continue_plan(vh_world *world, uint64_t budget)
{
    vh_route_queue *queue = &world->route_queue;
    uint64_t work = 0;
    while (work < budget && vh_kind_of(queue->requester) == VH_ID_SQUAD) {
        vh_squad *squad = vh_squad_of(world, queue->requester);
        if (!squad || !still_wants_plan(world, squad)) {
            queue->requester = 0;
            break;
        }
        work += vh_advance_plan(&queue->planner, world, &world->object_grid, budget - work);
        if (queue->planner.progress.stage == VH_PLAN_DONE || queue->planner.progress.lacks_memory)
            work += weigh_way(world, squad);
    }
    return work;
}

static uint64_t plan_squad_route(vh_world *world, vh_squad *squad, vh_vec3 goal, uint64_t budget)
{
    vh_route_request request = {.start = squad->formation.position,
                                .goal = goal,
                                .beacon_goal = goal,
                                .ignored = squad->goal.body,
                                .means = VH_ROUTE_OWN_WAY};
    squad->formation.least_cost = VH_ENDLESS;
    uint64_t work = begin_way(world, squad, request, ample_room(&squad->formation));
    return work + continue_plan(world, budget > work ? budget - work : 0);
}

static uint64_t find_squad_route(vh_world *world, vh_squad *squad, uint64_t budget)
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
    else if (budget > 0)
        return plan_squad_route(world, squad, line[1].position, budget);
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
    uint64_t work = continue_plan(world, budget);
    for (uint32_t i = 0; i < world->squads.count; i++) {
        vh_squad *squad = &world->squads.at[i];
        vh_squad_formation *formation = &squad->formation;
        if (formation->slots.count == 0)
            continue;
        vh_id served = world->route_queue.requester;
        uint64_t left = served || work > budget ? 0 : budget - work;
        if (formation->wants_route && served != vh_id_of_squad(world, squad) &&
            (left > 0 || may_have_straight_way(world, squad)))
            work += find_squad_route(world, squad, left);
        if (formation->route.count > 1 && has_had_turn_since(world, squad, formation->measured_at))
            measure_room(world, squad);
    }
    return work;
}
