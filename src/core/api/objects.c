/* Adds, changes, reads and removes objects. */
#include "core/world/objects.h"
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/api/plane.h"
#include "core/command/mission_subjects.h"
#include "core/world/entities.h"
#include "core/world/fields.h"
#include "core/world/shape.h"

enum { DEFAULT_STATION_PORTS = 4, DEFAULT_WRECK_PORTS = 1 };

vh_switch vh_object_kind_is_solid(uint32_t kind)
{
    return kind != VH_OBJECT_GATE && kind != VH_OBJECT_BEACON;
}

static int32_t default_ports(uint32_t kind)
{
    if (kind == VH_OBJECT_STATION || kind == VH_OBJECT_PLANET)
        return DEFAULT_STATION_PORTS;
    return kind == VH_OBJECT_WRECK ? DEFAULT_WRECK_PORTS : 0;
}

static bool check_fits_kind(vh_check *check, const vh_object_def *def)
{
    if (def->armament && (def->kind != VH_OBJECT_STATION || !def->faction))
        return vh_fail(check, VH_ERROR_ARGUMENT, "only a station with a faction can be armed");
    return !def->part || def->kind == VH_OBJECT_SCRAP ||
           vh_fail(check, VH_ERROR_ARGUMENT, "only scrap can be a part");
}

static bool check_size(vh_check *check, const vh_object_def *def)
{
    const uint32_t may_be_boxes = 1U << VH_OBJECT_WALL | 1U << VH_OBJECT_STATION |
                                  1U << VH_OBJECT_ASTEROID | 1U << VH_OBJECT_WRECK;
    if (vh_is_zero(def->size))
        return def->kind != VH_OBJECT_WALL ||
               vh_fail(check, VH_ERROR_ARGUMENT, "a wall needs a size");
    if (!(may_be_boxes >> def->kind & 1))
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "only a wall, a station, an asteroid or a wreck can have a size");
    bool is_2d = check->world->def.dimensions == 2;
    return 2 * vh_box_least_half(vh_box_half(def->size, is_2d)) >= VH_LEAST_POSITIVE ||
           vh_fail(check, VH_ERROR_ARGUMENT, "%s edges of size must be above 0",
                   is_2d ? "the first two" : "all three");
}

/* Checks the caller's definition, and puts it into the form in which it is stored. */
static bool read_object(vh_check *check, const vh_object_def *given, uint32_t size,
                        vh_object_def *def, vh_name_copy name)
{
    if (!vh_check_struct(check, given, size))
        return false;
    vh_copy_def_in(VH_TABLE_OBJECT, def, given, size);
    if (!check_fits_kind(check, def) || !vh_check_fields(check, VH_TABLE_OBJECT, def) ||
        !check_size(check, def) || !vh_check_name(check, def->name, name))
        return false;
    vh_convert_vectors(check->world, VH_TABLE_OBJECT, def, vh_vector_in);
    if (check->world->def.dimensions == 2)
        def->up = VH_ZERO;
    def->name = NULL;
    def->spare = NULL;
    return true;
}

static bool reserve_object(vh_world *world, const vh_object_def *def)
{
    uint32_t index = vh_index_of(def->armament);
    return (vh_is_zero(def->size) ||
            VH_RESERVE(&world->allocator, world->object_grid.halves, world->object_count + 1)) &&
           vh_reserve_entity(world, def->armament ? world->classes.at[index].hardpoints.count : 0);
}

