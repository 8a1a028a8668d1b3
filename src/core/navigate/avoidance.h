/* Local collision avoidance, the last and shortest-sighted layer of navigation. */
#ifndef VH_NAVIGATE_AVOIDANCE_H
#define VH_NAVIGATE_AVOIDANCE_H

#include "core/navigate/neighbours.h"

/* Looks for a safer velocity than the course's, and stores it for vh_avoid(). The decision has no
 * reason if the course is kept. */
vh_decision_record vh_consider_avoiding(const vh_neighbourhood *nearby, const vh_course *course);

/* Replaces the course's velocity with the stored one. */
void vh_avoid(const vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
