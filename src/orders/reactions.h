/* Answering an attack. A reaction lies over the order's intent, so the order goes on under it. */
#ifndef VH_ORDERS_REACTIONS_H
#define VH_ORDERS_REACTIONS_H

#include "world/intent.h"
#include "world/ship.h"

void vh_react(const vh_ship *ship, vh_engagement when_attacked, vh_intent *intent);

#endif
