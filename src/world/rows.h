/* The quick way into a grid's finest cells. They are folded onto a small block, and its bodies are
 * packed in the block's order, so the cells of one row are one stretch of an array. Positions are
 * whole numbers that wrap round, which makes them as fine far from the origin as near it. Cells
 * that fold onto each other cost time, but hide nothing. */
#ifndef VH_WORLD_ROWS_H
#define VH_WORLD_ROWS_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/quad.h"

/* Four bodies in one cache line's worth, in 4,096ths of a cell. */
typedef struct vh_row_pack {
    uint32_t along[3][VH_LANES];
    float radii[VH_LANES];
} vh_row_pack;

typedef struct vh_row_label {
    uint64_t marks;
    uint32_t index, reserved;
} vh_row_label;

typedef struct vh_rows {
    VH_ARRAY(vh_row_pack) packs;
    VH_ARRAY(vh_row_label) labels; /* in the order of the packs */
    VH_ARRAY(uint32_t) starts;     /* of each cell's bodies, and then their end */
    uint32_t bits[3];              /* the block is 2^bits cells long on each axis */
    uint32_t shift;                /* is added to every x */
    double scale;                  /* from lengths to 4,096ths */
    double largest;                /* radius */
} vh_rows;

typedef struct vh_grid_item {
    vh_vec3 position;
    uint64_t marks; /* what it is, as bits whose meaning is the owner's */
    float radius;
    uint32_t index;
} vh_grid_item;

bool vh_rows_reserve(vh_rows *rows, const vh_allocator *allocator, uint32_t items);
void vh_rows_release(vh_rows *rows, const vh_allocator *allocator);

/* Takes the `count` items that `chosen` names. `scratch` has a place for each. */
void vh_rows_build(vh_rows *rows, const vh_grid_item *items, const uint32_t *chosen, uint32_t count,
                   double cell, uint32_t *scratch);

enum { VH_MOST_FINDS = 160 };

typedef struct vh_finds {
    uint32_t count;
    uint32_t read; /* packs, as a measure of the work */
    uint32_t indices[VH_MOST_FINDS + 1];
} vh_finds;

/* Lists every body that has one of the marks and whose surface is within `reach` of the segment,
 * with perhaps some that are a hair further. False, with nothing found, if that is too wide or too
 * crowded a place to read whole. */
bool vh_rows_find(const vh_rows *rows, vh_vec3 start, vh_vec3 span, double reach, uint64_t marks,
                  vh_finds *finds);

#endif
