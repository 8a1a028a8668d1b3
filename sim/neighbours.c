/* Lists, for each solid body, those no smaller that it may touch before the tree is next fitted.
 * Hulls that do not overlap have few such neighbours. In a heap, both the search and the list are
 * cut short, in favour of what is large and about to be hit. */
#include "geometry.h"
#include "phases.h"
#include "tree.h"

/* A neighbour uses one unit of a search's patience; six that it already overlaps use it all. */
enum { SIM_PATIENCE = 256, SIM_OVERLAP_COST = SIM_PATIENCE / 6 + 1 };

typedef struct sim_seeker {
    const sim_ball *ball;
    sim_neighbours *list;
    double least_radius;
    int32_t patience;
    uint32_t worst; /* the entry to give up first; SIM_NONE until the list has overflowed */
    double ranks[SIM_MAX_NEIGHBOURS];
} sim_seeker;

typedef struct sim_leaf_search {
    const vh_sim *sim;
    double seconds;
    vh_vec3 low, high;   /* the leaf's box, grown by how far its balls can move */
    double least_radius; /* of any seeker */
    uint32_t count;
    sim_seeker seekers[SIM_LEAF_SIZE];
} sim_leaf_search;

static bool lists_pair(double radius, uint32_t body, double other_radius, uint32_t other)
{
    return radius < other_radius || (radius == other_radius && body < other);
}

static double bounding_radius(const vh_sim *sim, uint32_t body)
{
    return sim->sweeps.items[body].radius + sim->sweeps.items[body].half_length;
}

/* Keeps the contacts that last, so that they do not begin again. */
static void keep_touching(const vh_sim *sim, uint32_t body, sim_neighbours *list)
{
    uint8_t kept = 0;
    for (uint32_t i = 0; list->touching >> i; i++) {
        if ((list->touching >> i & 1) && sim->sweeps.items[list->bodies[i]].radius > 0 &&
            lists_pair(bounding_radius(sim, body), body, bounding_radius(sim, list->bodies[i]),
                       list->bodies[i]))
            list->bodies[kept++] = list->bodies[i];
    }
    list->count = kept;
    list->touching = (uint8_t)((1U << kept) - 1);
}

void vhs_drop_absent_neighbours(vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->neighbours.count; body++)
        keep_touching(sim, body, &sim->neighbours.items[body]);
}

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
    return vh_max(nearest - theirs->radius, own->radius) / bounding_radius(sim, other);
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
            seeker->ranks[i] = rank_of(search, seeker->ball, list->bodies[i]);
        find_worst(seeker);
    }
    double rank = rank_of(search, seeker->ball, other);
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

static void meet(sim_leaf_search *search, sim_seeker *seeker, const sim_ball *other,
                 double distance_squared)
{
    const sim_ball *ball = seeker->ball;
    if ((ball->is_ship || other->is_ship) &&
        lists_pair(ball->radius, ball->body, other->radius, other->body))
        add_neighbour(search, seeker, other->body);
    double radii = ball->radius + other->radius;
    if (distance_squared < radii * radii)
        radii = search->sim->sweeps.items[ball->body].radius +
                search->sim->sweeps.items[other->body].radius;
    seeker->patience -= distance_squared < radii * radii ? SIM_OVERLAP_COST : 1;
    if (seeker->patience > 0)
        return;
    /* Out of patience it still looks for larger things, so that a heap stops at a planet. */
    seeker->patience = SIM_PATIENCE;
    seeker->least_radius *= 2;
    note_least_radius(search);
}

static inline bool is_near_leaf(const sim_leaf_search *search, vh_vec3 low, vh_vec3 high,
                                double margin)
{
    vh_vec3 above = vh_sub(low, search->high), below = vh_sub(search->low, high);
    double gap = vh_max(vh_max(vh_max(above.x, below.x), vh_max(above.y, below.y)),
                        vh_max(above.z, below.z));
    return gap <= margin;
}

static void meet_leaf(sim_leaf_search *search, const sim_node *leaf)
{
    for (uint32_t i = leaf->begin; i < leaf->end; i++) {
        const sim_ball *other = &search->sim->tree.balls.items[i];
        double margin = other->radius + other->speed * search->seconds;
        if (!is_near_leaf(search, other->centre, other->centre, margin))
            continue;
        for (uint32_t k = 0; k < search->count; k++) {
            sim_seeker *seeker = &search->seekers[k];
            const sim_ball *ball = seeker->ball;
            double reach = margin + ball->radius + ball->speed * search->seconds;
            double distance_squared = vh_length_squared(vh_sub(other->centre, ball->centre));
            if (distance_squared <= reach * reach && other != ball &&
                other->radius >= seeker->least_radius)
                meet(search, seeker, other, distance_squared);
        }
    }
}

static void begin_search(vh_sim *sim, const sim_node *leaf, sim_leaf_search *search)
{
    double margin = leaf->speed * search->seconds;
    search->low = vh_sub(leaf->low, vh_vec(margin, margin, margin));
    search->high = vh_add(leaf->high, vh_vec(margin, margin, margin));
    search->count = 0;
    for (uint32_t i = leaf->begin; i < leaf->end; i++) {
        const sim_ball *ball = &sim->tree.balls.items[i];
        if (ball->radius == 0)
            continue;
        sim_seeker *seeker = &search->seekers[search->count++];
        seeker->ball = ball;
        seeker->list = &sim->neighbours.items[ball->body];
        seeker->least_radius = ball->radius;
        seeker->patience = SIM_PATIENCE;
        seeker->worst = SIM_NONE;
        keep_touching(sim, ball->body, seeker->list);
    }
    note_least_radius(search);
}

/* Goes outward from the leaf itself, so that a search that is cut short has seen the nearest. */
static void search_round(sim_leaf_search *search, const sim_node *leaf)
{
    const sim_node *nodes = search->sim->tree.nodes.items;
    uint32_t stack[SIM_TREE_STACK], waiting = 1;
    stack[0] = 0;
    while (waiting) {
        const sim_node *node = &nodes[stack[--waiting]];
        if (node->radius < search->least_radius)
            continue;
        if (!node->child) {
            meet_leaf(search, node);
            continue;
        }
        uint32_t own_side = leaf->begin >= nodes[node->child].end;
        for (uint32_t turn = 0; turn < 2; turn++) {
            uint32_t index = node->child + (own_side ^ turn ^ 1);
            const sim_node *child = &nodes[index];
            stack[waiting] = index;
            waiting +=
                is_near_leaf(search, child->low, child->high, child->speed * search->seconds);
        }
    }
}

static void search_leaves(vh_sim *sim, uint32_t begin, uint32_t end)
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

void vhs_find_neighbours(vh_sim *sim)
{
    vhs_for_chunks(sim, sim->tree.nodes.count, search_leaves);
}
