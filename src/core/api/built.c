/* The calls that give classes and ships their layouts and building strategies. */
#include "core/flight/built.h"
#include "core/api/layouts.h"
#include "core/api/shipwright.h"
#include "core/sense/default_range.h"
#include "core/world/entities.h"
#include "core/world/hardpoint.h"

uint64_t vh_rebuild_words(const vh_layout *layout, uint64_t members)
{
    uint64_t weapons = layout->count < VH_MAX_HARDPOINTS ? layout->count : VH_MAX_HARDPOINTS;
    uint64_t bytes = layout->count * sizeof(vh_placement) +
                     vh_count_thrusters(layout) * sizeof(vh_thruster) +
                     weapons * (sizeof(vh_hardpoint) + members * sizeof(vh_mount));
    return bytes / 4 + VH_MAX_NAME;
}

bool vh_reserve_rebuild(vh_world *world, const vh_layout *layout, uint64_t members)
{
    return VH_RESERVE(&world->allocator, world->pool.words,
                      world->pool.words.count + vh_rebuild_words(layout, members));
}

void vh_copy_layout(const vh_world *world, const vh_class *ship_class, vh_layout_draft *draft)
{
    draft->layout = vh_layout_of(world, &ship_class->build);
    for (uint32_t i = 0; i < draft->layout.count; i++)
        draft->placements[i] = draft->layout.at[i];
    draft->layout.at = draft->placements;
}

/* Its muzzle is the middle of its front face. The position is kept in the library's frame. */
static vh_hardpoint hardpoint_of(const vh_world *world, const vh_layout *layout, uint32_t index,
                                 const vh_build *build, vh_vec3 centre)
{
    const vh_part *part = vh_part_at(layout, index);
    const vh_placement *placed = &layout->at[index];
    vh_vec3 muzzle = vh_add_scaled(vh_middle_of(layout, index), vh_facing_vector(placed->facing),
                                   part->along * layout->cell_size / 2);
    vh_hardpoint hardpoint = {
        .key = (uint64_t)(uint32_t)placed->x << 32 | (uint32_t)placed->y,
        .def = {.weapon = part->weapon,
                .position = vh_rotate_by_thrust_axis(build, vh_sub(muzzle, centre), -1),
                .facing = placed->facing,
                .arc = part->arc,
                .secondary = part->secondary}};
    vh_work_out_hardpoint(world, &hardpoint);
    hardpoint.axis = vh_rotate_by_thrust_axis(build, vh_facing_vector(placed->facing), -1);
    return hardpoint;
}

static void store_layout(vh_world *world, const vh_layout *layout, vh_class *stored)
{
    vh_build *build = &stored->build;
    vh_pool_take(&world->pool, &world->allocator, layout->count, sizeof(vh_placement),
                 &build->layout);
    memcpy(vh_pool_at(&world->pool, build->layout), layout->at,
           layout->count * sizeof(vh_placement));
    vh_pool_take(&world->pool, &world->allocator, vh_count_thrusters(layout), sizeof(vh_thruster),
                 &build->thrusters);
    vh_layout_figures figures =
        vh_derive_built_class(layout, vh_pool_at(&world->pool, build->thrusters), stored);
    vh_pool_take(&world->pool, &world->allocator, figures.weapons, sizeof(vh_hardpoint),
                 &stored->hardpoints);
    stored->def.hardpoint_count = figures.weapons;
    vh_hardpoint *next = vh_pool_at(&world->pool, stored->hardpoints);
    for (uint32_t i = 0; i < layout->count; i++)
        if (vh_part_at(layout, i)->role == VH_ROLE_WEAPON)
            *next++ = hardpoint_of(world, layout, i, build, figures.centre);
    vh_fit_default_sensors(world, stored);
    world->revision++;
}

static bool is_member(const vh_world *world, uint32_t slot, uint32_t index)
{
    return (world->entities.at[slot].flags & VH_THINKS) &&
           world->entities.at[slot].ship_class == index;
}

/* Its members lie from `first` up to but not including `end`. */
static void rebuild(vh_world *world, uint32_t index, const vh_layout *layout, uint32_t first,
                    uint32_t end)
{
    vh_class old = world->classes.at[index];
    for (uint32_t slot = first; slot < end; slot++)
        if (is_member(world, slot, index))
            vh_face_bow(world, slot);
    store_layout(world, layout, &world->classes.at[index]);
    for (uint32_t slot = first; slot < end; slot++)
        if (is_member(world, slot, index))
            vh_set_class(world, slot, index, old.hardpoints);
    old.name = (vh_slice){0, 0};
    vh_release_class_slices(world, &old);
}

void vh_rebuild_class(vh_world *world, uint32_t index, const vh_layout *layout)
{
    rebuild(world, index, layout, 0, world->classes.at[index].members ? vh_slot_count(world) : 0);
}

vh_status vh_class_set_layout(vh_world *world, vh_id ship_class, const vh_placement *layout,
                              uint32_t count, uint32_t size)
{
    vh_check check = vh_checking(world, "layout");
    vh_layout_draft draft;
    if (!vh_check_id(&check, "the class", ship_class, VH_ID_CLASS) ||
        !vh_read_layout(&check, layout, count, size, &draft) ||
        !vh_check_sound(&check, &draft.layout))
        return check.status;
    if (!vh_reserve_rebuild(world, &draft.layout,
                            world->classes.at[vh_index_of(ship_class)].members))
        return vh_refuse_memory(world);
    vh_rebuild_class(world, vh_index_of(ship_class), &draft.layout);
    return VH_OK;
}

