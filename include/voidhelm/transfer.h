/* Moving a ship into another world, as when it jumps to another star system. */
#ifndef VOIDHELM_TRANSFER_H
#define VOIDHELM_TRANSFER_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Maps an id to its counterpart in the other world. */
typedef struct vh_id_pair {
    vh_id from; /* may be stale, as is the id of a leader that went first */
    vh_id to;   /* of the same kind, ships and objects counting as one; or 0 for nothing */
} vh_id_pair;

/* All zero is the default. */
typedef struct vh_transfer_def {
    /* 0 keeps the ship's place and motion. Otherwise it gets the four vectors below, which are in
     * the other world's axes and work as in vh_ship_def. */
    vh_switch relocates;
    uint32_t reserved;
    vh_vec3 position;
    vh_vec3 velocity;
    vh_vec3 forward;
    vh_vec3 up;
    const vh_id_pair *pairs; /* what these do not list is found as by vh_world_find() */
    uint32_t pair_count;
    uint32_t pair_size; /* sizeof *pairs */
    const void *spare;
} vh_transfer_def;

/* Takes the ship out of `from` and adds it to `to`, where `arrival` is its id. `def` may be null.
 * A refusal changes neither world, and leaves its cause in both. An open VH_REQUEST_JUMP counts as
 * confirmed, so answer it only to refuse.
 *
 * The ship's class, its faction and a built ship's parts must have counterparts in `to`. It keeps
 * its name, tag, hull, shield, cargo, own settings, tags and priorities, host control, repeat,
 * layout and strategy, and stays in or out of play. It keeps its carrier, sight rules and places on
 * blacklists where those have counterparts. A hardpoint keeps its ammunition and readiness if its
 * index has the same weapon, by a pair or by name; any other starts full. Ships that are docked
 * with it stay behind.
 *
 * Its orders go with it, and the first begins afresh. One whose target has no counterpart that
 * suits it is dropped, with a VH_EVENT_ORDER_ENDED in `to` for VH_REASON_TARGET_GONE. So is one
 * whose whole path has none; otherwise only those points are left out. An escort that follows its
 * leader through a gate goes on escorting it.
 *
 * Positions and directions are turned into the axes of `to`, and flattened if that is 2D. Lengths
 * are not scaled. */
VH_API vh_status vh_ship_transfer(vh_world *from, vh_id ship, vh_world *to,
                                  const vh_transfer_def *def, uint32_t size, vh_id *arrival);

#ifdef __cplusplus
}
#endif
#endif
