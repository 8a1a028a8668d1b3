/* Flying up beside a ship or an object and matching its velocity, to dock with it or mine it. A
 * `side` is a direction from the other, as vh_side_toward() gives. */
#ifndef VH_ORDERS_ALONGSIDE_H
#define VH_ORDERS_ALONGSIDE_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Whether the other is slow enough for the ship to overtake it and keep pace. */
bool vh_can_catch(const vh_ship *ship, const vh_entity *other);

/* How far the ship must fly to reach the other: at least its range, and VH_ENDLESS if it cannot. */
double vh_distance_to_catch(const vh_ship *ship, const vh_entity *other);

/* Whether the ship is within docking range of the other, and slow enough to dock. */
bool vh_is_alongside(const vh_ship *ship, const vh_entity *other);

/* Holds a position `gap` from the other's side. The gap is exact for a hull that points at the
 * other; a long hull that lies across ends up further off. */
void vh_hold_beside(const vh_ship *ship, const vh_entity *other, vh_vec3 side, double gap,
                    vh_motion *motion);

/* Moves in slowly on that side, to within docking range. */
void vh_final_approach(const vh_ship *ship, const vh_entity *other, vh_vec3 side,
                       vh_motion *motion);

/* Replaces the motion of a long hull that is still too near the other to manoeuvre with one that
 * takes it clear. Returns whether it did. */
bool vh_cast_off(const vh_ship *ship, const vh_entity *other, vh_motion *motion);

/* Why the ship will never reach the other, or VH_REASON_NONE while it still may. Call it every
 * tick: it times how long the other has been too fast to catch. */
uint32_t vh_reason_not_to_reach(const vh_ship *ship, const vh_entity *other,
                                const vh_intent *intent);

/* Keeps to `share` of the speed from which the ship could just stop `overrun` beyond its goal. */
void vh_come_in_slowly(const vh_ship *ship, double share, double overrun, vh_motion *motion);

#endif
