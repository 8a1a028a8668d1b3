/* A bounding volume hierarchy (BVH) over the solid bodies. */
#include "sim/physics/bvh.h"

#include "shared/bounds.h"
#include "sim/physics/own_handling.h"
#include "sim/physics/shape.h"
#include "sim/state/errors.h"
#include "sim/state/parallel.h"

/* The time between refits. A longer one costs less, but widens every search. */
static const double fit_seconds = 0.15;

/* The time that one search along a shot's path covers. */
static const double lookahead_seconds = 0.3;

/* Added before those times are cut to whole ticks, so that rounding does not lose a tick. */
static const double tick_rounding = 0.25;

/* A hull that can cover more than this many of its radii in both times together is very fast. */
static const double ordinary_radii = 20;

/* Room beyond one node for every two spheres, so that a later rebuild seldom allocates. */
enum { SIM_SPARE_NODES = 32 };

/* Refitting lets the boxes grow loose, so the tree is rebuilt after this many refits. */
enum { SIM_REFITS_PER_REBUILD = 3 };

/* Below SIM_HALVING_DEPTH a node is split by count, which keeps the tree within SIM_BVH_STACK. */
enum { SIM_HALVING_DEPTH = 48, SIM_AXES = 4 };

uint32_t vhs_fit_ticks(const vh_sim *sim)
{
    return (uint32_t)vh_max(1, fit_seconds * sim->def.tick_rate + tick_rounding);
}

uint32_t vhs_lookahead_ticks(const vh_sim *sim)
{
    return (uint32_t)vh_max(1, lookahead_seconds * sim->def.tick_rate + tick_rounding);
}

static double own_speed_bound(const vh_sim *sim, uint32_t ship)
{
    double speed = vh_length(sim->bodies.at[ship].velocity);
    return vh_max(vhs_greatest_speed(sim, ship),
                  sim_is(sim, ship, SIM_DOCKED) ? SIM_SPEED_HEADROOM * speed : speed);
}

/* An ordinary hull gets its top speed, which even a collision cannot exceed. That would make the
 * searches round a very fast hull huge, so it gets the speed that its engines can reach in time. */
double vhs_speed_bound(const vh_sim *sim, uint32_t body)
{
    vh_vec3 velocity = sim->bodies.at[body].velocity;
    if (!sim_is(sim, body, SIM_SHIP))
        return vh_length(velocity);
    const sim_class *ship_class = sim_class_of(sim, body);
    if (sim_is(sim, body, SIM_OWN_HANDLING))
        return own_speed_bound(sim, body);
    if (sim_is(sim, body, SIM_DOCKED))
        return vh_max(ship_class->max_speed, SIM_SPEED_HEADROOM * vh_length(velocity));
    double seconds = (vhs_fit_ticks(sim) + vhs_lookahead_ticks(sim)) * sim->dt;
    double ordinary = ordinary_radii * ship_class->radius;
    if (ship_class->max_speed * seconds <= ordinary)
        return ship_class->max_speed;
    double push = ship_class->acceleration +
                  vh_max(ship_class->strafe, vh_max(ship_class->reverse, ship_class->lateral));
    if (sim_is(sim, body, SIM_BUILT))
        push = sim->builds.at[body].thrust / sim->builds.at[body].mass;
    double reachable = vh_length(velocity) + push * seconds;
    /* A jet that has just been launched is at once at its least speed. */
    reachable += ship_class->min_speed;
    return vh_min(ship_class->max_speed, vh_max(reachable, ordinary / seconds));
}

/* Size is a fourth axis, so that a planet does not swell the boxes of the ships round it. */
static double coordinate(const sim_sphere *sphere, int axis)
{
    const double values[SIM_AXES] = {sphere->centre.x, sphere->centre.y, sphere->centre.z,
                                     sphere->radius};
    return values[axis];
}

