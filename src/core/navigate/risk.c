/* Computes the collision risk of a trajectory, with one step in each SIMD lane. Most colliders are
 * nowhere near, so a conservative broad phase in single precision comes before the exact test. */
#include "core/navigate/risk.h"

#include "core/base/simd_geometry.h"
#include "core/navigate/box_risk.h"
#include "shared/simd_float.h"

_Static_assert((int)VH_TRAJECTORY_STEPS == (int)VHF_BLOCK, "a path fills one batch of lanes");

/* What a step costs for coming within the margin, and for touching. */
static const double MARGIN_COST = 1, CONTACT_COST = 16;

static const double STEPS[VH_TRAJECTORY_STEPS] = {0, 1, 2, 3, 4, 5, 6, 7};
static const float NEGATED_STEPS[VH_TRAJECTORY_STEPS] = {0, -1, -2, -3, -4, -5, -6, -7};

/* A ship that is already within its margin need only not get nearer, by more than this share of
 * it. */
static const double MARGIN_TOLERANCE = 0.01;

/* The broad phase is widened by these errors, which are well above those of single precision. A
 * body's drift counts twice for each step. */
static const double RELATIVE_ERROR = 1e-5, DRIFT_ERRORS = 2 * VH_TRAJECTORY_STEPS,
                    ABSOLUTE_ERROR = 1e-14;

/* Keeps the broad phase from dividing by zero when two bodies move alike. */
static const float LEAST_SQUARED_STEP = 1e-30F;

static double manhattan_length(vh_vec3 v)
{
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

void VH_KERNEL(vh_list_colliders)(const vh_neighbourhood *nearby, const vh_helm_model *model,
                                  vh_colliders *colliders)
{
    const vh_ship *ship = nearby->ship;
    double longest = (model->speed + ship->handling->max_speed) * nearby->horizon;
    uint32_t count = 0;
    for (const vh_neighbour *other = nearby->neighbours; other < nearby->neighbours + nearby->count;
         other++) {
        vh_vec3 at = other->offset, drift = vh_scale(other->velocity, model->step);
        double near =
            other->contact + vh_min(other->margin, other->gap - MARGIN_TOLERANCE * other->margin);
        double reach = near + vh_overhang(ship->self) + vh_overhang(other->entity);
        /* A box's offset is that of its nearest part, which may be one end. */
        if (vh_is_box(other->entity))
            reach += vh_overhang(other->entity);
        reach += RELATIVE_ERROR * (reach + manhattan_length(at) +
                                   DRIFT_ERRORS * manhattan_length(drift) + longest) +
                 ABSOLUTE_ERROR;
        colliders->all[count] = (vh_collider){other,
                                              near,
                                              {(float)at.x, (float)at.y, (float)at.z},
                                              {(float)drift.x, (float)drift.y, (float)drift.z},
                                              (float)(reach * reach)};
        colliders->order[count] = (uint8_t)count;
        count += other->must_be_avoided & (near > 0);
    }
    colliders->nearby = nearby;
    colliders->step = model->step;
    colliders->count = count;
}

typedef struct float_path {
    vhf_block3 starts, steps;
} float_path;

VH_INLINE void axis_to_floats(const double *places, float *starts, float *steps)
{
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += VHF_LANES) {
        vhf_real start = vhf_rounded(places + i);
        vhf_store(starts + i, start);
        vhf_store(steps + i, vhf_rounded(places + i + 1) - start);
    }
}

VH_INLINE vhf_vec3 in_every_lane(const float *v)
{
    return (vhf_vec3){vhf_of(v[0]), vhf_of(v[1]), vhf_of(v[2])};
}

/* The broad phase. Returns a bit for each step in which the two may come too near. */
VH_INLINE uint32_t find_close_steps(const float_path *path, const vh_collider *collider)
{
    vhf_vec3 offset = in_every_lane(collider->offset), drift = in_every_lane(collider->drift);
    uint32_t found = 0;
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += VHF_LANES) {
        vhf_vec3 start = vhf_sub(vhf_sub_scaled(offset, drift, vhf_at(NEGATED_STEPS + i)),
                                 vhf_at3(&path->starts, i));
        vhf_vec3 back = vhf_sub(vhf_at3(&path->steps, i), drift);
        vhf_real share =
            vhf_dot(start, back) / vhf_max(vhf_dot(back, back), vhf_of(LEAST_SQUARED_STEP));
        vhf_vec3 miss = vhf_sub_scaled(start, back, vhf_clamp(share, 0, 1));
        found |= vhf_bits(vhf_dot(miss, miss) <= collider->squared_reach) << i;
    }
    return found;
}

/* A spine is the centre line of a long hull. Two are nearest at an end of one, unless they
 * cross. */
static double squared_miss_of_spines(vh_vec3 start, vh_vec3 span, vh_vec3 own, vh_vec3 other)
{
    vh_vec3 end = vh_add(start, span);
    double least = vh_length_squared(
        vh_between_segments(vh_scale(own, 2), vh_sub(vh_add(end, own), other), vh_scale(other, 2)));
    for (int side = -1; side <= 1; side += 2) {
        vh_vec3 theirs = vh_between_segments(vh_scale(own, 2),
                                             vh_add_scaled(vh_add(start, own), other, side), span);
        vh_vec3 ours = vh_between_segments(vh_scale(other, 2),
                                           vh_add_scaled(vh_add(start, other), own, side), span);
        least = vh_min(least, vh_min(vh_length_squared(theirs), vh_length_squared(ours)));
    }
    return least;
}

