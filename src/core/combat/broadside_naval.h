/* The style broadside for a naval ship. */
#ifndef VH_COMBAT_BROADSIDE_NAVAL_H
#define VH_COMBAT_BROADSIDE_NAVAL_H

#include "core/combat/broadside_geometry.h"

void vh_steam_broadside(const vh_ship *ship, const vh_contact *foe, vh_broadside *side,
                        vh_motion *motion);

#endif
