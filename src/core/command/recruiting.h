/* Which ships a commander leads, and in which squads. */
#ifndef VH_COMMAND_RECRUITING_H
#define VH_COMMAND_RECRUITING_H

#include "core/world/commander.h"

/* Whether the settings of a ship of the commander's own forbid it to fire. */
bool vh_is_kept_from_fighting(const vh_world *world, const vh_entity *ship);

/* Puts a ship of the commander's faction in a squad that suits its VH_SQUAD_ROLE_*, or takes it out
 * of one that no longer does. If memory runs out, the ship waits for the next census. */
void vh_recruit(vh_world *world, vh_commander *commander, const vh_entity *ship, uint32_t role);

/* Whether the squad has an order that its commander did not give. */
bool vh_is_overruled(const vh_world *world, const vh_assignment *assignment);

/* Lets a squad go. One that the commander formed is removed, unless the host has given it orders.
 */
void vh_release_squad(vh_world *world, vh_commander *commander, uint32_t index);

#endif
