#include "sense/arms.h"

#include "world/entities.h"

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

/* `chief` holds one more than an index, or 0. */
static void nominate(const vh_world *world, const vh_hardpoint *hardpoints, uint32_t index,
                     uint8_t *chief)
{
    if (!*chief || outranks(world, &hardpoints[index], &hardpoints[*chief - 1]))
        *chief = (uint8_t)(index + 1);
}

/* Unweighted, one short gun would drag a missile boat into a brawl. */
static double ideal_range(const vh_world *world, const vh_hardpoint *hardpoints,
                          const vh_mount *mounts, uint32_t count, bool is_weighted)
{
    double weighted = 0, weights = 0, shortest = VH_ENDLESS;
    for (uint32_t i = 0; i < count; i++) {
        if (mounts[i].ammo == 0)
            continue;
        double range = vh_weapon_of(world, &hardpoints[i])->def.range;
        /* The sliver makes harmless weapons count alike when there are no others. */
        double weight = damage_rate(world, &hardpoints[i]) + 1 / VH_ENDLESS;
        weighted += weight * range;
        weights += weight;
        shortest = vh_min(shortest, range);
    }
    if (weights == 0)
        return 0;
    return is_weighted ? weighted / weights : shortest;
}

vh_arms vh_survey_arms(const vh_world *world, uint32_t slot, const vh_settings *settings)
{
    vh_run run = vh_hardpoints_of(world, slot);
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, run);
    const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[slot].mounts);
    vh_arms arms = {.is_current = true};
    for (uint32_t i = 0; i < run.count; i++) {
        if (mounts[i].ammo == 0)
            continue;
        double range = vh_weapon_of(world, &hardpoints[i])->def.range;
        uint32_t side = side_of(&hardpoints[i], settings);
        arms.reach = vh_max(arms.reach, range);
        *(hardpoints[i].def.secondary ? &arms.has_secondaries : &arms.has_mains) = true;
        if (hardpoints[i].def.secondary)
            arms.secondary_reach = vh_max(arms.secondary_reach, range);
        nominate(world, hardpoints, i, &arms.chief);
        if (side != VH_SIDE_NONE)
            nominate(world, hardpoints, i, &arms.flank_chiefs[side]);
    }
    arms.is_spent = run.count > 0 && !arms.chief;
    arms.ideal_range = ideal_range(world, hardpoints, mounts, run.count, settings->weighted_range);
    return arms;
}
