/* What a ship keeps of its route and its trail. */
#ifndef VH_WORLD_VOYAGE_H
#define VH_WORLD_VOYAGE_H

#include "base/pool.h"

typedef struct vh_voyage {
    vh_run route, trail;
} vh_voyage;

#endif
