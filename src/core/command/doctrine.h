/* How the three kinds of commander differ. */
#ifndef VH_COMMAND_DOCTRINE_H
#define VH_COMMAND_DOCTRINE_H

#include "core/world/commander.h"

typedef struct vh_doctrine {
    double hopeless_odds; /* below which it pulls out */
    double guard_share;   /* of its squads, at most, that guard unarmed ships */
    double scout_rings;   /* how many sensor ranges out its scouts go, at least */
    bool advances;        /* on an enemy that does not come to it */
    bool awaits;          /* an enemy that does */
} vh_doctrine;

static inline vh_doctrine vh_doctrine_of(const vh_world *world, const vh_commander *commander)
{
    switch (world->factions.at[vh_index_of(commander->faction)].commander) {
    case VH_COMMANDER_AGGRESSIVE:
        return (vh_doctrine){0.2, 0.2, 8, true, false};
    case VH_COMMANDER_DEFENSIVE:
        return (vh_doctrine){0.5, 0.5, 1.5, false, true};
    default:
        return (vh_doctrine){0.35, 0.34, 8, true, true};
    }
}

#endif
