/* What a commander means to do with its fleet as a whole. */
#ifndef VH_COMMAND_STRATEGY_H
#define VH_COMMAND_STRATEGY_H

#include "core/world/commander.h"

/* After each census: sets its `aim`, and where the fleet is to gather. */
void vh_choose_aim(const vh_world *world, vh_commander *commander);

static inline bool vh_is_fleet_under_way(const vh_commander *commander)
{
    uint32_t aim = commander->aim.reason;
    return aim == VH_REASON_FLEET_ADVANCING || aim == VH_REASON_FLEET_SEARCHING;
}

#endif
