/* What a jet flies where another ship would stop. Each pattern rewrites the motion, and returns the
 * VH_JET_* that the ship is now in; `own` still has that of the last tick. */
#ifndef VH_NAVIGATE_JET_PATTERNS_H
#define VH_NAVIGATE_JET_PATTERNS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Round the place where it began to wait. */
uint8_t vh_circle_place(const vh_ship *ship, vh_own_flight *own, vh_motion *motion);

/* Round its goal; or round `host`, which may be null, if that would be in the way. */
uint8_t vh_circle_station(const vh_ship *ship, vh_own_flight *own, const vh_entity *host,
                          vh_motion *motion);

/* Through the goal beside `host`, on a line that touches the hull's outline there. */
uint8_t vh_land(const vh_ship *ship, const vh_own_flight *own, const vh_entity *host,
                vh_motion *motion);

/* Past `host`, as near as the goal is, on whichever side is nearer to its course. */
uint8_t vh_fly_past(const vh_ship *ship, const vh_entity *host, vh_motion *motion);

/* `stands`: the ship's order would have it stand still. */
bool vh_must_fight_in_passes(const vh_ship *ship, const vh_intent *intent, bool stands);
uint8_t vh_fight_in_passes(const vh_ship *ship, vh_own_flight *own, vh_intent *intent);

#endif
