/* When a capital's main gun turns from its foe to a small craft. */
#ifndef VH_GUNNERY_RAIDERS_H
#define VH_GUNNERY_RAIDERS_H

#include "core/gunnery/solution.h"
#include "core/world/intent.h"

/* A small craft that the gun can fire at now, and that is worth more than the foe; or null. */
const vh_entity *vh_raider_for(const vh_gun *gun, const vh_intent *intent);

#endif
