/* The rules of the road: when two ships meet, one gives way early, and the other stands on (holds
 * its course and speed). */
#ifndef VH_NAVIGATE_GIVE_WAY_H
#define VH_NAVIGATE_GIVE_WAY_H

#include "core/navigate/neighbours.h"

/* Chooses a speed limit or a veer, and stores it for vh_give_way(). The decision has no reason if
 * there is nobody to give way to or to stand on for. */
vh_decision_record vh_consider_giving_way(const vh_neighbourhood *nearby, const vh_course *course);

/* Applies the stored speed limit and veer to the course. */
void vh_give_way(const vh_ship *ship, vh_course *course);

#endif
