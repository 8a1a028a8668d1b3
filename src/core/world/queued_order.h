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

/* Why a ship has an order. Any but its own is its share of its squad's, and is alone in its queue.
 */
enum {
    VH_DUTY_OWN,
    VH_DUTY_SQUAD, /* it carries out the squad's order */
    VH_DUTY_IDLE   /* the squad has none, or the ship has ended its part */
};

typedef struct vh_queued_order {
    vh_order order;  /* in the library's axes, and without its path */
    vh_slice path;   /* of vh_waypoint */
    vh_slice custom; /* one vh_custom_order */
    vh_slice next;
    vh_id group;   /* that was given as the target; `order.target` is then one of its members */
    uint32_t duty; /* VH_DUTY_* */
    uint32_t spare;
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
    vh_id next_target;    /* the member of `group` that the serial step is to make the target */
    uint64_t unfit_parts; /* a bit for each kind of part, modulo 64, that does not fit the ship as
                             it is */
    vh_formation_slot place;
    uint8_t phase, failures;
    uint8_t found_no_route; /* there was no way to its mark */
    uint8_t is_leaving_by_gate;
    uint8_t is_engaged; /* a squad's member is near enough to its foe to leave its slot */
    uint8_t reserved[3];
} vh_queued_order;

/* The target as it was given. */
static inline vh_id vh_given_target(const vh_queued_order *queued)
{
    return queued->group ? queued->group : queued->order.target;
}

#endif
