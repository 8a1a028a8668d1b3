/* Noticing that traffic has held a ship up for too long, and getting it free. */
#ifndef VH_NAVIGATE_STUCK_H
#define VH_NAVIGATE_STUCK_H

#include "core/navigate/neighbours.h"

/* Where a ship is bound, at the end of any route. */
typedef struct vh_destination {
    vh_vec3 place;
    double tolerance;
} vh_destination;

/* Times how long the ship has been held up, and starts a remedy when that is too long.
 * `in_the_way` is what holds it up now, or 0. */
void vh_watch_headway(const vh_neighbourhood *nearby, vh_destination destination, vh_id in_the_way);

/* Applies the current remedy to the course. */
void vh_get_free(const vh_ship *ship, vh_course *course);

#endif
