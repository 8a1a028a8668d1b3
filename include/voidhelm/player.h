/* Calls for a ship that a player flies: firing, testing a shot, and turning toward a direction.
 * They go by the state that the host last gave, and need no think before them. */
#ifndef VOIDHELM_PLAYER_H
#define VOIDHELM_PLAYER_H

#include "voidhelm/commands.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where a player points a hardpoint. It leads `target` if that brings it within its arc. Otherwise
 * it points along `direction`, as near as its arc allows. Its traverse_rate is the host's to apply.
 */
typedef struct vh_player_aim {
    vh_id ship;
    uint32_t hardpoint;
    uint32_t reserved;
    vh_id target;      /* a ship or an object; or 0. One that is gone counts as 0 */
    vh_vec3 direction; /* of any length; zero is the middle of the arc */
} vh_player_aim;

/* Pulls the trigger of a ship that has VH_HOST_TRIGGERS: call it in each frame in which the button
 * is down. The host fires `aim->shots`, which is 0 while the hardpoint is reloading or empty, and
 * does not report them, for they are counted already. Under the simulator, use vh_sim_fire()
 * instead. */
VH_API vh_status vh_ship_fire(vh_world *world, const vh_player_aim *wanted, uint32_t wanted_size,
                              vh_aim *aim, uint32_t size);

typedef struct vh_shot_check {
    /* It has reloaded, has ammunition, energy and a lock, and is not overheated. */
    vh_switch is_ready;
    vh_switch in_arc;   /* the lead on the target is; with no target, the direction */
    vh_switch in_reach; /* the target is within the weapon's range; off with no target */
    uint32_t reserved;
    /* The first ship or solid object, other than the target, that a straight shot would strike
     * before it got there or ran out of range; 0 if the line is clear. */
    vh_id in_the_way;
    vh_vec3 muzzle, direction; /* as vh_ship_fire() would give them */
    double lock_in;  /* seconds for which the target must still be held, by the `lock_time` */
    uint32_t loaded; /* shots left before the weapon's next `magazine_reload`; 0 if it has none */
    uint32_t unused;
} vh_shot_check;

/* What a shot would do, for a gunsight or a safety catch. It works for any ship or armed station,
 * and changes nothing. The search for what is in the way is linear. */
VH_API vh_status vh_ship_check_shot(vh_world *world, const vh_player_aim *wanted,
                                    uint32_t wanted_size, vh_shot_check *result, uint32_t size);

/* The command with which the ship's own helm would, over the next `dt` seconds, swing its bow
 * toward `forward` and roll upright: for steering by mouse or stick. A zero `forward` stops the
 * turn. It has no thrust, so add the player's own. It can go to vh_sim_steer(). It changes nothing.
 */
VH_API vh_status vh_ship_turn_toward(vh_world *world, vh_id ship, const vh_vec3 *forward, double dt,
                                     vh_command *command, uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
