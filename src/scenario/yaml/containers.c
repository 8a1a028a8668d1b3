/* An arena, a growing array and a hash table of names. */
#include "scenario/yaml/containers.h"

#include <stdlib.h>
#include <string.h>

/* One block holds a small scenario, and the first capacities hold most lists and mappings. */
enum { BLOCK_SIZE = 32 * 1024, FIRST_ARRAY_CAPACITY = 8, FIRST_INDEX_CAPACITY = 16 };

struct vhr_block {
    struct vhr_block *previous;
    uint64_t words[];
};

struct vhr_index_slot {
    const char *name;
    uint32_t hash, number;
};

void *vhr_arena_take(vhr_arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (!arena->block || size > arena->size - arena->used) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        struct vhr_block *block = calloc(1, sizeof *block + room);
        if (!block)
            return NULL;
        block->previous = arena->block;
        *arena = (vhr_arena){block, 0, room};
    }
    void *taken = arena->block->words + arena->used / 8;
    arena->used += size;
    return taken;
}

char *vhr_arena_text(vhr_arena *arena, const char *text, size_t length)
{
    char *copy = vhr_arena_take(arena, length + 1);
    if (copy)
        memcpy(copy, text, length);
    return copy;
}

void vhr_arena_free(vhr_arena *arena)
{
    while (arena->block) {
        struct vhr_block *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
}

void *vhr_array_grow(void *items, uint32_t count, uint32_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    uint32_t larger = count + count / 2 + FIRST_ARRAY_CAPACITY;
    void *moved = larger <= SIZE_MAX / size ? realloc(items, larger * size) : NULL;
    if (!moved)
        return items;
    *capacity = larger;
    return moved;
}

static uint32_t hash_of(const char *name, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++) {
        hash = (hash + (unsigned char)name[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return (uint32_t)(hash >> 16);
}

/* The slot that holds the name, or the empty one in which it belongs. */
static struct vhr_index_slot *slot_for(const vhr_index *index, const char *name, size_t length,
                                       uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        struct vhr_index_slot *slot = &index->slots[at & (index->capacity - 1)];
        if (!slot->name ||
            (slot->hash == hash && !strncmp(slot->name, name, length) && !slot->name[length]))
            return slot;
    }
}

uint32_t vhr_index_find(const vhr_index *index, const char *name, size_t length)
{
    if (!index->count)
        return VHR_NONE;
    const struct vhr_index_slot *slot = slot_for(index, name, length, hash_of(name, length));
    return slot->name ? slot->number : VHR_NONE;
}

uint32_t vhr_index_get(const vhr_index *index, const char *name)
{
    return vhr_index_find(index, name, strlen(name));
}

static bool enlarge(vhr_index *index)
{
    vhr_index larger = {NULL, index->count,
                        index->capacity ? index->capacity * 2 : FIRST_INDEX_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (uint32_t i = 0; i < index->capacity; i++) {
        const struct vhr_index_slot *slot = &index->slots[i];
        if (slot->name)
            *slot_for(&larger, slot->name, strlen(slot->name), slot->hash) = *slot;
    }
    free(index->slots);
    *index = larger;
    return true;
}

bool vhr_index_put(vhr_index *index, const char *name, uint32_t number)
{
    if (index->count * 2 >= index->capacity && !enlarge(index))
        return false;
    size_t length = strlen(name);
    uint32_t hash = hash_of(name, length);
    struct vhr_index_slot *slot = slot_for(index, name, length, hash);
    index->count += !slot->name;
    *slot = (struct vhr_index_slot){name, hash, number};
    return true;
}

void vhr_index_free(vhr_index *index)
{
    free(index->slots);
    *index = (vhr_index){0};
}
