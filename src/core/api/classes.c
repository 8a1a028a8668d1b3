/* Adds, changes, reads and removes classes of ship. */
#include "core/api/layouts.h"
#include "core/flight/handling.h"
#include "core/sense/default_range.h"
#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/fields.h"
#include "core/world/hardpoint.h"
#include "core/world/tags.h"

/* A class that has been checked, and is ready to be stored. */
typedef struct class_draft {
    vh_class_def def;
    vh_hardpoint hardpoints[VH_MAX_HARDPOINTS];
    vh_hardpoint_def kept[VH_MAX_HARDPOINTS]; /* what `def` points to, if the host gave none */
    vh_name_copy name;
    bool has_default_mass, has_default_roll_rate;
} class_draft;

/* As the host gave it, or would. */
static vh_hardpoint_def hardpoint_def_of(const vh_world *world, const vh_class *ship_class,
                                         uint32_t index)
{
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    vh_hardpoint_def def = hardpoints[index].def;
    if (ship_class->build.layout.count)
        def.position = vh_rotate_by_thrust_axis(&ship_class->build, def.position, 1);
    return def;
}

static bool draft_hardpoints(vh_check *check, class_draft *draft)
{
    const vh_class_def *def = &draft->def;
    check->what = "class: hardpoints";
    if (!vh_check_room(check, def->hardpoint_count, VH_MAX_HARDPOINTS, "hardpoints"))
        return false;
    if (def->hardpoint_count > 0 && !def->hardpoints)
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "the pointer is null, but hardpoint_count is %u; vh_class_get_hardpoint() "
                       "reads those of a class",
                       (unsigned)def->hardpoint_count);
    if (def->hardpoint_count > 0 && def->hardpoint_size == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT, "set hardpoint_size to sizeof(vh_hardpoint_def)");
    if (!vh_check_array(check, def->hardpoints, def->hardpoint_count, def->hardpoint_size))
        return false;
    for (check->entry = 0; check->entry < def->hardpoint_count; check->entry++) {
        vh_hardpoint *hardpoint = &draft->hardpoints[check->entry];
        *hardpoint = (vh_hardpoint){.key = check->entry};
        vh_set_defaults(VH_TABLE_HARDPOINT, &hardpoint->def);
        VH_READ_ENTRY(hardpoint->def, def->hardpoints, check->entry, def->hardpoint_size);
        if (!vh_check_fields(check, VH_TABLE_HARDPOINT, &hardpoint->def))
            return false;
        double energy = vh_weapon_of(check->world, hardpoint)->def.energy;
        if (def->energy > 0 && energy > def->energy)
            return vh_fail(check, VH_ERROR_ARGUMENT,
                           "a shot needs %g energy, but the class's energy is only %g", energy,
                           def->energy);
        vh_work_out_hardpoint(check->world, hardpoint);
    }
    return true;
}

/* A built class ignores these, and what vh_class_get() gave for them may be out of range. */
static void reset_fields_from_layout(vh_class_def *def)
{
    vh_class_def defaults;
    vh_set_defaults(VH_TABLE_CLASS, &defaults);
    defaults.flight = VH_FLIGHT_BUILT;
    vh_field_table fields = vh_table_of_fields(VH_TABLE_CLASS);
    for (const vh_field_info *field = fields.rows; field < fields.rows + fields.count; field++)
        if (field->flags & VH_FIELD_FROM_LAYOUT)
            memcpy((char *)def + field->offset, (const char *)&defaults + field->offset,
                   vh_size_of_field(field));
    def->hardpoint_count = 0;
}

/* Fills in what vh_class_get() could not give, where the host has left it as it came. */
static void keep_unedited(const vh_world *world, const vh_class *old, vh_class_def *def,
                          vh_hardpoint_def *kept)
{
    if (old->has_default_sensors && def->sensor_range == old->def.sensor_range)
        def->sensor_range = -1;
    if (old->has_default_mass && def->mass == old->def.mass)
        def->mass = 0;
    if (old->has_default_roll_rate && def->roll_rate == old->def.roll_rate)
        def->roll_rate = -1;
    if (def->hardpoints || def->hardpoint_count != old->hardpoints.count)
        return;
    for (uint32_t i = 0; i < def->hardpoint_count; i++)
        kept[i] = hardpoint_def_of(world, old, i);
    def->hardpoints = kept;
    def->hardpoint_size = sizeof *kept;
}

static bool check_not_zeroed(vh_check *check, vh_class_def *def)
{
    bool is_meant = def->is_initialised || def->sensor_range != 0 || def->hardpoint_count == 0;
    def->is_initialised = def->reserved = 0;
    return is_meant || vh_fail_as_zeroed(check, "sensor_range", "it would never find a target");
}

