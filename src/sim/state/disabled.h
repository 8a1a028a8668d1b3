/* What disabled ships mean for the outcome of a battle. */
#ifndef VOIDHELM_SIM_STATE_DISABLED_H
#define VOIDHELM_SIM_STATE_DISABLED_H

#include "sim/state/state.h"

/* Whether any class has `disabled_below`. */
bool vhs_can_disable(const vh_sim *sim);

typedef struct sim_disabled {
    uint32_t ships;
    double hull; /* their hit points when whole */
} sim_disabled;

/* Fills in one entry for each faction. */
void vhs_count_disabled(const vh_sim *sim, sim_disabled counts[VH_MAX_FACTIONS]);

/* Whether some ship has an order, now or to come, to board or attack a disabled one. */
bool vhs_is_disabled_ship_wanted(const vh_sim *sim);

#endif
