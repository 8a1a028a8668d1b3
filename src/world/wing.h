/* What is kept of a leader and its escorts. */
#ifndef VH_WORLD_WING_H
#define VH_WORLD_WING_H

#include "voidhelm/base.h"

/* In the leader's record. */
typedef struct vh_wing {
    uint32_t size, reserved;
} vh_wing;

/* In an escort's order. */
typedef struct vh_wing_place {
    uint32_t rank, reserved;
} vh_wing_place;

#endif