/* Replaces the squared distances of the `steps`, a bit for each, with those between the spines. */
static void measure_spines(const vh_colliders *colliders, const vh_trajectory *path,
                           const vh_neighbour *other, uint32_t steps, double *squares)
{
    const vh_ship *ship = colliders->nearby->ship;
    vh_vec3 drift = vh_scale(other->velocity, colliders->step);
    for (; steps; steps &= steps - 1) {
        uint32_t i = vh_lowest_bit(steps);
        vh_vec3 here = vh_trajectory_point(path, i);
        vh_vec3 own = !vh_is_round(ship->self)
                          ? vh_scale(path->bows[i + 1], vh_overhang(ship->self))
                          : VH_ZERO;
        squares[i] =
            squared_miss_of_spines(vh_sub(vh_add_scaled(other->offset, drift, i), here),
                                   vh_sub(drift, vh_sub(vh_trajectory_point(path, i + 1), here)),
                                   own, vh_half_spine(ship->world, other->entity));
    }
}

VH_INLINE vhd_vec3 places_from(const vh_trajectory *path, uint32_t first)
{
    return vhd_vec(vhd_at(path->x + first), vhd_at(path->y + first), vhd_at(path->z + first));
}

/* The square of the least distance between the centres in each step. */
VH_INLINE void measure_centres(const vh_colliders *colliders, const vh_trajectory *path,
                               const vh_neighbour *other, double *squares)
{
    vhd_vec3 offset = vhd_of3(other->offset),
             drift = vhd_of3(vh_scale(other->velocity, colliders->step));
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += VHD_LANES) {
        vhd_vec3 here = places_from(path, i);
        vhd_vec3 start = vhd_sub(vhd_add_scaled(offset, drift, vhd_at(STEPS + i)), here);
        vhd_vec3 span = vhd_sub(drift, vhd_sub(places_from(path, i + 1), here));
        vhd_real share = vhd_nearest_time(start, span, vhd_of(1));
        vhd_store(squares + i, vhd_length_squared(vhd_add_scaled(start, span, share)));
    }
}

/* The outer half of the margin is cheap, so that a narrow gap can be passed; the rest is not. */
VH_INLINE vhd_real cost_of_gap(const vh_neighbour *other, vhd_real gap)
{
    vhd_real depth = vhd_max(vhd_of(0), 1 - gap * (1 / other->margin)), squared = depth * depth;
    return vhd_pick(gap < 0, (MARGIN_COST + CONTACT_COST) * (1 - gap * (2 / other->contact)),
                    squared * (MARGIN_COST + CONTACT_COST * squared * squared));
}

static uint32_t steps_that_count(const vh_trajectory *path, const vh_neighbour *other)
{
    /* The route keeps clear of objects past its next corner. But one that moves may have reached
     * the corner since the route was planned, so it counts for one step more. */
    if (path->known_steps == VH_TRAJECTORY_STEPS || (other->entity->flags & VH_IS_SHIP))
        return VH_TRAJECTORY_STEPS;
    return path->known_steps + !vh_is_zero(other->velocity);
}

/* Returns the cost, and narrows `close` to the steps that have one. */
VH_INLINE double cost_of_passing(const vh_colliders *colliders, const vh_trajectory *path,
                                 const vh_collider *collider, uint32_t *close)
{
    const vh_neighbour *other = collider->body;
    double squares[VH_TRAJECTORY_STEPS], costs[VH_TRAJECTORY_STEPS],
        counted = steps_that_count(path, other);
    measure_centres(colliders, path, other, squares);
    if (vh_is_box(other->entity))
        vh_measure_box(colliders->nearby->ship, other, path, colliders->step, collider->near,
                       squares);
    else if (!vh_is_round(colliders->nearby->ship->self) || !vh_is_round(other->entity))
        measure_spines(colliders, path, other, *close, squares);
    vhd_real present_cost = cost_of_gap(other, vhd_of(other->gap));
    *close = 0;
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += VHD_LANES) {
        vhd_real squared = vhd_at(squares + i), step = vhd_at(STEPS + i);
        vhd_mask is_close = (squared < collider->near * collider->near) & (step < counted);
        /* Later steps count for less, since there is still time to correct them. */
        vhd_real weight = 1 - (step + 0.5) * (1 / (VH_TRAJECTORY_STEPS + 0.5));
        vhd_real cost =
            weight * (cost_of_gap(other, vhd_sqrt(squared) - other->contact) - present_cost);
        vhd_store(costs + i, vhd_pick(is_close, cost, vhd_of(0)));
        *close |= vhd_bits(is_close) << i;
    }
    return ((costs[0] + costs[1]) + (costs[2] + costs[3])) +
           ((costs[4] + costs[5]) + (costs[6] + costs[7]));
}

vh_risk VH_KERNEL(vh_risk_of)(vh_colliders *colliders, const vh_trajectory *path, double enough)
{
    float_path rough;
    axis_to_floats(path->x, rough.starts.x, rough.steps.x);
    axis_to_floats(path->y, rough.starts.y, rough.steps.y);
    axis_to_floats(path->z, rough.starts.z, rough.steps.z);
    vh_risk risk = {0, NULL, 0};
    double worst = 0;
    for (uint32_t i = 0; i < colliders->count; i++) {
        uint8_t number = colliders->order[i];
        const vh_collider *collider = &colliders->all[number];
        uint32_t close = find_close_steps(&rough, collider);
        if (!close)
            continue;
        double cost = cost_of_passing(colliders, path, collider, &close);
        risk.cost += cost;
        if (risk.cost >= enough) {
            colliders->order[i] = colliders->order[0];
            colliders->order[0] = number;
            break;
        }
        if (cost > worst) {
            worst = cost;
            risk.threat = collider->body;
            risk.seconds = (vh_lowest_bit(close) + 0.5) * colliders->step;
        }
    }
    return risk;
}
