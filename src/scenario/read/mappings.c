/* Sorts a mapping's pairs into the rows of its table of keys, and stores their values. */
#include "scenario/read/reader.h"
#include "scenario/read/words.h"
#include "scenario/yaml/syntax_hints.h"

#include <string.h>

static uint32_t row_of_key(const vhr_table *table, const char *text)
{
    for (uint32_t row = 0; row < table->count; row++)
        if (table->keys[row].name[0] == text[0] && !strcmp(table->keys[row].name, text))
            return row;
    vhr_word word;
    vhr_fold(text, &word);
    for (uint32_t row = 0; row < table->count; row++)
        if (vhr_word_is(&word, table->keys[row].name))
            return row;
    return VHR_NONE;
}

static bool is_setting(const char *text)
{
    vh_setting_info info;
    for (uint32_t i = 0; vh_setting_describe(i, &info, sizeof info) == VH_OK; i++)
        if (vhr_text_is(text, info.name))
            return true;
    return vhr_text_is(text, vhr_priorities_key.name);
}

/* Some mistakes of punctuation are valid YAML, and show up only as a strange key. */
static const char *advise_on_key(const vhr_table *table, const vhr_node *key, vhr_guess *guess)
{
    const char *text = key->text;
    if (strstr(text, VHR_NO_BREAK_SPACE))
        return "; it holds a no-break space (U+00A0), so type a plain one";
    if (strchr(text, ':'))
        return "; put a space after the colon";
    if (*text >= '0' && *text <= '9' && key->place.line)
        return "; a comma ends a value, so write numbers as 1500 or 1.5";
    if (row_of_key(table, "ai") != VHR_NONE && is_setting(text))
        return "; it is a setting, and goes under `ai`";
    vhr_guess_start(guess, text);
    for (uint32_t row = 0; row < table->count; row++)
        vhr_guess_consider(guess, table->keys[row].name);
    return vhr_guess_advice(guess);
}

bool vhr_find_row(vhr_reader *reader, const vhr_table *table, const vhr_node *key, uint32_t *row)
{
    *row = row_of_key(table, key->text);
    if (*row != VHR_NONE)
        return true;
    vhr_guess guess;
    return VHR_MISTAKE(reader->fault, key->place, "unknown key `%.80s` in %s%s", key->text,
                       table->noun, advise_on_key(table, key, &guess));
}

bool vhr_check_repeat(vhr_reader *reader, const vhr_node *earlier, const vhr_node *later)
{
    if (earlier->owner == later->owner)
        return VHR_MISTAKE(reader->fault, later->place,
                           "`%.80s` is given twice, first as `%.80s` on line %u", later->text,
                           earlier->text, (unsigned)earlier->place.line);
    return true;
}

bool vhr_match(vhr_reader *reader, const vhr_node *mapping, const vhr_table *table,
               vhr_pairs *pairs)
{
    if (!vhr_expect_mapping(reader, mapping, table->noun))
        return false;
    *pairs = (vhr_pairs){.table = table, .place = mapping->place};
    for (uint32_t i = 0; i < mapping->count; i++) {
        const vhr_node *key = vhr_key_at(mapping, i), *value = vhr_value_at(mapping, i);
        uint32_t row = 0;
        if (!vhr_find_row(reader, table, key, &row))
            return false;
        if (pairs->keys[row]) {
            if (!vhr_check_repeat(reader, pairs->keys[row], key))
                return false;
            continue;
        }
        pairs->keys[row] = key;
        pairs->values[row] = value->kind == VHR_NULL ? NULL : value;
    }
    return true;
}

uint32_t vhr_row(const vhr_table *table, const char *name)
{
    uint32_t row = 0;
    while (strcmp(table->keys[row].name, name) != 0)
        row++;
    return row;
}

const vhr_node *vhr_value_of(const vhr_pairs *pairs, const char *name)
{
    return pairs->values[vhr_row(pairs->table, name)];
}

const vhr_node *vhr_lookup(const vhr_node *mapping, const char *name)
{
    for (uint32_t i = 0; i < mapping->count; i++)
        if (vhr_text_is(vhr_key_at(mapping, i)->text, name))
            return vhr_value_at(mapping, i)->kind == VHR_NULL ? NULL : vhr_value_at(mapping, i);
    return NULL;
}

bool vhr_read_each(vhr_reader *reader, const char *section,
                   bool (*read)(vhr_reader *reader, const vhr_node *entry))
{
    for (uint32_t d = 0; d < reader->documents.count; d++) {
        const vhr_node *list = vhr_lookup(reader->documents.items[d], section);
        if (list && list->kind == VHR_MAPPING && list->count &&
            vhr_value_at(list, 0)->kind == VHR_MAPPING)
            return VHR_MISTAKE(reader->fault, list->place,
                               "`%s` must be a list, with `- ` before each entry", section);
        for (uint32_t i = 0; i < vhr_item_count(list); i++)
            if (!read(reader, vhr_item_at(list, i)))
                return false;
    }
    return true;
}

void vhr_mark_given(const vhr_pairs *pairs, bool *given)
{
    for (uint32_t row = 0; row < pairs->table->count; row++)
        given[row] |= pairs->values[row] != NULL;
}

const char *vhr_first_lacking(const vhr_table *table, const bool *given, uint32_t excused)
{
    for (uint32_t row = 0; row < table->count; row++) {
        const vhr_key *key = &table->keys[row];
        if (key->flags & VHR_REQUIRED && !key->only_for && !(key->flags & excused) && !given[row])
            return key->name;
    }
    return NULL;
}

bool vhr_store(vhr_reader *reader, const vhr_pairs *pairs, void *record)
{
    for (uint32_t row = 0; row < pairs->table->count; row++) {
        const vhr_key *key = &pairs->table->keys[row];
        if (pairs->values[row] &&
            !vhr_read_value(reader, pairs->values[row], key, (char *)record + key->offset))
            return false;
    }
    return true;
}

bool vhr_read_entry(vhr_reader *reader, const vhr_node *mapping, const vhr_table *table,
                    vhr_pairs *pairs, void *record)
{
    if (!vhr_match(reader, mapping, table, pairs) || !vhr_store(reader, pairs, record))
        return false;
    bool given[VHR_MAX_KEYS] = {false};
    vhr_mark_given(pairs, given);
    const char *lacking = vhr_first_lacking(table, given, 0);
    if (lacking)
        return VHR_MISTAKE(reader->fault, pairs->place, "%s needs `%s`", table->noun, lacking);
    return true;
}
