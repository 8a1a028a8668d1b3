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

typedef struct vh_pilot {
    vh_surroundings surroundings;
} vh_pilot;

#endif
