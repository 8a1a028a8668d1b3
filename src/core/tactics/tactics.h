/* The stage in which a pilot's tactics may override the motion that its order and its combat style
 * have chosen. */
#ifndef VH_TACTICS_TACTICS_H
#define VH_TACTICS_TACTICS_H

#include "core/combat/bearing.h"

/* Stands in for vh_manoeuvre(), for a ship that has a pilot and a helm. `foe` is the contact with
 * the intent's foe, and is not read if there is none. */
void vh_manoeuvre_as_pilot(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

#endif
