/* Sets an entry's settings, priorities and tags through the API. */
#include "scenario/populate/settings.h"

#include <string.h>

/* Of two with one name the later counts. These two give null if there is none. */
static const vhr_tag *tag_named(const vhr_instance *instance, vhr_span tags, const char *name)
{
    while (tags.count--)
        if (strcmp(instance->scenario->tags.items[tags.first + tags.count].name, name) == 0)
            return &instance->scenario->tags.items[tags.first + tags.count];
    return NULL;
}

static const vhr_setting *setting_named(const vhr_instance *instance, vhr_span settings,
                                        const char *name)
{
    while (settings.count--) {
        const vhr_setting *setting =
            &instance->scenario->settings.items[settings.first + settings.count];
        if (strcmp(setting->name, name) == 0)
            return setting;
    }
    return NULL;
}

static vh_status put_tag(vh_world *world, vh_id owner, vhr_tag_use use, const vhr_tag *tag)
{
    if (use == VHR_TAGS_CARRIED)
        return vh_world_add_tag(world, owner, tag->name);
    return use == VHR_TAGS_PRIORITIES ? vh_priority_set(world, owner, tag->name, tag->weight)
                                      : vh_weapon_set_versus(world, owner, tag->name, tag->weight);
}

static vh_status take_tag(vh_world *world, vh_id owner, vhr_tag_use use, const char *name)
{
    if (use == VHR_TAGS_CARRIED)
        return vh_world_remove_tag(world, owner, name);
    return use == VHR_TAGS_PRIORITIES ? vh_priority_clear(world, owner, name)
                                      : vh_weapon_set_versus(world, owner, name, 1);
}

bool vhr_apply_tags(vhr_instance *instance, vhr_place place, vh_id owner, vhr_tag_use use,
                    vhr_span tags, vhr_span was)
{
    vh_status status = VH_OK;
    for (uint32_t i = 0; status == VH_OK && i < was.count; i++) {
        const char *name = instance->previous->scenario->tags.items[was.first + i].name;
        if (!tag_named(instance, tags, name))
            status = take_tag(instance->world, owner, use, name);
    }
    for (uint32_t i = 0; status == VH_OK && i < tags.count; i++) {
        const char *name = instance->scenario->tags.items[tags.first + i].name;
        const vhr_tag *tag = tag_named(instance, tags, name);
        const vhr_tag *old = tag_named(instance->previous, was, name);
        if (!old || old->weight != tag->weight)
            status = put_tag(instance->world, owner, use, tag);
    }
    return vhr_accepted(instance, place, status);
}

bool vhr_apply_ai(vhr_instance *instance, vhr_place place, vh_id scope, vhr_ai ai, vhr_ai was)
{
    vh_status status = VH_OK;
    for (uint32_t i = 0; status == VH_OK && i < was.settings.count; i++) {
        const char *name =
            instance->previous->scenario->settings.items[was.settings.first + i].name;
        if (!setting_named(instance, ai.settings, name))
            status = vh_setting_clear(instance->world, scope, name);
    }
    for (uint32_t i = 0; status == VH_OK && i < ai.settings.count; i++) {
        const char *name = instance->scenario->settings.items[ai.settings.first + i].name;
        const vhr_setting *setting = setting_named(instance, ai.settings, name);
        const vhr_setting *old = setting_named(instance->previous, was.settings, name);
        if (!old || old->value != setting->value)
            status = vh_setting_set(instance->world, scope, name, setting->value);
    }
    return vhr_accepted(instance, place, status) &&
           vhr_apply_tags(instance, place, scope, VHR_TAGS_PRIORITIES, ai.priorities,
                          was.priorities);
}
