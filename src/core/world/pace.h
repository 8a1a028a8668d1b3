/* The state of the levels of detail: when each ship next has work, and what its helm and guns go by
 * until it decides again. A world in which every ship decides in every tick keeps none of it. */
#ifndef VH_WORLD_PACE_H
#define VH_WORLD_PACE_H

#include "shared/array.h"
#include "voidhelm/base.h"

enum {
    VH_PACE_IS_WOKEN = 1,     /* something has happened that cannot wait for its next decision */
    VH_PACE_IS_DEFERRED = 2,  /* the budget has no room for it in this tick */
    VH_PACE_HAS_PHASE = 4,    /* it lets ticks pass between its decisions */
    VH_PACE_IGNORES_HITS = 8, /* it would fight on as it does, whoever hit it */
    VH_PACE_KEEPS_WAY = 16,   /* these four are as in its course and its intent */
    VH_PACE_FACES_SIDE_TARGET = 32,
    VH_PACE_FOE_IS_ORDERED = 64,
    VH_PACE_WATCHES_FOE = 128 /* its facing turns with the line to its foe */
};

/* One ship's schedule, and what is left of its last decision. A fleet has many, so times count from
 * `decided_at`, and a body is named by the low half of its id, or by VH_NO_INDEX. */
typedef struct vh_pace {
    double decided_at;
    float decides_after, steered_after, steers_after;
    uint32_t foe, side_target, target;
    float facing[3], slack, most_acceleration; /* the rest of its course is in its vh_steering */
    uint8_t fires, withholds;
    uint8_t flags;         /* VH_PACE_* */
    uint8_t is_in_traffic; /* its last check found something that it might hit */
} vh_pace;

/* Kept apart from the pace, since in most ticks this is all that is read of a ship. */
typedef struct vh_alarm {
    double time; /* the ship has nothing to do before this */
} vh_alarm;

typedef struct vh_point_of_interest {
    vh_vec3 position;
} vh_point_of_interest;

typedef struct vh_pacing {
    VH_ARRAY(vh_pace) paces;   /* by slot; or empty */
    VH_ARRAY(vh_alarm) alarms; /* likewise */
    VH_ARRAY(vh_point_of_interest) points_of_interest;
    uint64_t checked_at;   /* one more than the revision in which lost targets were last sought */
    uint32_t next_slot;    /* where the budget's round goes on */
    uint32_t ticks_waited; /* by a ship for its turn in that round */
} vh_pacing;

#endif
