/* A ship's state for collision avoidance, giving way and getting unstuck. */
#ifndef VH_WORLD_AVOIDANCE_H
#define VH_WORLD_AVOIDANCE_H

#include "voidhelm/base.h"

#include <stdbool.h>

/* How closely a ship that is avoiding keeps to the velocity that it has chosen. */
enum { VH_AVOIDS_EXACTLY = 1, VH_AVOIDS_LOOSELY };

/* What a ship that is stuck does about it. */
enum { VH_NOT_STUCK, VH_PRESSES_ON, VH_BACKS_OFF };

/* Crowding levels. Each halves how far ahead a ship looks for neighbours. At VH_BUSY_CROWDING it
 * sees only as far as its avoidance horizon. */
enum { VH_BUSY_CROWDING = 2, VH_MOST_CROWDING = 6 };

static inline bool vh_is_in_dense_crowd(uint32_t crowding)
{
    return crowding > VH_BUSY_CROWDING;
}

/* Read every tick. */
typedef struct vh_avoidance {
    double next_check;
    vh_vec3 velocity;          /* that it steers for while avoiding */
    float checked_velocity[3]; /* that it wanted at its last check */
    uint8_t is_avoiding;       /* 0, or VH_AVOIDS_* */
    uint8_t is_giving_way, is_timing_stuck;
    uint8_t remedy; /* VH_NOT_STUCK and so on */
} vh_avoidance;

/* Read only while something is in its way. */
typedef struct vh_traffic {
    double avoids_until; /* a fighting ship holds its avoidance velocity until then */
    vh_id avoided, gives_way_to;
    double slowed_until, crowded_until;
    float most_speed, veer; /* to give way; the veer is the sine of a turn to starboard */
    vh_vec3 held_at;        /* where it last made headway */
    float held_for;         /* seconds since then */
    uint32_t times_stuck;
    double remedy_until;
} vh_traffic;

#endif
