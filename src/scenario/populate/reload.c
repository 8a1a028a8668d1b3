/* Applies an edit of a scenario to a world that is already running. */
#include "scenario/populate/definitions.h"
#include "scenario/populate/header.h"
#include "scenario/populate/settings.h"

#include "voidhelm/vector.h"

#include <stdlib.h>
#include <string.h>

/* Neither a ship's own class nor a station's armament stands for one of the file's classes, though
 * it may have its name. */
static bool is_private_class(vh_world *world, vh_id id)
{
    vh_id origin = 0, station = vh_world_find(world, VH_ID_OBJECT, vh_world_name(world, id));
    vh_object_def def = {0};
    vh_class_get_origin(world, id, &origin);
    if (station)
        vh_object_get(world, station, &def, sizeof def);
    return origin != id || def.armament == id;
}

/* `records` are `count` of `size` bytes, each of which starts with a vhr_definition. */
static bool find_kind(vhr_instance *instance, uint32_t kind, const void *records, uint32_t count,
                      size_t size)
{
    for (uint32_t i = 0; i < count; i++) {
        const vhr_definition *head = (const void *)((const char *)records + i * size);
        if (vhr_is_in_use(head) && !vhr_index_put(&instance->names[kind], head->name, i))
            return false;
    }
    vh_id *found = vhr_ids_of(instance, kind), *ids = vhr_list_ids(instance->world, kind, &count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index =
            vhr_index_get(&instance->names[kind], vh_world_name(instance->world, ids[i]));
        if (index != VHR_NONE && !found[index] &&
            !(kind == VH_ID_CLASS && is_private_class(instance->world, ids[i])))
            found[index] = ids[i];
    }
    bool has_list = ids != NULL;
    free(ids);
    return has_list;
}

#define FIND_KIND(instance, kind, records)                                                         \
    find_kind(instance, kind, (instance)->scenario->records.items,                                 \
              (instance)->scenario->records.count, sizeof *(instance)->scenario->records.items)

static bool find_definitions(vhr_instance *instance)
{
    return FIND_KIND(instance, VH_ID_FACTION, factions) &&
           FIND_KIND(instance, VH_ID_WEAPON, weapons) && FIND_KIND(instance, VH_ID_PART, parts) &&
           FIND_KIND(instance, VH_ID_CLASS, classes);
}

/* These two give null if the instance is null, or its scenario has none of that name. */
static const vhr_ship *entry_named(const vhr_instance *instance, const char *name)
{
    uint32_t body = instance ? vhr_find_body(instance->scenario, name) : VHR_NONE;
    return body == VHR_NONE ? NULL : vhr_entry_of_body(instance->scenario, body);
}

static const vhr_object *object_named(const vhr_instance *instance, const char *name)
{
    uint32_t body = instance ? vhr_find_body(instance->scenario, name) : VHR_NONE;
    return body != VHR_NONE && body < instance->scenario->objects.count
               ? &instance->scenario->objects.items[body]
               : NULL;
}

/* Where the battle has changed a field and the edit has not, the battle's value stays. */
static bool edit_object(vhr_instance *instance, const vhr_object *object, const vhr_object *was,
                        vh_id id)
{
    vh_object_def def;
    vh_object_get(instance->world, id, &def, sizeof def);
    if (def.kind != was->def.kind)
        return true;
    vh_id armament = def.armament;
    if (object->hardpoints.count && !vhr_put_armament(instance, object, was, &def.armament))
        return false;
    if (was->hardpoints.count && !object->hardpoints.count)
        def.armament = 0;
    def.name = object->def.name;
    if (!vhr_merge_edits(instance, VH_TABLE_OBJECT, &object->def, &was->def, &def) &&
        def.armament == armament)
        return true;
    return vhr_accepted(instance, object->place,
                        vh_object_update(instance->world, id, &def, sizeof def)) &&
           (!armament || def.armament ||
            vhr_accepted(instance, object->place, vh_class_remove(instance->world, armament)));
}

static bool reload_object(vhr_instance *instance, vh_world *running, vh_id id)
{
    const char *name = vh_world_name(running, id);
    const vhr_object *object = object_named(instance, name);
    const vhr_object *was = object_named(instance->previous, name);
    return !object || ((!was || edit_object(instance, object, was, id)) &&
                       vhr_apply_tags(instance, object->place, id, VHR_TAGS_CARRIED, object->tags,
                                      was ? was->tags : VHR_NO_TAGS));
}

static vh_class_def class_of_ship(vh_world *world, vh_id id)
{
    vh_ship_def ship = {0};
    vh_class_def def = {0};
    vh_ship_get(world, id, &ship, sizeof ship);
    vh_class_get(world, ship.ship_class, &def, sizeof def);
    return def;
}

/* One that had none to lose has all of it. */
static double same_share(double amount, double was_whole, double whole)
{
    if (was_whole == whole)
        return amount;
    return was_whole > 0 ? whole * vh_min(amount / was_whole, 1) : whole;
}

/* By share, so that a whole ship stays whole and a weaker class kills nobody. */
static vh_status keep_damage(vh_world *draft, vh_world *running, vh_id id)
{
    vh_class_def was = class_of_ship(running, id), now = class_of_ship(draft, id);
    if (was.hull == now.hull && was.shield == now.shield)
        return VH_OK;
    vh_condition condition = {0};
    vh_world_get_condition(running, id, &condition, sizeof condition);
    condition.hull = same_share(condition.hull, was.hull, now.hull);
    condition.shield = same_share(condition.shield, was.shield, now.shield);
    return vh_world_set_conditions(draft, &condition, 1, sizeof condition);
}

