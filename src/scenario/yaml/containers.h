/* The reader's containers: an arena, a growing array and an index of names. Zeroed, each is empty
 * and ready for use. */
#ifndef VH_SCENARIO_YAML_CONTAINERS_H
#define VH_SCENARIO_YAML_CONTAINERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VHR_NONE UINT32_MAX
#define VHR_COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

typedef struct vhr_arena {
    struct vhr_block *block;
    size_t used, size;
} vhr_arena;

/* Zeroed memory that lasts until the arena is freed; null if there is none. */
void *vhr_arena_take(vhr_arena *arena, size_t size);

/* A terminated copy. */
char *vhr_arena_text(vhr_arena *arena, const char *text, size_t length);
void vhr_arena_free(vhr_arena *arena);

#define VHR_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* The items with room for one more, or unmoved and without it if memory ran out. */
void *vhr_array_grow(void *items, uint32_t count, uint32_t *capacity, size_t size);

/* Appends a value, and gives whether there was memory for it. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers. */
#define VHR_APPEND(array, value)                                                                   \
    ((array).items =                                                                               \
         vhr_array_grow((array).items, (array).count, &(array).capacity, sizeof *(array).items),   \
     (array).count < (array).capacity && ((array).items[(array).count++] = (value), true))
/* NOLINTEND(bugprone-sizeof-expression) */

/* Maps names, which it does not copy, to numbers. */
typedef struct vhr_index {
    struct vhr_index_slot *slots;
    uint32_t count, capacity;
} vhr_index;

/* The number, or VHR_NONE. `name` need not be terminated. */
uint32_t vhr_index_find(const vhr_index *index, const char *name, size_t length);
uint32_t vhr_index_get(const vhr_index *index, const char *name);

/* Adds or replaces. Returns false if memory ran out. */
bool vhr_index_put(vhr_index *index, const char *name, uint32_t number);
void vhr_index_free(vhr_index *index);

#endif
