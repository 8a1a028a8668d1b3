/* Joins an object's stored definition with those of its fields that the entity and its record hold,
 * because they change or are read in every tick. */
#include "core/world/objects.h"

#include "core/world/fields.h"
#include "core/world/shape.h"

/* Axes that are less than this apart differ only by rounding. */
static const double LEAST_TURN = 1e-12;

static vh_vec3 turned_to_port(vh_vec3 v, vh_vec3 turn)
{
    return vh_vec(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x, v.z);
}

void vh_orient_object(const vh_object_def *def, vh_attitude *attitude)
{
    vh_vec3 forward = vh_unit_or(def->forward, vh_vec(1, 0, 0));
    vh_vec3 up = vh_upright(forward, vh_unit_or(def->up, VH_WORLD_UP));
    attitude->forward =
        def->heading != 0 ? turned_to_port(forward, vh_heading(def->heading)) : forward;
    attitude->up = def->heading != 0 ? turned_to_port(up, vh_heading(def->heading)) : up;
}

bool vh_has_turned(const vh_attitude *before, const vh_attitude *now)
{
    return vh_distance(before->forward, now->forward) + vh_distance(before->up, now->up) >
           LEAST_TURN;
}

/* A host may have turned a box since it defined it. */
static void note_turn(const vh_attitude *now, vh_object_def *def)
{
    vh_attitude defined;
    vh_orient_object(def, &defined);
    if (!vh_has_turned(&defined, now))
        return;
    def->forward = now->forward;
    def->up = now->up;
    def->heading = 0;
}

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
    if (vh_is_box(object))
        note_turn(vh_attitude_of(world, object), &def);
    return def;
}
