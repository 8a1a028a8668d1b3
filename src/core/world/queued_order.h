/* An order in a ship's queue. */
#ifndef VH_WORLD_QUEUED_ORDER_H
#define VH_WORLD_QUEUED_ORDER_H

#include "core/world/wing.h"
#include "shared/pool.h"
#include "voidhelm/custom.h"

typedef struct vh_custom_order {
    vh_custom_intent intent;
    double given_at;
} vh_custom_order;

typedef struct vh_queued_order {
    vh_order order;  /* in the library's axes, and without its path */
    vh_slice path;   /* of vh_waypoint */
    vh_slice custom; /* one vh_custom_order */
    vh_slice next;
    /* Since the order was given, its target has been an enemy; and has always been a friend. An
     * attack on a friend or a neutral is meant, but one on a target that becomes so is not. */
    uint32_t targets_enemy, targets_friend;
    uint32_t targets_wreck; /* it was one already, so that becoming one is not its end */

    /* From here on, all starts afresh whenever the order begins. */
    uint32_t step;
    vh_vec3 start;   /* where the ship was; in an attack, where it last knew its target to be */
    vh_vec3 bearing; /* its heading as a direction */
    double began_at, until;
    uint64_t random; /* apart from the ship's, so that being shot at does not change its path */
    vh_id subject;   /* what it is dealing with now */
    vh_id skipped;   /* the last that it could not deal with */
    double retry_at, last_gaining_at;
    double heard_at, called_at, last_hit_at;
    vh_id call_foe;
    uint64_t unfit_parts; /* a bit for each kind of part, modulo 64, that does not fit the ship as
                             it is */
    vh_formation_slot place;
    uint8_t phase, failures;
    uint8_t found_no_route; /* there was no way to its mark */
    uint8_t is_leaving_by_gate;
    uint8_t reserved[4];
} vh_queued_order;

#endif
