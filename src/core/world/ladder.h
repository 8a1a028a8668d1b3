/* The ladder of pilots: the row of settings that each word of the setting `pilot` stands for. */
#ifndef VH_WORLD_LADDER_H
#define VH_WORLD_LADDER_H

#include "core/world/settings.h"

/* One setting of the rows. The basic pilot has the setting's default. */
typedef struct vh_ladder_column {
    uint32_t key;
    double values[VH_PILOT_ACE]; /* from rookie to ace */
} vh_ladder_column;

/* Null past the last. */
const vh_ladder_column *vh_ladder_column_at(uint32_t index);

#endif
