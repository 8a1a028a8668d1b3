/* What a world keeps about energy, heat, magazines and missile locks. It is apart from the ships,
 * so that a ship whose weapons have no such rule takes no room for it. */
#ifndef VH_WORLD_FIRE_CONTROL_STATE_H
#define VH_WORLD_FIRE_CONTROL_STATE_H

#include "shared/pool.h"

/* The two things that shots use up and time gives back: energy, and the room below the heat limit.
 */
enum { VH_STORE_ENERGY, VH_STORE_HEAT, VH_STORE_KINDS };

typedef struct vh_store_state {
    double used; /* the energy that is missing, or the heat, as of `at` */
    double at;
} vh_store_state;

/* What one hardpoint has beside its vh_mount. */
typedef struct vh_gun_state {
    uint64_t key; /* with `weapon`, finds the hardpoint again after a refit */
    vh_id weapon;
    uint64_t held;              /* the id of the target, or the key of the guided shot; or 0 */
    double held_since, held_at; /* when that was first and last seen in arc and range */
    uint32_t fired;             /* from its magazine */
    uint32_t reserved;
} vh_gun_state;

typedef struct vh_fire_control {
    vh_id ship;    /* stale, or 0, if the slot's ship has no fire control */
    vh_slice guns; /* of vh_gun_state */
    vh_store_state stores[VH_STORE_KINDS];
    uint64_t idle_guns; /* a bit for each hardpoint that is of no use against `foe` for now */
    vh_id foe;
    double least_left, progressed_at; /* the fewest hit points seen on `foe`, and when */
    uint32_t is_overheated;
    uint32_t has_lock_times;
} vh_fire_control;

#endif
