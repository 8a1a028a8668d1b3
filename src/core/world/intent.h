/* The small plain values that the stages of a tick hand on. Orders yield an intent, combat
 * refines its motion, navigation turns that into a course, and the helm flies the course. */
#ifndef VH_WORLD_INTENT_H
#define VH_WORLD_INTENT_H

#include "core/world/world.h"

/* Where to go, and how to hold the hull on the way. */
typedef struct vh_motion {
    bool arrives;     /* at `goal`, which moves at `velocity`; else it just takes up `velocity` */
    bool keeps_way;   /* a naval ship does not slow down to turn */
    bool halts;       /* `velocity` falls to zero at the goal, though `arrives` is off */
    bool must_arrive; /* with no route to the goal, its order fails */
    vh_vec3 goal;     /* also shown as the point that it steers for */
    vh_vec3 velocity;
    double tolerance;  /* how near to the goal it must stop */
    double cruise;     /* the most speed to use */
    double exit_speed; /* at which it may pass through the goal; 0 stops there */
    vh_vec3 facing;    /* for the bow, when the engine can spare it; or zero */
    vh_vec3 up;        /* or zero for upright */
    double slack;      /* the error of velocity that it accepts to keep `facing` */
    vh_id alongside;   /* what it means to come very near to; or 0 */
} vh_motion;

/* How far a ship goes out of its way for its foe. */
typedef enum vh_engagement {
    VH_ENGAGE_NONE = VH_REACTION_NONE,
    VH_ENGAGE_MARK = VH_REACTION_MARK,
    VH_ENGAGE_SECONDARIES = VH_REACTION_SECONDARIES,
    VH_ENGAGE_DETER = VH_REACTION_DETER,
    VH_ENGAGE_CHASE = VH_REACTION_CHASE
} vh_engagement;

/* What a ship may fire at besides its foe. */
enum {
    VH_FIRES_MAINS = 1,       /* main weapons, at the nearest enemy when they happen to bear */
    VH_FIRES_SECONDARIES = 2, /* at targets of opportunity */
    VH_FIRES_FIRST = 4,       /* which include enemies that have not fired */
    VH_FIRES_AT_MISSILES = 8,
    VH_FIRES_AT_CLOSE_CRAFT = 16 /* main weapons that cannot reach the lock */
};

typedef struct vh_intent {
    vh_motion motion;
    const vh_entity *foe; /* named by the order or a reaction, or picked by the ship; or null */
    vh_engagement engagement;
    uint32_t lock_reason;    /* why the foe is to be locked; none if it is only shot at */
    uint32_t fires;          /* VH_FIRES_* */
    uint32_t withholds;      /* VH_FIRES_MAINS and _SECONDARIES: those that spare even the foe */
    const vh_entity *target; /* the order's; or null */
    const vh_entity *side_target; /* an attacker to deter while the order keeps its own foe */
    bool faces_side_target;       /* toward `side_target`; else only the secondaries fire at it */
    uint8_t when_attacked;        /* VH_REACTION_*: the order's own answer, as things stand */
    bool leaves_port;             /* though it has nowhere to go */
    bool keeps_from_stations;
    vh_id port;   /* the station or carrier at which it wants a port; or 0 */
    bool hunts;   /* it picks its own fights */
    bool is_free; /* it has no order, and is not passive */
} vh_intent;

/* What the helm is to do this tick. */
typedef struct vh_course {
    vh_vec3 velocity;
    double most_acceleration; /* for braking that is to end at the goal, and not before */
    vh_vec3 facing, up;
    double slack;
    bool keeps_way;
} vh_course;

#endif
