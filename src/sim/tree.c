#include "tree.h"

#include "shared/bounds.h"
#include "support.h"

static const double fit_seconds = 0.15, lookahead_seconds = 0.3;

/* Below SIM_HALVING_DEPTH a node is split by count, which keeps the tree within SIM_TREE_STACK. */
enum { SIM_REFITS_PER_SPLIT = 3, SIM_HALVING_DEPTH = 48, SIM_AXES = 4 };

uint32_t vhs_fit_ticks(const vh_sim *sim)
{
    return (uint32_t)vh_max(1, fit_seconds * sim->def.tick_rate + 0.25);
}

uint32_t vhs_lookahead_ticks(const vh_sim *sim)
{
    return (uint32_t)vh_max(1, lookahead_seconds * sim->def.tick_rate + 0.25);
}

/* An ordinary hull gets its top speed, which not even a shove exceeds. One whose top speed would
 * carry it many lengths gets what its engines can reach in the time. */
double vhs_speed_bound(const vh_sim *sim, uint32_t body)
{
    vh_vec3 velocity = sim->bodies.items[body].velocity;
    if (!sim_is(sim, body, SIM_SHIP))
        return vh_length(velocity);
    const sim_class *hull = sim_class_of(sim, body);
    if (sim_is(sim, body, SIM_DOCKED))
        return vh_max(hull->max_speed, 2 * vh_length(velocity));
    double seconds = (vhs_fit_ticks(sim) + vhs_lookahead_ticks(sim)) * sim->dt;
    double ordinary = 20 * hull->radius;
    if (hull->max_speed * seconds <= ordinary)
        return hull->max_speed;
    double push = hull->acceleration + hull->strafe;
    if (sim_is(sim, body, SIM_BUILT))
        push = sim->builds.items[body].thrust / sim->builds.items[body].mass;
    double reachable = vh_length(velocity) + push * seconds;
    return vh_min(hull->max_speed, vh_max(reachable, ordinary / seconds));
}

/* Size is a fourth axis, so that a planet does not swell the boxes of the ships round it. */
static double coordinate(const sim_ball *ball, int axis)
{
    const double values[SIM_AXES] = {ball->centre.x, ball->centre.y, ball->centre.z, ball->radius};
    return values[axis];
}

static int widest_axis(const sim_ball *balls, uint32_t count, double *middle)
{
    sim_ball low = balls[0], high = balls[0];
    for (uint32_t i = 1; i < count; i++) {
        low.centre = vh_low_corner(low.centre, balls[i].centre);
        high.centre = vh_high_corner(high.centre, balls[i].centre);
        low.radius = vh_min(low.radius, balls[i].radius);
        high.radius = vh_max(high.radius, balls[i].radius);
    }
    int widest = 0;
    double most = -1;
    for (int axis = 0; axis < SIM_AXES; axis++) {
        double width = coordinate(&high, axis) - coordinate(&low, axis);
        if (width > most) {
            most = width;
            widest = axis;
        }
    }
    *middle = coordinate(&low, widest) + most / 2;
    return widest;
}

/* Returns how many balls go to the first child. They are still in the last split's order, so few
 * need to move. */
static uint32_t partition(sim_ball *balls, uint32_t count)
{
    double middle = 0;
    int axis = widest_axis(balls, count, &middle);
    uint32_t below = 0, above = count;
    for (;;) {
        while (below < above && coordinate(&balls[below], axis) < middle)
            below++;
        while (below < above && coordinate(&balls[above - 1], axis) >= middle)
            above--;
        if (below == above)
            return below == 0 || below == count ? count / 2 : below;
        sim_ball held = balls[below];
        balls[below++] = balls[--above];
        balls[above] = held;
    }
}

static bool split_nodes(vh_sim *sim)
{
    sim_tree *tree = &sim->tree;
    /* Well above the usual count, so that a later split seldom has to allocate. */
    if (!SIM_RESERVE(sim, tree->nodes, tree->balls.count / 2 + 32))
        return false;
    tree->nodes.items[0] = (sim_node){.end = tree->balls.count};
    tree->nodes.count = tree->balls.count ? 1 : 0;
    uint32_t stack[SIM_TREE_STACK] = {0}, waiting = tree->nodes.count;
    while (waiting) {
        uint32_t index = stack[--waiting], child = tree->nodes.count;
        sim_node node = tree->nodes.items[index];
        uint32_t count = node.end - node.begin, depth = node.depth + 1;
        if (count <= SIM_LEAF_SIZE)
            continue;
        if (!SIM_RESERVE(sim, tree->nodes, child + 2))
            return false;
        uint32_t middle = node.begin + (depth > SIM_HALVING_DEPTH
                                            ? count / 2
                                            : partition(tree->balls.items + node.begin, count));
        tree->nodes.items[index].child = child;
        tree->nodes.items[child] = (sim_node){.begin = node.begin, .end = middle, .depth = depth};
        tree->nodes.items[child + 1] = (sim_node){.begin = middle, .end = node.end, .depth = depth};
        tree->nodes.count += 2;
        stack[waiting++] = child + 1;
        stack[waiting++] = child;
    }
    return true;
}

