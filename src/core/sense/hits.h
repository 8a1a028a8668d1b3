/* A ship's memory of being hit: by whom, and on which flank. */
#ifndef VH_SENSE_HITS_H
#define VH_SENSE_HITS_H

#include "core/world/ship.h"

/* The hit is in the library's axes, and its victim exists. */
void vh_remember_hit(vh_world *world, const vh_hit *hit);

/* The ship's vh_standing, which is created if it has none; null if memory ran out. */
vh_standing *vh_make_standing(vh_world *world, uint32_t slot);

/* The factor by which the flank hit counts have decayed since `memory->flank_hits_at`. */
double vh_hit_fade(const vh_memory *memory, double now, double half_life);

/* Prefetches what vh_remember_hit() will touch. `attacker` need not be a valid slot. */
void vh_prefetch_for_hit(const vh_world *world, uint32_t victim, uint32_t attacker);

#endif
