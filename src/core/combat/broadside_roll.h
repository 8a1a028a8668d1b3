/* The evasive roll of the style broadside. */
#ifndef VH_COMBAT_BROADSIDE_ROLL_H
#define VH_COMBAT_BROADSIDE_ROLL_H

#include "core/sense/contact.h"

/* Rolls if the presented flank has lately taken clearly more hits than the other. */
void vh_consider_roll(const vh_ship *ship, const vh_contact *foe);

#endif
