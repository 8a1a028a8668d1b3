/* Adds, changes, reads and removes kinds of part. */
#include "core/api/layouts.h"
#include "core/world/entities.h"
#include "core/world/stores.h"
#include "shared/field_tables.h"

/* A vh_part has a member for each field of its vh_part_def. */
#define COPY_FROM_WHOLE(member, ...) .member = whole.member,
#define COPY_FROM_KEPT(member, ...) .member = kept->member,

void vh_rate_weapon_of(const vh_world *world, vh_part *part)
{
    const vh_weapon_def *weapon = &world->weapons.at[vh_index_of(part->weapon)].def;
    part->damage_rate = weapon->damage / vh_time_per_shot(weapon);
    part->range = weapon->range;
}

static bool check_part(vh_check *check, const vh_part_def *def)
{
    return vh_check_fields(check, VH_TABLE_PART, def) &&
           (def->role != VH_ROLE_WEAPON || vh_check_id(check, "weapon", def->weapon, VH_ID_WEAPON));
}

/* Checks the definition, and gives all of the part but its name. */
static bool read_part(vh_check *check, const vh_part_def *def, uint32_t size, vh_part *part,
                      vh_name_copy name)
{
    vh_part_def whole;
    if (!vh_check_struct(check, def, size))
        return false;
    vh_copy_def_in(VH_TABLE_PART, &whole, def, size);
    if (whole.role != VH_ROLE_WEAPON)
        whole.weapon = 0;
    if (!check_part(check, &whole) || !vh_check_name(check, whole.name, name))
        return false;
    *part = (vh_part){VH_PART_FIELDS(COPY_FROM_WHOLE)};
    part->secondary = whole.secondary != 0;
    if (part->role != VH_ROLE_ENGINE)
        part->thrust = 0;
    if (part->weapon)
        vh_rate_weapon_of(check->world, part);
    return true;
}

vh_status vh_part_add(vh_world *world, const vh_part_def *def, uint32_t size, vh_id *part)
{
    vh_check check = vh_checking_def(world, "part", "vh_part_def_init");
    vh_part made;
    vh_name_copy name;
    if (!vh_check_pointer(&check, part) || !read_part(&check, def, size, &made, name))
        return check.status;
    uint32_t slots = vh_slots_needed(&world->part_ids);
    if (!vh_check_room(&check, slots, VH_MAX_PART_KINDS, "kinds of part"))
        return check.status;
    if (!VH_RESERVE(&world->allocator, world->part_ids.slots, slots) ||
        !VH_RESERVE(&world->allocator, world->parts, slots) ||
        !vh_store_name(world, name, &made.name))
        return vh_refuse_memory(world);
    *part = vh_slots_take(&world->part_ids, VH_ID_PART);
    world->parts.at[vh_index_of(*part)] = made;
    world->revision++;
    return VH_OK;
}

vh_status vh_part_get(vh_world *world, vh_id part, vh_part_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "part");
    if (!vh_check_struct(&check, def, size) || !vh_check_id(&check, "the id", part, VH_ID_PART))
        return check.status;
    const vh_part *kept = &world->parts.at[vh_index_of(part)];
    vh_part_def whole = {.name = vh_world_name(world, part), VH_PART_FIELDS(COPY_FROM_KEPT)};
    vh_copy_out(def, size, &whole, sizeof whole);
    return VH_OK;
}

static bool class_has(const vh_world *world, uint32_t index, vh_id part)
{
    vh_layout layout = vh_layout_of(world, &world->classes.at[index].build);
    for (uint32_t i = 0; i < layout.count; i++)
        if (layout.at[i].part == part)
            return true;
    return false;
}

static bool is_in_use(const vh_world *world, vh_id part)
{
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
        if (class_has(world, i, part))
            return true;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if (world->entities.at[slot].id && world->records.at[slot].part == part)
            return true;
    return false;
}

/* Room for a name, and to rebuild each class that has the part as it now stands in the world. */
static bool reserve_rebuilds(vh_world *world, vh_id part)
{
    uint64_t words = VH_MAX_NAME;
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++) {
        vh_layout layout = vh_layout_of(world, &world->classes.at[i].build);
        if (class_has(world, i, part))
            words += vh_rebuild_words(&layout, world->classes.at[i].members);
    }
    return VH_RESERVE(&world->allocator, world->pool.words, world->pool.words.count + words);
}

static void rebuild_classes(vh_world *world, vh_id part)
{
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++) {
        if (!class_has(world, i, part))
            continue;
        vh_layout_draft kept;
        vh_copy_layout(world, &world->classes.at[i], &kept);
        vh_rebuild_class(world, i, &kept.layout);
    }
}

vh_status vh_part_update(vh_world *world, vh_id part, const vh_part_def *def, uint32_t size)
{
    vh_check check = vh_checking_def(world, "part", "vh_part_def_init");
    vh_part made;
    vh_name_copy name;
    if (!vh_check_id(&check, "the id", part, VH_ID_PART) ||
        !read_part(&check, def, size, &made, name))
        return check.status;
    vh_part *stored = &world->parts.at[vh_index_of(part)], old = *stored;
    if ((made.role != old.role || made.along != old.along || made.across != old.across) &&
        is_in_use(world, part))
        return vh_refuse(
            world, VH_ERROR_IN_USE,
            "part: its role and size cannot change while a class or a piece of scrap has it");
    *stored = made;
    if (!reserve_rebuilds(world, part)) {
        *stored = old;
        return vh_refuse_memory(world);
    }
    vh_pool_give_back(&world->pool, &old.name, 1);
    vh_store_name(world, name, &stored->name);
    rebuild_classes(world, part);
    world->revision++;
    return VH_OK;
}

vh_status vh_part_remove(vh_world *world, vh_id part)
{
    vh_check check = vh_checking(world, "part");
    if (!vh_check_id(&check, "the id", part, VH_ID_PART))
        return check.status;
    if (is_in_use(world, part))
        return vh_refuse(world, VH_ERROR_IN_USE, "part: a class or a piece of scrap still has it");
    vh_pool_give_back(&world->pool, &world->parts.at[vh_index_of(part)].name, 1);
    world->parts.at[vh_index_of(part)] = (vh_part){.weapon = 0};
    vh_slots_free(&world->part_ids, part);
    world->revision++;
    return VH_OK;
}
