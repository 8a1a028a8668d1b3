/* The stage that decides how a ship moves in a fight. */
#ifndef VH_COMBAT_MANOEUVRE_H
#define VH_COMBAT_MANOEUVRE_H

#include "core/combat/bearing.h"

/* Refines the intent's motion. `foe` is the contact with the intent's foe, and is not read if there
 * is none. */
void vh_manoeuvre(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

#endif
