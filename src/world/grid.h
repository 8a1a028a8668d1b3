/* The spatial hash. Bodies are sorted into cells, and cells into ever coarser ones up to a single
 * root. Each keeps the tight box of what it holds and the union of their marks, so a search skips
 * whole regions that are too far or hold nothing that it wants. A small search starts from the
 * hashed cells around it, and a wide one from the root. Bodies that are large for a cell have a
 * tree of their own, so that one planet does not widen every search. */
#ifndef VH_WORLD_GRID_H
#define VH_WORLD_GRID_H

#include "base/array.h"
#include "base/geometry.h"

enum { VH_GRID_LEVELS = 22, VH_GRID_STACK = 192 };

typedef struct vh_grid_item {
    vh_vec3 position;
    uint64_t marks; /* what it is, as bits whose meaning is the owner's */
    float radius;
    uint32_t index;
} vh_grid_item;

typedef struct vh_grid_node {
    vh_vec3 centre, half; /* of its box */
    uint64_t marks;
    uint32_t first; /* of its items if it is a cell, else of its entries in `children` */
    uint32_t count : 31;
    uint32_t is_cell : 1;
} vh_grid_node;

typedef struct vh_grid_level {
    uint32_t shift; /* its cells are 2^shift finest cells wide */
    uint32_t table, mask;
} vh_grid_level;

typedef struct vh_grid {
    VH_ARRAY(vh_grid_item) unsorted; /* the owner fills this, and then builds */
    VH_ARRAY(vh_grid_item) items;
    VH_ARRAY(vh_grid_node) nodes;
    VH_ARRAY(uint64_t) keys;     /* of the nodes */
    VH_ARRAY(uint32_t) children; /* of the coarser nodes */
    VH_ARRAY(uint32_t) tables;   /* the hash table of each level, end to end */
    VH_ARRAY(uint32_t) parents;  /* scratch */
    vh_grid_level levels[VH_GRID_LEVELS];
    uint32_t level_count;
    uint32_t small_root, large_root;
    double cell, largest_small;
    double drift;     /* no body is further than this from where it was sorted */
    uint64_t changes; /* counts its builds, and the bodies that have gone since */
} vh_grid;

bool vh_grid_reserve(vh_grid *grid, const vh_allocator *allocator, uint32_t items);
void vh_grid_release(vh_grid *grid, const vh_allocator *allocator);
void vh_grid_build(vh_grid *grid, double cell);

/* Cells are numbered modulo 2^20 on each axis. Two that share a number share a node, whose box
 * then covers both: slower, but never wrong. */
static inline uint64_t vh_grid_coordinate(const vh_grid *grid, double along)
{
    double cells = vh_clamp(along / grid->cell, -1e18, 1e18);
    int64_t whole = (int64_t)cells;
    return (uint64_t)(whole - (cells < (double)whole));
}

static inline uint64_t vh_grid_key(uint64_t x, uint64_t y, uint64_t z, uint32_t shift)
{
    uint64_t mask = 0xfffffU >> shift << shift;
    return (x & mask) | (y & mask) << 20 | (z & mask) << 40;
}

/* Cells that are neighbours along x are neighbours in the table, which a search reads together. */
static inline uint32_t vh_grid_home(const vh_grid_level *level, uint64_t key)
{
    uint64_t x = (key & 0xfffffU) >> level->shift, row = key >> 20 | (x >> 3) << 40;
    return (uint32_t)((((row ^ row >> 23) * 0x9e3779b97f4a7c15U) >> 40) + x) & level->mask;
}

/* The entry of the level's table that holds the key's node, or that would. */
static inline uint32_t *vh_grid_entry(const vh_grid *grid, const vh_grid_level *level, uint64_t key)
{
    uint32_t *table = grid->tables.at + level->table, place = vh_grid_home(level, key);
    while (table[place] != VH_NOWHERE && grid->keys.at[table[place]] != key)
        place = (place + 1) & level->mask;
    return &table[place];
}

/* The work of one search. It keeps a tick linear when thousands of ships stand at one point. */
enum { VH_SEARCH_ALLOWANCE = 3072 };

/* Yields every item that has one of the marks and may be within `reach` of a point or a segment,
 * roughly nearest first, until its allowance of work is spent. The caller tests them exactly. */
typedef struct vh_search {
    double reach; /* may be lowered on the way */
    const vh_grid *grid;
    vh_vec3 centre, half, span;
    uint64_t marks;
    bool is_segment;
    int32_t work;
    uint32_t next, left, wrap_at, wrap_to; /* in the cell that is being read */
    uint32_t turn;
    uint32_t depth;
    uint32_t stack[VH_GRID_STACK];
} vh_search;

/* `turn` rotates where a crowded cell is first read, so that a search which runs out of work does
 * not always miss the same bodies. */
void vh_search_begin(vh_search *search, const vh_grid *grid, vh_vec3 start, vh_vec3 span,
                     double reach, uint64_t marks, uint32_t turn);
const vh_grid_item *vh_search_next(vh_search *search);

#endif
