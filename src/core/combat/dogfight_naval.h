/* How a naval hull flies a dogfight. */
#ifndef VH_COMBAT_DOGFIGHT_NAVAL_H
#define VH_COMBAT_DOGFIGHT_NAVAL_H

#include "core/sense/contact.h"

void vh_dogfight_naval(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
