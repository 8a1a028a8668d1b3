/* Steps a plan through its stages: the searches, smoothing the route, and measuring the room beside
 * each leg. It can stop after any step and resume in a later tick. */
#include "core/navigate/planner.h"

#include "core/navigate/box_corners.h"
#include "core/navigate/tangents.h"

/* A roomy route this much longer than the straight line may have missed a narrow gap. A tight route
 * is then searched for, and taken if it is shorter by the same factor. */
static const double LONG_DETOUR = 1.25;

/* A search for an enclosed goal would flood the whole field, and keep every other ship waiting. So
 * one that has used its effort divided by this spends as much again searching outward from the
 * goal. */
enum { ENCLOSURE_EFFORT_DIVISOR = 64 };

/* A search that others may follow stops at the plan's effort divided by these. */
enum { BEACON_EFFORT_DIVISOR = 3, ROOMY_EFFORT_DIVISOR = 2 };

/* Among boxes a search in 3D takes some ten times the work of one in a plane. So it stops at this
 * share of the effort, and leaves the rest for one that keeps level, which solves a large maze. */
static const double SPATIAL_EFFORT_SHARE = 0.625;

static vh_planning job_for(vh_planner *planner, const vh_world *world, const vh_grid *objects)
{
    const vh_route_request *request = &planner->progress.request;
    return (vh_planning){planner, &planner->progress, &world->allocator,
                         (vh_obstacles){world, objects, request->ignored, request->among_ships, 0}};
}

