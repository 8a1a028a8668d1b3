/* Searching the tree along a segment. */
#include "fan_stack.h"
#include "shared/simd_double.h"

typedef struct sim_ray {
    vh_vec3 start, span;
    float inverse[3], steepness[3]; /* of the span; the second is the size of the first */
    double radius, age;             /* seconds from the fitting to the end of the search */
    double size, per_length_squared;
} sim_ray;

/* Huge rather than infinite, which would make a NaN of a start on a box's face. */
static float inverse_of(double value)
{
    return fabs(value) > 1e-18 ? (float)(1 / value) : 1e18F;
}

/* A bit for each box that the ray meets, and the share at which it enters that. */
VH_INLINE uint32_t find_entries(const sim_ray *ray, const sim_fan *fan, float *entries)
{
    vh_vec3 from = vh_sub(ray->start, fan->origin);
    double rounding = SIM_ROUNDING * (sim_sum_of_sizes(from) + fan->size + ray->size) + 1e-17;
    const float start[] = {(float)from.x, (float)from.y, (float)from.z};
    float radius = (float)(ray->radius + rounding), age = (float)(ray->age * (1 + SIM_ROUNDING));
    uint32_t met = 0;
    for (uint32_t lane = 0; lane < SIM_FAN; lane += VHF_LANES) {
        vhf_real margin = radius + vhf_at(fan->speeds + lane) * age;
        vhf_real enters = vhf_of(0), leaves = vhf_of(1);
        for (int axis = 0; axis < 3; axis++) {
            vhf_real middle =
                (vhf_at(fan->centres[axis] + lane) - start[axis]) * ray->inverse[axis];
            vhf_real half = (vhf_at(fan->halves[axis] + lane) + margin) * ray->steepness[axis];
            enters = vhf_max(middle - half, enters);
            leaves = vhf_min(middle + half, leaves);
        }
        vhf_store(entries + lane, enters);
        met |= vhf_bits(enters <= leaves) << lane;
    }
    return met & ((1U << fan->count) - 1);
}

typedef struct sim_ball_lane {
    const sim_ball *ball;
} sim_ball_lane;

/* A bit for each ball that may come near enough. */
VH_INLINE uint32_t test_leaf(const sim_ray *ray, const sim_ball *balls, uint32_t count)
{
    vhd_vec3 start = vhd_of3(ray->start), span = vhd_of3(ray->span);
    uint32_t near = 0;
    for (uint32_t first = 0; first < count; first += VHD_LANES) {
        sim_ball_lane some[VHD_LANES];
        for (uint32_t lane = 0; lane < VHD_LANES; lane++)
            some[lane].ball = balls + (first + lane < count ? first + lane : first);
        vhd_vec3 offset = vhd_sub(VHD_GET3(some, ball->centre), start);
        vhd_real share =
            vhd_clamp(vhd_dot(offset, span) * ray->per_length_squared, vhd_of(0), vhd_of(1));
        vhd_real reach =
            ray->radius + VHD_GET(some, ball->radius) + VHD_GET(some, ball->speed) * ray->age;
        near |= vhd_bits(vhd_length_squared(vhd_add_scaled(offset, span, -share)) <= reach * reach)
                << first;
    }
    return near & ((1U << count) - 1);
}

VH_INLINE void search_leaf(const sim_ray *ray, const sim_ball *balls, uint32_t count,
                           sim_search *search)
{
    uint32_t near = test_leaf(ray, balls, count);
    for (; near && search->last_share >= 0; near &= near - 1) {
        const sim_ball *ball = &balls[vh_lowest_bit(near)];
        if (ball->radius > search->least_radius)
            search->visit(search, ball);
    }
}

static sim_ray ray_of(const vh_sim *sim, const sim_search *search)
{
    vh_vec3 span = search->span;
    sim_ray ray = {
        .start = search->start,
        .span = span,
        .inverse = {inverse_of(span.x), inverse_of(span.y), inverse_of(span.z)},
        .radius = search->radius,
        .age = (double)(sim->tick - sim->tree.fitted + search->ticks) * sim->dt,
        .size = sim_sum_of_sizes(span) + search->radius,
        .per_length_squared = 1 / vh_max(vh_length_squared(span), 1e-100),
    };
    for (int axis = 0; axis < 3; axis++)
        ray.steepness[axis] = fabsf(ray.inverse[axis]);
    return ray;
}

typedef struct sim_walk {
    sim_search *search;
    sim_ray ray;
    uint32_t waiting;
    sim_waiting stack[SIM_FAN_STACK];
} sim_walk;

/* Returns whether the walk has more to do. */
VH_INLINE bool take_step(const sim_tree *tree, sim_walk *walk)
{
    sim_search *search = walk->search;
    sim_waiting *top = &walk->stack[--walk->waiting];
    if (top->distance > search->last_share)
        return walk->waiting > 0;
    if (top->balls) {
        search_leaf(&walk->ray, &tree->balls.items[top->link], top->balls, search);
    } else if (tree->fans.items[top->link].radius > search->least_radius) {
        const sim_fan *fan = &tree->fans.items[top->link];
        float entries[SIM_FAN];
        uint32_t met = find_entries(&walk->ray, fan, entries);
        walk->waiting += sim_stack_boxes(tree, fan, met, entries, top);
    }
    return walk->waiting > 0;
}

void VH_KERNEL(vhs_search_tree)(const vh_sim *sim, sim_search *searches, uint32_t count)
{
    sim_walk walks[SIM_MOST_SEARCHES], *going[SIM_MOST_SEARCHES];
    if (sim->tree.fans.count == 0)
        return;
    for (uint32_t i = 0; i < count; i++) {
        going[i] = &walks[i];
        walks[i].search = &searches[i];
        walks[i].ray = ray_of(sim, &searches[i]);
        walks[i].waiting = 1;
        walks[i].stack[0] = (sim_waiting){0, 0, 0};
    }
    while (count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            going[kept] = going[i];
            kept += take_step(&sim->tree, going[i]);
        }
        count = kept;
    }
}
