/* Searching the tree along a segment. Fans are in single precision, and every test allows for that.
 */
#include "rough.h"
#include "tree.h"
#include "wide.h"

enum { SIM_FAN_STACK = (SIM_FAN - 1) * (SIM_TREE_STACK / SIM_FAN_LEVELS + 2) };
_Static_assert((int)SIM_FAN == (int)VHR_RUN, "a fan is tested as one run");

typedef struct sim_ray {
    vh_vec3 start, span;
    float inverse[3], steepness[3]; /* of the span; the second is the size of the first */
    double radius, age;             /* seconds from the fitting to the end of the search */
    double size, per_length_squared;
} sim_ray;

typedef struct sim_waiting {
    uint32_t link, balls; /* as in a fan */
    float entry;
} sim_waiting;

/* Huge rather than infinite, which would make a NaN of a start on a box's face. */
static float inverse_of(double value)
{
    return fabs(value) > 1e-18 ? (float)(1 / value) : 1e18F;
}

/* A bit for each box that the ray meets, and the share at which it enters that. */
VH_INLINE uint32_t find_entries(const sim_ray *ray, const sim_fan *fan, float *entries)
{
    vh_vec3 from = vh_sub(ray->start, fan->origin);
    double rounding = 1e-6 * (sim_sum_of_sizes(from) + fan->size + ray->size) + 1e-17;
    const float start[] = {(float)from.x, (float)from.y, (float)from.z};
    float radius = (float)(ray->radius + rounding), age = (float)(ray->age * (1 + 1e-6));
    uint32_t met = 0;
    for (uint32_t lane = 0; lane < SIM_FAN; lane += VHR_LANES) {
        vhr_real margin = radius + vhr_at(fan->speeds + lane) * age;
        vhr_real enters = vhr_of(0), leaves = vhr_of(1);
        for (int axis = 0; axis < 3; axis++) {
            vhr_real middle =
                (vhr_at(fan->centres[axis] + lane) - start[axis]) * ray->inverse[axis];
            vhr_real half = (vhr_at(fan->halves[axis] + lane) + margin) * ray->steepness[axis];
            enters = vhr_max(middle - half, enters);
            leaves = vhr_min(middle + half, leaves);
        }
        vhr_store(entries + lane, enters);
        met |= vhr_bits(enters <= leaves) << lane;
    }
    return met & ((1U << fan->count) - 1);
}

/* Stacks the boxes that are met, the nearest last, and asks for what is in them. */
VH_INLINE uint32_t stack_met(const sim_tree *tree, const sim_ray *ray, const sim_fan *fan,
                             sim_waiting *stack)
{
    float entries[SIM_FAN], least = 2;
    uint32_t count = 0, nearest = 0;
    for (uint32_t met = find_entries(ray, fan, entries); met; met &= met - 1) {
        uint32_t lane = vh_lowest_bit(met), link = fan->links[lane];
        const void *choices[] = {tree->balls.items, tree->fans.items};
        const size_t offsets[] = {link * sizeof(sim_ball), link * sizeof(sim_fan)};
        bool is_fan = fan->balls[lane] == 0;
        vh_fetch_ahead((const char *)choices[is_fan] + offsets[is_fan], sizeof(sim_fan), 0);
        nearest = entries[lane] < least ? count : nearest;
        least = entries[lane] < least ? entries[lane] : least;
        stack[count++] = (sim_waiting){link, fan->balls[lane], entries[lane]};
    }
    if (count > 1) {
        sim_waiting held = stack[nearest];
        stack[nearest] = stack[count - 1];
        stack[count - 1] = held;
    }
    return count;
}

typedef struct sim_ball_lane {
    const sim_ball *ball;
} sim_ball_lane;

/* A bit for each ball that may come near enough. */
VH_INLINE uint32_t test_leaf(const sim_ray *ray, const sim_ball *balls, uint32_t count)
{
    vhw_vec3 start = vhw_of3(ray->start), span = vhw_of3(ray->span);
    uint32_t near = 0;
    for (uint32_t first = 0; first < count; first += VHW_LANES) {
        sim_ball_lane some[VHW_LANES];
        for (uint32_t lane = 0; lane < VHW_LANES; lane++)
            some[lane].ball = balls + (first + lane < count ? first + lane : first);
        vhw_vec3 offset = vhw_sub(VHW_GET3(some, ball->centre), start);
        vhw_real share =
            vhw_clamp(vhw_dot(offset, span) * ray->per_length_squared, vhw_of(0), vhw_of(1));
        vhw_real reach =
            ray->radius + VHW_GET(some, ball->radius) + VHW_GET(some, ball->speed) * ray->age;
        near |= vhw_bits(vhw_length_squared(vhw_add_scaled(offset, span, -share)) <= reach * reach)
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
    sim_waiting stack[SIM_FAN_STACK + SIM_FAN];
} sim_walk;

/* Returns whether the walk has more to do. */
VH_INLINE bool take_step(const sim_tree *tree, sim_walk *walk)
{
    sim_search *search = walk->search;
    sim_waiting *top = &walk->stack[--walk->waiting];
    if (top->entry > search->last_share)
        return walk->waiting > 0;
    if (top->balls)
        search_leaf(&walk->ray, &tree->balls.items[top->link], top->balls, search);
    else if (tree->fans.items[top->link].radius > search->least_radius)
        walk->waiting += stack_met(tree, &walk->ray, &tree->fans.items[top->link], top);
    return walk->waiting > 0;
}

void VH_TWIN(vhs_search_tree)(const vh_sim *sim, sim_search *searches, uint32_t count)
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
