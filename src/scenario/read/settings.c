/* Reading `ai`, by the library's own table of settings. */
#include "scenario/read/reader.h"
#include "scenario/read/words.h"

#include <stdlib.h>

/* The settings of one entry, while they are read. They lie at the end of the scenario's. */
typedef struct settings_reader {
    vhr_reader *reader;
    vhr_span span;
    vhr_span *priorities;
    const vhr_node *priorities_key; /* once it has been read */
    const vhr_node **keys; /* for each of the library's settings, the key that gave it here */
} settings_reader;

static uint32_t find_setting(const char *text, vh_setting_info *info)
{
    vhr_word word;
    vhr_fold(text, &word);
    for (uint32_t i = 0; vh_setting_describe(i, info, sizeof *info) == VH_OK; i++)
        if (vhr_word_is(&word, info->name))
            return i;
    return VHR_NONE;
}

static bool refuse_setting(vhr_reader *reader, const vhr_node *key)
{
    vhr_guess guess;
    vh_setting_info info;
    vhr_guess_start(&guess, key->text);
    for (uint32_t i = 0; vh_setting_describe(i, &info, sizeof info) == VH_OK; i++)
        vhr_guess_consider(&guess, info.name);
    vhr_guess_consider(&guess, vhr_priorities_key.name);
    return VHR_MISTAKE(reader->fault, key->place, "unknown setting `%.80s`%s", key->text,
                       vhr_guess_advice(&guess));
}

bool vhr_find_setting(vhr_reader *reader, const vhr_node *key, vh_setting_info *info)
{
    return find_setting(key->text, info) != VHR_NONE || refuse_setting(reader, key);
}

static bool read_setting_value(vhr_reader *reader, const vhr_node *node,
                               const vh_setting_info *info, double *value)
{
    vhr_key key = vhr_key_of_setting(info);
    if (key.type != VHR_SWITCH && key.type != VHR_CHOICE)
        return vhr_read_number(reader, node, &key, value);
    uint32_t choice = 0;
    bool read = vhr_read_value(reader, node, &key, &choice);
    *value = choice;
    return read;
}

static bool put_setting(settings_reader *s, vhr_setting setting)
{
    vh_scenario *scenario = s->reader->scenario;
    for (uint32_t i = s->span.first; i < scenario->settings.count; i++) {
        if (scenario->settings.items[i].name == setting.name) {
            scenario->settings.items[i] = setting;
            return true;
        }
    }
    s->span.count++;
    return VHR_APPEND(scenario->settings, setting) || VHR_NO_MEMORY(s->reader->fault);
}

static bool read_own_priorities(settings_reader *s, const vhr_node *key, const vhr_node *value)
{
    if (s->priorities_key)
        return vhr_check_repeat(s->reader, s->priorities_key, key);
    s->priorities_key = key;
    return vhr_read_priorities(s->reader, value, s->priorities);
}

static bool read_pair(settings_reader *s, const vhr_node *key, const vhr_node *value, bool is_short)
{
    if (vhr_text_is(key->text, vhr_priorities_key.name))
        return read_own_priorities(s, key, value);
    vh_setting_info info;
    uint32_t index = find_setting(key->text, &info);
    if (index == VHR_NONE)
        return refuse_setting(s->reader, key);
    if (s->keys[index] && is_short)
        return VHR_MISTAKE(s->reader->fault, key->place,
                           "`%s` is given twice, here and under `ai` on line %u", info.name,
                           (unsigned)s->keys[index]->place.line);
    if (s->keys[index])
        return vhr_check_repeat(s->reader, s->keys[index], key);
    s->keys[index] = key;
    vhr_setting setting = {info.name, 0};
    return value->kind == VHR_NULL ||
           (read_setting_value(s->reader, value, &info, &setting.value) && put_setting(s, setting));
}

static bool read_pairs(settings_reader *s, const vhr_pairs *pairs, vhr_span inherited)
{
    for (uint32_t i = 0; i < inherited.count; i++)
        if (!put_setting(s, s->reader->scenario->settings.items[inherited.first + i]))
            return false;
    const vhr_node *ai = vhr_value_of(pairs, "ai");
    if (ai && !vhr_expect_mapping(s->reader, ai, "`ai`"))
        return false;
    for (uint32_t i = 0; ai && i < ai->count; i++)
        if (!read_pair(s, vhr_key_at(ai, i), vhr_value_at(ai, i), false))
            return false;
    for (uint32_t row = 0; row < pairs->table->count; row++)
        if (pairs->table->keys[row].type == VHR_ONE_SETTING && pairs->values[row] &&
            !read_pair(s, pairs->keys[row], pairs->values[row], true))
            return false;
    return true;
}

static bool has_settings(const vhr_pairs *pairs)
{
    for (uint32_t row = 0; row < pairs->table->count; row++) {
        vhr_type type = pairs->table->keys[row].type;
        if (pairs->values[row] && (type == VHR_SETTINGS || type == VHR_ONE_SETTING))
            return true;
    }
    return false;
}

bool vhr_read_settings(vhr_reader *reader, const vhr_pairs *pairs, vhr_ai *ai)
{
    if (!has_settings(pairs))
        return true;
    settings_reader s = {.reader = reader,
                         .span = {reader->scenario->settings.count, 0},
                         .priorities = &ai->priorities,
                         .keys = calloc(vh_setting_count(), sizeof(const vhr_node *))};
    bool read = s.keys ? read_pairs(&s, pairs, ai->settings) : VHR_NO_MEMORY(reader->fault);
    free(s.keys);
    ai->settings = s.span;
    return read;
}
