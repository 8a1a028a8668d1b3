/* What a disabled ship does in place of thinking, and how others come to leave it alone. */
#ifndef VH_ORDERS_DISABLED_SHIPS_H
#define VH_ORDERS_DISABLED_SHIPS_H

#include "core/world/ship.h"

/* Before ships think, in a world that `can_disable`: lets each disabled ship drift, and lists the
 * prizes. False if memory ran out. */
bool vh_tend_disabled_ships(vh_world *world);

/* On a scan, in a world that `spares_ships`: sets `finishes_disabled`. */
void vh_look_for_active_enemies(const vh_ship *ship);

#endif
