/* The output of vh_world_think(): how each ship thrusts, turns and fires. Each list comes by rising
 * vh_id_index(). */
#ifndef VOIDHELM_COMMANDS_H
#define VOIDHELM_COMMANDS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A ship's movement for this tick, in three equivalent forms. A host uses whichever suits its
 * physics. */
typedef struct vh_command {
    vh_id ship;
    uint64_t tag;

    /* As a pilot's controls, each from -1 to 1 of what the class can do. A built ship's are in
     * vh_world_read_throttles() instead. */
    double throttle; /* the main engine; only a naval ship goes below 0, to shed speed */
    /* In the ship frame, and at most 1 long. Forward it is a share of the class's `strafe`, astern
     * of its `reverse`, and across of its `lateral`. */
    vh_vec3 strafe;
    double yaw;   /* of turn_rate; positive swings the bow to port */
    double pitch; /* of turn_rate; positive lifts the bow. With yaw, at most 1 long */
    double roll;  /* of roll_rate; positive lifts the port side */

    /* As the motion that those controls give, within the class's limits. A naval ship's velocity
     * swings round with its bow; `acceleration` is only its change of speed. It is the thrust
     * alone: the host adds drag and gravity. */
    vh_vec3 acceleration;
    vh_vec3 spin;              /* radians a second, as in vh_body */
    vh_vec3 spin_acceleration; /* radians a second squared, toward that spin */

    /* As what the ship is trying to reach, for a host with a controller of its own. */
    vh_vec3 velocity;
    vh_vec3 forward;
    vh_vec3 up;

    /* One more control. While it is on, the ship's acceleration and max_speed are multiplied by
     * its boost_factor: `throttle` is a share of that, and `acceleration` includes it. */
    vh_switch boost;
    uint32_t reserved;
} vh_command;

/* One for each ship that was in play at the latest think, unless it has VH_HOST_HELM. */
VH_API vh_status vh_world_read_commands(vh_world *world, vh_command *commands, uint32_t capacity,
                                        uint32_t size, uint32_t *count);

/* The same for the ships whose vh_id_index() is at least `begin_index` and below `end_index`, so
 * that a large fleet can be read through a small buffer. It starts no jobs, and unless it refuses
 * it changes nothing, so the host's own jobs may call it at the same time. */
VH_API vh_status vh_world_read_command_range(vh_world *world, uint32_t begin_index,
                                             uint32_t end_index, vh_command *commands,
                                             uint32_t capacity, uint32_t size, uint32_t *count);

/* Its first fields are a vh_shot, so an array of these can go to vh_world_report_shots(). */
typedef struct vh_aim {
    vh_id ship;
    uint32_t hardpoint;
    uint32_t shots; /* to fire now; above 1 only when the reload is shorter than the tick */
    uint64_t tag;   /* the ship's */
    vh_id weapon;
    vh_id target;         /* a ship or an object; or 0 */
    uint64_t guided_shot; /* the key of the guided shot that it aims at instead; or 0 */
    vh_vec3 muzzle;       /* where the shot starts */
    vh_vec3 direction;    /* unit, within the arc, and leading the target */
    /* Degrees: the whole width of the cone round `direction` in which the host is to scatter each
     * shot. The library adds no scatter, but allows for it when it keeps shots clear of friends. */
    double spread;
} vh_aim;

/* The hardpoints that fire now. */
VH_API vh_status vh_world_read_triggers(vh_world *world, vh_aim *aims, uint32_t capacity,
                                        uint32_t size, uint32_t *count);

/* Every hardpoint in play, firing or not: for drawing turrets, and for a player's guns. */
VH_API vh_status vh_world_read_aims(vh_world *world, vh_aim *aims, uint32_t capacity, uint32_t size,
                                    uint32_t *count);

/* The same for one ship or station. */
VH_API vh_status vh_ship_read_aims(vh_world *world, vh_id ship, vh_aim *aims, uint32_t capacity,
                                   uint32_t size, uint32_t *count);

/* Where the hardpoint must aim to hit a ship or an object, whatever its arc and range: the place
 * for a player's lead marker. */
VH_API vh_status vh_ship_get_lead(vh_world *world, vh_id ship, uint32_t hardpoint, vh_id target,
                                  vh_vec3 *point);

#ifdef __cplusplus
}
#endif
#endif
