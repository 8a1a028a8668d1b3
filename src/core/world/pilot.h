/* What a pilot above `basic` remembers. It is a slice of the pool, so that a fleet of basic pilots
 * pays nothing for it. The structs have no padding. */
#ifndef VH_WORLD_PILOT_H
#define VH_WORLD_PILOT_H

#include "voidhelm/base.h"

/* A pilot keeps track of only so many ships, which bounds the cost of every tactic. */
enum { VH_MOST_ENEMIES_TRACKED = 8, VH_MOST_FRIENDS_TRACKED = 6 };

/* The ships round it as of its last scan, the nearest first. Any of them may be gone since. */
typedef struct vh_surroundings {
    vh_id enemies[VH_MOST_ENEMIES_TRACKED], friends[VH_MOST_FRIENDS_TRACKED];
    uint32_t enemy_count, friend_count;
} vh_surroundings;

/* When the pilot will have noticed each thing that is new to it; 0 if there is none. */
typedef struct vh_attention {
    double target_at, attacker_at, threat_at;
    double loses_lock_at; /* unless that comes back into view */
} vh_attention;

typedef struct vh_teamwork {
    vh_id bait;           /* a target that it has stopped following */
    vh_id chaser, helper; /* it drags the first across the guns of the second */
    double bait_until, drag_until;
    double lured_for; /* the seconds for which its lock has kept out of reach */
    double pace;      /* the speed to which it keeps for its wing; 0 if it need not */
} vh_teamwork;

typedef struct vh_finishing {
    double quiet_since;   /* when it last saw the fight go on */
    double presses_until; /* it closes in, to end a stalemate */
} vh_finishing;

typedef struct vh_pilot {
    vh_surroundings surroundings;
    vh_attention attention;
    vh_teamwork teamwork;
    vh_finishing finishing;
} vh_pilot;

#endif
