/* Weaving at random, so that the lead of those who aim at the ship is wrong. */
#ifndef VH_TACTICS_EVASION_JINK_H
#define VH_TACTICS_EVASION_JINK_H

#include "core/tactics/evasion_flight.h"

/* Looks at who points at the ship, and starts, turns or ends the pilot's jink. Returns whether it
 * now pushes another way. */
bool vh_consider_jinking(const vh_ship *ship, const vh_intent *intent);

/* The speed by which a jink leaves the course, with the main engine or on strafe alone. */
double vh_jink_speed(const vh_ship *ship, bool burns);

#endif
