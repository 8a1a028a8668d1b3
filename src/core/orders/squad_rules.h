/* How a squad carries out each kind of order. */
#ifndef VH_ORDERS_SQUAD_RULES_H
#define VH_ORDERS_SQUAD_RULES_H

#include "voidhelm/orders.h"

typedef enum vh_squad_manner {
    VH_REFUSED_BY_SQUADS,
    VH_IN_FORMATION,      /* from start to end */
    VH_FIGHTS_ON_THE_WAY, /* the same, but it loosens for the enemies that it meets */
    VH_CLOSES_TO_FIGHT,   /* in formation to the target, which each member then fights by itself */
    VH_CLOSES_TO_VISIT,   /* in formation until it is near, and singly from there */
    VH_SINGLY,            /* done when every member has ended it, and one has done it */
    VH_UNTIL_ONE_IS_DONE  /* singly too */
} vh_squad_manner;

/* VH_ORDER_NONE gives the manner of a squad that has no order. */
vh_squad_manner vh_squad_manner_of(uint32_t kind);

#endif
