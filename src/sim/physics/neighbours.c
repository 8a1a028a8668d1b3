/* The broad phase of collisions: lists the bodies that each solid body may touch before the next
 * refit. */
#include "sim/physics/neighbours.h"

#include "shared/simd.h"
#include "shared/simd_float.h"
#include "sim/physics/bvh.h"
#include "sim/physics/bvh_stack.h"
#include "sim/physics/shape.h"

/* Each body met uses one unit of a query's budget, and six that overlap it use the whole. */
enum { SIM_QUERY_BUDGET = 256, SIM_OVERLAP_COST = SIM_QUERY_BUDGET / 6 + 1 };

/* One body's search for its neighbours. */
typedef struct sim_neighbour_query {
    sim_sphere sphere;
    sim_neighbours *list;
    double least_radius;
    int32_t budget;
    bool is_piled;
    uint32_t worst; /* the entry to give up first; SIM_NONE until the list has overflowed */
    double ranks[SIM_MAX_NEIGHBOURS];
} sim_neighbour_query;

/* The bodies of one leaf walk the tree together. */
typedef struct sim_leaf_search {
    const vh_sim *sim;
    double seconds;
    vh_vec3 centre, half; /* of the leaf's box, grown by how far its spheres can move */
    double least_radius;  /* of any query */
    uint32_t count;
    sim_neighbour_query queries[SIM_LEAF_SIZE];
    vhf_block3 places;            /* of the queries, from the centre */
    float reaches[SIM_LEAF_SIZE]; /* their radii, and how far they can move */
} sim_leaf_search;

_Static_assert((int)SIM_LEAF_SIZE == (int)VHF_BLOCK, "a leaf's queries are tested as one run");

/* Lower is more urgent: the least gap on present courses, relative to the other's size. */
static double rank_of(const sim_leaf_search *search, const sim_sphere *sphere, uint32_t other)
{
    const vh_sim *sim = search->sim;
    const vh_body *bodies = sim->bodies.at;
    vh_vec3 offset = vh_sub(bodies[other].position, sphere->centre);
    vh_vec3 path =
        vh_scale(vh_sub(bodies[sphere->body].velocity, bodies[other].velocity), search->seconds);
    double gap = vhs_closest_approach(sim, sphere->body, other, offset, path);
    /* A wall's length makes it no more urgent. */
    return sim_is_box(sim, other) ? gap / sphere->radius - 1
                                  : gap / sim_bounding_radius(sim, other);
}

static void find_worst(sim_neighbour_query *query)
{
    query->worst = 0;
    for (uint32_t i = 1; i < SIM_MAX_NEIGHBOURS; i++) {
        if (query->ranks[i] >= query->ranks[query->worst])
            query->worst = i;
    }
}

static void add_neighbour(const sim_leaf_search *search, sim_neighbour_query *query, uint32_t other)
{
    sim_neighbours *list = query->list;
    for (uint32_t i = 0; list->touching >> i; i++) {
        if (list->bodies[i] == other)
            return;
    }
    if (list->count < SIM_MAX_NEIGHBOURS) {
        list->bodies[list->count++] = other;
        return;
    }
    if (query->worst == SIM_NONE) {
        for (uint32_t i = 0; i < SIM_MAX_NEIGHBOURS; i++)
            query->ranks[i] = rank_of(search, &query->sphere, list->bodies[i]);
        find_worst(query);
    }
    double rank = rank_of(search, &query->sphere, other);
    if (rank >= query->ranks[query->worst])
        return;
    list->bodies[query->worst] = other;
    list->touching &= (uint8_t) ~(1U << query->worst);
    query->ranks[query->worst] = rank;
    find_worst(query);
}

static void note_least_radius(sim_leaf_search *search)
{
    search->least_radius = HUGE_VAL;
    for (uint32_t i = 0; i < search->count; i++)
        search->least_radius = vh_min(search->least_radius, search->queries[i].least_radius);
}

