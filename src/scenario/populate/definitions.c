/* Adds a scenario's definitions to a world, or updates those that it has. */
#include "scenario/populate/definitions.h"

#include "scenario/populate/settings.h"

#include <stdlib.h>
#include <string.h>

/* The previous scenario's record of the same name, if the world has it; else null. */
#define FORMER(instance, kind, records, record)                                                    \
    (former_index(instance, kind, &(record)->head) == VHR_NONE                                     \
         ? NULL                                                                                    \
         : &(instance)->previous->scenario->records.items[former_index(instance, kind,             \
                                                                       &(record)->head)])

static uint32_t former_index(const vhr_instance *instance, uint32_t kind,
                             const vhr_definition *head)
{
    if (!instance->previous)
        return VHR_NONE;
    uint32_t index = vhr_index_get(&instance->previous->names[kind], head->name);
    return index != VHR_NONE && vhr_ids_of(instance->previous, kind)[index] ? index : VHR_NONE;
}

static bool put_faction(vhr_instance *instance, const vhr_faction *faction, vh_id *id)
{
    const vhr_faction *was = FORMER(instance, VH_ID_FACTION, factions, faction);
    vhr_place place = faction->head.place;
    return (*id || vhr_accepted(instance, place,
                                vh_faction_add(instance->world, faction->head.name, id))) &&
           vhr_apply_ai(instance, place, *id, faction->ai, was ? was->ai : VHR_NO_AI);
}

/* What a scenario says of each pair of the world's factions, by vh_id_index(). */
typedef uint8_t relation_table[VH_MAX_FACTIONS][VH_MAX_FACTIONS];

static void tabulate_relations(const vhr_instance *instance, relation_table table)
{
    for (uint32_t i = 0; instance && i < instance->scenario->relations.count; i++) {
        vhr_relation pair = instance->scenario->relations.items[i];
        vh_id one = instance->factions[pair.one], other = instance->factions[pair.other];
        if (one && other)
            table[vh_id_index(one)][vh_id_index(other)] =
                table[vh_id_index(other)][vh_id_index(one)] = (uint8_t)pair.relation;
    }
}

/* Sets each pair that `naming` names and on which the two tables differ. */
static bool put_relations_named(vhr_instance *instance, const vhr_instance *naming,
                                relation_table now, relation_table was)
{
    for (uint32_t i = 0; naming && i < naming->scenario->relations.count; i++) {
        vhr_relation pair = naming->scenario->relations.items[i];
        vh_id one = naming->factions[pair.one], other = naming->factions[pair.other];
        uint32_t row = vh_id_index(one), column = vh_id_index(other);
        vhr_place place = naming == instance ? naming->scenario->factions.items[pair.one].head.place
                                             : VHR_NOWHERE;
        if (one && other && now[row][column] != was[row][column] &&
            !vhr_accepted(instance, place,
                          vh_faction_set_relation(instance->world, one, other, now[row][column])))
            return false;
    }
    return true;
}

static bool put_relations(vhr_instance *instance)
{
    relation_table *tables = calloc(2, sizeof *tables);
    if (!tables)
        return VHR_NO_MEMORY(&instance->fault);
    tabulate_relations(instance, tables[0]);
    tabulate_relations(instance->previous, tables[1]);
    bool is_done = put_relations_named(instance, instance, tables[0], tables[1]) &&
                   put_relations_named(instance, instance->previous, tables[0], tables[1]);
    free(tables);
    return is_done;
}

static bool put_weapon(vhr_instance *instance, const vhr_weapon *weapon, vh_id *id)
{
    const vhr_weapon *was = FORMER(instance, VH_ID_WEAPON, weapons, weapon);
    vhr_place place = weapon->head.place;
    vh_weapon_def def = weapon->def;
    vhr_translate(instance, VH_TABLE_WEAPON, &def);
    vh_status status = VH_OK;
    if (!*id)
        status = vh_weapon_add(instance->world, &def, sizeof def, id);
    else if (!was || vhr_is_edited(instance, VH_TABLE_WEAPON, &weapon->def, &was->def))
        status = vh_weapon_update(instance->world, *id, &def, sizeof def);
    return vhr_accepted(instance, place, status) &&
           vhr_apply_tags(instance, place, *id, VHR_TAGS_PRIORITIES, weapon->priorities,
                          was ? was->priorities : VHR_NO_TAGS) &&
           vhr_apply_tags(instance, place, *id, VHR_TAGS_VERSUS, weapon->versus,
                          was ? was->versus : VHR_NO_TAGS);
}

