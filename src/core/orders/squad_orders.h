/* The stage that runs squads' orders, before ships think. */
#ifndef VH_ORDERS_SQUAD_ORDERS_H
#define VH_ORDERS_SQUAD_ORDERS_H

#include "core/world/world.h"

/* Every ship must have its settings profile. Returns false if memory runs out. */
bool vh_update_squads(vh_world *world);

#endif
