/* A game's own orders. Queue a VH_ORDER_CUSTOM; when its VH_EVENT_ORDER_STARTED comes, say what the
 * ship is to do, as often as you like, and finish with vh_ship_end_order(). The ship still finds
 * routes, gives way, aims and fires and reacts as its settings say. */
#ifndef VOIDHELM_CUSTOM_H
#define VOIDHELM_CUSTOM_H

#include "voidhelm/orders.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_MOVE_STOP = 0,
    VH_MOVE_TO = 1,   /* to `position`, which moves on at `velocity`, and stays within `radius` */
    VH_MOVE_ALONG = 2 /* at `velocity` */
};

/* All zero stops the ship and holds its fire, which is also what it does until it is told. */
typedef struct vh_custom_intent {
    uint32_t move;       /* VH_MOVE_* */
    uint32_t fires;      /* VH_PASSING_* flags */
    uint32_t engagement; /* VH_REACTION_*: what it does about `target`; a chase overrides `move` */
    uint32_t when_attacked; /* VH_REACTION_*, unless react_to_attack says otherwise */
    /* A ship or an object; or 0. It counts as 0 once it is gone, while it is hidden, and while it
     * is less hostile than it has been since this intent was set. */
    vh_id target;
    vh_vec3 position;
    vh_vec3 velocity;
    vh_vec3 facing; /* for the bow, while thrust needs no other; or zero */
    double radius;  /* 0 is the setting arrival_radius */
} vh_custom_intent;

/* Refused unless the first order in the ship's queue is VH_ORDER_CUSTOM. */
VH_API vh_status vh_ship_set_intent(vh_world *world, vh_id ship, const vh_custom_intent *intent,
                                    uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
