/* Sets an entry's settings, priorities and tags through the API. */
#include "scenario/populate/settings.h"

bool vhr_apply_versus(vhr_instance *instance, vhr_place place, vh_id weapon, vhr_span factors)
{
    for (uint32_t i = 0; i < factors.count; i++) {
        const vhr_tag *tag = &instance->scenario->tags.items[factors.first + i];
        if (!vhr_accepted(instance, place,
                          vh_weapon_set_versus(instance->world, weapon, tag->name, tag->weight)))
            return false;
    }
    return true;
}

bool vhr_apply_priorities(vhr_instance *instance, vhr_place place, vh_id scope, vhr_span priorities)
{
    for (uint32_t i = 0; i < priorities.count; i++) {
        const vhr_tag *tag = &instance->scenario->tags.items[priorities.first + i];
        if (!vhr_accepted(instance, place,
                          vh_priority_set(instance->world, scope, tag->name, tag->weight)))
            return false;
    }
    return true;
}

bool vhr_apply_ai(vhr_instance *instance, vhr_place place, vh_id scope, vhr_ai ai)
{
    for (uint32_t i = 0; i < ai.settings.count; i++) {
        const vhr_setting *setting = &instance->scenario->settings.items[ai.settings.first + i];
        if (!vhr_accepted(instance, place,
                          vh_setting_set(instance->world, scope, setting->name, setting->value)))
            return false;
    }
    return vhr_apply_priorities(instance, place, scope, ai.priorities);
}

bool vhr_apply_tags(vhr_instance *instance, vhr_place place, vh_id owner, vhr_span tags)
{
    for (uint32_t i = 0; i < tags.count; i++) {
        const char *tag = instance->scenario->tags.items[tags.first + i].name;
        if (!vhr_accepted(instance, place, vh_world_add_tag(instance->world, owner, tag)))
            return false;
    }
    return true;
}
