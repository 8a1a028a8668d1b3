/* The commanders: a stage before orders, which leads the ships that have none. */
#ifndef VH_COMMAND_COMMANDER_H
#define VH_COMMAND_COMMANDER_H

#include "core/world/world.h"

/* Gives a commander to each faction whose settings ask for one, and dismisses the others. */
bool vh_reserve_commanders(vh_world *world);

/* Does this tick's share of each commander's work. */
void vh_run_commanders(vh_world *world);

#endif
