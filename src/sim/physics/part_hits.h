/* Finds the part of a built ship that a shot meets, and the parts that take damage. */
#ifndef VOIDHELM_SIM_PHYSICS_PART_HITS_H
#define VOIDHELM_SIM_PHYSICS_PART_HITS_H

#include "sim/state/state.h"

/* As sim_sweep_sphere(), where `centre` is the ship's. */
double vhs_sweep_parts(const vh_sim *sim, uint32_t ship, vh_vec3 step, vh_vec3 centre);

/* The middle of the part that is nearest to `offset`. Both are measured from the ship's centre. */
vh_vec3 vhs_nearest_part_offset(const vh_sim *sim, uint32_t ship, vh_vec3 offset);

/* Deals the damage at `offset` from the ship's centre, and returns how much was taken. */
double vhs_damage_parts(vh_sim *sim, uint32_t ship, vh_vec3 offset, double damage, vh_id by);

#endif
