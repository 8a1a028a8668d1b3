/* Answers questions about a body's hull, so that no rule depends on what shape it has. */
#ifndef VOIDHELM_SIM_PHYSICS_SHAPE_H
#define VOIDHELM_SIM_PHYSICS_SHAPE_H

#include "sim/physics/boxes.h"
#include "sim/physics/geometry.h"
#include "sim/physics/part_hits.h"
#include "sim/state/state.h"

static inline bool sim_is_solid(const vh_sim *sim, uint32_t body)
{
    return sim->sweeps.at[body].radius > 0;
}

/* Nothing hits or touches the body for the rest of the tick. */
static inline void sim_make_intangible(vh_sim *sim, uint32_t body)
{
    sim->sweeps.at[body].radius = 0;
}

static inline void sim_fetch_shape(const vh_sim *sim, uint32_t body)
{
    VH_PREFETCH(&sim->sweeps.at[body].half_length);
}

/* The path too. With a host's allocator it may lie in another cache line. */
static inline void sim_fetch_sweep(const vh_sim *sim, uint32_t body)
{
    VH_PREFETCH(&sim->sweeps.at[body].start);
    sim_fetch_shape(sim, body);
}

static inline double sim_bounding_radius(const vh_sim *sim, uint32_t body)
{
    return sim->sweeps.at[body].radius + sim->sweeps.at[body].half_length;
}

/* From a capsule's centre to the fore end of its axis. */
static inline vh_vec3 sim_half_axis(const vh_sim *sim, uint32_t body)
{
    return vh_scale(sim->bodies.at[body].forward, sim->sweeps.at[body].half_length);
}

static inline bool sim_are_round(const vh_sim *sim, uint32_t one, uint32_t other)
{
    return sim->sweeps.at[one].half_length + sim->sweeps.at[other].half_length == 0;
}

/* Two hulls for the tests of geometry.h, the second at `offset` from the first. */
static inline sim_pair sim_pair_of(const vh_sim *sim, uint32_t one, uint32_t other, vh_vec3 offset)
{
    return (sim_pair){offset, sim_half_axis(sim, one), sim_half_axis(sim, other),
                      sim->sweeps.at[one].radius + sim->sweeps.at[other].radius};
}

/* The distance between two hulls' axes at which their surfaces are `gap` apart. The gap is in radii
 * of the thinner hull. */
static inline double sim_contact_distance(const vh_sim *sim, uint32_t one, uint32_t other,
                                          double gap)
{
    double first = sim->sweeps.at[one].radius, second = sim->sweeps.at[other].radius;
    return first + second + gap * vh_min(first, second);
}

/* The greatest distance between their centres at which that can be so. */
static inline double sim_bounding_distance(const vh_sim *sim, uint32_t one, uint32_t other,
                                           double gap)
{
    return sim_contact_distance(sim, one, other, gap) + sim->sweeps.at[one].half_length +
           sim->sweeps.at[other].half_length;
}

/* From the centre toward the surface along the unit `direction`. It chooses the parts of a built
 * ship that take a hit which has no exact point. */
static inline vh_vec3 sim_rim_offset(const vh_sim *sim, uint32_t body, vh_vec3 direction)
{
    return vh_scale(direction, sim->sweeps.at[body].radius);
}

/* From the centre to where a guided shot at `offset` from it steers: the nearest point of the axis,
 * or the nearest part of a built ship. */
static inline vh_vec3 sim_homing_offset(const vh_sim *sim, uint32_t body, vh_vec3 offset)
{
    if (body < sim->builds.count && sim_is(sim, body, SIM_BUILT))
        return vhs_nearest_part_offset(sim, body, offset);
    if (sim_is_box(sim, body)) {
        sim_box_gap gap = vhs_gap_to_box(sim, body, vh_scale(offset, -1), vh_vec(0, 0, 0));
        return vh_add_scaled(offset, gap.inward, gap.distance + sim->sweeps.at[body].radius);
    }
    vh_vec3 axis = sim->bodies.at[body].forward;
    double most = sim->sweeps.at[body].half_length;
    return vh_scale(axis, vh_clamp(vh_dot(offset, axis), -most, most));
}

/* The share of `step` at which a point hits the body, whose centre lies at `offset` from it. A
 * result above `limit` only means that there is no hit before that. */
static inline double sim_sweep_point(const vh_sim *sim, uint32_t body, vh_vec3 step, vh_vec3 offset,
                                     double limit)
{
    const sim_sweep *sweep = &sim->sweeps.at[body];
    double share = sim_sweep_sphere(step, offset, sim_bounding_radius(sim, body));
    if (share > limit || !sim_is_solid(sim, body))
        return HUGE_VAL;
    if (sweep->half_length > 0) {
        if (sim_is_box(sim, body))
            return vhs_sweep_box(sim, body, offset, vh_vec(0, 0, 0), 0, step);
        sim_pair pair = {offset, {0, 0, 0}, sim_half_axis(sim, body), sweep->radius};
        return vhs_sweep_pair(&pair, step);
    }
    if (body < sim->builds.count && sim_is(sim, body, SIM_BUILT))
        return vh_max(share, vhs_sweep_parts(sim, body, step, offset));
    return share;
}

/* The distance between two hulls; negative if they overlap. One of them may be a box. */
double vhs_surface_gap(const vh_sim *sim, uint32_t one, uint32_t other);

/* Whether the surface is within `range` of a point, from which the centre lies at `offset`.
 * `outward` gets the step from the point to the nearest place on the hull's axis. */
bool vhs_is_within_range(const vh_sim *sim, uint32_t body, vh_vec3 offset, double range,
                         vh_vec3 *outward);

/* How near the first hull's axis comes to the second's surface as it moves along `path`, but at
 * least the distance at which they touch. The second lies at `offset`. */
double vhs_closest_approach(const vh_sim *sim, uint32_t one, uint32_t other, vh_vec3 offset,
                            vh_vec3 path);

/* Where a ship meets another body at a share of the tick. For capsules it is approximate, but close
 * enough to draw a spark at. */
vh_vec3 vhs_contact_point(const vh_sim *sim, uint32_t one, uint32_t other, double share,
                          vh_vec3 normal);

/* The volume divided by pi. */
double vhs_relative_volume(const vh_sim *sim, uint32_t body);

/* The spot of that number round the host, in the host's frame, and the direction away from it. */
vh_vec3 vhs_spot_beside(const vh_sim *sim, uint32_t ship, uint32_t host, uint32_t place,
                        vh_vec3 *outward);

#endif
