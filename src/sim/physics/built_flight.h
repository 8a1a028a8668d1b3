/* The flight of built ships: a level, rigid body that only its engines and wheels push. */
#ifndef VOIDHELM_SIM_PHYSICS_BUILT_FLIGHT_H
#define VOIDHELM_SIM_PHYSICS_BUILT_FLIGHT_H

#include "sim/state/state.h"

/* Works out every built ship's force and torque for this tick. */
void vhs_open_throttles(vh_sim *sim);

/* Returns the ship's mean velocity over the tick. */
vh_vec3 vhs_fly_built(const vh_sim *sim, uint32_t ship, vh_body *body);

#endif
