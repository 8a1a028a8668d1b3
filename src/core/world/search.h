/* Range queries on the spatial hash. */
#ifndef VH_WORLD_SEARCH_H
#define VH_WORLD_SEARCH_H

#include "core/world/grid.h"
#include "core/world/rows_find.h"

/* What each result takes from the search's allowance, where testing a body takes 1. */
enum { VH_COST_OF_YIELD = 12 };

/* Room for the nodes that wait during a descent of the deepest tree. */
enum { VH_GRID_STACK = 192 };

/* An iterator over every item that is in one of the categories and may be within `reach` of a point
 * or a segment, until its allowance of work is spent. Where there are many, roughly the nearest
 * come first. The caller tests them exactly. */
typedef struct vh_search {
    double reach; /* may be lowered on the way */
    const vh_grid *grid;
    vh_vec3 centre, half, span;
    uint64_t categories;
    bool is_segment, is_in_dense_cell;
    int32_t work;                          /* that is left */
    uint32_t next, left, wrap_at, wrap_to; /* in the cell that is being read */
    uint32_t turn;
    uint32_t depth;
    uint32_t stack[VH_GRID_STACK];
    vh_row_results row_results; /* from the rows, and not yet yielded */
} vh_search;

/* `turn` rotates where a crowded cell is first read, so that a search which runs out of work does
 * not always miss the same bodies. */
void vh_search_begin(vh_search *search, const vh_grid *grid, vh_vec3 start, vh_vec3 span,
                     double reach, uint64_t categories, uint32_t turn);

/* For a caller that must miss nothing, and counts the work itself. */
static inline void vh_search_without_limit(vh_search *search)
{
    search->work = INT32_MAX;
}

/* The work done since vh_search_without_limit(). */
static inline uint64_t vh_search_work_done(const vh_search *search)
{
    return (uint64_t)((int64_t)INT32_MAX - search->work);
}

/* The slow path of vh_search_next(). */
bool vh_search_tree(vh_search *search, uint32_t *found);

static inline bool vh_search_next(vh_search *search, uint32_t *index)
{
    if (search->row_results.count == 0)
        return (search->depth > 0 || search->left > 0) && vh_search_tree(search, index);
    *index = search->row_results.indices[--search->row_results.count];
    search->work -= VH_COST_OF_YIELD;
    return true;
}

#endif