static int widest_axis(const sim_sphere *spheres, uint32_t count, double *middle)
{
    sim_sphere low = spheres[0], high = spheres[0];
    for (uint32_t i = 1; i < count; i++) {
        low.centre = vh_low_corner(low.centre, spheres[i].centre);
        high.centre = vh_high_corner(high.centre, spheres[i].centre);
        low.radius = vh_min(low.radius, spheres[i].radius);
        high.radius = vh_max(high.radius, spheres[i].radius);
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

/* Returns how many spheres go to the first child. They are still in the last split's order, so few
 * need to move. */
static uint32_t partition(sim_sphere *spheres, uint32_t count)
{
    double middle = 0;
    int axis = widest_axis(spheres, count, &middle);
    uint32_t below = 0, above = count;
    for (;;) {
        while (below < above && coordinate(&spheres[below], axis) < middle)
            below++;
        while (below < above && coordinate(&spheres[above - 1], axis) >= middle)
            above--;
        if (below == above)
            return below == 0 || below == count ? count / 2 : below;
        sim_sphere held = spheres[below];
        spheres[below++] = spheres[--above];
        spheres[above] = held;
    }
}

static bool split_nodes(vh_sim *sim)
{
    sim_bvh *tree = &sim->bvh;
    if (!VH_RESERVE(&sim->allocator, tree->nodes, tree->spheres.count / 2 + SIM_SPARE_NODES))
        return false;
    tree->nodes.at[0] = (sim_node){.end = tree->spheres.count};
    tree->nodes.count = tree->spheres.count ? 1 : 0;
    uint32_t stack[SIM_BVH_STACK] = {0}, waiting = tree->nodes.count;
    while (waiting) {
        uint32_t index = stack[--waiting], child = tree->nodes.count;
        sim_node node = tree->nodes.at[index];
        uint32_t count = node.end - node.begin, depth = node.depth + 1;
        if (count <= SIM_LEAF_SIZE)
            continue;
        if (!VH_RESERVE(&sim->allocator, tree->nodes, child + 2))
            return false;
        uint32_t middle = node.begin + (depth > SIM_HALVING_DEPTH
                                            ? count / 2
                                            : partition(tree->spheres.at + node.begin, count));
        tree->nodes.at[index].child = child;
        tree->nodes.at[child] = (sim_node){.begin = node.begin, .end = middle, .depth = depth};
        tree->nodes.at[child + 1] = (sim_node){.begin = middle, .end = node.end, .depth = depth};
        tree->nodes.count += 2;
        stack[waiting++] = child + 1;
        stack[waiting++] = child;
    }
    return true;
}

static void fit_leaves(vh_sim *sim, uint32_t begin, uint32_t end)
{
    for (sim_node *node = sim->bvh.nodes.at + begin; begin < end; begin++, node++) {
        if (node->child)
            continue;
        const sim_sphere *spheres = sim->bvh.spheres.at;
        sim_node fitted = *node;
        fitted.low = fitted.high = spheres[node->begin].centre;
        fitted.radius = fitted.speed = 0;
        for (uint32_t i = node->begin; i < node->end; i++) {
            vh_vec3 corner = vh_vec(spheres[i].radius, spheres[i].radius, spheres[i].radius);
            if (sim_is_box(sim, spheres[i].body))
                corner = vhs_bounds_of_box(sim, spheres[i].body);
            fitted.low = vh_low_corner(fitted.low, vh_sub(spheres[i].centre, corner));
            fitted.high = vh_high_corner(fitted.high, vh_add(spheres[i].centre, corner));
            fitted.radius = vh_max(fitted.radius, spheres[i].radius);
            fitted.speed = vh_max(fitted.speed, spheres[i].speed);
        }
        *node = fitted;
    }
}

/* Children come after their parent, so one pass backward does it. */
static void fit_branches(sim_bvh *tree)
{
    for (uint32_t i = tree->nodes.count; i-- > 0;) {
        sim_node *node = &tree->nodes.at[i];
        if (!node->child)
            continue;
        const sim_node *children = &tree->nodes.at[node->child];
        node->low = vh_low_corner(children[0].low, children[1].low);
        node->high = vh_high_corner(children[0].high, children[1].high);
        node->radius = vh_max(children[0].radius, children[1].radius);
        node->speed = vh_max(children[0].speed, children[1].speed);
    }
}

/* Far from the world's origin doubles round too, so a little of that distance counts as size. */
static const double origin_rounding = 1e-9;

static void add_box(sim_bvh *tree, sim_wide_node *wide, uint32_t index)
{
    const sim_node *node = &tree->nodes.at[index];
    vh_vec3 half = vh_scale(vh_sub(node->high, node->low), 0.5);
    vh_vec3 centre = vh_add(vh_sub(node->low, wide->origin), half);
    uint32_t lane = wide->count++;
    wide->centres[0][lane] = (float)centre.x;
    wide->centres[1][lane] = (float)centre.y;
    wide->centres[2][lane] = (float)centre.z;
    wide->halves[0][lane] = (float)half.x;
    wide->halves[1][lane] = (float)half.y;
    wide->halves[2][lane] = (float)half.z;
    wide->speeds[lane] = (float)node->speed;
    wide->links[lane] = node->child ? tree->wide_nodes.count : node->begin;
    wide->spheres[lane] = (uint8_t)(node->child ? 0 : node->end - node->begin);
    if (node->child)
        tree->wide_nodes.at[tree->wide_nodes.count++].node = index;
}

static void fill_wide_node(sim_bvh *tree, sim_wide_node *wide)
{
    const sim_node *nodes = tree->nodes.at, *top = &nodes[wide->node];
    *wide = (sim_wide_node){.origin = top->low,
                            .size = sim_manhattan_length(vh_sub(top->high, top->low)) +
                                    origin_rounding * sim_manhattan_length(top->low),
                            .radius = top->radius,
                            .node = wide->node};
    uint32_t below[SIM_NODE_WIDTH] = {wide->node}, count = 1;
    for (uint32_t level = 0; level < SIM_WIDE_LEVELS; level++)
        for (uint32_t i = count; i-- > 0;) {
            uint32_t child = nodes[below[i]].child;
            if (child) {
                below[i] = child;
                below[count++] = child + 1;
            }
        }
    for (uint32_t i = 0; i < count; i++)
        add_box(tree, wide, below[i]);
}

static bool build_wide_nodes(vh_sim *sim)
{
    sim_bvh *tree = &sim->bvh;
    tree->wide_nodes.count = 0;
    if (tree->nodes.count == 0)
        return true;
    /* Each but the root is made from a binary node with children, and under half of those have any.
     */
    if (!VH_RESERVE(&sim->allocator, tree->wide_nodes, tree->nodes.capacity / 2 + 1))
        return false;
    tree->wide_nodes.at[tree->wide_nodes.count++].node = 0;
    for (uint32_t i = 0; i < tree->wide_nodes.count; i++)
        fill_wide_node(tree, &tree->wide_nodes.at[i]);
    return true;
}

bool vhs_fit_boxes(vh_sim *sim)
{
    vhs_for_chunks(sim, sim->bvh.nodes.count, fit_leaves);
    fit_branches(&sim->bvh);
    return build_wide_nodes(sim);
}

/* A body that is gone keeps its place, with no radius, until the next split. */
static void place_spheres(vh_sim *sim, uint32_t begin, uint32_t end)
{
    enum { PREFETCH_DISTANCE = 12 };
    for (sim_sphere *sphere = sim->bvh.spheres.at + begin; begin < end; begin++, sphere++) {
        if (begin + PREFETCH_DISTANCE < end) {
            sim_fetch_body(sim, sphere[PREFETCH_DISTANCE].body);
            sim_fetch_shape(sim, sphere[PREFETCH_DISTANCE].body);
        }
        sphere->radius = sphere->speed = 0;
        if (!sim_is_solid(sim, sphere->body))
            continue;
        sphere->centre = sim->bodies.at[sphere->body].position;
        sphere->radius = sim_bounding_radius(sim, sphere->body);
        /* A ship that is being shoved keeps its raised bound, or every tick would refit. */
        double *bound = &sim->roles.at[sphere->body].speed_bound;
        *bound = vh_max(vhs_speed_bound(sim, sphere->body), sim->bvh.is_stale ? *bound : 0);
        sphere->speed = *bound;
    }
}

static void list_solid_bodies(vh_sim *sim)
{
    sim_bvh *tree = &sim->bvh;
    tree->spheres.count = 0;
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim_is_solid(sim, body))
            tree->spheres.at[tree->spheres.count++] =
                (sim_sphere){.body = body, .is_ship = sim_is(sim, body, SIM_SHIP)};
    }
    for (uint32_t i = 0; i < sim->shots.count; i++)
        sim->shots.at[i].known_ticks = 0;
}

static void drop_empty_spheres(sim_bvh *tree)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tree->spheres.count; i++) {
        if (tree->spheres.at[i].radius > 0)
            tree->spheres.at[kept++] = tree->spheres.at[i];
    }
    tree->spheres.count = kept;
}

bool vhs_update_bvh(vh_sim *sim)
{
    sim_bvh *tree = &sim->bvh;
    if (!tree->is_stale && sim->tick - tree->fitted < vhs_fit_ticks(sim))
        return false;
    if (tree->is_stale)
        list_solid_bodies(sim);
    vhs_for_chunks(sim, tree->spheres.count, place_spheres);
    if (tree->is_stale || ++tree->refits > SIM_REFITS_PER_REBUILD) {
        tree->refits = 0;
        drop_empty_spheres(tree);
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
