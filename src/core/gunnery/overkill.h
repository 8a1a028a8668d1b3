/* Holding guided shots back from a target that those in flight will already destroy. */
#ifndef VH_GUNNERY_OVERKILL_H
#define VH_GUNNERY_OVERKILL_H

#include "core/world/ship.h"

bool vh_is_overkill(const vh_ship *ship, const vh_entity *target);

/* The decision to record when a launch is held back. */
vh_decision_record vh_because_overkill(const vh_ship *ship, const vh_entity *target);

/* Called in the serial step: cancels the launches and interceptions that other ships have made
 * needless. */
void vh_settle_launches(vh_world *world, const vh_ship *ship);

#endif
