/* What the moves of a dogfight share, in every hull. */
#ifndef VH_COMBAT_DOGFIGHT_MOVES_H
#define VH_COMBAT_DOGFIGHT_MOVES_H

#include "core/world/pilot.h"
#include "core/world/ship.h"

/* Even a lazy pilot tries harder as the fight drags on. */
static inline double vh_dogfight_effort(const vh_ship *ship)
{
    return vh_lerp(ship->settings->dogfight_effort, 1, ship->pilot->dogfight.impatience);
}

/* Begins a VH_MOVE_*, toward `side`, that lasts for at most so many seconds. */
static inline void vh_begin_move(const vh_ship *ship, uint32_t move, vh_vec3 side, double seconds)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    fight->move = move;
    fight->side = side;
    fight->move_until = ship->now + seconds;
}

static inline void vh_explain_move(const vh_ship *ship, uint32_t reason, const vh_entity *subject)
{
    vh_set_activity(ship, VH_ACTIVITY_DOGFIGHT,
                    vh_because_of(reason, subject->id, ship->pilot->dogfight.range, 0));
}

#endif
