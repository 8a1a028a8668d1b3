/* The answers that shape.h gives when one of two bodies is a box. The other is a hull or a point,
 * from which the box's centre lies at `offset`. */
#ifndef VOIDHELM_SIM_PHYSICS_BOXES_H
#define VOIDHELM_SIM_PHYSICS_BOXES_H

#include "sim/state/state.h"

/* No other object is longer than it is wide. */
static inline bool sim_is_box(const vh_sim *sim, uint32_t body)
{
    return body < sim->box_halves.count && sim->sweeps.at[body].half_length > 0 &&
           !sim_is(sim, body, SIM_SHIP);
}

typedef struct sim_box_gap {
    vh_vec3 point;   /* of the hull's axis that is nearest, from the hull's centre */
    vh_vec3 inward;  /* the direction from there into the box */
    double distance; /* from there to the box's surface; negative inside */
} sim_box_gap;

sim_box_gap vhs_gap_to_box(const vh_sim *sim, uint32_t box, vh_vec3 offset, vh_vec3 half_axis);

/* From a point that moves along `path` to the surface, at the least. */
double vhs_path_gap_to_box(const vh_sim *sim, uint32_t box, vh_vec3 offset, vh_vec3 path);

/* As vhs_sweep_pair(). */
double vhs_sweep_box(const vh_sim *sim, uint32_t box, vh_vec3 offset, vh_vec3 half_axis,
                     double radius, vh_vec3 step);

/* Half the axis-aligned box round it. */
vh_vec3 vhs_bounds_of_box(const vh_sim *sim, uint32_t box);

/* Whether a wall other than the victim stands between a blast and the end of `reach`. */
bool vhs_is_behind_wall(const vh_sim *sim, uint32_t victim, vh_vec3 blast, vh_vec3 reach);

#endif
