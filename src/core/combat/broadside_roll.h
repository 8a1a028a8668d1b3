/* The evasive roll of the style broadside. */
#ifndef VH_COMBAT_BROADSIDE_ROLL_H
#define VH_COMBAT_BROADSIDE_ROLL_H

#include "core/sense/contact.h"

/* Rolls if the presented flank has lately taken clearly more hits than the other. A ship whose
 * shield has sides goes by their strength instead. */
void vh_consider_roll(const vh_ship *ship, const vh_contact *foe);

/* Pauses the turn of a ship that is coming about, so that the flank that it leaves fires a last
 * shot from the edge of its arc. The time in which no gun bears is then spent reloading. */
void vh_time_coming_about(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
