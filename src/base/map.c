#include "base/map.h"

#include "base/digest.h"

static uint32_t home_of(const vh_map *map, uint64_t key)
{
    return (uint32_t)vh_scramble(key) & (map->entries.count - 1);
}

/* Where the key is, or the gap where it would go. */
static uint32_t place_of(const vh_map *map, uint64_t key)
{
    uint32_t place = home_of(map, key);
    while (map->entries.at[place].value && map->entries.at[place].key != key)
        place = (place + 1) & (map->entries.count - 1);
    return place;
}

void vh_map_clear(vh_map *map)
{
    if (map->entries.count)
        memset(map->entries.at, 0, map->entries.count * sizeof *map->entries.at);
}

bool vh_map_reserve(vh_map *map, const vh_allocator *allocator, uint32_t keys)
{
    if (2 * keys <= map->entries.count)
        return true;
    vh_map larger = {{NULL, 16, 0}};
    while (larger.entries.count < 2 * keys)
        larger.entries.count *= 2;
    if (!VH_RESERVE(allocator, larger.entries, larger.entries.count))
        return false;
    vh_map_clear(&larger);
    for (uint32_t i = 0; i < map->entries.count; i++)
        if (map->entries.at[i].value)
            larger.entries.at[place_of(&larger, map->entries.at[i].key)] = map->entries.at[i];
    VH_RELEASE(allocator, map->entries);
    *map = larger;
    return true;
}

uint32_t vh_map_get(const vh_map *map, uint64_t key)
{
    return map->entries.count ? (uint32_t)map->entries.at[place_of(map, key)].value : 0;
}

/* Moves later entries back into the gap, so that no probe stops short of its key. */
static void close_gap(vh_map *map, uint32_t gap)
{
    uint32_t mask = map->entries.count - 1;
    vh_map_entry *entries = map->entries.at;
    for (uint32_t next = (gap + 1) & mask; entries[next].value; next = (next + 1) & mask) {
        if (((next - home_of(map, entries[next].key)) & mask) >= ((next - gap) & mask)) {
            entries[gap] = entries[next];
            gap = next;
        }
    }
    entries[gap] = (vh_map_entry){0, 0};
}

void vh_map_set(vh_map *map, uint64_t key, uint32_t value)
{
    uint32_t place = place_of(map, key);
    if (value)
        map->entries.at[place] = (vh_map_entry){key, value};
    else if (map->entries.at[place].value)
        close_gap(map, place);
}
