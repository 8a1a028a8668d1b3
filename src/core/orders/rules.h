/* The one table of orders: what each takes, does, fires, and answers when it is attacked. */
#ifndef VH_ORDERS_RULES_H
#define VH_ORDERS_RULES_H

#include "core/world/intent.h"
#include "core/world/ship.h"

enum { VH_LAST_ORDER = VH_ORDER_ATTACK_MOVE };

/* Fills in the intent, and completes or fails the order when it is over (outcome.h). */
typedef void vh_order_fn(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent);

/* What sets one order's rules apart from another's. */
enum {
    VH_DONE_WHEN_GONE = 1 << 0,    /* else losing its target fails it */
    VH_OUTLIVES_TARGET = 1 << 1,   /* its own function deals with the loss */
    VH_SKIPS_UNREACHABLE = 1 << 2, /* it skips a place that it cannot reach */
    VH_NEEDS_WEAPONS = 1 << 3,     /* it fails when they are spent, unless the ship can rearm */
    VH_LEAVES_PORT = 1 << 4,
    VH_KEEPS_FROM_STATIONS = 1 << 5,
    VH_NEEDS_PORTS = 1 << 6, /* of its target */

    /* These hold whatever reaction the settings choose. */
    VH_LEASHED_TO_TARGET = 1 << 7,
    VH_LEASH_BEYOND_RING = 1 << 8,
    VH_HEARS_CALLS = 1 << 9, /* and answers attacks on its target */

    /* These hold only while the ship reacts as the order does by default. */
    VH_ONLY_UNLOCKED = 1 << 10,
    VH_REACTS_BY_CHANCE = 1 << 11,
    VH_REACTS_BY_CHANCE_IF_LOCKED = 1 << 12,
    VH_CALLS = 1 << 13,
    VH_CALLS_ON_SECOND_HIT = 1 << 14,
    VH_CHASES_ON_CALL = 1 << 15,
    VH_BEARS_GRUDGE = 1 << 16,
    VH_HITS_SUSPEND_LEASH = 1 << 17,
    VH_LEASHED_TO_AREA = 1 << 18,
    VH_WATCHES_TARGET = 1 << 19, /* threats are measured from there */
    VH_WATCHES_SELF_TOO = 1 << 20,
    VH_NEEDS_SHIELD = 1 << 21,
    VH_HOLDS_GROUND = 1 << 22 /* it keeps a foe for longer, and an aggressor looks further */
};

typedef struct vh_order_rules {
    vh_order_info info; /* of its parameters, only `target`, `path` and `stops` */
    vh_order_fn *execute;
    uint32_t traits;
} vh_order_rules;

/* Kind 0 has no traits and no answers. */
const vh_order_rules *vh_rules_of(uint32_t kind);

#endif
