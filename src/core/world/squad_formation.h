/* The state of a squad's formation, and of each member's slot in it. */
#ifndef VH_WORLD_SQUAD_FORMATION_H
#define VH_WORLD_SQUAD_FORMATION_H

#include "voidhelm/base.h"

/* All zero in a new squad. */
typedef struct vh_squad_formation {
    vh_vec3 position;      /* about which the slots lie */
    uint32_t has_arrived;  /* at the squad's goal; cleared whenever that is a new one */
    uint32_t has_no_route; /* to the goal; cleared likewise */
} vh_squad_formation;

/* All zero in a ship that has just joined. */
typedef struct vh_squad_slot {
    vh_vec3 offset; /* from the formation's position */
} vh_squad_slot;

#endif
