/* The spatial hash. Bodies are sorted into cells, and cells into ever coarser nodes up to a single
 * root. Each node keeps the tight box of what it holds and the union of their categories, so a
 * search (search.h) skips whole regions that are too far or hold nothing that it wants. A small
 * search reads the rows of cells round it instead (rows.h). Bodies that are large for a cell have a
 * tree of their own, so that one planet does not widen every search. */
#ifndef VH_WORLD_GRID_H
#define VH_WORLD_GRID_H

#include "core/world/rows.h"

/* A cell with more bodies than this is split, or marked as dense if that would not help. */
enum { VH_CROWDED_CELL = 64 };

/* The work that one search may do. The limit keeps a tick linear when thousands of ships stand at
 * one point. */
enum { VH_SEARCH_ALLOWANCE = 3072 };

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
    /* Empty; or for each item, half the axis-aligned box round it. A long wall fills very little of
     * its sphere. */
    VH_ARRAY(vh_vec3) halves;
    VH_ARRAY(uint32_t) order; /* of the items, cell by cell */
    VH_ARRAY(vh_grid_node) nodes;
    VH_ARRAY(uint32_t) children; /* of the coarser nodes */
    vh_rows rows;                /* of the bodies that are not large */
    VH_ARRAY(uint64_t) keys;     /* scratch, as are the next two */
    VH_ARRAY(uint32_t) table;
    VH_ARRAY(uint32_t) parents;
    vh_grid_node dense_cells; /* the box round all dense cells, and their number */
    uint32_t small_root, large_root;
    double cell;
    double drift;     /* no body is further than this from where it was sorted */
    uint64_t changes; /* counts its builds, and the bodies that have gone since */
    bool has_avx2;
    uint8_t reserved[7];
} vh_grid;

bool vh_grid_reserve(vh_grid *grid, const vh_allocator *allocator, uint32_t items);
void vh_grid_release(vh_grid *grid, const vh_allocator *allocator);
void vh_grid_build(vh_grid *grid, double cell, bool has_avx2);

/* Builds it again from its items as they stand, without counting that as a change. */
void vh_grid_rebuild(vh_grid *grid, bool has_avx2);

#endif
