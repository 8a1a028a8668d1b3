/* Joins an object's stored definition with those of its fields that the entity and its record hold,
 * because they change or are read in every tick. */
#include "core/world/objects.h"

#include "core/world/fields.h"
#include "core/world/shape.h"

vh_object_def vh_definition_of_object(const vh_world *world, const vh_entity *object)
{
    const vh_record *record = vh_record_of(world, object);
    vh_object_def def;
    /* A snapshot of format 1 has no stored definitions. */
    if (record->definition.count)
        def = *(const vh_object_def *)vh_pool_at(&world->pool, record->definition);
    else
        vh_set_defaults(VH_TABLE_OBJECT, &def);
    def.kind = record->object_kind;
    def.ports = record->ports;
    def.faction =
        object->faction == VH_NO_FACTION ? 0 : vh_slots_owner(&world->faction_ids, object->faction);
    def.armament =
        object->flags & VH_THINKS ? vh_slots_owner(&world->class_ids, object->ship_class) : 0;
    def.part = record->part;
    def.tag = world->tags.at[vh_index_of(object->id)];
    def.position = object->position;
    def.velocity = object->velocity;
    def.radius = vh_half_width(object);
    def.hull = record->whole_hull;
    def.cargo = record->cargo;
    return def;
}
