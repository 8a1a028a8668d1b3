/* What a pilot does in the moment before it has picked out a target. */
#ifndef VH_TACTICS_FLYING_ON_H
#define VH_TACTICS_FLYING_ON_H

#include "core/world/intent.h"
#include "core/world/pilot.h"
#include "core/world/ship.h"

/* A ship with nobody to fight comes to rest, which in the middle of a battle would look broken. */
static inline void vh_fly_on(const vh_ship *ship, vh_intent *intent)
{
    if (intent->foe || !intent->is_free || ship->pilot->attention.target_at == 0 ||
        ship->choice->activity != VH_ACTIVITY_IDLE)
        return;
    intent->motion.velocity = vh_limit(ship->self->velocity, intent->motion.cruise);
    vh_set_activity(ship, ship->mind->activity, vh_because(VH_REASON_YET_TO_NOTICE, 0));
}

#endif
