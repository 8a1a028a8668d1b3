/* The fast path for range queries that cover only a few cells. */
#ifndef VH_WORLD_ROWS_FIND_H
#define VH_WORLD_ROWS_FIND_H

#include "core/world/rows.h"

/* A query with more results is left to the tree, which yields the nearest first. */
enum { VH_MOST_FINDS = 160 };

typedef struct vh_row_results {
    uint32_t count;
    uint32_t read; /* bodies tested, in fours, as a measure of the work */
    uint32_t indices[VH_MOST_FINDS];
} vh_row_results;

/* Lists every body in one of the categories whose surface is within `reach` of the segment, and
 * perhaps some that are slightly further. False, with nothing found, if the region is too wide or
 * too crowded to read whole. */
bool vh_rows_find(const vh_rows *rows, vh_vec3 start, vh_vec3 span, double reach,
                  uint64_t categories, vh_row_results *row_results);
VH_DECLARE_AVX2(vh_rows_find);

#endif
