/* A ship's memory of being hit: by whom, and on which flank. */
#ifndef VH_SENSE_HITS_H
#define VH_SENSE_HITS_H

#include "world/ship.h"

/* `attacker` may be null, and `direction` zero. */
void vh_remember_hit(vh_world *world, uint32_t slot, const vh_entity *attacker, vh_vec3 direction);

/* What is left now of each hit that was counted at `memory->flank_hits_at`. */
double vh_hit_fade(const vh_memory *memory, double now, double half_life);

#endif
