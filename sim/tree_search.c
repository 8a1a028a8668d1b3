/* Searching the tree along a segment. That reads fans, which hold three levels of it each, so that
 * eight boxes are tested at once. They are in single precision, and every test allows for that. */
#include "support.h"
#include "tree.h"

enum { SIM_FAN_LEVELS = 3, SIM_FAN_STACK = (SIM_FAN - 1) * (SIM_TREE_STACK / SIM_FAN_LEVELS + 2) };
_Static_assert(SIM_FAN == 1 << SIM_FAN_LEVELS, "a fan holds the last of its levels");

static double sum_of_sizes(vh_vec3 v)
{
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

static void add_box(sim_tree *tree, sim_fan *fan, uint32_t index)
{
    const sim_node *node = &tree->nodes.items[index];
    vh_vec3 half = vh_scale(vh_sub(node->high, node->low), 0.5);
    vh_vec3 centre = vh_add(vh_sub(node->low, fan->origin), half);
    uint32_t lane = fan->count++;
    fan->centres[0][lane] = (float)centre.x;
    fan->centres[1][lane] = (float)centre.y;
    fan->centres[2][lane] = (float)centre.z;
    fan->halves[0][lane] = (float)half.x;
    fan->halves[1][lane] = (float)half.y;
    fan->halves[2][lane] = (float)half.z;
    fan->speeds[lane] = (float)node->speed;
    fan->links[lane] = node->child ? tree->fans.count : node->begin;
    fan->balls[lane] = (uint8_t)(node->child ? 0 : node->end - node->begin);
    if (node->child)
        tree->fans.items[tree->fans.count++].node = index;
}

static void fill_fan(sim_tree *tree, sim_fan *fan)
{
    const sim_node *nodes = tree->nodes.items, *top = &nodes[fan->node];
    *fan =
        (sim_fan){.origin = top->low,
                  .size = sum_of_sizes(vh_sub(top->high, top->low)) + 1e-9 * sum_of_sizes(top->low),
                  .radius = top->radius,
                  .node = fan->node};
    uint32_t below[SIM_FAN] = {fan->node}, count = 1;
    for (uint32_t level = 0; level < SIM_FAN_LEVELS; level++)
        for (uint32_t i = count; i-- > 0;) {
            uint32_t child = nodes[below[i]].child;
            if (child) {
                below[i] = child;
                below[count++] = child + 1;
            }
        }
    for (uint32_t i = 0; i < count; i++)
        add_box(tree, fan, below[i]);
}

bool vhs_spread_fans(vh_sim *sim)
{
    sim_tree *tree = &sim->tree;
    tree->fans.count = 0;
    if (tree->nodes.count == 0)
        return true;
    /* Each but the root stands for a node that has children, and fewer than half of them have. */
    if (!SIM_RESERVE(sim, tree->fans, tree->nodes.capacity / 2 + 1))
        return false;
    tree->fans.items[tree->fans.count++].node = 0;
    for (uint32_t i = 0; i < tree->fans.count; i++)
        fill_fan(tree, &tree->fans.items[i]);
    return true;
}

typedef struct sim_ray {
    vh_vec3 start;
    float inverse[3], steepness[3]; /* of the span; the second is the size of the first */
    double radius, age;             /* seconds from the fitting to the end of the search */
    double size, per_length_squared;
} sim_ray;

/* Huge rather than infinite, which would make a NaN of a start on a box's face. */
static float inverse_of(double value)
{
    return fabs(value) > 1e-18 ? (float)(1 / value) : 1e18F;
}

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

/* The share at which the ray enters each box; 2 if it passes by. Compilers vectorise this. */
static void find_entries(const sim_ray *ray, const sim_fan *restrict fan, float *restrict entries)
{
    vh_vec3 from = vh_sub(ray->start, fan->origin);
    double rounding = 1e-6 * (sum_of_sizes(from) + fan->size + ray->size) + 1e-17;
    const float start[] = {(float)from.x, (float)from.y, (float)from.z};
    float radius = (float)(ray->radius + rounding), age = (float)(ray->age * (1 + 1e-6));
    for (uint32_t lane = 0; lane < SIM_FAN; lane++) {
        float margin = radius + fan->speeds[lane] * age, enters = 0, leaves = 1;
        for (int axis = 0; axis < 3; axis++) {
            float middle = (fan->centres[axis][lane] - start[axis]) * ray->inverse[axis];
            float half = (fan->halves[axis][lane] + margin) * ray->steepness[axis];
            enters = greater(middle - half, enters);
            leaves = lesser(middle + half, leaves);
        }
        entries[lane] = enters <= leaves ? enters : 2;
    }
}

typedef struct sim_waiting {
    uint32_t link, balls; /* as in a fan */
    float entry;
} sim_waiting;

/* All are written and only those that are met are kept, which spares eight wild branches. */
static uint32_t list_met(const sim_ray *ray, const sim_fan *fan, sim_waiting *met)
{
    float entries[SIM_FAN];
    uint32_t count = 0;
    find_entries(ray, fan, entries);
    for (uint32_t lane = 0; lane < SIM_FAN; lane++) {
        met[count] = (sim_waiting){fan->links[lane], fan->balls[lane], entries[lane]};
        count += (uint32_t)(entries[lane] <= 1) & (uint32_t)(lane < fan->count);
    }
    return count;
}

static void put_nearest_last(const sim_tree *tree, sim_waiting *met, uint32_t count)
{
    uint32_t nearest = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *next = met[i].balls ? (const char *)&tree->balls.items[met[i].link]
                                        : (const char *)&tree->fans.items[met[i].link];
        for (size_t at = 0; at < sizeof(sim_fan); at += 64)
            VH_PREFETCH(next + (at < met[i].balls * sizeof(sim_ball) || !met[i].balls ? at : 0));
        nearest = met[i].entry < met[nearest].entry ? i : nearest;
    }
    sim_waiting held = met[nearest];
    met[nearest] = met[count - 1];
    met[count - 1] = held;
}

