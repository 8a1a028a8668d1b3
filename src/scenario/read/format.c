/* Joins the scenario's own keys and the library's descriptions of its fields and settings into the
 * tables by which the reader, edits and the JSON schema go. */
#include "scenario/read/keys.h"

#include "voidhelm/classes.h"
#include "voidhelm/vector.h"

#include <stdlib.h>
#include <string.h>

static vhr_type type_of_field(const vh_field_info *field)
{
    static const vhr_type BY_TYPE[] = {
        [VH_TYPE_SWITCH] = VHR_SWITCH,     [VH_TYPE_CHOICE] = VHR_CHOICE,
        [VH_TYPE_COUNT] = VHR_WHOLE,       [VH_TYPE_INTEGER] = VHR_WHOLE,
        [VH_TYPE_NUMBER] = VHR_NUMBER,     [VH_TYPE_DISTANCE] = VHR_DISTANCE,
        [VH_TYPE_POSITION] = VHR_POSITION, [VH_TYPE_VELOCITY] = VHR_VELOCITY,
        [VH_TYPE_OFFSET] = VHR_OFFSET,     [VH_TYPE_TAG] = VHR_SEED};
    static const vhr_type BY_ID_KIND[] = {
        [VH_ID_NONE] = VHR_BODY,   [VH_ID_FACTION] = VHR_FACTION, [VH_ID_WEAPON] = VHR_WEAPON,
        [VH_ID_CLASS] = VHR_CLASS, [VH_ID_SHIP] = VHR_BODY,       [VH_ID_OBJECT] = VHR_BODY,
        [VH_ID_PART] = VHR_PART};
    if (field->flags & VH_FIELD_UNLIMITED)
        return VHR_AMMO;
    return field->type == VH_TYPE_ID ? BY_ID_KIND[field->id_kind] : BY_TYPE[field->type];
}

static uint32_t flags_of_field(const vh_field_info *field)
{
    return (field->flags & VH_FIELD_REQUIRED ? VHR_REQUIRED : 0U) |
           (field->flags & VH_FIELD_POSITIVE ? VHR_POSITIVE : 0U) |
           (field->flags & VH_FIELD_BELOW_MAXIMUM ? VHR_BELOW_MAXIMUM : 0U) |
           (field->flags & VH_FIELD_FROM_LAYOUT ? VHR_FROM_LAYOUT : 0U) |
           (field->default_text ? VHR_NO_DEFAULT : 0U) |
           (field->type == VH_TYPE_ID ? VHR_AS_ID : 0U);
}

static vhr_key key_of_field(const vh_field_info *field, size_t offset_of_def)
{
    /* A file makes a class built by giving it a `layout`, and so cannot say the word. */
    uint32_t words = strcmp(field->name, "flight") ? field->word_count : VH_FLIGHT_BUILT;
    return (vhr_key){.name = field->name,
                     .unit = field->unit,
                     .meaning = field->meaning,
                     .type = type_of_field(field),
                     .flags = flags_of_field(field),
                     .offset = offset_of_def + field->offset,
                     .minimum = field->flags & VH_FIELD_POSITIVE ? 0 : field->minimum,
                     .maximum = vh_min(field->maximum, VH_MAX_MAGNITUDE),
                     .default_value = field->default_value,
                     .words = field->words,
                     .word_count = words,
                     .only_for = field->parameter};
}

/* Writes the keys that one row of keys.c stands for, and returns the end of them. */
static vhr_key *expand_row(const vhr_key *row, const vhr_table *tables, vhr_key *next)
{
    if (row->type != VHR_LIBRARY_FIELDS) {
        *next = *row;
        /* No key holds a whole scenario, so that id can stand for none. */
        next->table = row->table_id == VHR_SCENARIO_TABLE ? NULL : &tables[row->table_id];
        return next + 1;
    }
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(row->table_id, i, &field, sizeof field) == VH_OK; i++)
        if (!(field.flags & VH_FIELD_API_ONLY))
            *next++ = key_of_field(&field, row->offset);
    return next;
}

typedef struct table_block {
    vhr_table tables[VHR_TABLE_COUNT];
    vhr_key keys[VHR_TABLE_COUNT][VHR_MAX_KEYS];
} table_block;

static uint32_t most_keys_in(const vhr_table *written)
{
    uint32_t count = 0;
    for (const vhr_key *row = written->keys; row < written->keys + written->count; row++)
        count += row->type == VHR_LIBRARY_FIELDS ? vh_field_count(row->table_id) : 1;
    return count;
}

vhr_table *vhr_create_tables(void)
{
    for (uint32_t id = 0; id < VHR_TABLE_COUNT; id++)
        if (most_keys_in(&vhr_written_tables[id]) > VHR_MAX_KEYS)
            return NULL;
    table_block *block = malloc(sizeof *block);
    if (!block)
        return NULL;
    for (uint32_t id = 0; id < VHR_TABLE_COUNT; id++) {
        const vhr_table *written = &vhr_written_tables[id];
        vhr_key *first = block->keys[id], *next = first;
        for (uint32_t row = 0; row < written->count; row++)
            next = expand_row(&written->keys[row], block->tables, next);
        block->tables[id] = *written;
        block->tables[id].keys = first;
        block->tables[id].count = (uint32_t)(next - first);
    }
    return (vhr_table *)block;
}

vhr_key vhr_key_of_setting(const vh_setting_info *info)
{
    static const vhr_type BY_TYPE[] = {
        [VH_SETTING_SWITCH] = VHR_SWITCH,     [VH_SETTING_CHOICE] = VHR_CHOICE,
        [VH_SETTING_COUNT] = VHR_WHOLE,       [VH_SETTING_NUMBER] = VHR_NUMBER,
        [VH_SETTING_DISTANCE] = VHR_DISTANCE, [VH_SETTING_LIGHT_SECONDS] = VHR_DISTANCE};
    return (vhr_key){.name = info->name,
                     .unit = BY_TYPE[info->type] == VHR_DISTANCE ? "units" : info->unit,
                     .meaning = info->meaning,
                     .type = BY_TYPE[info->type],
                     .minimum = info->minimum,
                     .maximum = info->maximum,
                     .default_value = info->default_value,
                     .words = info->words,
                     .word_count = info->word_count};
}

const vhr_key vhr_priorities_key = {
    "priorities", "",
    "A target with one of these tags counts as so many times as near; 0 spares it.",
    .type = VHR_PRIORITIES};

vhr_key vhr_key_of_weight(const char *tag)
{
    return (vhr_key){.name = tag, .unit = "", .type = VHR_NUMBER, .maximum = VH_MAX_WEIGHT};
}

const char *vhr_word_of(const vhr_key *key, uint32_t value)
{
    if (key->word)
        return key->word(value);
    return value < key->word_count ? key->words[value] : "";
}
