/* The order queue. A ship carries out its first order; with none, it follows its stance. */
#ifndef VOIDHELM_ORDERS_H
#define VOIDHELM_ORDERS_H

#include "voidhelm/routes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* docs/reference/orders.md says what each does, as does vh_order_describe(). */
enum {
    VH_ORDER_NONE = 0,
    VH_ORDER_WAIT = 1,
    VH_ORDER_GOTO_POS = 2,
    VH_ORDER_ATTACK = 3,
    VH_ORDER_HOLD_COURSE = 4,
    VH_ORDER_NAV_PATH = 5,
    VH_ORDER_AIM = 6,
    VH_ORDER_APPROACH = 7,
    VH_ORDER_ATTACK_AREA = 8,
    VH_ORDER_ATTACK_HOLD = 9,
    VH_ORDER_ATTACK_NEAREST_TARGET = 10,
    VH_ORDER_ATTACK_STATION = 11,
    VH_ORDER_BOMBARD = 12,
    VH_ORDER_DOCK = 13,
    VH_ORDER_ESCORT = 14,
    VH_ORDER_FOLLOW = 15,
    VH_ORDER_GATE = 16,
    VH_ORDER_GATE_ON_STATION_DESTROYED = 17,
    VH_ORDER_GATE_ON_THREAT = 18,
    VH_ORDER_GOTO = 19,
    VH_ORDER_GUARD = 20,
    VH_ORDER_HOLD = 21,
    VH_ORDER_HOLD_AND_ATTACK = 22,
    VH_ORDER_LOOT = 23,
    VH_ORDER_MINE = 24,
    VH_ORDER_ORBIT = 25,
    VH_ORDER_ORBIT_EXACT = 26,
    VH_ORDER_ORBIT_PATROL = 27,
    VH_ORDER_PATROL = 28,
    VH_ORDER_SCAVENGE = 29,
    VH_ORDER_SENTRY = 30,
    VH_ORDER_TRADE_ROUTE = 31,
    VH_ORDER_TURN_TO = 32,
    VH_ORDER_WAIT_FOR_ENEMY = 33,
    VH_ORDER_WAIT_FOR_TARGET = 34,
    VH_ORDER_WAIT_FOR_THREAT = 35,
    VH_ORDER_WAIT_FOR_UNDOCK = 36,
    VH_ORDER_WANDER = 37,
    VH_ORDER_CUSTOM = 38, /* the host's own: see custom.h */
    VH_ORDER_SALVAGE = 39,
    VH_ORDER_DISABLE = 40,
    VH_ORDER_BOARD = 41,
    VH_ORDER_ATTACK_MOVE = 42
};

/* An `angle` that is left to the order. */
enum { VH_ANY_ANGLE = -1000000 };

/* An order ignores the fields that are not its parameters. */
typedef struct vh_order {
    uint32_t kind;   /* VH_ORDER_* */
    uint32_t code;   /* the host's own, to tell its custom orders apart */
    double duration; /* seconds after which it is done; negative, the default, is never */
    double speed;    /* a cap on cruising, above 0; negative, the default, is none */
    vh_id target;    /* a ship, an object, a squad or a group */
    vh_vec3 position;
    double radius;   /* above 0; negative, the default, is the order's own */
    double heading;  /* degrees */
    double distance; /* negative, the default, is the order's own */
    /* Degrees: an escort's bearing from its leader's bow (90 is port), or an orbit's mean anomaly
     * at time 0. VH_ANY_ANGLE, the default, shares the slots out; an orbit takes it for 0. */
    double angle;
    double period;       /* seconds for one orbit; negative, the default, is what suits the ship */
    double eccentricity; /* from 0 up to but not including 1 */
    double periapsis;    /* degrees: the heading from the target to the orbit's nearest point */
    double inclination;  /* degrees by which the orbit is tilted about its long axis; 3D only */
    double leave_chance; /* from 0 to 1, after each stop */
    /* The points of a path, or the stops of a tour. Null when read back: see vh_ship_read_path().
     */
    const vh_waypoint *path;
    uint32_t path_count;
    uint32_t path_size; /* sizeof *path */
    const void *spare;
} vh_order;

/* `position` has no default: an order that takes one is refused until you set it. */
VH_API void vh_order_init(vh_order *order, uint32_t size, uint32_t kind);

enum {
    VH_QUEUE_APPEND = 0,    /* after the orders that it has */
    VH_QUEUE_INTERRUPT = 1, /* before them; the present one starts again afterwards */
    VH_QUEUE_REPLACE = 2    /* instead of them; a count of 0 clears the queue */
};

