/* Sums up the weapons that still have ammunition: their reach, the ideal range, and the aiming gun,
 * which is the one that the hull is turned for. */
#include "core/sense/arms.h"

#include "core/world/entities.h"

static uint32_t side_of(const vh_hardpoint *hardpoint, const vh_settings *settings)
{
    double facing = hardpoint->def.facing - 360 * floor(hardpoint->def.facing / 360);
    if (fabs(facing - 90) <= settings->abeam_angle)
        return VH_SIDE_PORT;
    return fabs(facing - 270) <= settings->abeam_angle ? VH_SIDE_STARBOARD : VH_SIDE_NONE;
}

static double damage_rate(const vh_world *world, const vh_hardpoint *hardpoint)
{
    const vh_weapon_def *weapon = &vh_weapon_of(world, hardpoint)->def;
    return weapon->damage / weapon->reload;
}

/* The hull is aimed for the weapon that needs it most: one with a limited arc before a turret, a
 * main weapon before a secondary, and then the one that does most. */
static bool outranks(const vh_world *world, const vh_hardpoint *one, const vh_hardpoint *other)
{
    if ((one->def.arc < 360) != (other->def.arc < 360))
        return one->def.arc < 360;
    if (!one->def.secondary != !other->def.secondary)
        return !one->def.secondary;
    return damage_rate(world, one) > damage_rate(world, other);
}

/* Makes this hardpoint the aiming gun if it outranks the present one. `*aiming_gun` is an index
 * plus one, or 0 for none. */
static void nominate(const vh_world *world, const vh_hardpoint *hardpoints, uint32_t index,
                     uint8_t *aiming_gun)
{
    if (!*aiming_gun || outranks(world, &hardpoints[index], &hardpoints[*aiming_gun - 1]))
        *aiming_gun = (uint8_t)(index + 1);
}

/* The mean range, weighted by damage; or else the shortest. Unweighted, one short gun would drag a
 * missile boat into a brawl. */
static double ideal_range(const vh_world *world, const vh_hardpoint *hardpoints,
                          const vh_mount *mounts, uint32_t count, bool is_weighted)
{
    double weighted = 0, weights = 0, shortest = VH_ENDLESS;
    for (uint32_t i = 0; i < count; i++) {
        if (mounts[i].ammo == 0)
            continue;
        double range = vh_weapon_of(world, &hardpoints[i])->def.range;
        /* The tiny extra weight makes harmless weapons count alike when there are no others. */
        double weight = damage_rate(world, &hardpoints[i]) + 1 / VH_ENDLESS;
        weighted += weight * range;
        weights += weight;
        shortest = vh_min(shortest, range);
    }
    if (weights == 0)
        return 0;
    return is_weighted ? weighted / weights : shortest;
}

/* A built ship turns to its target the side on which it has most firepower left. */
static void choose_best_side(const vh_world *world, const vh_hardpoint *hardpoints,
                             const vh_mount *mounts, uint32_t count, vh_arms *arms)
{
    double firepower[4] = {0};
    uint8_t aiming_guns[4] = {0};
    uint32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t side = (uint32_t)hardpoints[i].def.facing / 90;
        if (mounts[i].ammo != 0 && hardpoints[i].def.arc < 360) {
            firepower[side] += damage_rate(world, &hardpoints[i]) + 1 / VH_ENDLESS;
            nominate(world, hardpoints, i, &aiming_guns[side]);
        }
    }
    for (uint32_t side = 1; side < 4; side++)
        best = firepower[side] > firepower[best] ? side : best;
    arms->aiming_gun = aiming_guns[best] ? aiming_guns[best] : arms->aiming_gun;
    arms->flank_guns[VH_SIDE_PORT] = arms->flank_guns[VH_SIDE_STARBOARD] = 0;
}

vh_arms vh_summarise_arms(const vh_world *world, uint32_t slot, const vh_settings *settings)
{
    vh_slice slice = vh_hardpoints_of(world, slot);
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, slice);
    const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[slot].mounts);
    vh_arms arms = {.is_current = true};
    for (uint32_t i = 0; i < slice.count; i++) {
        if (mounts[i].ammo == 0)
            continue;
        double range = vh_weapon_of(world, &hardpoints[i])->def.range;
        uint32_t side = side_of(&hardpoints[i], settings);
        arms.reach = vh_max(arms.reach, range);
        *(hardpoints[i].def.secondary ? &arms.has_secondaries : &arms.has_mains) = true;
        if (hardpoints[i].def.secondary)
            arms.secondary_reach = vh_max(arms.secondary_reach, range);
        nominate(world, hardpoints, i, &arms.aiming_gun);
        if (side != VH_SIDE_NONE)
            nominate(world, hardpoints, i, &arms.flank_guns[side]);
    }
    if (world->entities.at[slot].flags & VH_IS_BUILT)
        choose_best_side(world, hardpoints, mounts, slice.count, &arms);
    arms.is_spent = slice.count > 0 && !arms.aiming_gun;
    arms.ideal_range =
        ideal_range(world, hardpoints, mounts, slice.count, settings->weighted_range);
    return arms;
}
