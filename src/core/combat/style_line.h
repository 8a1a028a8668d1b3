/* What the style line lends to the other ways in which a capital fights. */
#ifndef VH_COMBAT_STYLE_LINE_H
#define VH_COMBAT_STYLE_LINE_H

#include "core/sense/contact.h"

/* Whether the ship's pilot and hull are those of a line of battle. */
bool vh_fights_in_line(const vh_ship *ship);

/* Keeps `plan.range` from the foe, under way and with the guns bearing. */
void vh_fight_under_way(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

/* For a ship that only turns its guns on an attacker: it steams on along `motion->facing`. */
void vh_keep_way_on(const vh_ship *ship, vh_motion *motion);

#endif
