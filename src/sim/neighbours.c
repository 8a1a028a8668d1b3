/* Lists, for each solid body, those no smaller that it may touch before the tree is next fitted.
 * Hulls that do not overlap have few such neighbours. In a heap, both the search and the list are
 * cut short, in favour of what is large and about to be hit. */
#include "neighbours.h"

#include "fan_stack.h"
#include "geometry.h"

/* A neighbour uses one unit of a search's patience; six that it already overlaps use it all. */
enum { SIM_PATIENCE = 256, SIM_OVERLAP_COST = SIM_PATIENCE / 6 + 1 };

typedef struct sim_seeker {
    sim_ball ball;
    sim_neighbours *list;
    double least_radius;
    int32_t patience;
    bool is_heaped;
    uint32_t worst; /* the entry to give up first; SIM_NONE until the list has overflowed */
    double ranks[SIM_MAX_NEIGHBOURS];
} sim_seeker;

typedef struct sim_leaf_search {
    const vh_sim *sim;
    double seconds;
    vh_vec3 centre, half; /* of the leaf's box, grown by how far its balls can move */
    double least_radius;  /* of any seeker */
    uint32_t count;
    sim_seeker seekers[SIM_LEAF_SIZE];
    vhf_run3 places;              /* of the seekers, from the centre */
    float reaches[SIM_LEAF_SIZE]; /* their radii, and how far they can move */
} sim_leaf_search;

_Static_assert((int)SIM_LEAF_SIZE == (int)VHF_RUN, "a leaf's seekers are tested as one run");

/* Lower is more pressing: the least gap on present courses, against the other's size. Capsules
 * that lie side by side have bounding balls that overlap, so their spines decide. */
static double rank_of(const sim_leaf_search *search, const sim_ball *ball, uint32_t other)
{
    const vh_sim *sim = search->sim;
    const vh_body *bodies = sim->bodies.items;
    const sim_sweep *own = &sim->sweeps.items[ball->body], *theirs = &sim->sweeps.items[other];
    vh_vec3 offset = vh_sub(bodies[other].position, ball->centre);
    vh_vec3 path =
        vh_scale(vh_sub(bodies[ball->body].velocity, bodies[other].velocity), search->seconds);
    if (own->half_length + theirs->half_length > 0) {
        sim_pair pair = {offset, sim_half_spine(sim, ball->body), sim_half_spine(sim, other), 0};
        offset = vhs_between_spines(&pair);
    }
    double nearest = vh_length(vh_add_scaled(offset, path, -vh_nearest_share(path, offset)));
    return vh_max(nearest - theirs->radius, own->radius) / sim_bounding_radius(sim, other);
}

static void find_worst(sim_seeker *seeker)
{
    seeker->worst = 0;
    for (uint32_t i = 1; i < SIM_MAX_NEIGHBOURS; i++) {
        if (seeker->ranks[i] >= seeker->ranks[seeker->worst])
            seeker->worst = i;
    }
}

static void add_neighbour(const sim_leaf_search *search, sim_seeker *seeker, uint32_t other)
{
    sim_neighbours *list = seeker->list;
    for (uint32_t i = 0; list->touching >> i; i++) {
        if (list->bodies[i] == other)
            return;
    }
    if (list->count < SIM_MAX_NEIGHBOURS) {
        list->bodies[list->count++] = other;
        return;
    }
    if (seeker->worst == SIM_NONE) {
        for (uint32_t i = 0; i < SIM_MAX_NEIGHBOURS; i++)
            seeker->ranks[i] = rank_of(search, &seeker->ball, list->bodies[i]);
        find_worst(seeker);
    }
    double rank = rank_of(search, &seeker->ball, other);
    if (rank >= seeker->ranks[seeker->worst])
        return;
    list->bodies[seeker->worst] = other;
    list->touching &= (uint8_t) ~(1U << seeker->worst);
    seeker->ranks[seeker->worst] = rank;
    find_worst(seeker);
}

static void note_least_radius(sim_leaf_search *search)
{
    search->least_radius = HUGE_VAL;
    for (uint32_t i = 0; i < search->count; i++)
        search->least_radius = vh_min(search->least_radius, search->seekers[i].least_radius);
}

VH_INLINE void meet(sim_leaf_search *search, sim_seeker *seeker, const sim_ball *other)
{
    const sim_ball *ball = &seeker->ball;
    double distance_squared = vh_length_squared(vh_sub(other->centre, ball->centre));
    /* In a heap a ship parts from one other at a time, so a full list needs no more ships. */
    bool is_spare =
        seeker->is_heaped && other->is_ship && seeker->list->count == SIM_MAX_NEIGHBOURS;
    bool is_listed = !is_spare && (ball->is_ship || other->is_ship) &&
                     sim_lists_pair(ball->radius, ball->body, other->radius, other->body);
    if (is_listed)
        add_neighbour(search, seeker, other->body);
    double radii = ball->radius + other->radius;
    if (distance_squared < radii * radii) {
        const sim_sweep *own = &search->sim->sweeps.items[ball->body];
        const sim_sweep *theirs = &search->sim->sweeps.items[other->body];
        radii = own->radius + theirs->radius;
        seeker->is_heaped |= is_listed && ball->is_ship && other->is_ship &&
                             sim_lie_deep(own, theirs, distance_squared);
    }
    seeker->patience -= distance_squared < radii * radii ? SIM_OVERLAP_COST : 1;
    if (seeker->patience > 0 && !is_spare)
        return;
    /* Out of patience it still looks for larger things, so that a heap stops at a planet. */
    seeker->patience = SIM_PATIENCE;
    seeker->least_radius *= 2;
    note_least_radius(search);
}

