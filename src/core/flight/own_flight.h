/* Keeps the handling of ships that differ from their class. */
#ifndef VH_FLIGHT_OWN_FLIGHT_H
#define VH_FLIGHT_OWN_FLIGHT_H

#include "core/world/world.h"

/* After this, giving so many ships below that slot their own flight cannot fail. */
bool vh_reserve_own_flights(vh_world *world, uint32_t slots, uint32_t count);

/* The ship's own flight, which is made if it has none. There must be room. */
vh_own_flight *vh_take_own_flight(vh_world *world, uint32_t slot);

/* Works out its handling from its class and its factors. */
void vh_derive_own_flight(const vh_world *world, const vh_entity *ship, vh_own_flight *own);

/* Brings every ship up to date with its class. Returns false if memory ran out. */
bool vh_refresh_own_flights(vh_world *world);

#endif
