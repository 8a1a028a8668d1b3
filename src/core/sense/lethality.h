/* Whether a shot could destroy a ship that is only to be disabled. */
#ifndef VH_SENSE_LETHALITY_H
#define VH_SENSE_LETHALITY_H

#include "core/world/prizes.h"

/* Whether a shot of the weapon could, if it and all those in flight strike the weakest side. No
 * shot is safe at a ship that is disabled already. */
bool vh_could_destroy(const vh_ship *ship, vh_id weapon, const vh_entity *target);

/* Whether the weapon can take more from the target's hull and leave some, now or once its shield is
 * back. */
bool vh_can_weaken(const vh_world *world, vh_id weapon, const vh_entity *target);

/* Counts the shots that a mount is about to fire at a prize, as many as are safe, and cancels the
 * rest. Returns whether any are left. */
bool vh_settle_shots_at_prize(vh_world *world, const vh_ship *ship, uint32_t hardpoint);

#endif
