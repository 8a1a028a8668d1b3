/* The figures of a ship that has a boost, or whose handling the host has changed. */
#ifndef VOIDHELM_SIM_PHYSICS_OWN_HANDLING_H
#define VOIDHELM_SIM_PHYSICS_OWN_HANDLING_H

#include "sim/state/state.h"

/* The factors in this tick, with any boost in them. All are 1 for most ships. */
vh_handling_factors vhs_factors_now(const vh_sim *sim, uint32_t ship);

/* Its top speed with its boost on, and any weakness mended. */
double vhs_greatest_speed(const vh_sim *sim, uint32_t ship);

/* The ship's class, times those factors. */
sim_class vhs_scaled_class(const vh_sim *sim, uint32_t ship, vh_handling_factors factors);

#endif