/* Lists the beacons that a chain of the longest allowed length could pass. */
static void gather_beacons(vh_planning *job)
{
    vh_planner *planner = job->planner;
    const vh_route_request *request = &job->progress->request;
    vh_vec3 middle = vh_scale(vh_add(request->start, request->beacon_goal), 0.5);
    vh_search search;
    vh_search_begin(&search, job->obstacles.objects, middle, VH_ZERO, request->longest_chain / 2,
                    (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_BEACON, 0);
    vh_search_without_limit(&search);
    for (uint32_t index; vh_search_next(&search, &index);) {
        if (!VH_RESERVE(job->allocator, planner->beacons, planner->beacons.count + 1)) {
            job->progress->lacks_memory = true;
            break;
        }
        planner->beacons.at[planner->beacons.count++] = job->obstacles.world->entities.at[index].id;
    }
    job->obstacles.work += vh_search_work_done(&search);
}

static void offer_beacons(vh_planning *job, uint32_t parent)
{
    for (uint32_t i = 0; i < job->planner->beacons.count; i++) {
        const vh_entity *beacon =
            vh_entity_in_play(job->obstacles.world, job->planner->beacons.at[i]);
        if (beacon)
            vh_offer_leg(job, (vh_leg){.end = beacon->position,
                                       .landmark = beacon->id,
                                       .spot = VH_SPOT_OF_GOAL + 1 + i,
                                       .parent = parent});
    }
}

/* Going on round the obstacle, as well as toward the goal, is what leads out of a maze. */
static void expand(vh_planning *job, uint32_t index)
{
    vh_leg leg = job->planner->legs.at[index];
    vh_vec3 goal = vh_goal_of_search(job->progress);
    const vh_entity *obstacle = vh_entity_in_play(job->obstacles.world, leg.landmark);
    vh_offer_leg(job, (vh_leg){.end = goal, .spot = VH_SPOT_OF_GOAL, .parent = index});
    if (job->progress->stage == VH_PLAN_BEACONS)
        offer_beacons(job, index);
    else if (obstacle)
        vh_offer_tangents(job, index, obstacle, vh_sub(goal, leg.end));
}

static void begin_search(vh_planning *job, uint32_t stage, double clearance, double longest)
{
    job->progress->stage = stage;
    job->progress->clearance = clearance;
    job->progress->longest = longest;
    vh_clear_frontier(job);
    if (!job->progress->lacks_memory)
        expand(job, 0);
}

static void begin_finishing(vh_planning *job)
{
    vh_plan_progress *progress = job->progress;
    progress->kept = progress->read = 1;
    progress->stage = progress->by_beacons ? VH_PLAN_MEASURING : VH_PLAN_SMOOTHING;
    if (job->planner->route.count == 0)
        progress->stage = VH_PLAN_DONE;
}

static void begin_from_goal(vh_planning *job)
{
    job->progress->has_tried_from_goal = true;
    begin_search(job, VH_PLAN_FROM_GOAL, job->progress->request.tight, VH_ENDLESS);
}

/* Ships are often sent to one place together, so after an enclosed goal the next is tested
 * first. */
static void begin_round_obstacles(vh_planning *job)
{
    const vh_route_request *request = &job->progress->request;
    if (job->progress->is_goal_enclosed)
        begin_from_goal(job);
    else
        begin_search(job, request->roomy > request->tight ? VH_PLAN_ROOMY : VH_PLAN_TIGHT,
                     request->roomy, VH_ENDLESS);
}

static void end_from_goal(vh_planning *job, bool is_goal_enclosed)
{
    job->progress->is_goal_enclosed = is_goal_enclosed;
    if (is_goal_enclosed)
        begin_finishing(job);
    else
        begin_round_obstacles(job);
}

static bool may_fall_back_on_plane(const vh_planning *job)
{
    return job->progress->stage == VH_PLAN_TIGHT && job->obstacles.objects->halves.count &&
           job->obstacles.world->def.dimensions == 3 && job->planner->route.count == 0 &&
           !(job->progress->request.means & VH_ROUTE_IN_PLANE);
}

static void begin_in_plane(vh_planning *job)
{
    job->progress->request.means |= VH_ROUTE_IN_PLANE;
    begin_search(job, VH_PLAN_TIGHT, job->progress->request.tight, VH_ENDLESS);
}

static void end_search(vh_planning *job)
{
    const vh_route_request *request = &job->progress->request;
    uint32_t stage = job->progress->stage, count = job->planner->route.count;
    double length = count ? vh_route_length(job->planner->route.at, count) : VH_ENDLESS;
    if (stage == VH_PLAN_BEACONS && count == 0 && (request->means & VH_ROUTE_OWN_WAY))
        begin_round_obstacles(job);
    else if (stage == VH_PLAN_ROOMY &&
             length > LONG_DETOUR * vh_distance(request->start, request->goal))
        begin_search(job, VH_PLAN_TIGHT, request->tight, length / LONG_DETOUR);
    else
        begin_finishing(job);
}

static void keep_route(vh_planning *job, uint32_t last)
{
    vh_planner *planner = job->planner;
    const vh_leg *legs = planner->legs.at;
    bool by_beacons = job->progress->stage == VH_PLAN_BEACONS;
    uint32_t count = 0;
    for (uint32_t at = last; at != VH_NO_INDEX; at = legs[at].parent)
        count++;
    /* A chain without a beacon is only a straight line, and the roomy search may find a safer
     * way. */
    if (by_beacons && count == 2 && (job->progress->request.means & VH_ROUTE_OWN_WAY))
        return;
    if (!VH_RESERVE(job->allocator, planner->route, count)) {
        job->progress->lacks_memory = true;
        return;
    }
    planner->route.count = count;
    for (uint32_t at = last; at != VH_NO_INDEX; at = legs[at].parent)
        planner->route.at[--count] = (vh_route_point){.beacon = by_beacons ? legs[at].landmark : 0,
                                                      .position = legs[at].end};
    job->progress->by_beacons = by_beacons;
    job->progress->found_clearance = job->progress->clearance;
}

static bool has_effort_left(const vh_planning *job)
{
    const vh_plan_progress *progress = job->progress;
    uint64_t effort = progress->request.effort;
    if (progress->stage == VH_PLAN_BEACONS && (progress->request.means & VH_ROUTE_OWN_WAY))
        effort /= BEACON_EFFORT_DIVISOR;
    else if (progress->stage == VH_PLAN_ROOMY)
        effort /= ROOMY_EFFORT_DIVISOR;
    else if (progress->stage == VH_PLAN_FROM_GOAL)
        effort = 2 * effort / ENCLOSURE_EFFORT_DIVISOR;
    else if (may_fall_back_on_plane(job))
        effort = (uint64_t)(SPATIAL_EFFORT_SHARE * (double)effort);
    return progress->work + job->obstacles.work < effort;
}

static bool may_goal_be_enclosed(const vh_planning *job)
{
    const vh_plan_progress *progress = job->progress;
    return progress->stage != VH_PLAN_BEACONS && !progress->has_tried_from_goal &&
           job->planner->route.count == 0 &&
           progress->work + job->obstacles.work >
               progress->request.effort / ENCLOSURE_EFFORT_DIVISOR;
}

/* Moves on to the next stage if it is time to. Returns whether the present search goes on. */
static bool review_search(vh_planning *job)
{
    bool is_exhausted = job->planner->heap.count == 0;
    bool is_over = is_exhausted || !has_effort_left(job);
    if (is_over && job->progress->stage == VH_PLAN_FROM_GOAL)
        end_from_goal(job, is_exhausted);
    else if (is_over && !is_exhausted && may_fall_back_on_plane(job))
        begin_in_plane(job);
    else if (is_over)
        end_search(job);
    else if (may_goal_be_enclosed(job))
        begin_from_goal(job);
    else
        return true;
    return false;
}

static void try_next_leg(vh_planning *job)
{
    uint32_t index = vh_take_leg(job);
    if (index == VH_NO_INDEX)
        return;
    vh_leg leg = job->planner->legs.at[index];
    vh_vec3 from = job->planner->legs.at[leg.parent].end;
    bool is_last = leg.spot == VH_SPOT_OF_GOAL;
    const vh_entity *blocker =
        vh_first_blocker(&job->obstacles, from, leg.end, job->progress->clearance,
                         is_last ? VH_END_ANYWHERE : VH_END_CLEAR);
    if (blocker) {
        if (job->progress->stage == VH_PLAN_BEACONS)
            return;
        vh_offer_tangents(job, leg.parent, blocker, vh_sub(leg.end, from));
        vh_offer_common_tangents(job, leg.parent, leg.landmark, blocker);
        vh_offer_common_tangents(job, leg.parent, leg.second_obstacle, blocker);
    } else if (is_last && job->progress->stage == VH_PLAN_FROM_GOAL) {
        end_from_goal(job, false);
    } else if (is_last) {
        keep_route(job, index);
        end_search(job);
    } else if (vh_mark_seen(job, leg.spot)) {
        expand(job, index);
    }
}

/* String pulling: drops the next corner if the line past it is clear. */
static void smooth_next_corner(vh_planning *job)
{
    vh_plan_progress *progress = job->progress;
    vh_route_point *points = job->planner->route.at;
    uint32_t read = progress->read++, last = job->planner->route.count - 1;
    if (read == last || vh_first_blocker(&job->obstacles, points[progress->kept - 1].position,
                                         points[read + 1].position, progress->found_clearance,
                                         read + 1 == last ? VH_END_ANYWHERE : VH_END_CLEAR))
        points[progress->kept++] = points[read];
    if (read < last)
        return;
    job->planner->route.count = progress->kept;
    /* Leaving one out may have made the one before it needless. */
    progress->stage = progress->kept <= last ? VH_PLAN_SMOOTHING : VH_PLAN_MEASURING;
    progress->kept = progress->read = 1;
}

static void measure_next_leg(vh_planning *job)
{
    vh_route_point *point = &job->planner->route.at[job->progress->read++];
    if (job->obstacles.objects->halves.count && !job->progress->by_beacons &&
        job->progress->found_clearance < job->progress->request.roomy &&
        job->progress->read < job->planner->route.count)
        vh_widen_corner(job, point);
    point->gap = vh_least_gap(&job->obstacles, point[-1].position, point->position,
                              vh_widest_gap(job->progress->request.roomy));
    if (job->progress->read == job->planner->route.count)
        job->progress->stage = VH_PLAN_DONE;
}

static uint64_t close_job(vh_planning *job)
{
    job->progress->work += job->obstacles.work;
    if (job->progress->lacks_memory) {
        job->progress->stage = VH_PLAN_DONE;
        job->planner->route.count = 0;
    }
    return job->obstacles.work;
}

uint64_t vh_begin_plan(vh_planner *planner, const vh_world *world, const vh_grid *objects,
                       const vh_route_request *request)
{
    planner->progress = (vh_plan_progress){.request = *request,
                                           .stage = VH_PLAN_BEACONS,
                                           .is_goal_enclosed = planner->progress.is_goal_enclosed};
    planner->route.count = planner->beacons.count = 0;
    vh_planning job = job_for(planner, world, objects);
    if (request->means & VH_ROUTE_BY_BEACONS)
        gather_beacons(&job);
    if (planner->beacons.count > 0 || !(request->means & VH_ROUTE_OWN_WAY))
        begin_search(&job, VH_PLAN_BEACONS, request->tight, request->longest_chain);
    else
        end_search(&job);
    return close_job(&job);
}

uint64_t vh_advance_plan(vh_planner *planner, const vh_world *world, const vh_grid *objects,
                         uint64_t budget)
{
    const vh_plan_progress *progress = &planner->progress;
    vh_planning job = job_for(planner, world, objects);
    while (progress->stage != VH_PLAN_DONE && !progress->lacks_memory &&
           job.obstacles.work < budget) {
        if (progress->stage == VH_PLAN_SMOOTHING)
            smooth_next_corner(&job);
        else if (progress->stage == VH_PLAN_MEASURING)
            measure_next_leg(&job);
        else if (review_search(&job))
            try_next_leg(&job);
    }
    return close_job(&job);
}
