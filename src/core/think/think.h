/* The tick. */
#ifndef VH_THINK_THINK_H
#define VH_THINK_THINK_H

#include "core/world/world.h"

/* False, with nothing decided, if memory ran out. */
bool vh_think(vh_world *world, double dt);

/* settle.c: the serial step, in which ships' news is published and their claims are settled. */
void vh_settle(vh_world *world, uint32_t chunks);

#endif