static bool put_part(vhr_instance *instance, const vhr_part *part, vh_id *id)
{
    const vhr_part *was = FORMER(instance, VH_ID_PART, parts, part);
    vh_part_def def = part->def;
    vhr_translate(instance, VH_TABLE_PART, &def);
    vh_status status = VH_OK;
    if (!*id)
        status = vh_part_add(instance->world, &def, sizeof def, id);
    else if (!was || vhr_is_edited(instance, VH_TABLE_PART, &part->def, &was->def))
        status = vh_part_update(instance->world, *id, &def, sizeof def);
    return vhr_accepted(instance, part->head.place, status);
}

static bool is_class_edited(const vhr_instance *instance, const vhr_class *own,
                            const vhr_class *was)
{
    if (!was || own->hardpoints.count != was->hardpoints.count ||
        !own->layout.count != !was->layout.count)
        return true;
    for (uint32_t i = 0; i < own->hardpoints.count; i++)
        if (vhr_is_edited(
                instance, VH_TABLE_HARDPOINT,
                &instance->scenario->hardpoints.items[own->hardpoints.first + i].def,
                &instance->previous->scenario->hardpoints.items[was->hardpoints.first + i].def))
            return true;
    return vhr_is_edited(instance, VH_TABLE_CLASS, &own->def, &was->def);
}

static bool is_layout_edited(const vhr_instance *instance, const vhr_class *own,
                             const vhr_class *was)
{
    if (!was || own->layout.count != was->layout.count)
        return true;
    const vhr_instance *previous = instance->previous;
    for (uint32_t i = 0; i < own->layout.count; i++) {
        vhr_placement now = instance->scenario->placements.items[own->layout.first + i];
        vhr_placement old = previous->scenario->placements.items[was->layout.first + i];
        if (instance->parts[now.part] != previous->parts[old.part] || now.facing != old.facing ||
            memcmp(now.cell, old.cell, sizeof now.cell) != 0)
            return true;
    }
    return false;
}

static bool put_layout(vhr_instance *instance, const vhr_class *own, const vhr_class *was, vh_id id)
{
    if (!own->layout.count || !is_layout_edited(instance, own, was))
        return true;
    vh_placement *layout = vhr_layout_in(instance->scenario, own->layout, instance->parts);
    if (!layout)
        return VHR_NO_MEMORY(&instance->fault);
    vh_status status =
        vh_class_set_layout(instance->world, id, layout, own->layout.count, sizeof *layout);
    free(layout);
    return vhr_accepted(instance, own->head.place, status);
}

/* vh_class_update() takes a number that equals the one it had worked out as still left to it. If
 * the edit has also changed what that follows from, only a second update makes it the file's. */
static vh_status update_exactly(vh_world *world, vh_id id, const vh_class_def *def)
{
    vh_status status = vh_class_update(world, id, def, sizeof *def);
    return status == VH_OK ? vh_class_update(world, id, def, sizeof *def) : status;
}

/* A built ship that has won or lost parts has a class of its own, which keeps that layout. */
static vh_status update_ships_own_classes(vh_world *world, vh_id origin, const vh_class_def *def)
{
    uint32_t count;
    vh_id *ids = vhr_list_ids(world, VH_ID_CLASS, &count);
    vh_status status = ids ? VH_OK : VH_ERROR_MEMORY;
    for (uint32_t i = 0; status == VH_OK && i < count; i++) {
        vh_id found = 0;
        vh_class_get_origin(world, ids[i], &found);
        if (found == origin && ids[i] != origin)
            status = update_exactly(world, ids[i], def);
    }
    free(ids);
    return status;
}

