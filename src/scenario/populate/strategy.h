/* Draws a built ship's strategy from the `shipwright` mappings that apply to it. */
#ifndef VH_SCENARIO_POPULATE_STRATEGY_H
#define VH_SCENARIO_POPULATE_STRATEGY_H

#include "scenario/read/model.h"

/* Draws from `seed` whatever the layers leave unset. Later layers override earlier ones. */
vh_strategy vhr_draw_strategy(const vhr_shipwright *const *layers, uint32_t count, uint64_t seed);

#endif