static void apply_object(vh_world *world, uint32_t slot, const vh_object_def *def)
{
    vh_entity *entity = &world->entities.at[slot];
    vh_record *record = &world->records.at[slot];
    vh_set_faction(world, slot, def->faction ? vh_index_of(def->faction) : VH_NO_FACTION);
    vh_set_class(world, slot, def->armament ? vh_index_of(def->armament) : VH_NO_INDEX,
                 vh_hardpoints_of(world, slot));
    entity->position = def->position;
    entity->velocity = def->velocity;
    bool is_2d = world->def.dimensions == 2;
    if (vh_is_zero(def->size))
        vh_set_capsule(entity, def->radius, 0);
    else
        vh_set_box(entity, vh_box_half(def->size, is_2d), is_2d);
    vh_orient_object(def, &world->attitudes.at[slot]);
    entity->flags &= (uint16_t)~VH_IS_SOLID;
    if (vh_object_kind_is_solid(def->kind))
        entity->flags |= VH_IS_SOLID;
    world->tags.at[slot] = def->tag;
    record->part = def->part;
    record->object_kind = def->kind;
    record->ports = def->ports < 0 ? default_ports(def->kind) : def->ports;
    record->hull = vh_max(0, def->hull - (record->whole_hull - record->hull));
    record->whole_hull = def->hull;
    record->cargo = def->cargo;
    world->objects_unsorted = true;
    world->gravity.is_listed &= def->gravity == 0;
    if (!record->definition.count)
        vh_pool_take(&world->pool, &world->allocator, 1, sizeof *def, &record->definition);
    *(vh_object_def *)vh_pool_at(&world->pool, record->definition) = *def;
}

vh_status vh_object_add(vh_world *world, const vh_object_def *def, uint32_t size, vh_id *object)
{
    vh_check check = vh_checking_def(world, "object", "vh_object_def_init");
    vh_object_def whole;
    vh_name_copy name;
    if (!vh_check_pointer(&check, object) || !read_object(&check, def, size, &whole, name) ||
        !vh_check_room(&check, world->object_count + 1, VH_MAX_OBJECTS, "objects"))
        return check.status;
    if (!reserve_object(world, &whole))
        return vh_refuse_memory(world);
    uint32_t slot = vh_add_entity(world, VH_ID_OBJECT, name);
    apply_object(world, slot, &whole);
    vh_set_in_play(world, slot, true);
    *object = world->entities.at[slot].id;
    vh_object_def given = {0};
    vh_copy_in(&given, sizeof given, def, size);
    vh_watch_place(world, *object, given.position, VH_ZERO);
    return VH_OK;
}

vh_status vh_object_update(vh_world *world, vh_id object, const vh_object_def *def, uint32_t size)
{
    vh_check check = vh_checking_def(world, "object", "vh_object_def_init");
    vh_object_def whole;
    vh_name_copy name;
    if (!vh_check_id(&check, "the id", object, VH_ID_OBJECT) ||
        !read_object(&check, def, size, &whole, name))
        return check.status;
    if (!reserve_object(world, &whole))
        return vh_refuse_memory(world);
    uint32_t slot = vh_index_of(object);
    if (whole.kind == VH_OBJECT_WRECK && world->records.at[slot].object_kind != VH_OBJECT_WRECK)
        vh_note_history(&world->mission, slot, VH_WHEN_DESTROYED);
    vh_pool_give_back(&world->pool, &world->records.at[slot].name, 1);
    vh_store_name(world, name, &world->records.at[slot].name);
    apply_object(world, slot, &whole);
    return VH_OK;
}

vh_status vh_object_get(vh_world *world, vh_id object, vh_object_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "object");
    if (!vh_check_struct(&check, def, size) || !vh_check_id(&check, "the id", object, VH_ID_OBJECT))
        return check.status;
    vh_object_def whole = vh_definition_of_object(world, vh_entity_of(world, object));
    vh_convert_vectors(world, VH_TABLE_OBJECT, &whole, vh_vector_out);
    whole.name = vh_world_name(world, object);
    vh_copy_out(def, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_object_remove(vh_world *world, vh_id object)
{
    vh_check check = vh_checking(world, "object");
    if (!vh_check_id(&check, "the id", object, VH_ID_OBJECT))
        return check.status;
    vh_note_removal(world, vh_index_of(object));
    vh_remove_entity(world, vh_index_of(object));
    return VH_OK;
}
