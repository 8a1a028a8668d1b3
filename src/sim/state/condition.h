/* Lists the bodies whose condition has changed in this tick, and those that are to be removed. */
#ifndef VOIDHELM_SIM_STATE_CONDITION_H
#define VOIDHELM_SIM_STATE_CONDITION_H

#include "sim/state/state.h"

/* Has the body's hull, shield and cargo sent to the world at the end of the tick. */
void vhs_mark_changed(vh_sim *sim, uint32_t body);

/* The body still fires, blocks shots and collides until the end of the tick, so that coming
 * first in an array gives no advantage. */
void vhs_mark_dying(vh_sim *sim, uint32_t body, vh_id by, uint32_t faction);

#endif