static bool check_built_ship(vh_check *check, vh_id ship)
{
    return vh_check_id(check, "the ship", ship, VH_ID_SHIP) &&
           ((vh_entity_of(check->world, ship)->flags & VH_IS_BUILT) ||
            vh_fail(check, VH_ERROR_ARGUMENT, "the ship is not a built one"));
}

static vh_status give_own_class(vh_check *check, uint32_t slot, const vh_layout *layout)
{
    vh_world *world = check->world;
    uint32_t slots = vh_slots_needed(&world->class_ids),
             shared = world->entities.at[slot].ship_class;
    if (!vh_check_room(check, slots, VH_MAX_CLASSES, "classes"))
        return check->status;
    if (!VH_RESERVE(&world->allocator, world->class_ids.slots, slots) ||
        !VH_RESERVE(&world->allocator, world->classes, slots))
        return vh_refuse_memory(world);
    uint32_t origin = vh_origin_of(world, shared),
             own = vh_index_of(vh_slots_take(&world->class_ids, VH_ID_CLASS));
    world->classes.at[own] =
        (vh_class){.origin = vh_slots_owner(&world->class_ids, origin),
                   .has_default_sensors = world->classes.at[shared].has_default_sensors,
                   .def = world->classes.at[shared].def};
    world->classes.at[origin].members++;
    store_layout(world, layout, &world->classes.at[own]);
    vh_set_class(world, slot, own, world->classes.at[shared].hardpoints);
    return VH_OK;
}

vh_status vh_ship_set_layout(vh_world *world, vh_id ship, const vh_placement *layout,
                             uint32_t count, uint32_t size)
{
    vh_check check = vh_checking(world, "layout");
    vh_layout_draft draft;
    if (!check_built_ship(&check, ship) || !vh_read_layout(&check, layout, count, size, &draft) ||
        !vh_check_sound(&check, &draft.layout))
        return check.status;
    if (!vh_reserve_rebuild(world, &draft.layout, 1))
        return vh_refuse_memory(world);
    uint32_t slot = vh_index_of(ship), index = world->entities.at[slot].ship_class;
    if (!world->classes.at[index].origin || world->classes.at[index].members > 1)
        return give_own_class(&check, slot, &draft.layout);
    rebuild(world, index, &draft.layout, slot, slot + 1);
    return VH_OK;
}

vh_status vh_world_read_layout(vh_world *world, vh_id id, vh_placement *layout, uint32_t capacity,
                               uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "layout");
    bool is_class = vh_kind_of(id) == VH_ID_CLASS;
    if (!vh_check_list(&check, layout, size, count) ||
        !vh_check_id(&check, "the id", id, is_class ? VH_ID_CLASS : VH_ID_SHIP))
        return check.status;
    uint32_t index = is_class ? vh_index_of(id) : vh_entity_of(world, id)->ship_class;
    vh_layout kept = vh_layout_of(world, &world->classes.at[index].build);
    for (uint32_t i = 0; layout && i < kept.count && i < capacity; i++)
        VH_WRITE_ENTRY(layout, i, size, kept.at[i]);
    *count = kept.count;
    return vh_finish_list(&check, layout, capacity, *count);
}

vh_status vh_class_get_origin(vh_world *world, vh_id ship_class, vh_id *origin)
{
    vh_check check = vh_checking(world, "class");
    if (vh_check_pointer(&check, origin) && vh_check_id(&check, "the id", ship_class, VH_ID_CLASS))
        *origin = vh_slots_owner(&world->class_ids, vh_origin_of(world, vh_index_of(ship_class)));
    return check.status;
}

vh_status vh_ship_set_strategy(vh_world *world, vh_id ship, const vh_strategy *strategy,
                               uint32_t size)
{
    vh_check check = vh_checking(world, "strategy");
    vh_strategy whole;
    if (!check_built_ship(&check, ship) || !vh_read_strategy(&check, strategy, size, &whole))
        return check.status;
    vh_slice *slice = &world->records.at[vh_index_of(ship)].builder;
    if (!slice->count &&
        !vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_builder), slice))
        return vh_refuse_memory(world);
    ((vh_builder *)vh_pool_at(&world->pool, *slice))->strategy = whole;
    return VH_OK;
}

vh_status vh_ship_get_strategy(vh_world *world, vh_id ship, vh_strategy *strategy, uint32_t size)
{
    vh_check check = vh_checking(world, "strategy");
    if (!vh_check_struct(&check, strategy, size) || !check_built_ship(&check, ship))
        return check.status;
    vh_strategy whole = vh_strategy_of(world, vh_index_of(ship));
    vh_copy_out(strategy, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_ship_get_build_step(vh_world *world, vh_id ship, vh_build_step *step, uint32_t size)
{
    vh_check check = vh_checking(world, "build step");
    if (!vh_check_struct(&check, step, size) || !check_built_ship(&check, ship))
        return check.status;
    const vh_builder *builder =
        vh_pool_at(&world->pool, world->records.at[vh_index_of(ship)].builder);
    if (!builder || !builder->step.part)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "build step: the ship has asked for no part");
    vh_copy_out(step, size, &builder->step, sizeof builder->step);
    return VH_OK;
}
