/* Collisions between hulls. A contact stops the closing motion, with no bounce, and damages both as
 * it begins. Fixed platforms and objects other than loose parts do not give way, and docked ships
 * touch nothing. */
#ifndef VOIDHELM_SIM_PHYSICS_CONTACTS_H
#define VOIDHELM_SIM_PHYSICS_CONTACTS_H

#include "sim/state/state.h"

void vhs_collide(vh_sim *sim);

#endif
