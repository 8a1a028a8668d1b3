/* Building whole ships through the API, and judging them with none of the library's own code. */
#ifndef TESTS_CORE_SHIPWRIGHT_YARD_H
#define TESTS_CORE_SHIPWRIGHT_YARD_H

#include "hosts.h"

enum { YARD_PILE = 2048 };

extern struct yard {
    vh_id core, engine, booster, gun, lance, plate, slab;
    vh_id pile[YARD_PILE];
    vh_placement ship[VH_MAX_PARTS];
    uint32_t motives[VH_MAX_PARTS];
    uint32_t pile_count, count;
} yard;

vh_id yard_weapon(double damage, double range);
vh_id yard_part(vh_part_def def);

/* Opens a world with the seven named parts. */
void yard_open(double wheel);

/* A bare core and an empty pile. */
void yard_clear(void);
void yard_heap(vh_id part, uint32_t count);
void yard_heap_mixed(void);

vh_strategy yard_strategy(uint64_t seed);
vh_build_step yard_choose(const vh_strategy *strategy, const vh_id *offer, uint32_t count);

/* Shuffles the pile, and builds on until nothing is chosen. */
void yard_build(vh_strategy strategy, uint32_t reach);

uint32_t yard_count(uint32_t role);
bool yard_is_sound(void);

/* The share of cells whose image holds the same part, facing the mirrored way. */
double yard_mirrored(uint32_t symmetry);

#endif
