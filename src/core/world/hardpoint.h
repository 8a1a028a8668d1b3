/* Works out the direction and the cone of a hardpoint from its definition. */
#ifndef VH_WORLD_HARDPOINT_H
#define VH_WORLD_HARDPOINT_H

#include "core/world/world.h"

/* Sets `axis`, `arc_cosine` and `arc_sine` from `def`. */
void vh_work_out_hardpoint(const vh_world *world, vh_hardpoint *hardpoint);

#endif
