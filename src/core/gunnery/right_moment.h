/* Whether now is the time for a weapon whose damage depends on what it strikes. */
#ifndef VH_GUNNERY_RIGHT_MOMENT_H
#define VH_GUNNERY_RIGHT_MOMENT_H

#include "core/gunnery/solution.h"

/* Why a weapon that has `versus` should not fire at this target now; or VH_REASON_NONE. */
uint32_t vh_reason_to_wait(const vh_gun *gun, const vh_entity *target);

/* On a scan: notes whether the foe is being worn down, and which guns are of no use against it for
 * now, so that the ship fights at the range of the others. The ship must have fire control, and the
 * foe may be null. */
void vh_review_guns(const vh_ship *ship, const vh_entity *foe);

#endif
