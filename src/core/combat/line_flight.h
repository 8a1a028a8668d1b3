/* Flies a capital's plan: under way round its enemy, with the guns bearing. */
#ifndef VH_COMBAT_LINE_FLIGHT_H
#define VH_COMBAT_LINE_FLIGHT_H

#include "core/sense/contact.h"

/* `enemy` is the one from which the ship keeps its range. */
void vh_fly_line(const vh_ship *ship, const vh_contact *enemy, vh_motion *motion);

#endif
