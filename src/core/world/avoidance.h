/* What a ship remembers of the traffic round it. */
#ifndef VH_WORLD_AVOIDANCE_H
#define VH_WORLD_AVOIDANCE_H

#include "voidhelm/base.h"

#include <stdbool.h>

/* What a ship that is stuck does about it. */
enum { VH_UNSTUCK, VH_PRESSES_ON, VH_BACKS_OFF };

/* From the first on it sees only as far as it dodges; each further step halves that. */
enum { VH_BUSY_CROWDING = 2, VH_MOST_CROWDING = 6 };

static inline bool vh_is_in_dense_crowd(uint32_t crowding)
{
    return crowding > VH_BUSY_CROWDING;
}

/* Read every tick. */
typedef struct vh_avoidance {
    double next_check;
    vh_vec3 velocity;          /* the velocity that it takes instead */
    float checked_velocity[3]; /* the velocity that it wanted at its last look */
    uint8_t is_avoiding, is_giving_way, is_watching_headway;
    uint8_t remedy; /* VH_UNSTUCK and so on */
} vh_avoidance;

/* Read only while something is in its way. */
typedef struct vh_traffic {
    double avoids_until; /* in a fight */
    vh_id avoided, gives_way_to;
    double slowed_until, crowded_until;
    float most_speed, veer; /* to give way; the veer is the sine of a turn to starboard */
    vh_vec3 held_at;        /* where it last made headway */
    float held_for;
    uint32_t times_stuck;
    double remedy_until;
} vh_traffic;

#endif
