/* One tick of the AI. */
#ifndef VH_THINK_THINK_H
#define VH_THINK_THINK_H

#include "core/world/world.h"

/* False, with nothing decided, if memory ran out. */
bool vh_think(vh_world *world, double dt);

#endif