/* A wall's sphere holds many ships that are nowhere near the wall. */
static bool is_far_from_box(const sim_leaf_search *search, const sim_sphere *one,
                            const sim_sphere *other)
{
    const vh_sim *sim = search->sim;
    if (!sim_is_box(sim, one->body) && !sim_is_box(sim, other->body))
        return false;
    const sim_sphere *ship = one->is_ship ? one : other, *box = one->is_ship ? other : one;
    return !ship->is_ship ||
           vhs_path_gap_to_box(sim, box->body, vh_sub(box->centre, ship->centre), vh_vec(0, 0, 0)) >
               2 * ship->radius + (ship->speed + box->speed) * search->seconds;
}

VH_INLINE void meet(sim_leaf_search *search, sim_neighbour_query *query, const sim_sphere *other)
{
    const sim_sphere *sphere = &query->sphere;
    if (search->sim->box_halves.count && is_far_from_box(search, sphere, other))
        return;
    double distance_squared = vh_length_squared(vh_sub(other->centre, sphere->centre));
    /* In a pile a ship parts from one other at a time, so a full list needs no more ships. */
    bool is_spare = query->is_piled && other->is_ship && query->list->count == SIM_MAX_NEIGHBOURS;
    bool is_listed = !is_spare && (sphere->is_ship || other->is_ship) &&
                     sim_lists_pair(sphere->radius, sphere->body, other->radius, other->body);
    if (is_listed)
        add_neighbour(search, query, other->body);
    double radii = sphere->radius + other->radius;
    if (distance_squared < radii * radii) {
        radii = sim_contact_distance(search->sim, sphere->body, other->body, 0);
        query->is_piled |=
            is_listed && sphere->is_ship && other->is_ship &&
            sim_overlap_deeply(search->sim, sphere->body, other->body, distance_squared);
    }
    query->budget -= distance_squared < radii * radii ? SIM_OVERLAP_COST : 1;
    if (query->budget > 0 && !is_spare)
        return;
    /* With its budget spent it goes on among larger bodies only, so a pile still hits a planet. */
    query->budget = SIM_QUERY_BUDGET;
    query->least_radius *= 2;
    note_least_radius(search);
}

/* A bit for each query that may come near the sphere. */
VH_INLINE uint32_t find_near_queries(const sim_leaf_search *search, const sim_sphere *other)
{
    vhf_vec3 place = vhf_of3(vh_sub(other->centre, search->centre));
    float margin = (float)((other->radius + other->speed * search->seconds) * (1 + SIM_ROUNDING));
    uint32_t near = 0;
    for (uint32_t lane = 0; lane < SIM_LEAF_SIZE; lane += VHF_LANES) {
        vhf_vec3 apart = vhf_sub(vhf_at3(&search->places, lane), place);
        vhf_real reach = margin + vhf_at(search->reaches + lane);
        near |= vhf_bits(vhf_dot(apart, apart) <= reach * reach) << lane;
    }
    return near & ((1U << search->count) - 1);
}

VH_INLINE void meet_leaf(sim_leaf_search *search, const sim_sphere *spheres, uint32_t count)
{
    uint64_t pairs = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t near = find_near_queries(search, &spheres[i]);
        pairs |= (spheres[i].radius >= search->least_radius ? near : 0) << SIM_LEAF_SIZE * i;
    }
    for (; pairs; pairs &= pairs - 1) {
        const sim_sphere *other = &spheres[vh_lowest_bit(pairs) / SIM_LEAF_SIZE];
        sim_neighbour_query *query = &search->queries[vh_lowest_bit(pairs) % SIM_LEAF_SIZE];
        if (other->body != query->sphere.body && other->radius >= query->least_radius)
            meet(search, query, other);
    }
}

