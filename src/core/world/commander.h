/* What a commander remembers: its latest count of both sides, and a task for each squad. */
#ifndef VH_WORLD_COMMANDER_H
#define VH_WORLD_COMMANDER_H

#include "core/world/world.h"

typedef struct vh_commander {
    vh_id faction;
} vh_commander;

#endif
