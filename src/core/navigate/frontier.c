/* Keeps the route search's open legs in a binary heap, and its closed keys in a hash map. */
#include "core/navigate/frontier.h"

#include "core/world/arena.h"

/* The work that a push and a pop add to the planner's count, in rough proportion to their time. */
enum { COST_OF_OFFER = 8, COST_OF_TAKING = 16 };

/* Weighted A* finds a route in a fraction of the work. The route is at most this much longer than
 * the best, and smoothing takes most of that away. */
static const double HEURISTIC_WEIGHT = 1.2;

/* A map with so many entries for each key is cleared key by key, so that one which a huge search
 * has left large does not slow every small search after it. */
enum { SPARSE_MAP = 32 };

static void clear_closed_set(vh_planner *planner)
{
    if (planner->keys.count > planner->seen.entries.count / SPARSE_MAP)
        vh_map_clear(&planner->seen);
    else
        for (uint32_t i = 0; i < planner->keys.count; i++)
            vh_map_set(&planner->seen, planner->keys.at[i], 0);
    planner->keys.count = 0;
}

void vh_clear_frontier(vh_planning *job)
{
    vh_planner *planner = job->planner;
    const vh_route_request *request = &job->progress->request;
    vh_vec3 start = job->progress->stage == VH_PLAN_FROM_GOAL ? request->goal : request->start;
    clear_closed_set(planner);
    planner->legs.count = planner->heap.count = 0;
    if (VH_RESERVE(job->allocator, planner->legs, 1))
        planner->legs.at[planner->legs.count++] = (vh_leg){.end = start, .parent = VH_NO_INDEX};
    else
        job->progress->lacks_memory = true;
}

bool vh_mark_seen(vh_planning *job, uint64_t key)
{
    vh_planner *planner = job->planner;
    if (vh_map_get(&planner->seen, key))
        return false;
    if (!VH_RESERVE(job->allocator, planner->keys, planner->keys.count + 1) ||
        !vh_map_reserve(&planner->seen, job->allocator, planner->keys.count + 1)) {
        job->progress->lacks_memory = true;
        return false;
    }
    planner->keys.at[planner->keys.count++] = key;
    vh_map_set(&planner->seen, key, 1);
    return true;
}

static bool comes_before(vh_open_leg one, vh_open_leg other)
{
    return one.estimate < other.estimate || (one.estimate == other.estimate && one.leg < other.leg);
}

static void push(vh_planner *planner, vh_open_leg open_leg)
{
    vh_open_leg *heap = planner->heap.at;
    uint32_t at = planner->heap.count++;
    for (; at > 0 && comes_before(open_leg, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = open_leg;
}

static uint32_t pop(vh_planner *planner)
{
    vh_open_leg *heap = planner->heap.at, last = heap[--planner->heap.count];
    uint32_t top = heap[0].leg, at = 0, count = planner->heap.count;
    for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

/* Charges a first leg for turning from the present course, so that a ship keeps to its chosen
 * side. */
static double cost_of_first_turn(vh_vec3 momentum, vh_vec3 span)
{
    return 0.5 * (vh_length(momentum) - vh_dot(momentum, vh_unit_or(span, VH_ZERO)));
}

void vh_offer_leg(vh_planning *job, vh_leg leg)
{
    vh_planner *planner = job->planner;
    vh_plan_progress *progress = job->progress;
    bool is_exact = progress->stage == VH_PLAN_BEACONS;
    vh_vec3 span = vh_sub(leg.end, planner->legs.at[leg.parent].end);
    leg.cost = planner->legs.at[leg.parent].cost + vh_length(span);
    double remaining = vh_distance(leg.end, vh_goal_of_search(progress));
    job->obstacles.work += COST_OF_OFFER;
    if (leg.cost + remaining > progress->longest || vh_map_get(&planner->seen, leg.spot))
        return;
    if (leg.spot != VH_SPOT_OF_GOAL && !vh_is_in_arena(job->obstacles.world, leg.end))
        return;
    if (leg.parent == 0 && !is_exact && leg.spot != VH_SPOT_OF_GOAL)
        leg.cost += cost_of_first_turn(progress->request.momentum, span);
    if (!VH_RESERVE(job->allocator, planner->legs, planner->legs.count + 1) ||
        !VH_RESERVE(job->allocator, planner->heap, planner->heap.count + 1)) {
        progress->lacks_memory = true;
        return;
    }
    push(planner, (vh_open_leg){leg.cost + (is_exact ? 1 : HEURISTIC_WEIGHT) * remaining,
                                planner->legs.count, 0});
    planner->legs.at[planner->legs.count++] = leg;
}

uint32_t vh_take_leg(vh_planning *job)
{
    uint32_t leg = pop(job->planner);
    job->obstacles.work += COST_OF_TAKING;
    return vh_map_get(&job->planner->seen, job->planner->legs.at[leg].spot) ? VH_NO_INDEX : leg;
}