/* A struct that was zeroed has the usual shield. */
static bool check_shield_sides(vh_check *check, vh_class_def *def)
{
    def->shield_sides += def->shield_sides == 0;
    def->reserved_after_sides = 0;
    return def->shield_sides != 3 ||
           vh_fail(check, VH_ERROR_ARGUMENT, "shield_sides is 3, but must be 1, 2 or 4");
}

static bool check_speeds(vh_check *check, const vh_class_def *def)
{
    if (def->min_speed > 0 && def->flight != VH_FLIGHT_NAVAL)
        return vh_fail(check, VH_ERROR_ARGUMENT, "min_speed is only for a naval ship");
    if (def->min_speed > def->max_speed)
        return vh_fail(check, VH_ERROR_ARGUMENT, "min_speed is above max_speed");
    return def->boost_factor == 1 || (def->boost_duration > 0 && def->boost_recharge > 0) ||
           vh_fail(check, VH_ERROR_ARGUMENT,
                   "a boost needs a boost_duration and a boost_recharge above 0");
}

/* `old` is the class that it replaces; or null. */
static bool draft_class(vh_check *check, const vh_class_def *given, uint32_t size,
                        const vh_class *old, class_draft *draft)
{
    vh_class_def *def = &draft->def;
    if (!vh_check_struct(check, given, size))
        return false;
    vh_class_def_init(def, sizeof *def);
    vh_copy_in(def, sizeof *def, given, size);
    if (old)
        keep_unedited(check->world, old, def, draft->kept);
    if (def->boost_factor == 0 && def->boost_duration == 0)
        def->boost_factor = 1; /* a program may have zeroed the struct */
    if (def->flight == VH_FLIGHT_BUILT)
        reset_fields_from_layout(def);
    if (!check_shield_sides(check, def) || !vh_check_fields(check, VH_TABLE_CLASS, def) ||
        !check_not_zeroed(check, def) || !check_speeds(check, def) ||
        !vh_check_name(check, def->name, draft->name) || !draft_hardpoints(check, draft))
        return false;
    draft->has_default_roll_rate = def->roll_rate < 0;
    draft->has_default_mass = def->mass == 0;
    if (draft->has_default_roll_rate)
        def->roll_rate = def->turn_rate;
    if (draft->has_default_mass)
        def->mass = VH_PI * def->radius * def->radius * (def->radius * 4 / 3 + def->length);
    def->name = NULL;
    def->hardpoints = NULL;
    def->hardpoint_size = 0;
    return true;
}

/* Room for the class itself, and for the new mounts of each ship that has it. */
static bool reserve_class(vh_world *world, const class_draft *draft, uint64_t members)
{
    uint32_t count = draft->def.hardpoint_count;
    uint64_t bytes = count * (sizeof(vh_hardpoint) + members * sizeof(vh_mount)) + VH_MAX_NAME + 1;
    return VH_RESERVE(&world->allocator, world->pool.words, world->pool.words.count + bytes / 4);
}

static void store_class(vh_world *world, const class_draft *draft, vh_class *stored)
{
    uint32_t count = draft->def.hardpoint_count;
    stored->def = draft->def;
    stored->handling = vh_derive_handling(&draft->def);
    vh_store_name(world, draft->name, &stored->name);
    vh_pool_take(&world->pool, &world->allocator, count, sizeof(vh_hardpoint), &stored->hardpoints);
    if (count > 0)
        memcpy(vh_pool_at(&world->pool, stored->hardpoints), draft->hardpoints,
               count * sizeof(vh_hardpoint));
    stored->has_default_sensors = draft->def.sensor_range < 0;
    stored->has_default_mass = draft->has_default_mass;
    stored->has_default_roll_rate = draft->has_default_roll_rate;
    vh_fit_default_sensors(world, stored);
    if (count > 0 && stored->def.sensor_range == 0)
        vh_log(world, VH_LOG_WARNING,
               "class: it has weapons, but with a sensor_range of 0 it sees only what is revealed");
    world->revision++;
}

static vh_status refuse_as_unbuilt(vh_world *world)
{
    return vh_refuse(world, VH_ERROR_ARGUMENT,
                     "class: only vh_class_set_layout() makes the flight built");
}

/* The class keeps its layout, which overrides the fields that follow from it. */
static vh_status update_built_class(vh_world *world, uint32_t index, const class_draft *draft)
{
    vh_class *stored = &world->classes.at[index];
    vh_layout_draft kept;
    vh_copy_layout(world, stored, &kept);
    if (kept.layout.count == 0)
        return refuse_as_unbuilt(world);
    if (!vh_reserve_rebuild(world, &kept.layout, stored->members))
        return vh_refuse_memory(world);
    stored->def = draft->def;
    stored->has_default_sensors = draft->def.sensor_range < 0;
    vh_pool_give_back(&world->pool, &stored->name, 1);
    vh_store_name(world, draft->name, &stored->name);
    vh_rebuild_class(world, index, &kept.layout);
    return VH_OK;
}

