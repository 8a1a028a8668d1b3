/* The tactic falling_back: a ship leaves the fight while its shield refills, or goes behind its
 * friends when it is hurt. */
#ifndef VH_TACTICS_FALLING_BACK_H
#define VH_TACTICS_FALLING_BACK_H

#include "core/combat/bearing.h"

void vh_consider_falling_back(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

#endif