static void fit_leaves(vh_sim *sim, uint32_t begin, uint32_t end)
{
    for (sim_node *node = sim->tree.nodes.items + begin; begin < end; begin++, node++) {
        if (node->child)
            continue;
        const sim_ball *balls = sim->tree.balls.items;
        sim_node fitted = *node;
        fitted.low = fitted.high = balls[node->begin].centre;
        fitted.radius = fitted.speed = 0;
        for (uint32_t i = node->begin; i < node->end; i++) {
            vh_vec3 corner = vh_vec(balls[i].radius, balls[i].radius, balls[i].radius);
            fitted.low = vh_low_corner(fitted.low, vh_sub(balls[i].centre, corner));
            fitted.high = vh_high_corner(fitted.high, vh_add(balls[i].centre, corner));
            fitted.radius = vh_max(fitted.radius, balls[i].radius);
            fitted.speed = vh_max(fitted.speed, balls[i].speed);
        }
        *node = fitted;
    }
}

/* Children come after their parent, so one pass backward does it. */
static void fit_branches(sim_tree *tree)
{
    for (uint32_t i = tree->nodes.count; i-- > 0;) {
        sim_node *node = &tree->nodes.items[i];
        if (!node->child)
            continue;
        const sim_node *children = &tree->nodes.items[node->child];
        node->low = vh_low_corner(children[0].low, children[1].low);
        node->high = vh_high_corner(children[0].high, children[1].high);
        node->radius = vh_max(children[0].radius, children[1].radius);
        node->speed = vh_max(children[0].speed, children[1].speed);
    }
}

bool vhs_fit_boxes(vh_sim *sim)
{
    vhs_for_chunks(sim, sim->tree.nodes.count, fit_leaves);
    fit_branches(&sim->tree);
    return vhs_spread_fans(sim);
}

/* A body that is gone keeps its place, with no radius, until the next split. */
static void place_balls(vh_sim *sim, uint32_t begin, uint32_t end)
{
    for (sim_ball *ball = sim->tree.balls.items + begin; begin < end; begin++, ball++) {
        const sim_sweep *sweep = &sim->sweeps.items[ball->body];
        ball->radius = ball->speed = 0;
        if (sweep->radius == 0)
            continue;
        ball->centre = sim->bodies.items[ball->body].position;
        ball->radius = sweep->radius + sweep->half_length;
        /* A ship that is being shoved keeps its raised bound, or every tick would refit. */
        double *bound = &sim->roles.items[ball->body].speed_bound;
        *bound = vh_max(vhs_speed_bound(sim, ball->body), sim->tree.is_stale ? *bound : 0);
        ball->speed = *bound;
    }
}

static void list_solid_bodies(vh_sim *sim)
{
    sim_tree *tree = &sim->tree;
    tree->balls.count = 0;
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim->sweeps.items[body].radius > 0)
            tree->balls.items[tree->balls.count++] =
                (sim_ball){.body = body, .is_ship = sim_is(sim, body, SIM_SHIP)};
    }
    for (uint32_t i = 0; i < sim->shots.count; i++)
        sim->shots.items[i].known_ticks = 0;
}

static void drop_empty_balls(sim_tree *tree)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tree->balls.count; i++) {
        if (tree->balls.items[i].radius > 0)
            tree->balls.items[kept++] = tree->balls.items[i];
    }
    tree->balls.count = kept;
}

bool vhs_fit_tree(vh_sim *sim)
{
    sim_tree *tree = &sim->tree;
    if (!tree->is_stale && sim->tick - tree->fitted < vhs_fit_ticks(sim))
        return false;
    if (tree->is_stale)
        list_solid_bodies(sim);
    vhs_for_chunks(sim, tree->balls.count, place_balls);
    if (tree->is_stale || ++tree->refits > SIM_REFITS_PER_SPLIT) {
        tree->refits = 0;
        drop_empty_balls(tree);
        if (!split_nodes(sim)) {
            tree->nodes.count = 0;
            vhs_run_out_of_memory(sim);
        }
    }
    if (!vhs_fit_boxes(sim))
        vhs_run_out_of_memory(sim);
    tree->fitted = sim->tick;
    tree->is_stale = false;
    return !sim->failure;
}
