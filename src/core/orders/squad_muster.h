/* What a squad learns from its members in each tick. */
#ifndef VH_ORDERS_SQUAD_MUSTER_H
#define VH_ORDERS_SQUAD_MUSTER_H

#include "core/world/ship.h"
#include "core/world/squad.h"

/* Of the members that are with the squad. */
typedef struct vh_muster {
    vh_ship first; /* whose settings stand for the squad's; set only if `count` is not 0 */
    uint32_t count;
    uint32_t unfinished;     /* that have not ended their part in the order */
    uint32_t armed, engaged; /* the second are near enough to a foe to fight it */
    double slowest;          /* top speed, among those that can move; or 0 */
    const vh_entity *met;    /* the enemy nearest to the squad that any has met; or null */
    bool is_under_fire;
} vh_muster;

/* Also brings the squad's centre and spread up to date. */
void vh_muster_squad(const vh_world *world, vh_squad *squad, vh_muster *muster);

#endif