static bool reload_ship(vhr_instance *instance, vh_world *running, vh_id id)
{
    const char *name = vh_world_name(running, id);
    const vhr_ship *entry = entry_named(instance, name);
    const vhr_ship *was = entry_named(instance->previous, name);
    return vhr_accepted(instance, VHR_NOWHERE, keep_damage(instance->world, running, id)) &&
           (!entry ||
            (vhr_apply_ai(instance, entry->place, id, entry->ai, was ? was->ai : VHR_NO_AI) &&
             vhr_apply_tags(instance, entry->place, id, VHR_TAGS_CARRIED, entry->tags,
                            was ? was->tags : VHR_NO_TAGS)));
}

static bool has_same_shape(const vh_scenario *now, const vhr_squad *squad,
                           const vh_scenario *before, const vhr_squad *was)
{
    bool is_same = squad->formation == was->formation && squad->spacing == was->spacing &&
                   squad->slots.count == was->slots.count;
    for (uint32_t i = 0; is_same && i < squad->slots.count; i++)
        is_same = vh_distance(now->waypoints.items[squad->slots.first + i].position,
                              before->waypoints.items[was->slots.first + i].position) == 0;
    return is_same;
}

/* Null if the instance is, or if its scenario has no such squad. */
static const vhr_squad *squad_named(const vhr_instance *instance, const char *name)
{
    uint32_t index = instance ? vhr_index_get(&instance->scenario->squad_names, name) : VHR_NONE;
    return index == VHR_NONE ? NULL : &instance->scenario->squads.items[index];
}

/* Only its shape is reloaded: its members and orders are the battle's by now. */
static bool reload_squad(vhr_instance *instance, vh_world *running, vh_id id)
{
    const char *name = vh_world_name(running, id);
    const vhr_squad *squad = squad_named(instance, name),
                    *was = squad_named(instance->previous, name);
    vh_squad_status status = {0};
    vh_squad_get_status(running, id, &status, sizeof status);
    return !squad || status.is_group ||
           (was && has_same_shape(instance->scenario, squad, instance->previous->scenario, was)) ||
           vhr_shape_squad(instance, squad, id);
}

/* It goes by what the world has, so the dead stay dead. */
static bool reload_each(vhr_instance *instance, vh_world *running, uint32_t kind,
                        bool (*reload_one)(vhr_instance *instance, vh_world *running, vh_id id))
{
    uint32_t count;
    vh_id *ids = vhr_list_ids(running, kind, &count);
    bool is_done = ids || VHR_NO_MEMORY(&instance->fault);
    for (uint32_t i = 0; is_done && i < count; i++)
        is_done = reload_one(instance, running, ids[i]);
    free(ids);
    return is_done;
}

static bool check_dimensions(vhr_instance *instance, const vh_scenario *previous)
{
    return !previous || previous->header.dimensions == instance->scenario->header.dimensions ||
           VHR_FAIL(&instance->fault, VH_ERROR_ARGUMENT, VHR_NOWHERE,
                    "`dimensions` cannot change in a running world");
}

/* The instance's world is a copy of `running`. */
static bool edit_draft(vhr_instance *instance, vh_world *running)
{
    vh_world_get_first_origin(running, &instance->origin);
    if (!find_definitions(instance) ||
        (instance->previous && !find_definitions(instance->previous)))
        return VHR_NO_MEMORY(&instance->fault);
    return vhr_put_definitions(instance) &&
           reload_each(instance, running, VH_ID_OBJECT, reload_object) &&
           reload_each(instance, running, VH_ID_SHIP, reload_ship) &&
           reload_each(instance, running, VH_ID_SQUAD, reload_squad) && vhr_apply_header(instance);
}

/* An update checks only what has changed, and so would miss a weapon that now needs more energy
 * than an unedited class has. What could not start a battle must not get into one. */
static bool try_in_empty_world(vhr_instance *instance)
{
    vh_world *empty = NULL;
    if (vh_world_create(&instance->world_def, sizeof instance->world_def, &empty) != VH_OK)
        return VHR_NO_MEMORY(&instance->fault);
    bool is_accepted = vhr_populate(&instance->fault, instance->scenario, empty);
    vh_world_destroy(empty);
    return is_accepted;
}

static void reload(vhr_instance *instance, const vh_scenario *previous)
{
    vh_world *running = instance->world, *draft = NULL;
    vhr_instance former = {0};
    bool is_ready =
        vh_world_create(&instance->world_def, sizeof instance->world_def, &draft) == VH_OK &&
        vh_world_copy(draft, running) == VH_OK &&
        (!previous || vhr_instance_open(&former, previous, draft));
    instance->world = draft;
    instance->previous = previous ? &former : NULL;
    if (!is_ready || (edit_draft(instance, running) && vh_world_copy(running, draft) != VH_OK))
        (void)VHR_NO_MEMORY(&instance->fault);
    instance->previous = NULL;
    vhr_instance_close(&former, NULL, 0);
    vh_world_destroy(draft);
}

vh_status vh_scenario_reload(const vh_scenario *scenario, vh_world *world,
                             const vh_scenario *previous, vh_scenario_error *error,
                             uint32_t error_size)
{
    vhr_instance instance;
    if (vhr_instance_open(&instance, scenario, world) && check_dimensions(&instance, previous) &&
        try_in_empty_world(&instance))
        reload(&instance, previous);
    return vhr_instance_close(&instance, error, error_size);
}
