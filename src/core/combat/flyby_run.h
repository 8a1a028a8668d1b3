/* The style flyby, as a pilot with `attack_runs` flies it. */
#ifndef VH_COMBAT_FLYBY_RUN_H
#define VH_COMBAT_FLYBY_RUN_H

#include "core/combat/bearing.h"

/* For a ship that has a pilot and an aiming gun. */
void vh_fly_attack_run(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
