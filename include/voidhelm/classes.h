/* Classes of ship: a hull, what its engines can do, and its hardpoints. */
#ifndef VOIDHELM_CLASSES_H
#define VOIDHELM_CLASSES_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a ship locks on its own. */
enum {
    VH_PURSUIT_FIGHTER = 0, /* the nearest enemy */
    VH_PURSUIT_BOMBER = 1,  /* capital and utility hulls; small craft only when they come close */
    VH_PURSUIT_CAPITAL = 2, /* as a bomber */
    VH_PURSUIT_UTILITY = 3  /* nothing */
};

enum {
    VH_FLIGHT_INERTIAL = 0, /* keeps its velocity, and turns round to brake */
    VH_FLIGHT_NAVAL = 1,    /* moves along its bow, like a boat */
    VH_FLIGHT_BUILT = 2     /* pushed by the engines of its layout: see vh_class_set_layout() */
};

typedef struct vh_hardpoint_def {
    vh_id weapon;
    vh_vec3 position;     /* of the muzzle, in the ship frame */
    double facing;        /* degrees from the bow: 90 is port, 270 starboard */
    double elevation;     /* degrees above the ship's plane, -90 to 90 */
    double arc;           /* degrees: the cone's whole width; 360 is a turret; default 30 */
    double traverse_rate; /* degrees a second; 0, the default, aims at once */
    vh_switch secondary;  /* it picks its own targets; a main weapon fires at the lock */
    uint32_t reserved;
} vh_hardpoint_def;

typedef struct vh_class_def {
    uint32_t pursuit_class;   /* VH_PURSUIT_*; default fighter */
    uint32_t flight;          /* VH_FLIGHT_*; default inertial */
    vh_switch drone;          /* out of ammunition, it rams a capital */
    uint32_t ports;           /* ships that can dock with it at once */
    double radius;            /* above 0; default 1 */
    double length;            /* above 0 the hull is a capsule: a spine this long, plus radius */
    double mass;              /* for the host's collisions; 0, the default, goes by volume */
    double hull;              /* hit points; above 0; default 100 */
    double shield;            /* hit points that are lost first */
    double shield_regen;      /* hit points a second */
    double max_speed;         /* 0 makes a fixed platform */
    double acceleration;      /* of the main engine */
    double strafe;            /* acceleration of an inertial ship in any direction */
    double turn_rate;         /* degrees a second */
    double roll_rate;         /* degrees a second; negative, the default, is turn_rate */
    double turn_acceleration; /* degrees a second squared; 0, the default, is unlimited */
    /* From the centre to the other's surface. At 0 it sees only what the host reveals. Negative,
     * the default, is the longest of: 8 times its longest weapon's range, 15 s of flight, and 10
     * times the hull's whole length. */
    double sensor_range;
    double cargo_space;
    const char *name;                   /* may be null */
    const vh_hardpoint_def *hardpoints; /* null when read back: see vh_class_get_hardpoint() */
    uint32_t hardpoint_count;
    uint32_t hardpoint_size; /* sizeof *hardpoints */
    /* vh_class_def_init() turns it on. Without it, weapons with a `sensor_range` of 0 are taken for
     * a mistake. */
    vh_switch is_initialised;
    uint32_t reserved;
    /* 1, the default; 2 for port and starboard; 4 for fore and aft too. They share `shield` and
     * `shield_regen` equally. */
    uint32_t shield_sides;
    uint32_t reserved_after_sides;
    double disabled_below; /* under this share of its hull a ship drifts, and does not fire */
    double energy;         /* the store from which shots draw; at 0, the default, they are free */
    double energy_regen;   /* energy a second */
    double heat_limit;     /* past it, the weapons are dead until the heat is at half; 0 is none */
    double cooling;        /* heat a second */
    /* Of an inertial or built ship: the share of its velocity that it loses each second. */
    double drag;
    /* An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is
     * `strafe`. */
    double reverse, lateral;
    double min_speed; /* a naval ship never flies slower, unless docked; at most max_speed */
    /* A boost multiplies acceleration and max_speed by `boost_factor` (default 1: none) for up to
     * `boost_duration` seconds, and refills from empty in `boost_recharge` seconds of rest. */
    double boost_factor;
    double boost_duration;
    double boost_recharge;
    /* What one ship is worth, in any unit; 0, the default, is unpriced. It changes no battle, and
     * weighs vh_sim_margin(). */
    double cost;
} vh_class_def;

VH_API void vh_hardpoint_def_init(vh_hardpoint_def *def, uint32_t size);
VH_API void vh_class_def_init(vh_class_def *def, uint32_t size);
VH_API vh_status vh_class_add(vh_world *world, const vh_class_def *def, uint32_t size,
                              vh_id *ship_class);

/* Changes every ship of the class. A hardpoint that keeps its index and its weapon keeps its
 * ammunition and readiness; any other starts full.
 *
 * With `hardpoints` null and `hardpoint_count` unchanged, as vh_class_get() gives them, the class
 * keeps its hardpoints. A built class keeps its layout, and all that follows from that. */
VH_API vh_status vh_class_update(vh_world *world, vh_id ship_class, const vh_class_def *def,
                                 uint32_t size);

/* Gives `mass`, `roll_rate` and `sensor_range` as worked out. One that was left to the library, and
 * goes back to vh_class_update() unchanged, is worked out afresh. */
VH_API vh_status vh_class_get(vh_world *world, vh_id ship_class, vh_class_def *def, uint32_t size);
VH_API vh_status vh_class_get_hardpoint(vh_world *world, vh_id ship_class, uint32_t index,
                                        vh_hardpoint_def *def, uint32_t size);

/* Refused while a ship or a station has it. */
VH_API vh_status vh_class_remove(vh_world *world, vh_id ship_class);

#ifdef __cplusplus
}
#endif
#endif
