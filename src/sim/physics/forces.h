/* Gravity, drag and thrusters that differ by direction, for one ship. */
#ifndef VOIDHELM_SIM_PHYSICS_FORCES_H
#define VOIDHELM_SIM_PHYSICS_FORCES_H

#include "sim/state/state.h"

/* The acceleration that an inertial ship's controls give it. */
vh_vec3 vhs_thrust_of(const vh_sim *sim, const sim_class *ship_class, const vh_body *body,
                      const sim_controls *controls);

/* The mean acceleration over the tick, of that thrust with gravity and drag. */
vh_vec3 vhs_add_forces(const vh_sim *sim, const sim_class *ship_class, const vh_body *body,
                       vh_vec3 thrust);

#endif
