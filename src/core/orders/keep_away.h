/* Keeping a ship at least station_berth away from enemy stations. */
#ifndef VH_ORDERS_KEEP_AWAY_H
#define VH_ORDERS_KEEP_AWAY_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Bends the course round the nearest enemy station that the ship is not attacking. */
void vh_keep_from_stations(const vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
