/* Matching a squad to the part of the enemy against which it does most good. */
#ifndef VH_COMMAND_TARGETS_H
#define VH_COMMAND_TARGETS_H

#include "core/world/commander.h"

typedef struct vh_match {
    const vh_entity *enemy; /* null if the squad is to attack nothing yet */
    vh_cluster cluster;
    double firepower; /* of the squad against it */
    double seconds;   /* to destroy it, with the others' help */
    uint32_t helpers; /* other squads that attack it */
    vh_id bombers;    /* one of those, which is still on its way; or 0 */
} vh_match;

vh_match vh_best_match(const vh_world *world, const vh_commander *commander,
                       const vh_assignment *squad);

#endif
