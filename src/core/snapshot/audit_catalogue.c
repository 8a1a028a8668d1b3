/* Checks the settings, factions, weapons, parts and classes of a loaded world. */
#include "core/snapshot/audit_catalogue.h"

#include "core/world/built.h"
#include "shared/digest.h"

static uint32_t key_named(uint32_t name)
{
    uint32_t key = 0;
    while (key < VH_KEY_COUNT && vh_name_code(vh_setting_row(key)->name) != name)
        key++;
    return key;
}

/* The settings of another version may have been in another order. */
bool vh_audit_layer(vh_world *world, vh_slice layer)
{
    vh_override *overrides = vh_pool_at(&world->pool, layer);
    for (uint32_t i = 0; i < layer.count; i++) {
        vh_override one = overrides[i];
        one.key = key_named(one.name);
        if (one.key == VH_KEY_COUNT || one.value < vh_setting_row(one.key)->minimum ||
            one.value > vh_setting_row(one.key)->maximum)
            return false;
        uint32_t place = i;
        for (; place > 0 && overrides[place - 1].key >= one.key; place--) {
            if (overrides[place - 1].key == one.key)
                return false;
            overrides[place] = overrides[place - 1];
        }
        overrides[place] = one;
    }
    return true;
}

static bool is_faction_sound(vh_world *world, const vh_faction *faction)
{
    for (uint32_t i = world->faction_ids.slots.count; i < sizeof faction->relations; i++)
        if (faction->relations[i] != VH_NEUTRAL)
            return false;
    return vh_is_text(world, faction->name) && vh_audit_layer(world, faction->overrides) &&
           faction->enemy_bits <= VH_FACTION_BITS;
}

static bool is_part_sound(const vh_world *world, const vh_part *part, bool is_alive)
{
    if (!is_alive)
        return !part->weapon && !part->name.count;
    return vh_is_text(world, part->name) && part->along > 0 && part->across > 0 && part->mass > 0 &&
           (part->role == VH_ROLE_WEAPON ? vh_slots_have(&world->weapon_ids, part->weapon)
                                         : !part->weapon);
}

static bool is_placed_soundly(const vh_world *world, const vh_placement *placed)
{
    return vh_slots_have(&world->part_ids, placed->part) && placed->facing % 90 == 0 &&
           fabs((double)placed->x) <= VH_FURTHEST_CELL &&
           fabs((double)placed->y) <= VH_FURTHEST_CELL;
}

static bool is_build_sound(const vh_world *world, const vh_class *ship_class)
{
    vh_layout layout = vh_layout_of(world, &ship_class->build);
    vh_drive drive = vh_drive_of(world, &ship_class->build);
    uint32_t weapons = 0;
    for (uint32_t i = 0; i < layout.count; i++) {
        if (!is_placed_soundly(world, &layout.at[i]))
            return false;
        weapons += vh_part_at(&layout, i)->role == VH_ROLE_WEAPON;
    }
    for (uint32_t i = 0; i < drive.count; i++)
        if (drive.thrusters[i].part >= layout.count ||
            (i > 0 && drive.thrusters[i].part < drive.thrusters[i - 1].part))
            return false;
    vh_part_flaw flaws[VH_MAX_PARTS];
    if (layout.count == 0)
        return ship_class->def.flight != VH_FLIGHT_BUILT;
    return ship_class->def.flight == VH_FLIGHT_BUILT && weapons == ship_class->hardpoints.count &&
           vh_find_flaws(&layout, flaws) == 0;
}

static bool is_class_sound(vh_world *world, const vh_class *ship_class)
{
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++) {
        double facing = hardpoints[i].def.facing;
        if (!vh_slots_have(&world->weapon_ids, hardpoints[i].def.weapon) ||
            (ship_class->build.layout.count && (facing < 0 || facing > 270)))
            return false;
    }
    if (ship_class->origin) {
        if (!vh_slots_have(&world->class_ids, ship_class->origin) ||
            world->classes.at[vh_index_of(ship_class->origin)].origin)
            return false;
        world->classes.at[vh_index_of(ship_class->origin)].members++;
    }
    return ship_class->def.hardpoint_count == ship_class->hardpoints.count &&
           ship_class->def.shield_sides != 3 && vh_is_text(world, ship_class->name) &&
           vh_audit_layer(world, ship_class->overrides) && is_build_sound(world, ship_class);
}

static bool is_class_blank(const vh_class *ship_class)
{
    return !(ship_class->origin | ship_class->name.count | ship_class->hardpoints.count |
             ship_class->overrides.count | ship_class->build.layout.count |
             ship_class->build.thrusters.count);
}

const char *vh_audit_catalogue(vh_world *world)
{
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++)
        if (!is_faction_sound(world, &world->factions.at[i]))
            return "a faction";
    for (uint32_t i = 0; i < world->weapon_ids.slots.count; i++) {
        const vh_weapon *weapon = &world->weapons.at[i];
        if (!vh_is_text(world, weapon->name) || weapon->def.ammo < VH_UNLIMITED_AMMO ||
            (weapon->def.kind != VH_WEAPON_BEAM && weapon->def.speed == 0))
            return "a weapon";
    }
    for (uint32_t i = 0; i < world->part_ids.slots.count; i++)
        if (!is_part_sound(world, &world->parts.at[i], vh_slots_owner(&world->part_ids, i) != 0))
            return "a part";
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
        if (vh_slots_owner(&world->class_ids, i) ? !is_class_sound(world, &world->classes.at[i])
                                                 : !is_class_blank(&world->classes.at[i]))
            return "a class";
    return vh_audit_layer(world, world->overrides) ? NULL : "a setting";
}
