/* Puts a scenario's squads and groups into a world, and finds them there again. */
#include "scenario/populate/instance.h"

#include <stdlib.h>

static vh_id *squad_ids_of(const vhr_instance *instance)
{
    return instance->bodies + vhr_first_squad_body(instance->scenario);
}

bool vhr_shape_squad(vhr_instance *instance, const vhr_squad *squad, vh_id id)
{
    vh_world *world = instance->world;
    vh_vec3 *slots = calloc((size_t)squad->slots.count + 1, sizeof *slots);
    if (!slots)
        return VHR_NO_MEMORY(&instance->fault);
    for (uint32_t i = 0; i < squad->slots.count; i++)
        slots[i] = instance->scenario->waypoints.items[squad->slots.first + i].position;
    vh_status status = vh_squad_set_slots(world, id, slots, squad->slots.count);
    free(slots);
    return vhr_accepted(instance, squad->place, status) &&
           vhr_accepted(instance, squad->place,
                        vh_squad_set_formation(world, id, squad->formation, squad->spacing));
}

static bool add_one_squad(vhr_instance *instance, const vhr_squad *squad, vh_id *id)
{
    vh_world *world = instance->world;
    if (squad->is_group)
        return vhr_accepted(instance, squad->place, vh_group_add(world, squad->name, id));
    return vhr_accepted(instance, squad->place, vh_squad_add(world, squad->name, id)) &&
           vhr_shape_squad(instance, squad, *id) &&
           vhr_accepted(instance, squad->place, vh_squad_set_repeat(world, *id, squad->repeats));
}

/* `number` is the squad's index plus one, or 0 for none. */
static bool add_members(vhr_instance *instance, const vhr_ship *entry, uint32_t number)
{
    for (uint32_t i = 0; number && i < (uint32_t)entry->count; i++)
        if (!vhr_accepted(instance, entry->place,
                          vh_squad_add_member(instance->world, squad_ids_of(instance)[number - 1],
                                              instance->bodies[entry->first_body + i])))
            return false;
    return true;
}

bool vhr_add_squads(vhr_instance *instance)
{
    const vh_scenario *scenario = instance->scenario;
    bool added = true;
    for (uint32_t i = 0; added && i < scenario->squads.count; i++)
        added = add_one_squad(instance, &scenario->squads.items[i], &squad_ids_of(instance)[i]);
    for (uint32_t i = 0; added && i < scenario->ships.count; i++) {
        const vhr_ship *entry = &scenario->ships.items[i];
        added = add_members(instance, entry, entry->squad) &&
                add_members(instance, entry, entry->group);
    }
    return added;
}

bool vhr_find_squads(vhr_instance *instance)
{
    const vh_scenario *scenario = instance->scenario;
    uint32_t count = 0;
    vh_id *ids = vhr_list_ids(instance->world, VH_ID_SQUAD, &count);
    if (!ids)
        return VHR_NO_MEMORY(&instance->fault);
    for (uint32_t i = 0; i < count; i++) {
        const char *name = vh_world_name(instance->world, ids[i]);
        const vhr_ship *entry = vhr_find_entry(scenario, name);
        uint32_t squad = entry ? entry->group - 1 : vhr_index_get(&scenario->squad_names, name);
        if (squad != VHR_NONE)
            squad_ids_of(instance)[squad] = ids[i];
    }
    free(ids);
    return true;
}
