/* A flat copy of a grid's finest cells, for small searches. Cell coordinates wrap round a small
 * block, and bodies are stored in the block's order, so a row of cells is one range of an array.
 * Positions are fixed point and wrap too, which makes them as precise far from the origin as near
 * it. Cells that wrap onto each other cost time, but hide nothing. */
#ifndef VH_WORLD_ROWS_H
#define VH_WORLD_ROWS_H

#include "core/base/geometry.h"
#include "shared/array.h"
#include "shared/simd.h"

/* The fraction bits of a position; the bodies in a pack; the bits of `traits` left for kinds. */
enum { VH_ROW_FRACTION = 12, VH_PACK = 8, VH_ROW_KINDS = 32 - VH_ROW_FRACTION };

/* Bodies laid out for SIMD, a field at a time. Lengths are in 4,096ths of a cell. */
typedef struct vh_row_pack {
    uint32_t along[3][VH_PACK];
    uint32_t traits[VH_PACK]; /* the radius, and above that a bit for its kind */
} vh_row_pack;

/* Bodies with equal categories are of one kind, so that one bit stands for all 64. If the kinds run
 * out, the rest share the last. */
typedef struct vh_rows {
    VH_ARRAY(vh_row_pack) packs;
    VH_ARRAY(uint32_t) indices;           /* in the order of the packs */
    VH_ARRAY(uint64_t) shared_categories; /* the same, but only those of the last kind are set */
    VH_ARRAY(uint32_t) starts;            /* of each cell's bodies, and then their end */
    uint64_t kinds[VH_ROW_KINDS];         /* the categories of each */
    uint32_t kind_count;
    uint32_t bits[3]; /* the block is 2^bits cells long on each axis */
    uint32_t shift;   /* is added to every x */
    uint32_t reserved;
    double scale;   /* from lengths to 4,096ths */
    double largest; /* the largest radius */
} vh_rows;

/* Converts a length to fixed point. The clamp keeps it within an int64_t. */
static inline uint32_t vh_row_units(const vh_rows *rows, double along)
{
    return (uint32_t)(uint64_t)(int64_t)vh_clamp(along * rows->scale, -4e18, 4e18);
}

typedef struct vh_grid_item {
    vh_vec3 position;
    uint64_t categories; /* what it is, as bits whose meaning is the owner's */
    float radius;
    uint32_t index;
} vh_grid_item;

bool vh_rows_reserve(vh_rows *rows, const vh_allocator *allocator, uint32_t items);
void vh_rows_release(vh_rows *rows, const vh_allocator *allocator);

/* Takes the `count` items that `chosen` names. `scratch` has a place for each. No radius is above
 * half a cell. */
void vh_rows_build(vh_rows *rows, const vh_grid_item *items, const uint32_t *chosen, uint32_t count,
                   double cell, uint32_t *scratch);

#endif