static void search_leaf(const sim_ray *ray, const sim_ball *balls, uint32_t count,
                        sim_search *search)
{
    for (const sim_ball *ball = balls; ball < balls + count && search->last_share >= 0; ball++) {
        vh_vec3 offset = vh_sub(ball->centre, ray->start);
        double share = vh_clamp(vh_dot(offset, search->span) * ray->per_length_squared, 0, 1);
        double reach = ray->radius + ball->radius + ball->speed * ray->age;
        if (vh_length_squared(vh_add_scaled(offset, search->span, -share)) <= reach * reach &&
            ball->radius > search->least_radius)
            search->visit(search, ball);
    }
}

static sim_ray ray_of(const vh_sim *sim, const sim_search *search)
{
    vh_vec3 span = search->span;
    sim_ray ray = {
        .start = search->start,
        .inverse = {inverse_of(span.x), inverse_of(span.y), inverse_of(span.z)},
        .radius = search->radius,
        .age = (double)(sim->tick - sim->tree.fitted + search->ticks) * sim->dt,
        .size = sum_of_sizes(span) + search->radius,
        .per_length_squared = 1 / vh_max(vh_length_squared(span), 1e-100),
    };
    for (int axis = 0; axis < 3; axis++)
        ray.steepness[axis] = fabsf(ray.inverse[axis]);
    return ray;
}

void vhs_search_tree(const vh_sim *sim, sim_search *search)
{
    const sim_tree *tree = &sim->tree;
    sim_ray ray = ray_of(sim, search);
    sim_waiting stack[SIM_FAN_STACK + SIM_FAN];
    uint32_t waiting = tree->fans.count ? 1 : 0;
    stack[0] = (sim_waiting){0, 0, 0};
    while (waiting--) {
        sim_waiting *top = &stack[waiting];
        if (top->entry > search->last_share)
            continue;
        if (top->balls) {
            search_leaf(&ray, &tree->balls.items[top->link], top->balls, search);
        } else if (tree->fans.items[top->link].radius > search->least_radius) {
            uint32_t count = list_met(&ray, &tree->fans.items[top->link], top);
            if (count)
                put_nearest_last(tree, top, count);
            waiting += count;
        }
    }
}
