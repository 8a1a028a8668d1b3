/* Describes, sets, clears and reads settings. */
#include "core/api/checks.h"
#include "core/world/ladder.h"
#include "core/world/profiles.h"

uint32_t vh_setting_count(void)
{
    return VH_KEY_COUNT;
}

vh_status vh_setting_describe(uint32_t index, vh_setting_info *info, uint32_t size)
{
    if (index >= VH_KEY_COUNT || !info)
        return VH_ERROR_ARGUMENT;
    vh_copy_out(info, size, vh_setting_row(index), sizeof *info);
    return VH_OK;
}

/* VH_NO_INDEX if the setting has no such word. */
static uint32_t index_of_word(uint32_t key, const char *word)
{
    const vh_setting_info *row = vh_setting_row(key);
    for (uint32_t i = 0; i < row->word_count; i++)
        if (strcmp(row->words[i], word) == 0)
            return i;
    return VH_NO_INDEX;
}

vh_switch vh_pilot_get_setting(const char *pilot, const char *name, double *value)
{
    if (!pilot || !name || !value)
        return false;
    uint32_t rung = index_of_word(VH_KEY_pilot, pilot), key = vh_setting_key(name);
    const vh_ladder_column *column = vh_ladder_column_at(0);
    for (uint32_t i = 1; column && column->key != key; i++)
        column = vh_ladder_column_at(i);
    if (!column || rung == VH_NO_INDEX)
        return false;
    *value = rung == VH_PILOT_BASIC ? vh_setting_row(key)->default_value
                                    : column->values[rung - VH_PILOT_ROOKIE];
    return true;
}

static bool check_setting(vh_check *check, vh_id scope, const char *name, uint32_t *key)
{
    if (!vh_check_pointer(check, name) || !vh_check_scope(check, scope))
        return false;
    *key = vh_setting_key(name);
    return *key != VH_NO_INDEX || vh_fail(check, VH_ERROR_ARGUMENT, "none is called '%.64s'", name);
}

static vh_status put(vh_world *world, vh_id scope, uint32_t key, const double *value)
{
    uint32_t index = vh_index_of(scope);
    bool is_entity = vh_entity_of(world, scope) != NULL;
    vh_slice *layer = &world->overrides;
    if (is_entity)
        layer = &world->records.at[index].overrides;
    else if (vh_kind_of(scope) == VH_ID_FACTION)
        layer = &world->factions.at[index].overrides;
    else if (vh_kind_of(scope) == VH_ID_CLASS)
        layer = &world->classes.at[vh_origin_of(world, index)].overrides;
    if (!vh_layer_put(&world->pool, &world->allocator, layer, key, value))
        return vh_refuse_memory(world);
    if (is_entity)
        vh_forget_profile(world, index);
    else
        world->all_profiles_stale = true;
    return VH_OK;
}

vh_status vh_setting_set(vh_world *world, vh_id scope, const char *name, double value)
{
    vh_check check = vh_checking(world, "setting");
    uint32_t key = 0;
    if (!check_setting(&check, scope, name, &key))
        return check.status;
    if (!vh_check_setting_value(&check, key, value))
        return check.status;
    return put(world, scope, key, &value);
}

vh_status vh_setting_set_word(vh_world *world, vh_id scope, const char *name, const char *word)
{
    vh_check check = vh_checking(world, "setting");
    uint32_t key = 0;
    if (!vh_check_pointer(&check, word) || !check_setting(&check, scope, name, &key))
        return check.status;
    uint32_t index = index_of_word(key, word);
    if (index != VH_NO_INDEX)
        return vh_setting_set(world, scope, name, index);
    return vh_refuse(world, VH_ERROR_ARGUMENT, "setting: %s cannot be '%.64s'", name, word);
}

vh_status vh_setting_clear(vh_world *world, vh_id scope, const char *name)
{
    vh_check check = vh_checking(world, "setting");
    uint32_t key = 0;
    return check_setting(&check, scope, name, &key) ? put(world, scope, key, NULL) : check.status;
}

vh_status vh_setting_get(vh_world *world, vh_id scope, const char *name, double *value)
{
    vh_check check = vh_checking(world, "setting");
    uint32_t key = 0;
    if (!vh_check_pointer(&check, value) || !check_setting(&check, scope, name, &key))
        return check.status;
    vh_settings settings;
    vh_resolve_settings(world, scope, &settings);
    *value = vh_settings_read(&settings, key);
    return VH_OK;
}
