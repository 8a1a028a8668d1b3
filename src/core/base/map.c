/* A hash table with open addressing and linear probing. */
#include "core/base/map.h"

#include "shared/digest.h"

static uint64_t key_in(const vh_map_entry *entry)
{
    return (uint64_t)entry->key_high << 32 | entry->key_low;
}

static uint32_t home_of(const vh_map *map, uint64_t key)
{
    return (uint32_t)vh_scramble(key) & (map->entries.count - 1);
}

/* Where the key is, or the gap where it would go. */
static uint32_t place_of(const vh_map *map, uint64_t key)
{
    uint32_t place = home_of(map, key);
    while (map->entries.at[place].value && key_in(&map->entries.at[place]) != key)
        place = (place + 1) & (map->entries.count - 1);
    return place;
}

void vh_map_clear(vh_map *map)
{
    if (map->entries.count)
        memset(map->entries.at, 0, map->entries.count * sizeof *map->entries.at);
}

/* It grows within its own block, so that a replay after a rollback allocates nothing. The old
 * entries wait behind the new table. */
bool vh_map_reserve(vh_map *map, const vh_allocator *allocator, uint32_t keys)
{
    uint32_t old = map->entries.count, size = 16;
    if (2 * keys <= old)
        return true;
    while (size < 2 * keys)
        size *= 2;
    if (!VH_RESERVE(allocator, map->entries, size + old))
        return false;
    vh_map_entry *waiting = map->entries.at + size;
    uint32_t held = 0;
    for (uint32_t i = 0; i < old; i++)
        if (map->entries.at[i].value)
            waiting[held++] = map->entries.at[i];
    map->entries.count = size;
    vh_map_clear(map);
    for (uint32_t i = 0; i < held; i++)
        map->entries.at[place_of(map, key_in(&waiting[i]))] = waiting[i];
    return true;
}

uint32_t vh_map_get(const vh_map *map, uint64_t key)
{
    return map->entries.count ? map->entries.at[place_of(map, key)].value : 0;
}

/* Moves later entries back into the gap, so that no probe stops short of its key. */
static void close_gap(vh_map *map, uint32_t gap)
{
    uint32_t mask = map->entries.count - 1;
    vh_map_entry *entries = map->entries.at;
    for (uint32_t next = (gap + 1) & mask; entries[next].value; next = (next + 1) & mask) {
        if (((next - home_of(map, key_in(&entries[next]))) & mask) >= ((next - gap) & mask)) {
            entries[gap] = entries[next];
            gap = next;
        }
    }
    entries[gap] = (vh_map_entry){0, 0, 0};
}

void vh_map_set(vh_map *map, uint64_t key, uint32_t value)
{
    uint32_t place = place_of(map, key);
    if (value)
        map->entries.at[place] = (vh_map_entry){(uint32_t)key, (uint32_t)(key >> 32), value};
    else if (map->entries.at[place].value)
        close_gap(map, place);
}
