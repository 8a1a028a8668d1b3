/* Searches the BVH along a segment. */
#include "sim/physics/bvh_search.h"

#include "shared/simd.h"
#include "shared/simd_double.h"
#include "shared/simd_float.h"
#include "sim/physics/bvh.h"
#include "sim/physics/bvh_stack.h"

/* An infinite inverse would give a NaN for a ray that starts on a box's face, so it is capped. */
static const double least_span = 1e-18;
static const float greatest_inverse = 1e18F;

/* With the capped inverse, this margin still lets a ray of no length enter a box of no size. */
static const double least_margin = 1e-17;

typedef struct sim_ray {
    vh_vec3 start, span;
    float inverse[3], steepness[3]; /* 1 / span on each axis, and its absolute value */
    double radius, age;             /* seconds from the fitting to the end of the search */
    double size, per_length_squared;
} sim_ray;

static float inverse_of(double value)
{
    return fabs(value) > least_span ? (float)(1 / value) : greatest_inverse;
}

/* A bit for each box that the ray meets, and the share at which it enters that. */
VH_INLINE uint32_t find_entries(const sim_ray *ray, const sim_wide_node *wide, float *entries)
{
    vh_vec3 from = vh_sub(ray->start, wide->origin);
    double rounding =
        SIM_ROUNDING * (sim_manhattan_length(from) + wide->size + ray->size) + least_margin;
    const float start[] = {(float)from.x, (float)from.y, (float)from.z};
    float radius = (float)(ray->radius + rounding), age = (float)(ray->age * (1 + SIM_ROUNDING));
    uint32_t met = 0;
    for (uint32_t lane = 0; lane < SIM_NODE_WIDTH; lane += VHF_LANES) {
        vhf_real margin = radius + vhf_at(wide->speeds + lane) * age;
        vhf_real enters = vhf_of(0), leaves = vhf_of(1);
        for (int axis = 0; axis < 3; axis++) {
            vhf_real middle =
                (vhf_at(wide->centres[axis] + lane) - start[axis]) * ray->inverse[axis];
            vhf_real half = (vhf_at(wide->halves[axis] + lane) + margin) * ray->steepness[axis];
            enters = vhf_max(middle - half, enters);
            leaves = vhf_min(middle + half, leaves);
        }
        vhf_store(entries + lane, enters);
        met |= vhf_bits(enters <= leaves) << lane;
    }
    return met & ((1U << wide->count) - 1);
}

typedef struct sim_sphere_lane {
    const sim_sphere *sphere;
} sim_sphere_lane;

/* A bit for each sphere that may come near enough. */
VH_INLINE uint32_t test_leaf(const sim_ray *ray, const sim_sphere *spheres, uint32_t count)
{
    vhd_vec3 start = vhd_of3(ray->start), span = vhd_of3(ray->span);
    uint32_t near = 0;
    for (uint32_t first = 0; first < count; first += VHD_LANES) {
        sim_sphere_lane some[VHD_LANES];
        for (uint32_t lane = 0; lane < VHD_LANES; lane++)
            some[lane].sphere = spheres + (first + lane < count ? first + lane : first);
        vhd_vec3 offset = vhd_sub(VHD_GET3(some, sphere->centre), start);
        vhd_real share =
            vhd_clamp(vhd_dot(offset, span) * ray->per_length_squared, vhd_of(0), vhd_of(1));
        vhd_real reach =
            ray->radius + VHD_GET(some, sphere->radius) + VHD_GET(some, sphere->speed) * ray->age;
        near |= vhd_bits(vhd_length_squared(vhd_add_scaled(offset, span, -share)) <= reach * reach)
                << first;
    }
    return near & ((1U << count) - 1);
}

VH_INLINE void search_leaf(const sim_ray *ray, const sim_sphere *spheres, uint32_t count,
                           sim_search *search)
{
    uint32_t near = test_leaf(ray, spheres, count);
    for (; near && search->last_share >= 0; near &= near - 1) {
        const sim_sphere *sphere = &spheres[vh_lowest_bit(near)];
        if (sphere->radius > search->least_radius)
            search->visit(search, sphere);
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
        .age = (double)(sim->tick - sim->bvh.fitted + search->ticks) * sim->dt,
        .size = sim_manhattan_length(span) + search->radius,
        .per_length_squared = 1 / vh_max(vh_length_squared(span), SIM_LEAST_LENGTH_SQUARED),
    };
    for (int axis = 0; axis < 3; axis++)
        ray.steepness[axis] = fabsf(ray.inverse[axis]);
    return ray;
}

typedef struct sim_walk {
    sim_search *search;
    sim_ray ray;
    uint32_t waiting;
    sim_stack_entry stack[SIM_SEARCH_STACK];
} sim_walk;

/* Returns whether the walk has more to do. */
VH_INLINE bool take_step(const sim_bvh *tree, sim_walk *walk)
{
    sim_search *search = walk->search;
    sim_stack_entry *top = &walk->stack[--walk->waiting];
    if (top->distance > search->last_share)
        return walk->waiting > 0;
    if (top->spheres) {
        search_leaf(&walk->ray, &tree->spheres.at[top->link], top->spheres, search);
    } else if (tree->wide_nodes.at[top->link].radius > search->least_radius) {
        const sim_wide_node *wide = &tree->wide_nodes.at[top->link];
        float entries[SIM_NODE_WIDTH];
        uint32_t met = find_entries(&walk->ray, wide, entries);
        walk->waiting += sim_stack_boxes(tree, wide, met, entries, top);
    }
    return walk->waiting > 0;
}

void VH_KERNEL(vhs_search_bvh)(const vh_sim *sim, sim_search *searches, uint32_t count)
{
    sim_walk walks[SIM_MOST_SEARCHES], *going[SIM_MOST_SEARCHES];
    if (sim->bvh.wide_nodes.count == 0)
        return;
    for (uint32_t i = 0; i < count; i++) {
        going[i] = &walks[i];
        walks[i].search = &searches[i];
        walks[i].ray = ray_of(sim, &searches[i]);
        walks[i].waiting = 1;
        walks[i].stack[0] = (sim_stack_entry){0, 0, 0};
    }
    while (count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            going[kept] = going[i];
            kept += take_step(&sim->bvh, going[i]);
        }
        count = kept;
    }
}
