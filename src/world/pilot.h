/* What a ship remembers of the traffic round it. */
#ifndef VH_WORLD_PILOT_H
#define VH_WORLD_PILOT_H

#include "voidhelm/base.h"

/* Read every tick. */
typedef struct vh_pilot {
    double next_look;
} vh_pilot;

/* Read only while something is in its way. */
typedef struct vh_traffic {
    vh_id gives_way_to;
} vh_traffic;

#endif