static void begin_search(vh_sim *sim, const sim_node *leaf, sim_leaf_search *search)
{
    double margin = leaf->speed * search->seconds;
    vh_vec3 half = vh_scale(vh_sub(leaf->high, leaf->low), 0.5);
    search->centre = vh_add(leaf->low, half);
    search->half = vh_add(half, vh_vec(margin, margin, margin));
    search->count = 0;
    double rounding = SIM_ROUNDING * sim_manhattan_length(search->half);
    for (uint32_t i = leaf->begin; i < leaf->end; i++) {
        const sim_sphere *sphere = &sim->bvh.spheres.at[i];
        if (sphere->radius == 0)
            continue;
        vhf_put3(&search->places, search->count, vh_sub(sphere->centre, search->centre));
        search->reaches[search->count] =
            (float)(sphere->radius + sphere->speed * search->seconds + rounding);
        sim_neighbour_query *query = &search->queries[search->count++];
        query->sphere = *sphere;
        query->list = &sim->neighbours.at[sphere->body];
        query->least_radius = sphere->radius;
        query->budget = SIM_QUERY_BUDGET;
        query->is_piled = false;
        query->worst = SIM_NONE;
        sim_keep_touching(sim, sphere->body, query->list);
    }
    note_least_radius(search);
}

/* A bit for each box that may come near the leaf's, and how far apart their centres are. */
VH_INLINE uint32_t find_near_boxes(const sim_leaf_search *search, const sim_wide_node *wide,
                                   float *distances)
{
    vh_vec3 from = vh_sub(search->centre, wide->origin), half = search->half;
    const float centre[] = {(float)from.x, (float)from.y, (float)from.z};
    const float halves[] = {(float)half.x, (float)half.y, (float)half.z};
    float rounding = (float)(SIM_ROUNDING * (sim_manhattan_length(from) + wide->size +
                                             sim_manhattan_length(half)));
    float seconds = (float)(search->seconds * (1 + SIM_ROUNDING));
    uint32_t near = 0;
    for (uint32_t lane = 0; lane < SIM_NODE_WIDTH; lane += VHF_LANES) {
        vhf_real gap = vhf_of(0), distance = vhf_of(0);
        for (int axis = 0; axis < 3; axis++) {
            vhf_real apart = vhf_at(wide->centres[axis] + lane) - centre[axis];
            apart = vhf_max(apart, -apart);
            gap = vhf_max(apart - (vhf_at(wide->halves[axis] + lane) + halves[axis]), gap);
            distance += apart;
        }
        vhf_store(distances + lane, distance);
        near |= vhf_bits(gap <= rounding + vhf_at(wide->speeds + lane) * seconds) << lane;
    }
    return near & ((1U << wide->count) - 1);
}

/* The leaf itself comes first and then roughly the nearest, in case the search is cut short. */
static void search_round(sim_leaf_search *search, const sim_node *leaf)
{
    const sim_bvh *tree = &search->sim->bvh;
    sim_stack_entry stack[SIM_SEARCH_STACK];
    stack[0] = (sim_stack_entry){0, 0, 0};
    meet_leaf(search, &tree->spheres.at[leaf->begin], leaf->end - leaf->begin);
    for (uint32_t waiting = 1; waiting > 0;) {
        sim_stack_entry *top = &stack[--waiting];
        if (top->spheres) {
            if (top->link != leaf->begin)
                meet_leaf(search, &tree->spheres.at[top->link], top->spheres);
        } else if (tree->wide_nodes.at[top->link].radius >= search->least_radius) {
            const sim_wide_node *wide = &tree->wide_nodes.at[top->link];
            float distances[SIM_NODE_WIDTH];
            uint32_t near = find_near_boxes(search, wide, distances);
            waiting += sim_stack_boxes(tree, wide, near, distances, top);
        }
    }
}

static void claim_lists(const vh_sim *sim, const sim_node *leaf)
{
    for (uint32_t i = leaf->begin; i < leaf->end; i++)
        VH_CLAIM(&sim->neighbours.at[sim->bvh.spheres.at[i].body]);
}

void VH_KERNEL(vhs_find_neighbours)(vh_sim *sim, uint32_t begin, uint32_t end)
{
    sim_leaf_search search = {.sim = sim, .seconds = vhs_fit_ticks(sim) * sim->dt};
    for (uint32_t i = begin; i < end; i++) {
        const sim_node *leaf = &sim->bvh.nodes.at[i];
        if (i + 1 < end && !leaf[1].child)
            claim_lists(sim, leaf + 1);
        if (leaf->child)
            continue;
        begin_search(sim, leaf, &search);
        search_round(&search, leaf);
    }
}