vh_status vh_class_add(vh_world *world, const vh_class_def *def, uint32_t size, vh_id *ship_class)
{
    vh_check check = vh_checking_def(world, "class", "vh_class_def_init");
    class_draft draft;
    if (!vh_check_pointer(&check, ship_class) ||
        !vh_check_room(&check, vh_slots_needed(&world->class_ids), VH_MAX_CLASSES, "classes") ||
        !draft_class(&check, def, size, NULL, &draft))
        return check.status;
    if (draft.def.flight == VH_FLIGHT_BUILT)
        return refuse_as_unbuilt(world);
    uint32_t slots = vh_slots_needed(&world->class_ids);
    if (!VH_RESERVE(&world->allocator, world->class_ids.slots, slots) ||
        !VH_RESERVE(&world->allocator, world->classes, slots) || !reserve_class(world, &draft, 0))
        return vh_refuse_memory(world);
    *ship_class = vh_slots_take(&world->class_ids, VH_ID_CLASS);
    vh_class *stored = &world->classes.at[vh_index_of(*ship_class)];
    *stored = (vh_class){.members = 0};
    store_class(world, &draft, stored);
    return VH_OK;
}

vh_status vh_class_update(vh_world *world, vh_id ship_class, const vh_class_def *def, uint32_t size)
{
    vh_check check = vh_checking_def(world, "class", "vh_class_def_init");
    class_draft draft;
    if (!vh_check_id(&check, "the id", ship_class, VH_ID_CLASS) ||
        !draft_class(&check, def, size, &world->classes.at[vh_index_of(ship_class)], &draft))
        return check.status;
    uint32_t index = vh_index_of(ship_class);
    if (draft.def.flight == VH_FLIGHT_BUILT)
        return update_built_class(world, index, &draft);
    vh_class old = world->classes.at[index];
    if (!reserve_class(world, &draft, old.members))
        return vh_refuse_memory(world);
    for (uint32_t slot = 0; old.build.layout.count && slot < vh_slot_count(world); slot++)
        if (world->entities.at[slot].ship_class == index)
            vh_face_bow(world, slot);
    world->classes.at[index].build = (vh_build){.lever = 0};
    store_class(world, &draft, &world->classes.at[index]);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *entity = &world->entities.at[slot];
        if ((entity->flags & VH_THINKS) && entity->ship_class == index)
            vh_set_class(world, slot, index, old.hardpoints);
    }
    vh_release_class_slices(world, &old);
    return VH_OK;
}

vh_status vh_class_get(vh_world *world, vh_id ship_class, vh_class_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "class");
    if (!vh_check_struct(&check, def, size) ||
        !vh_check_id(&check, "the id", ship_class, VH_ID_CLASS))
        return check.status;
    vh_class_def whole = world->classes.at[vh_index_of(ship_class)].def;
    whole.name = vh_world_name(world, ship_class);
    whole.is_initialised = 1;
    vh_copy_out(def, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_class_get_hardpoint(vh_world *world, vh_id ship_class, uint32_t index,
                                 vh_hardpoint_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "class");
    if (!vh_check_struct(&check, def, size) ||
        !vh_check_id(&check, "the id", ship_class, VH_ID_CLASS))
        return check.status;
    vh_slice run = world->classes.at[vh_index_of(ship_class)].hardpoints;
    if (index >= run.count)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "class: it has no hardpoint %u",
                         (unsigned)index);
    vh_hardpoint_def whole =
        hardpoint_def_of(world, &world->classes.at[vh_index_of(ship_class)], index);
    vh_copy_out(def, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_class_remove(vh_world *world, vh_id ship_class)
{
    vh_check check = vh_checking(world, "class");
    if (!vh_check_id(&check, "the id", ship_class, VH_ID_CLASS))
        return check.status;
    vh_class *removed = &world->classes.at[vh_index_of(ship_class)];
    if (removed->members > 0)
        return vh_refuse(world, VH_ERROR_IN_USE, "class: %u ships or stations still have it",
                         (unsigned)removed->members);
    vh_release_class_slices(world, removed);
    vh_pool_give_back(&world->pool, &removed->overrides, sizeof(vh_override));
    vh_drop_tags(world, ship_class);
    vh_slots_free(&world->class_ids, ship_class);
    world->all_profiles_stale = true; /* another class may get its index */
    world->revision++;
    return VH_OK;
}
