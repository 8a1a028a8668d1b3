/* Getting out of the way of shots in flight, guided or not. */
#ifndef VH_TACTICS_EVASION_SIDESTEP_H
#define VH_TACTICS_EVASION_SIDESTEP_H

#include "core/tactics/evasion_flight.h"

/* The seconds between a pilot's looks at the shots in flight. */
#define VH_LOOK_INTERVAL 0.1

/* Looks at the shots, and sets or clears the pilot's dodge. `course` is what it would fly if it did
 * not dodge. Returns whether the dodge is a new one. */
bool vh_consider_sidestep(const vh_ship *ship, const vh_intent *intent, const vh_course *course);

#endif
