/* Gravity, drag and thrusters that differ by direction, for one ship. */
#ifndef VOIDHELM_SIM_PHYSICS_FORCES_H
#define VOIDHELM_SIM_PHYSICS_FORCES_H

#include "sim/state/state.h"

/* Just under the world's limit, which a velocity that is scaled back to it may pass by rounding. */
#define SIM_FASTEST (VH_MAX_MAGNITUDE * (1 - 1e-12))

/* The acceleration that an inertial ship's controls give it. */
vh_vec3 vhs_thrust_of(const vh_sim *sim, const sim_class *ship_class, const vh_body *body,
                      const sim_controls *controls);

/* The mean acceleration over the tick, of that thrust with gravity and drag. */
vh_vec3 vhs_add_forces(const vh_sim *sim, const sim_class *ship_class, const vh_body *body,
                       vh_vec3 thrust);

#endif
