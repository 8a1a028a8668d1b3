/* Translates a scenario's references and vectors into one world's ids and axes. */
#include "scenario/populate/instance.h"

#include "voidhelm/vector.h"

#include <stdlib.h>
#include <string.h>

bool vhr_instance_open(vhr_instance *instance, const vh_scenario *scenario, vh_world *world)
{
    *instance = (vhr_instance){.scenario = scenario, .world = world};
    if (!scenario || !world)
        return VHR_FAIL(&instance->fault, VH_ERROR_ARGUMENT, VHR_NOWHERE,
                        "the scenario or the world is null");
    size_t longest =
        scenario->orders.count < VH_MAX_ORDERS ? scenario->orders.count : VH_MAX_ORDERS;
    size_t bodies = (size_t)vhr_first_squad_body(scenario) + scenario->squads.count;
    instance->bodies = calloc(bodies + scenario->factions.count + scenario->weapons.count +
                                  scenario->parts.count + scenario->classes.count + 1,
                              sizeof(vh_id));
    instance->queue = calloc(longest + 1, sizeof(vh_order));
    instance->waypoints = calloc((size_t)scenario->waypoints.count + 1, sizeof(vh_waypoint));
    if (!instance->bodies || !instance->queue || !instance->waypoints)
        return VHR_NO_MEMORY(&instance->fault);
    instance->factions = instance->bodies + bodies;
    instance->weapons = instance->factions + scenario->factions.count;
    instance->parts = instance->weapons + scenario->weapons.count;
    instance->classes = instance->parts + scenario->parts.count;
    return vhr_accepted(instance, VHR_NOWHERE,
                        vh_world_get(world, &instance->world_def, sizeof instance->world_def));
}

vh_status vhr_instance_close(vhr_instance *instance, vh_scenario_error *error, uint32_t error_size)
{
    free(instance->bodies);
    free(instance->queue);
    for (uint32_t kind = 0; kind < VHR_COUNT_OF(instance->names); kind++)
        vhr_index_free(&instance->names[kind]);
    free(instance->waypoints);
    return vhr_report_fault(&instance->fault, error, error_size);
}

bool vhr_accepted(vhr_instance *instance, vhr_place place, vh_status status)
{
    return status == VH_OK ||
           VHR_FAIL(&instance->fault, status, place, "%s", vh_world_error(instance->world));
}

vh_vec3 vhr_to_world(const vhr_instance *instance, vh_vec3 v)
{
    bool y_is_up = instance->world_def.up_axis == VH_UP_Y;
    bool mirrored = y_is_up != (instance->world_def.handedness == VH_LEFT_HANDED);
    double across = mirrored ? 0 - v.y : v.y;
    return y_is_up ? (vh_vec3){v.x, v.z, across} : (vh_vec3){v.x, across, v.z};
}

vh_id vhr_body_id(const vhr_instance *instance, uint32_t body)
{
    return body == VHR_NONE ? 0 : instance->bodies[body];
}

vh_id *vhr_list_ids(vh_world *world, uint32_t kind, uint32_t *count)
{
    *count = 0;
    vh_world_list(world, kind, NULL, 0, count);
    vh_id *ids = calloc((size_t)*count + 1, sizeof *ids);
    if (!ids || vh_world_list(world, kind, ids, *count, count) != VH_OK)
        *count = 0;
    return ids;
}

vh_id *vhr_ids_of(const vhr_instance *instance, uint32_t kind)
{
    vh_id *by_kind[VH_ID_PART + 1] = {[VH_ID_FACTION] = instance->factions,
                                      [VH_ID_WEAPON] = instance->weapons,
                                      [VH_ID_CLASS] = instance->classes,
                                      [VH_ID_PART] = instance->parts};
    return by_kind[kind] ? by_kind[kind] : instance->bodies;
}

static void translate_field(const vhr_instance *instance, const vh_field_info *field, void *member)
{
    if (field->type == VH_TYPE_ID && *(vh_id *)member)
        *(vh_id *)member = vhr_ids_of(instance, field->id_kind)[vhr_index_in(*(vh_id *)member)];
    else if (field->type == VH_TYPE_POSITION || field->type == VH_TYPE_VELOCITY)
        *(vh_vec3 *)member = vhr_to_world(instance, *(vh_vec3 *)member);
}

void vhr_translate(const vhr_instance *instance, uint32_t table, void *def)
{
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(table, i, &field, sizeof field) == VH_OK; i++)
        translate_field(instance, &field, (char *)def + field.offset);
}

static size_t size_of_field(const vh_field_info *field)
{
    if (field->type >= VH_TYPE_POSITION && field->type <= VH_TYPE_OFFSET)
        return sizeof(vh_vec3);
    return field->type <= VH_TYPE_INTEGER ? sizeof(uint32_t) : sizeof(uint64_t);
}

/* Room for a field of any type. */
typedef union field_value {
    vh_vec3 vector;
    vh_id id;
    unsigned char bytes[sizeof(vh_vec3)];
} field_value;

static field_value value_in_world(const vhr_instance *instance, const vh_field_info *field,
                                  const void *def)
{
    field_value value = {.bytes = {0}};
    memcpy(&value, (const char *)def + field->offset, size_of_field(field));
    translate_field(instance, field, &value);
    return value;
}

bool vhr_merge_edits(const vhr_instance *instance, uint32_t table, const void *now, const void *was,
                     void *def)
{
    bool is_edited = false;
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(table, i, &field, sizeof field) == VH_OK; i++) {
        field_value value = value_in_world(instance, &field, now);
        field_value old = value_in_world(instance->previous, &field, was);
        if (memcmp(value.bytes, old.bytes, sizeof value.bytes) == 0)
            continue;
        is_edited = true;
        if (!def)
            break;
        void *member = (char *)def + field.offset;
        if (field.type == VH_TYPE_POSITION)
            value.vector = vh_add(*(vh_vec3 *)member, vh_sub(value.vector, old.vector));
        memcpy(member, &value, size_of_field(&field));
    }
    return is_edited;
}

bool vhr_is_edited(const vhr_instance *instance, uint32_t table, const void *now, const void *was)
{
    return vhr_merge_edits(instance, table, now, was, NULL);
}

static void prepare_path(vhr_instance *instance, vhr_span path, vh_order *order)
{
    for (uint32_t i = path.first; i < path.first + path.count; i++) {
        const vhr_waypoint *point = &instance->scenario->waypoints.items[i];
        instance->waypoints[i] = (vh_waypoint){vhr_body_id(instance, point->body),
                                               vhr_to_world(instance, point->position)};
    }
    order->path = instance->waypoints + path.first;
    order->path_count = path.count;
    order->path_size = sizeof *order->path;
}

void vhr_prepare_queue(vhr_instance *instance, vhr_span orders)
{
    for (uint32_t i = 0; i < orders.count; i++) {
        const vhr_order *order = &instance->scenario->orders.items[orders.first + i];
        instance->queue[i] = order->def;
        vhr_translate(instance, VH_TABLE_ORDER, &instance->queue[i]);
        if (order->path.count)
            prepare_path(instance, order->path, &instance->queue[i]);
    }
}
