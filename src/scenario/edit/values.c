/* Following an edit's path down through one entry, by the tables of keys. The path is checked
 * here; the value is checked when the documents are interpreted. */
#include "scenario/edit/editor.h"
#include "scenario/read/words.h"

#include <string.h>

/* As VHR_MISTAKE, for a function that returns a node. */
#define REFUSE(e, ...)                                                                             \
    (vhr_record_fault((e)->reader->fault, VH_ERROR_FORMAT, (e)->place, __VA_ARGS__), NULL)

static const vhr_node *edit_single(vhr_editor *e, const char *name)
{
    if (!e->path)
        return e->value;
    const vhr_node *step = vhr_take_step(e);
    return step ? REFUSE(e, "`%s` is a single value, with no `%.80s` in it", name, step->text)
                : NULL;
}

static const vhr_node *edit_vector(vhr_editor *e, const vhr_key *key, const vhr_node *old)
{
    const vhr_node *step = vhr_take_step(e), *zero = vhr_new_scalar(e, "0", 1);
    if (!step || !zero)
        return NULL;
    static const char *const axes[] = {"x", "y", "z"};
    uint32_t axis = vhr_index_of_step(step);
    for (uint32_t i = 0; i < VHR_COUNT_OF(axes); i++)
        if (vhr_text_is(step->text, axes[i]))
            axis = i;
    if (axis >= VHR_COUNT_OF(axes))
        return REFUSE(e, "`%s` has no `%.80s`; choose from x, y, z or 0, 1, 2", key->name,
                      step->text);
    while (vhr_item_count(old) < 2) {
        old = vhr_with_item(e, old, vhr_item_count(old), zero);
        if (!old)
            return NULL;
    }
    const vhr_node *part = edit_single(e, axes[axis]);
    return part ? vhr_with_item(e, old, axis, part) : NULL;
}

const vhr_node *vhr_edit_item(vhr_editor *e, const vhr_key *key, const vhr_node *list,
                              uint32_t index)
{
    if (!e->path)
        return vhr_with_item(e, list, index, e->value->kind == VHR_NULL ? NULL : e->value);
    const vhr_node *item = vhr_item_at(list, index);
    if (key->table_id == VHR_ORDER_TABLE && item->kind == VHR_SCALAR)
        item = vhr_with_key(e, NULL, "order", item);
    if (item && (key->type == VHR_PATH || key->type == VHR_OFFSETS) && item->kind == VHR_LIST)
        item = edit_vector(e, key, item);
    else if (item)
        item = key->table ? vhr_edit_mapping(e, key->table, item) : edit_single(e, key->name);
    return item ? vhr_with_item(e, list, index, item) : NULL;
}

static const vhr_node *edit_list(vhr_editor *e, const vhr_key *key, const vhr_node *list)
{
    const vhr_node *step = vhr_take_step(e);
    if (!step)
        return NULL;
    uint32_t index = vhr_index_of_step(step), count = vhr_item_count(list);
    if (index < count)
        return vhr_edit_item(e, key, list, index);
    if (!count)
        return REFUSE(e, "`%s` has no entry `%.80s`; it is empty", key->name, step->text);
    return REFUSE(e, "`%s` has no entry `%.80s`; its entries are numbered from 0 to %u", key->name,
                  step->text, (unsigned)count - 1);
}

/* Names of parts and tags match exactly, and may hold dots, so the rest of the path is one. */
static const vhr_node *edit_named_number(vhr_editor *e, const vhr_node *mapping, const char *what)
{
    if (mapping && !vhr_expect_mapping(e->reader, mapping, what))
        return NULL;
    for (uint32_t i = 0; mapping && i < mapping->count; i++)
        if (!strcmp(vhr_key_at(mapping, i)->text, e->path))
            return vhr_with_pair(e, mapping, i, e->value);
    return vhr_with_new_pair(e, mapping, e->path, e->value);
}

