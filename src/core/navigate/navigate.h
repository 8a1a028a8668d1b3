/* The navigation stage, which turns a wanted motion into a course that hits nothing. Each ship
 * calls vh_navigate(), and then vh_serve_routes() runs once for the world. */
#ifndef VH_NAVIGATE_NAVIGATE_H
#define VH_NAVIGATE_NAVIGATE_H

#include "core/world/intent.h"
#include "core/world/ship.h"

void vh_navigate(const vh_ship *ship, vh_intent *intent, vh_course *course);

#endif
