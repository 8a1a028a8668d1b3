/* The spatial hash. Bodies are sorted into cells, and cells into ever coarser ones up to a single
 * root. Each keeps the tight box of what it holds and the union of their marks, so a search skips
 * whole regions that are too far or hold nothing that it wants. A small search reads the
 * rows of cells around it instead (rows.h). Bodies that are large for a cell have a
 * tree of their own, so that one planet does not widen every search. */
#ifndef VH_WORLD_GRID_H
#define VH_WORLD_GRID_H

#include "core/world/rows.h"

enum { VH_GRID_STACK = 192, VH_CROWDED_CELL = 64 };

typedef struct vh_grid_node {
    vh_vec3 centre, half; /* of its box */
    uint64_t categories;
    uint32_t first; /* of its entries: in `order` if it is a cell, else in `children` */
    uint32_t count : 30;
    uint32_t is_cell : 1;
    uint32_t is_dense : 1; /* a cell of which a search reads only a sample */
} vh_grid_node;

typedef struct vh_grid {
    VH_ARRAY(vh_grid_item) items; /* the owner fills this, and then builds */
    VH_ARRAY(uint32_t) order;     /* of the items, cell by cell */
    VH_ARRAY(vh_grid_node) nodes;
    VH_ARRAY(uint32_t) children; /* of the coarser nodes */
    vh_rows rows;                /* of the bodies that are not large */
    VH_ARRAY(uint64_t) keys;     /* scratch, as are the next two */
    VH_ARRAY(uint32_t) table;
    VH_ARRAY(uint32_t) parents;
    vh_grid_node dense_cells; /* the box round the cells that are heaps, and how many those are */
    uint32_t small_root, large_root;
    double cell;
    double drift;     /* no body is further than this from where it was sorted */
    uint64_t changes; /* counts its builds, and the bodies that have gone since */
    bool has_avx2;
} vh_grid;

bool vh_grid_reserve(vh_grid *grid, const vh_allocator *allocator, uint32_t items);
void vh_grid_release(vh_grid *grid, const vh_allocator *allocator);
void vh_grid_build(vh_grid *grid, double cell, bool has_avx2);

/* The work of one search. It keeps a tick linear when thousands of ships stand at one point. */
enum { VH_SEARCH_ALLOWANCE = 3072, VH_COST_OF_YIELD = 12 };

/* Yields every item that has one of the marks and may be within `reach` of a point or a segment,
 * until its allowance of work is spent. Where there are many, roughly the nearest come first. The
 * caller tests them exactly. */
typedef struct vh_search {
    double reach; /* may be lowered on the way */
    const vh_grid *grid;
    vh_vec3 centre, half, span;
    uint64_t categories;
    bool is_segment, is_in_dense_cell;
    int32_t work;
    uint32_t next, left, wrap_at, wrap_to; /* in the cell that is being read */
    uint32_t turn;
    uint32_t depth;
    uint32_t stack[VH_GRID_STACK];
    vh_finds finds; /* from the rows, and not yet yielded */
} vh_search;

/* `turn` rotates where a crowded cell is first read, so that a search which runs out of work does
 * not always miss the same bodies. */
void vh_search_begin(vh_search *search, const vh_grid *grid, vh_vec3 start, vh_vec3 span,
                     double reach, uint64_t categories, uint32_t turn);
bool vh_search_tree(vh_search *search, uint32_t *found);

static inline bool vh_search_next(vh_search *search, uint32_t *index)
{
    if (search->finds.count == 0)
        return (search->depth > 0 || search->left > 0) && vh_search_tree(search, index);
    *index = search->finds.indices[--search->finds.count];
    search->work -= VH_COST_OF_YIELD;
    return true;
}

#endif
