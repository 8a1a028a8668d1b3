/* Adds, changes, reads and removes kinds of weapon. */
#include "core/api/layouts.h"
#include "core/sense/default_range.h"
#include "core/world/entities.h"
#include "core/world/tags.h"

static bool check_agreement(vh_check *check, const vh_weapon_def *def)
{
    if (def->kind != VH_WEAPON_GUIDED && (def->lock_time > 0 || def->hull > 0))
        return vh_fail(check, VH_ERROR_ARGUMENT, "only a guided weapon can have a %s",
                       def->lock_time > 0 ? "lock_time" : "hull");
    return def->magazine || def->magazine_reload == 0 ||
           vh_fail(check, VH_ERROR_ARGUMENT, "it has a magazine_reload, but no magazine");
}

static bool check_weapon(vh_check *check, const vh_weapon_def *def)
{
    return vh_check_fields(check, VH_TABLE_WEAPON, def) && check_agreement(check, def) &&
           (def->kind == VH_WEAPON_BEAM || vh_check_positive(check, "speed", def->speed)) &&
           (def->ammo != 0 || def->is_initialised ||
            vh_fail_as_zeroed(check, "ammo", "it could never fire"));
}

/* Checks the definition and stores its name. */
static bool make_weapon(vh_check *check, const vh_weapon_def *def, uint32_t size, vh_weapon *weapon)
{
    vh_name_copy name;
    if (!vh_check_struct(check, def, size))
        return false;
    vh_weapon_def_init(&weapon->def, sizeof weapon->def);
    vh_copy_in(&weapon->def, sizeof weapon->def, def, size);
    if (!check_weapon(check, &weapon->def) || !vh_check_name(check, weapon->def.name, name))
        return false;
    weapon->def.name = weapon->def.spare = NULL;
    weapon->def.is_initialised = weapon->def.reserved = weapon->def.unused = 0;
    weapon->scatter = vh_heading(vh_min(weapon->def.spread / 2, 90)).y;
    return vh_store_name(check->world, name, &weapon->name) ||
           vh_fail(check, VH_ERROR_MEMORY, "out of memory");
}

vh_status vh_weapon_add(vh_world *world, const vh_weapon_def *def, uint32_t size, vh_id *weapon)
{
    vh_check check = vh_checking_def(world, "weapon", "vh_weapon_def_init");
    if (!vh_check_pointer(&check, weapon) ||
        !vh_check_room(&check, vh_slots_needed(&world->weapon_ids), VH_MAX_WEAPONS, "weapons"))
        return check.status;
    uint32_t slots = vh_slots_needed(&world->weapon_ids);
    if (!VH_RESERVE(&world->allocator, world->weapon_ids.slots, slots) ||
        !VH_RESERVE(&world->allocator, world->weapons, slots))
        return vh_refuse_memory(world);
    vh_weapon made = {.versus_shield = 1, .versus_hull = 1};
    if (!make_weapon(&check, def, size, &made))
        return check.status;
    *weapon = vh_slots_take(&world->weapon_ids, VH_ID_WEAPON);
    world->weapons.at[vh_index_of(*weapon)] = made;
    world->revision++;
    return VH_OK;
}

static void restock(vh_world *world, uint32_t slot, vh_id weapon, int32_t ammo)
{
    vh_slice run = vh_hardpoints_of(world, slot);
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, run);
    vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[slot].mounts);
    for (uint32_t i = 0; i < run.count; i++) {
        if (hardpoints[i].def.weapon != weapon)
            continue;
        if (ammo == VH_UNLIMITED_AMMO || mounts[i].ammo == VH_UNLIMITED_AMMO ||
            mounts[i].ammo > ammo)
            mounts[i].ammo = ammo;
        world->minds.at[slot].arms.is_current = false;
    }
}

vh_status vh_weapon_update(vh_world *world, vh_id weapon, const vh_weapon_def *def, uint32_t size)
{
    vh_check check = vh_checking_def(world, "weapon", "vh_weapon_def_init");
    if (!vh_check_id(&check, "the id", weapon, VH_ID_WEAPON))
        return check.status;
    vh_weapon made = world->weapons.at[vh_index_of(weapon)];
    if (!make_weapon(&check, def, size, &made))
        return check.status;
    vh_pool_give_back(&world->pool, &world->weapons.at[vh_index_of(weapon)].name, 1);
    world->weapons.at[vh_index_of(weapon)] = made;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        restock(world, slot, weapon, made.def.ammo);
    for (uint32_t i = 0; i < world->part_ids.slots.count; i++)
        if (world->parts.at[i].weapon == weapon)
            vh_rate_weapon_of(world, &world->parts.at[i]);
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
        vh_fit_default_sensors(world, &world->classes.at[i]);
    world->revision++;
    return VH_OK;
}

vh_status vh_weapon_get(vh_world *world, vh_id weapon, vh_weapon_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "weapon");
    if (!vh_check_struct(&check, def, size) || !vh_check_id(&check, "the id", weapon, VH_ID_WEAPON))
        return check.status;
    vh_weapon_def whole = world->weapons.at[vh_index_of(weapon)].def;
    whole.name = vh_world_name(world, weapon);
    whole.is_initialised = 1;
    vh_copy_out(def, size, &whole, sizeof whole);
    return VH_OK;
}

static bool class_carries(const vh_world *world, const vh_class *ship_class, vh_id weapon)
{
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++)
        if (hardpoints[i].def.weapon == weapon)
            return true;
    return false;
}

vh_status vh_weapon_remove(vh_world *world, vh_id weapon)
{
    vh_check check = vh_checking(world, "weapon");
    if (!vh_check_id(&check, "the id", weapon, VH_ID_WEAPON))
        return check.status;
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
        if (class_carries(world, &world->classes.at[i], weapon))
            return vh_refuse(world, VH_ERROR_IN_USE, "weapon: the class '%.64s' still carries it",
                             vh_text_of(world, world->classes.at[i].name));
    for (uint32_t i = 0; i < world->part_ids.slots.count; i++)
        if (world->parts.at[i].weapon == weapon)
            return vh_refuse(world, VH_ERROR_IN_USE, "weapon: the part '%.64s' still carries it",
                             vh_text_of(world, world->parts.at[i].name));
    vh_pool_give_back(&world->pool, &world->weapons.at[vh_index_of(weapon)].name, 1);
    vh_drop_tags(world, weapon);
    vh_slots_free(&world->weapon_ids, weapon);
    world->revision++;
    return VH_OK;
}