static vh_status update_class(vh_world *world, vh_id id, vh_class_def def, bool has_layout)
{
    vh_class_def present;
    vh_status status = vh_class_get(world, id, &present, sizeof present);
    if (status != VH_OK || present.flight != VH_FLIGHT_BUILT || !has_layout)
        return status == VH_OK ? update_exactly(world, id, &def) : status;
    def.flight = VH_FLIGHT_BUILT;
    status = update_exactly(world, id, &def);
    return status == VH_OK ? update_ships_own_classes(world, id, &def) : status;
}

/* The class's fields and hardpoints. */
static bool put_hull(vhr_instance *instance, const vhr_class *own, const vhr_class *was, vh_id *id)
{
    if (*id && !is_class_edited(instance, own, was))
        return true;
    vh_hardpoint_def mounts[VH_MAX_HARDPOINTS];
    for (uint32_t i = 0; i < own->hardpoints.count; i++) {
        mounts[i] = instance->scenario->hardpoints.items[own->hardpoints.first + i].def;
        vhr_translate(instance, VH_TABLE_HARDPOINT, &mounts[i]);
    }
    vh_class_def def = own->def;
    vhr_translate(instance, VH_TABLE_CLASS, &def);
    def.hardpoints = own->hardpoints.count ? mounts : NULL;
    def.hardpoint_count = own->hardpoints.count;
    def.hardpoint_size = sizeof *mounts;
    return vhr_accepted(instance, own->head.place,
                        *id ? update_class(instance->world, *id, def, own->layout.count > 0)
                            : vh_class_add(instance->world, &def, sizeof def, id));
}

static bool put_class(vhr_instance *instance, const vhr_class *own, vh_id *id)
{
    const vhr_class *was = FORMER(instance, VH_ID_CLASS, classes, own);
    vhr_place place = own->head.place;
    return put_hull(instance, own, was, id) && put_layout(instance, own, was, *id) &&
           vhr_apply_ai(instance, place, *id, own->ai, was ? was->ai : VHR_NO_AI) &&
           vhr_apply_tags(instance, place, *id, VHR_TAGS_CARRIED, own->tags,
                          was ? was->tags : VHR_NO_TAGS);
}

static vhr_class armament_of(const vhr_object *station)
{
    vhr_class armament = {.head.place = station->place, .hardpoints = station->hardpoints};
    vh_class_def_init(&armament.def, sizeof armament.def);
    armament.def.name = station->def.name;
    armament.def.pursuit_class = VH_PURSUIT_CAPITAL;
    armament.def.radius = station->def.radius;
    armament.def.sensor_range = station->sensor_range;
    armament.def.energy = station->energy;
    armament.def.energy_regen = station->energy_regen;
    armament.def.heat_limit = station->heat_limit;
    armament.def.cooling = station->cooling;
    return armament;
}

bool vhr_put_armament(vhr_instance *instance, const vhr_object *station, const vhr_object *was,
                      vh_id *id)
{
    vhr_class own = armament_of(station), old = armament_of(was ? was : station);
    return put_hull(instance, &own, was ? &old : NULL, id);
}

bool vhr_put_definitions(vhr_instance *instance)
{
    const vh_scenario *scenario = instance->scenario;
    bool is_done = true;
    for (uint32_t i = 0; is_done && i < scenario->factions.count; i++)
        is_done = !vhr_is_in_use(&scenario->factions.items[i].head) ||
                  put_faction(instance, &scenario->factions.items[i], &instance->factions[i]);
    is_done = is_done && put_relations(instance);
    for (uint32_t i = 0; is_done && i < scenario->weapons.count; i++)
        is_done = !vhr_is_in_use(&scenario->weapons.items[i].head) ||
                  put_weapon(instance, &scenario->weapons.items[i], &instance->weapons[i]);
    for (uint32_t i = 0; is_done && i < scenario->parts.count; i++)
        is_done = !vhr_is_in_use(&scenario->parts.items[i].head) ||
                  put_part(instance, &scenario->parts.items[i], &instance->parts[i]);
    for (uint32_t i = 0; is_done && i < scenario->classes.count; i++)
        is_done = !vhr_is_in_use(&scenario->classes.items[i].head) ||
                  put_class(instance, &scenario->classes.items[i], &instance->classes[i]);
    return is_done;
}
