/* Sharing a ship's energy, and the room below its heat limit, among its guns. */
#ifndef VH_GUNNERY_RATIONING_H
#define VH_GUNNERY_RATIONING_H

#include "core/gunnery/solution.h"
#include "core/world/intent.h"

/* Cuts the shots of this tick to those that the stores allow and that better guns will not miss. If
 * it releases a trigger, it sets `why`. */
void vh_ration_shots(const vh_ship *ship, const vh_intent *intent, vh_decision_record *why);

#endif
