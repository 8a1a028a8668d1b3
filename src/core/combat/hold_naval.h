/* Holding the fighting range bow first, for a naval ship. */
#ifndef VH_COMBAT_HOLD_NAVAL_H
#define VH_COMBAT_HOLD_NAVAL_H

#include "core/sense/contact.h"

/* The motion must already have its `facing` and `tolerance`. */
void vh_hold_naval(const vh_ship *ship, const vh_contact *foe, bool backs_away, vh_motion *motion);

#endif
