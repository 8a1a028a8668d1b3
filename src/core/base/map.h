/* A hash table from 64-bit keys to counts or indices. It cannot be walked, so that its order can
 * never reach a decision. A value of 0 means that the key is absent. */
#ifndef VH_BASE_MAP_H
#define VH_BASE_MAP_H

#include "shared/array.h"

typedef struct vh_map_entry {
    uint32_t key_low, key_high; /* in halves, so that an entry has no padding */
    uint32_t value;
} vh_map_entry;

typedef struct vh_map {
    VH_ARRAY(vh_map_entry) entries; /* `count` is a power of two, at least twice the keys */
} vh_map;

bool vh_map_reserve(vh_map *map, const vh_allocator *allocator, uint32_t keys);
void vh_map_clear(vh_map *map);
uint32_t vh_map_get(const vh_map *map, uint64_t key);

/* Room for the key must have been reserved. */
void vh_map_set(vh_map *map, uint64_t key, uint32_t value);

#endif
