/* Closing to the fighting range bow first, and staying there. */
#ifndef VH_COMBAT_HOLD_RANGE_H
#define VH_COMBAT_HOLD_RANGE_H

#include "core/combat/bearing.h"

/* What a ship does about a foe that comes nearer than the fighting range. */
typedef enum vh_when_close { VH_STANDS_GROUND, VH_BACKS_AWAY } vh_when_close;

void vh_hold_range(const vh_ship *ship, const vh_contact *foe, vh_when_close when_close,
                   vh_motion *motion);

#endif
