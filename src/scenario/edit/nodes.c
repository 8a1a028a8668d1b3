/* Makes changed copies of nodes. A copy shares the children that it keeps. */
#include "scenario/edit/editor.h"
#include "scenario/read/words.h"

#include <string.h>

static void *take(vhr_editor *e, size_t size)
{
    void *memory = vhr_arena_take(&e->reader->forest.arena, size);
    if (!memory)
        (void)VHR_NO_MEMORY(e->reader->fault);
    return memory;
}

const vhr_node *vhr_new_scalar(vhr_editor *e, const char *text, size_t length)
{
    vhr_node *node = take(e, sizeof *node);
    char *copy = take(e, length + 1);
    if (!node || !copy)
        return NULL;
    *node = (vhr_node){.place = e->place, .text = memcpy(copy, text, length), .kind = VHR_SCALAR};
    return node;
}

/* Empty, in the place of `old`, and with room for that many children. */
static vhr_node *new_collection(vhr_editor *e, vhr_node_kind kind, const vhr_node *old, size_t room)
{
    vhr_node *node = take(e, sizeof *node);
    vhr_node **items = take(e, room * sizeof(vhr_node *));
    if (!node || !items)
        return NULL;
    *node = (vhr_node){.place = old ? old->place : e->place, .items = items, .kind = (uint8_t)kind};
    return node;
}

static void add_pair(vhr_node *mapping, const vhr_node *key, const vhr_node *value)
{
    mapping->items[(size_t)mapping->count * 2] = (vhr_node *)key;
    mapping->items[(size_t)mapping->count++ * 2 + 1] = (vhr_node *)value;
}

static const vhr_node *with_last_pair(vhr_editor *e, const vhr_node *mapping, const char *key,
                                      const vhr_node *value, bool replaces)
{
    uint32_t count = mapping ? mapping->count : 0;
    vhr_node *copy = new_collection(e, VHR_MAPPING, mapping, ((size_t)count + 1) * 2);
    const vhr_node *name = vhr_new_scalar(e, key, strlen(key));
    if (!copy || !name)
        return NULL;
    for (uint32_t i = 0; i < count; i++)
        if (!replaces || !vhr_text_is(vhr_key_at(mapping, i)->text, key))
            add_pair(copy, vhr_key_at(mapping, i), vhr_value_at(mapping, i));
    if (value)
        add_pair(copy, name, value);
    return copy;
}

const vhr_node *vhr_with_key(vhr_editor *e, const vhr_node *mapping, const char *key,
                             const vhr_node *value)
{
    return with_last_pair(e, mapping, key, value, true);
}

const vhr_node *vhr_with_new_pair(vhr_editor *e, const vhr_node *mapping, const char *key,
                                  const vhr_node *value)
{
    return with_last_pair(e, mapping, key, value, false);
}

const vhr_node *vhr_with_pair(vhr_editor *e, const vhr_node *mapping, uint32_t pair,
                              const vhr_node *value)
{
    vhr_node *copy = new_collection(e, VHR_MAPPING, mapping, (size_t)mapping->count * 2);
    for (uint32_t i = 0; copy && i < mapping->count; i++)
        add_pair(copy, vhr_key_at(mapping, i), i == pair ? value : vhr_value_at(mapping, i));
    return copy;
}

const vhr_node *vhr_with_item(vhr_editor *e, const vhr_node *list, uint32_t index,
                              const vhr_node *item)
{
    uint32_t count = vhr_item_count(list);
    vhr_node *copy = new_collection(e, VHR_LIST, list, (size_t)count + 1);
    for (uint32_t i = 0; copy && (i < count || i == index); i++) {
        const vhr_node *kept = i == index ? item : vhr_item_at(list, i);
        if (kept)
            copy->items[copy->count++] = (vhr_node *)kept;
    }
    return copy;
}