/* `how` is a VH_QUEUE_*. Optional: `how`. */
VH_API vh_status vh_ship_give_orders(vh_world *world, vh_id ship, uint32_t how,
                                     const vh_order *orders, uint32_t count, uint32_t size);

/* Replaces the queue by one order with its defaults. `target` is 0 for an order that takes none.
 * An order that needs a position or a path is refused. Optional: `target`. */
VH_API vh_status vh_ship_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target);

/* The same, but after the orders that the ship has. Optional: `target`. */
VH_API vh_status vh_ship_append_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target);

/* While this is on, an order that is done goes to the back of the queue, unless its target is gone.
 * One that fails is dropped all the same. It starts off. */
VH_API vh_status vh_ship_set_repeat(vh_world *world, vh_id ship, vh_switch on);

/* Ends the present order, which must have begun, as VH_OUTCOME_DONE, _FAILED or _CANCELLED. */
VH_API vh_status vh_ship_end_order(vh_world *world, vh_id ship, uint32_t outcome);

/* The queue, from the present order on. */
VH_API vh_status vh_ship_read_orders(vh_world *world, vh_id ship, vh_order *orders,
                                     uint32_t capacity, uint32_t size, uint32_t *count);

/* The path of the order at `index` in the queue. */
VH_API vh_status vh_ship_read_path(vh_world *world, vh_id ship, uint32_t index,
                                   vh_waypoint *waypoints, uint32_t capacity, uint32_t size,
                                   uint32_t *count);

/* The fields of vh_order, as flags. Every order takes a duration and a speed. */
enum {
    VH_PARAMETER_DURATION = 1,
    VH_PARAMETER_SPEED = 2,
    VH_PARAMETER_TARGET = 4,
    VH_PARAMETER_POSITION = 8,
    VH_PARAMETER_RADIUS = 16,
    VH_PARAMETER_HEADING = 32,
    VH_PARAMETER_DISTANCE = 64,
    VH_PARAMETER_PATH = 128,
    VH_PARAMETER_ANGLE = 256,
    VH_PARAMETER_PERIOD = 512,
    VH_PARAMETER_ECCENTRICITY = 1024,
    VH_PARAMETER_PERIAPSIS = 2048,
    VH_PARAMETER_INCLINATION = 4096,
    VH_PARAMETER_STOPS = 8192, /* `path`, in which each point is a station, a planet or a carrier */
    VH_PARAMETER_LEAVE_CHANCE = 16384,
    VH_PARAMETER_CODE = 32768
};

/* What a ship does about an enemy, from least to most. */
enum {
    VH_REACTION_NONE = 0,
    VH_REACTION_MARK = 1,        /* locks it, and fires what bears */
    VH_REACTION_SECONDARIES = 2, /* fires its secondaries at it */
    VH_REACTION_DETER = 3,       /* turns to shoot, without closing */
    VH_REACTION_CHASE = 4
};

/* What a ship fires in passing, as flags. */
enum {
    VH_PASSING_MAINS = 1,      /* at the nearest enemy, when they happen to bear */
    VH_PASSING_SECONDARIES = 2 /* at targets of opportunity */
};

/* The strings are the library's own, and last for ever. */
typedef struct vh_order_info {
    uint32_t parameters; /* VH_PARAMETER_* flags: those that it takes */
    uint32_t required;   /* VH_PARAMETER_* flags: those among them that have no default */
    vh_switch targets_ships;
    uint32_t target_objects; /* 1 << VH_OBJECT_* for each kind that can be its target */
    uint32_t fires;          /* VH_PASSING_* flags */
    uint32_t when_attacked;  /* VH_REACTION_*: the most that it does by default */
    uint32_t on_threat;      /* VH_REACTION_*: the same, before it is attacked */
    uint32_t reserved;
    const char *name;
    const char *meaning;
    const char *done_when;   /* "" if only its duration ends it */
    const char *attack_rule; /* its default answers in words; "" for none */
    const char *threat_rule;
    const char *defaults; /* of its parameters, in words; may be "" */
} vh_order_info;

/* Kinds run from 1 up to and including this. */
VH_API uint32_t vh_order_kind_count(void);
VH_API vh_status vh_order_describe(uint32_t kind, vh_order_info *info, uint32_t size);

/* "goto_pos" and so on; "" for VH_ORDER_NONE and for a value that is not listed. */
VH_API const char *vh_order_name(uint32_t kind);

/* "deter" and so on; "" for a value that is not listed. */
VH_API const char *vh_reaction_name(uint32_t reaction);

#ifdef __cplusplus
}
#endif
#endif
