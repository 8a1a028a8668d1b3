/* Expands the table of settings into their descriptions and defaults, and applies layers of
 * overrides. */
#include "core/world/settings.h"

#include "core/world/ladder.h"
#include "shared/digest.h"

#include <string.h>

static const char *const pilot_words[] = {"basic", "rookie", "regular", "veteran", "ace"};
static const char *const stance_words[] = {"aggressive", "defensive", "passive"};
static const char *const commander_words[] = {"none", "balanced", "aggressive", "defensive"};
static const char *const personality_words[] = {"fearless", "cautious", "coward", "suicidal"};
static const char *const react_to_attack_words[] = {"default", "chase", "deter",
                                                    "deter_with_secondaries", "none"};
#define react_to_threat_words react_to_attack_words
static const char *const formation_words[] = {"wedge", "line",   "ring", "column",
                                              "wall",  "sphere", "ranks"};
static const char *const when_all_full_words[] = {"reserve", "join"};
#define STYLE_WORD(name) #name,
static const char *const combat_style_words[] = {"auto", VH_STYLES(STYLE_WORD)};

#define WORD_COUNT(name) ((uint32_t)(sizeof name##_words / sizeof *name##_words))
#define SWITCH_ROW(group, name, value, meaning)                                                    \
    {value, 0, 1, VH_SETTING_SWITCH, 0, #name, group, "", meaning, NULL, NULL},
#define CHOICE_ROW(group, name, value, meaning)                                                    \
    {value,                                                                                        \
     0,                                                                                            \
     WORD_COUNT(name) - 1,                                                                         \
     VH_SETTING_CHOICE,                                                                            \
     WORD_COUNT(name),                                                                             \
     #name,                                                                                        \
     group,                                                                                        \
     "",                                                                                           \
     meaning,                                                                                      \
     name##_words,                                                                                 \
     NULL},
#define COUNT_ROW(group, name, value, least, most, meaning)                                        \
    {value, least, most, VH_SETTING_COUNT, 0, #name, group, "", meaning, NULL, NULL},
#define NUMBER_ROW(group, name, value, least, most, unit, meaning)                                 \
    {value, least, most, VH_SETTING_NUMBER, 0, #name, group, unit, meaning, NULL, NULL},
#define DISTANCE_ROW(group, name, value, meaning)                                                  \
    {value, 0,   VH_MAX_MAGNITUDE, VH_SETTING_DISTANCE, 0, #name, group, "units", meaning,         \
     NULL,  NULL},
#define LIGHT_SECONDS_ROW(group, name, value, meaning)                                             \
    {value, 0,   VH_MAX_MAGNITUDE, VH_SETTING_LIGHT_SECONDS, 0, #name, group, "ls", meaning,       \
     NULL,  NULL},
#define OFFSET(group, name, ...) offsetof(vh_settings, name),

static const vh_setting_info ROWS[] = {
    VH_SETTINGS(SWITCH_ROW, CHOICE_ROW, COUNT_ROW, NUMBER_ROW, DISTANCE_ROW, LIGHT_SECONDS_ROW)};
static const size_t OFFSETS[] = {VH_SETTINGS(OFFSET, OFFSET, OFFSET, OFFSET, OFFSET, OFFSET)};

const vh_setting_info *vh_setting_row(uint32_t key)
{
    return &ROWS[key];
}

uint32_t vh_setting_key(const char *name)
{
    for (uint32_t key = 0; key < VH_KEY_COUNT; key++)
        if (strcmp(ROWS[key].name, name) == 0)
            return key;
    return VH_NO_INDEX;
}

static bool is_whole(uint32_t key)
{
    return ROWS[key].type == VH_SETTING_CHOICE || ROWS[key].type == VH_SETTING_COUNT;
}

static void write_setting(vh_settings *settings, uint32_t key, double value)
{
    void *field = (char *)settings + OFFSETS[key];
    if (ROWS[key].type == VH_SETTING_SWITCH)
        *(bool *)field = value != 0;
    else if (is_whole(key))
        *(uint32_t *)field = (uint32_t)value;
    else
        *(double *)field = value;
}

double vh_settings_read(const vh_settings *settings, uint32_t key)
{
    const void *field = (const char *)settings + OFFSETS[key];
    if (ROWS[key].type == VH_SETTING_SWITCH)
        return *(const bool *)field;
    return is_whole(key) ? *(const uint32_t *)field : *(const double *)field;
}

void vh_settings_reset(vh_settings *settings, double length_scale, double light_second)
{
    memset(settings, 0, sizeof *settings);
    for (uint32_t key = 0; key < VH_KEY_COUNT; key++) {
        double value = ROWS[key].default_value;
        if (ROWS[key].type == VH_SETTING_DISTANCE)
            value *= length_scale;
        else if (ROWS[key].type == VH_SETTING_LIGHT_SECONDS)
            value *= light_second;
        write_setting(settings, key, value);
    }
}

static void apply_pilot(vh_settings *settings, uint32_t pilot)
{
    const vh_ladder_column *column;
    for (uint32_t i = 0; (column = vh_ladder_column_at(i)); i++)
        write_setting(settings, column->key,
                      pilot == VH_PILOT_BASIC ? ROWS[column->key].default_value
                                              : column->values[pilot - VH_PILOT_ROOKIE]);
}

/* The pilot's row goes first, so that a setting written beside it overrides that cell. */
void vh_settings_apply(vh_settings *settings, const vh_pool *pool, vh_slice layer)
{
    const vh_override *overrides = vh_pool_at(pool, layer);
    for (uint32_t i = 0; i < layer.count; i++)
        if (overrides[i].key == VH_KEY_pilot)
            apply_pilot(settings, (uint32_t)overrides[i].value);
    for (uint32_t i = 0; i < layer.count; i++)
        write_setting(settings, overrides[i].key, overrides[i].value);
}

bool vh_needs_pilot(const vh_settings *settings)
{
    const vh_ladder_column *column;
    for (uint32_t i = 0; (column = vh_ladder_column_at(i)); i++)
        if (vh_settings_read(settings, column->key) != ROWS[column->key].default_value)
            return true;
    return settings->hunt || settings->combat_style > VH_STYLE_stand_off;
}

bool vh_layer_has(const vh_pool *pool, vh_slice layer, uint32_t key)
{
    const vh_override *overrides = vh_pool_at(pool, layer);
    for (uint32_t i = 0; i < layer.count; i++)
        if (overrides[i].key == key)
            return true;
    return false;
}

bool vh_layer_put(vh_pool *pool, const vh_allocator *allocator, vh_slice *layer, uint32_t key,
                  const double *value)
{
    vh_override merged[VH_KEY_COUNT];
    const vh_override *old = vh_pool_at(pool, *layer);
    uint32_t count = 0, next = 0;
    while (next < layer->count && old[next].key < key)
        merged[count++] = old[next++];
    if (value)
        merged[count++] = (vh_override){key, vh_name_code(ROWS[key].name), *value};
    for (; next < layer->count; next++)
        if (old[next].key != key)
            merged[count++] = old[next];

    vh_slice fresh;
    if (!vh_pool_take(pool, allocator, count, sizeof *merged, &fresh))
        return false;
    if (count > 0)
        memcpy(vh_pool_at(pool, fresh), merged, count * sizeof *merged);
    vh_pool_give_back(pool, layer, sizeof *merged);
    *layer = fresh;
    return true;
}
