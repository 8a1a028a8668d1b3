/* Which squads guard the ships that cannot defend themselves. */
#ifndef VH_COMMAND_GUARDS_H
#define VH_COMMAND_GUARDS_H

#include "core/world/commander.h"

/* The unarmed ship that the squad is to guard; or null. */
const vh_entity *vh_ward_for(const vh_world *world, const vh_commander *commander,
                             const vh_assignment *squad);

#endif