static const vhr_node *with_setting(vhr_editor *e, const vhr_node *ai, const char *name)
{
    if (ai && !vhr_expect_mapping(e->reader, ai, "`ai`"))
        return NULL;
    const vhr_node *value =
        e->path && name == vhr_priorities_key.name
            ? edit_named_number(e, ai ? vhr_lookup(ai, name) : NULL, "`priorities`")
            : edit_single(e, name);
    return value ? vhr_with_key(e, ai, name, value) : NULL;
}

/* The name of the setting that the next step gives. */
static const char *take_setting(vhr_editor *e)
{
    const vhr_node *step = vhr_take_step(e);
    vh_setting_info info;
    if (step && vhr_text_is(step->text, vhr_priorities_key.name))
        return vhr_priorities_key.name;
    return step && vhr_find_setting(e->reader, step, &info) ? info.name : NULL;
}

/* Puts the setting under `ai`, and removes its short form from the entry if that has one. */
static const vhr_node *edit_own_setting(vhr_editor *e, const vhr_node *entry, const char *name)
{
    const vhr_node *ai = name ? with_setting(e, vhr_lookup(entry, "ai"), name) : NULL;
    entry = ai ? vhr_with_key(e, entry, name, NULL) : NULL;
    return entry ? vhr_with_key(e, entry, "ai", ai) : NULL;
}

const vhr_node *vhr_edit_mapping(vhr_editor *e, const vhr_table *table, const vhr_node *old)
{
    if (!e->path)
        return e->value;
    const vhr_node *step = vhr_take_step(e);
    uint32_t row = 0;
    if (!step || !vhr_find_row(e->reader, table, step, &row) ||
        (old && !vhr_expect_mapping(e->reader, old, table->noun)))
        return NULL;
    const vhr_key *key = &table->keys[row];
    if (old && key->type == VHR_ONE_SETTING)
        return edit_own_setting(e, old, key->name);
    if (old && key->type == VHR_SETTINGS && e->path)
        return edit_own_setting(e, old, take_setting(e));
    const vhr_node *value = vhr_edit_value(e, key, old ? vhr_lookup(old, key->name) : NULL);
    return value ? vhr_with_key(e, old, key->name, value) : NULL;
}

/* A side is named the same whether the file wrote a list or a mapping. */
static const vhr_node *edit_sides(vhr_editor *e, const vhr_table *sides, const vhr_node *old)
{
    if (!old || old->kind != VHR_LIST || old->count != sides->count)
        return vhr_edit_mapping(e, sides, old);
    const vhr_node *mapping = NULL;
    for (uint32_t i = 0; i < sides->count; i++) {
        mapping = vhr_with_key(e, mapping, sides->keys[i].name, old->items[i]);
        if (!mapping)
            return NULL;
    }
    return vhr_edit_mapping(e, sides, mapping);
}

const vhr_node *vhr_edit_value(vhr_editor *e, const vhr_key *key, const vhr_node *old)
{
    if (!e->path)
        return e->value;
    switch (key->type) {
    case VHR_POSITION:
    case VHR_VELOCITY:
    case VHR_OFFSET:
        return edit_vector(e, key, old);
    case VHR_PILE:
        return edit_named_number(e, old, "`pile`");
    case VHR_PRIORITIES:
        return edit_named_number(e, old,
                                 vhr_text_is(key->name, "versus") ? "`versus`" : "`priorities`");
    case VHR_SIDES:
        return edit_sides(e, key->table, old);
    case VHR_PAIR:
    case VHR_PATH:
    case VHR_OFFSETS:
    case VHR_REFERENCES:
    case VHR_ENTRIES:
        return edit_list(e, key, old);
    case VHR_ENTRY:
        return vhr_edit_mapping(e, key->table, old && old->kind == VHR_MAPPING ? old : NULL);
    case VHR_SETTINGS: {
        const char *name = take_setting(e);
        return name ? with_setting(e, old, name) : NULL;
    }
    default:
        return edit_single(e, key->name);
    }
}