/* A bit for each seeker that may come near the ball. */
VH_INLINE uint32_t find_near_seekers(const sim_leaf_search *search, const sim_ball *other)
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

VH_INLINE void meet_leaf(sim_leaf_search *search, const sim_ball *balls, uint32_t count)
{
    uint64_t pairs = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t near = find_near_seekers(search, &balls[i]);
        pairs |= (balls[i].radius >= search->least_radius ? near : 0) << SIM_LEAF_SIZE * i;
    }
    for (; pairs; pairs &= pairs - 1) {
        const sim_ball *other = &balls[vh_lowest_bit(pairs) / SIM_LEAF_SIZE];
        sim_seeker *seeker = &search->seekers[vh_lowest_bit(pairs) % SIM_LEAF_SIZE];
        if (other->body != seeker->ball.body && other->radius >= seeker->least_radius)
            meet(search, seeker, other);
    }
}

static void begin_search(vh_sim *sim, const sim_node *leaf, sim_leaf_search *search)
{
    double margin = leaf->speed * search->seconds;
    vh_vec3 half = vh_scale(vh_sub(leaf->high, leaf->low), 0.5);
    search->centre = vh_add(leaf->low, half);
    search->half = vh_add(half, vh_vec(margin, margin, margin));
    search->count = 0;
    double rounding = SIM_ROUNDING * sim_sum_of_sizes(search->half);
    for (uint32_t i = leaf->begin; i < leaf->end; i++) {
        const sim_ball *ball = &sim->tree.balls.items[i];
        if (ball->radius == 0)
            continue;
        vhf_put3(&search->places, search->count, vh_sub(ball->centre, search->centre));
        search->reaches[search->count] =
            (float)(ball->radius + ball->speed * search->seconds + rounding);
        sim_seeker *seeker = &search->seekers[search->count++];
        seeker->ball = *ball;
        seeker->list = &sim->neighbours.items[ball->body];
        seeker->least_radius = ball->radius;
        seeker->patience = SIM_PATIENCE;
        seeker->is_heaped = false;
        seeker->worst = SIM_NONE;
        sim_keep_touching(sim, ball->body, seeker->list);
    }
    note_least_radius(search);
}

/* A bit for each box that may come near the leaf's, and how far apart their centres are. */
VH_INLINE uint32_t find_near_boxes(const sim_leaf_search *search, const sim_fan *fan,
                                   float *distances)
{
    vh_vec3 from = vh_sub(search->centre, fan->origin), half = search->half;
    const float centre[] = {(float)from.x, (float)from.y, (float)from.z};
    const float halves[] = {(float)half.x, (float)half.y, (float)half.z};
    float rounding =
        (float)(SIM_ROUNDING * (sim_sum_of_sizes(from) + fan->size + sim_sum_of_sizes(half)));
    float seconds = (float)(search->seconds * (1 + SIM_ROUNDING));
    uint32_t near = 0;
    for (uint32_t lane = 0; lane < SIM_FAN; lane += VHF_LANES) {
        vhf_real gap = vhf_of(0), distance = vhf_of(0);
        for (int axis = 0; axis < 3; axis++) {
            vhf_real apart = vhf_at(fan->centres[axis] + lane) - centre[axis];
            apart = vhf_max(apart, -apart);
            gap = vhf_max(apart - (vhf_at(fan->halves[axis] + lane) + halves[axis]), gap);
            distance += apart;
        }
        vhf_store(distances + lane, distance);
        near |= vhf_bits(gap <= rounding + vhf_at(fan->speeds + lane) * seconds) << lane;
    }
    return near & ((1U << fan->count) - 1);
}

/* The leaf itself comes first and then roughly the nearest, in case the search is cut short. */
static void search_round(sim_leaf_search *search, const sim_node *leaf)
{
    const sim_tree *tree = &search->sim->tree;
    sim_waiting stack[SIM_FAN_STACK];
    stack[0] = (sim_waiting){0, 0, 0};
    meet_leaf(search, &tree->balls.items[leaf->begin], leaf->end - leaf->begin);
    for (uint32_t waiting = 1; waiting > 0;) {
        sim_waiting *top = &stack[--waiting];
        if (top->balls) {
            if (top->link != leaf->begin)
                meet_leaf(search, &tree->balls.items[top->link], top->balls);
        } else if (tree->fans.items[top->link].radius >= search->least_radius) {
            const sim_fan *fan = &tree->fans.items[top->link];
            float distances[SIM_FAN];
            uint32_t near = find_near_boxes(search, fan, distances);
            waiting += sim_stack_boxes(tree, fan, near, distances, top);
        }
    }
}

void VH_KERNEL(vhs_find_neighbours)(vh_sim *sim, uint32_t begin, uint32_t end)
{
    sim_leaf_search search = {.sim = sim, .seconds = vhs_fit_ticks(sim) * sim->dt};
    for (uint32_t i = begin; i < end; i++) {
        const sim_node *leaf = &sim->tree.nodes.items[i];
        if (leaf->child)
            continue;
        begin_search(sim, leaf, &search);
        search_round(&search, leaf);
    }
}
