/* Building whole ships through the API, and judging them with none of the library's own code. */
#ifndef TESTS_CORE_SUPPORT_BUILDER_H
#define TESTS_CORE_SUPPORT_BUILDER_H

#include "support/game.h"

enum { MAX_PILE = 2048 };

extern struct builder {
    vh_id core, engine, booster, gun, lance, plate, slab;
    vh_id pile[MAX_PILE];
    vh_placement ship[VH_MAX_PARTS];
    uint32_t motives[VH_MAX_PARTS];
    uint32_t pile_count, count;
} builder;

vh_id builder_weapon(double damage, double range);
vh_id builder_part(vh_part_def def);

/* Opens a world with the seven named parts. */
void builder_open(double wheel);

/* A bare core and an empty pile. */
void builder_clear(void);
void builder_add_to_pile(vh_id part, uint32_t count);
void builder_add_mixed_pile(void);

vh_strategy builder_strategy(uint64_t seed);
vh_build_step builder_choose(const vh_strategy *strategy, const vh_id *offer, uint32_t count);

/* Shuffles the pile, and builds on until nothing is chosen. */
void builder_build(vh_strategy strategy, uint32_t reach);

uint32_t builder_count(uint32_t role);
bool builder_is_sound(void);

/* The share of cells whose image holds the same part, facing the mirrored way. */
double builder_mirrored(uint32_t symmetry);

#endif
