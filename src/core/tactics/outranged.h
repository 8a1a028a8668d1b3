/* The other half of the tactic kiting: what a ship does under fire that it cannot return. */
#ifndef VH_TACTICS_OUTRANGED_H
#define VH_TACTICS_OUTRANGED_H

#include "core/combat/bearing.h"

void vh_answer_longer_guns(const vh_ship *ship, vh_intent *intent);

#endif
