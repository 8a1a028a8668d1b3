/* Sums up the weapons that still have ammunition: their reach, the ideal range, and the aiming gun,
 * which is the one that the hull is turned for. */
#include "core/sense/arms.h"

#include "core/sense/firepower.h"
#include "core/world/entities.h"
#include "core/world/fire_control.h"
#include "core/world/versus.h"

/* A game that makes energy by its own rules reports it more often than this many seconds. */
static const double ENERGY_SILENCE = 2;

static uint32_t side_of(const vh_hardpoint *hardpoint, const vh_settings *settings)
{
    double facing = hardpoint->def.facing - 360 * floor(hardpoint->def.facing / 360);
    if (fabs(facing - 90) <= settings->abeam_angle)
        return VH_SIDE_PORT;
    return fabs(facing - 270) <= settings->abeam_angle ? VH_SIDE_STARBOARD : VH_SIDE_NONE;
}

/* The ship's hardpoints, and the state of each. */
typedef struct armament {
    const vh_world *world;
    const vh_hardpoint *hardpoints;
    const vh_mount *mounts;
    uint32_t count;
    double half_width;  /* of the hull */
    uint64_t idle;      /* a bit for each gun that is of no use against its foe for now */
    double last_energy; /* all that it will ever have; endless if more may come */
} armament;

static bool is_idle(const armament *guns, uint32_t index)
{
    return (guns->idle >> index) & 1;
}

/* The hull is aimed for the weapon that needs it most: one with a limited arc before a turret, a
 * main weapon before a secondary, and then the one that does most. */
static bool outranks(const vh_world *world, const vh_hardpoint *one, const vh_hardpoint *other)
{
    if ((one->def.arc < 360) != (other->def.arc < 360))
        return one->def.arc < 360;
    if (!one->def.secondary != !other->def.secondary)
        return !one->def.secondary;
    return vh_damage_rate(world, one) > vh_damage_rate(world, other);
}

/* Makes this hardpoint the aiming gun if it outranks the present one. `*aiming_gun` is an index
 * plus one, or 0 for none. */
static void nominate(const armament *guns, uint32_t index, uint8_t *aiming_gun)
{
    uint32_t present = *aiming_gun - 1u;
    if (!*aiming_gun ||
        (is_idle(guns, index) != is_idle(guns, present)
             ? is_idle(guns, present)
             : outranks(guns->world, &guns->hardpoints[index], &guns->hardpoints[present])))
        *aiming_gun = (uint8_t)(index + 1);
}

/* The tiny extra makes harmless weapons count alike when there are no others. */
static double weight_of(const armament *guns, uint32_t index)
{
    if (guns->mounts[index].ammo == 0)
        return 0;
    double rate = is_idle(guns, index) ? 0 : vh_damage_rate(guns->world, &guns->hardpoints[index]);
    return rate + 1 / VH_ENDLESS;
}

/* The mean range, weighted by damage; or else the shortest. Unweighted, one short gun would drag a
 * missile boat into a brawl. */
static double ideal_range(const armament *guns, bool is_weighted)
{
    double weighted = 0, weights = 0, shortest = VH_ENDLESS;
    for (uint32_t i = 0; i < guns->count; i++) {
        double weight = weight_of(guns, i);
        if (weight == 0)
            continue;
        double range = vh_weapon_of(guns->world, &guns->hardpoints[i])->def.range;
        weighted += weight * range;
        weights += weight;
        shortest = vh_min(shortest, range);
    }
    if (weights == 0)
        return 0;
    return is_weighted ? weighted / weights : shortest;
}

double vh_reach_of(const vh_world *world, const vh_hardpoint *hardpoints, uint32_t index,
                   const vh_arms *arms)
{
    const vh_hardpoint *hardpoint = &hardpoints[index];
    if (hardpoint->def.arc < 360)
        return vh_reach_along(world, hardpoint, hardpoint->axis);
    if (arms->flank_guns[VH_SIDE_PORT] || arms->flank_guns[VH_SIDE_STARBOARD])
        return vh_min(vh_reach_along(world, hardpoint, vh_vec(0, 1, 0)),
                      vh_reach_along(world, hardpoint, vh_vec(0, -1, 0)));
    const vh_hardpoint *aiming_gun = &hardpoints[arms->aiming_gun ? arms->aiming_gun - 1u : index];
    bool is_turned = vh_needs_hull(world, aiming_gun);
    return vh_reach_along(world, hardpoint,
                          is_turned ? vh_aiming_axis(aiming_gun) : vh_vec(1, 0, 0));
}

/* The longest range at which more than half of the damage a second reaches. A gun that would not
 * even reach across its own hull does not count. */
static double main_reach(const armament *guns, const vh_arms *arms)
{
    double reaches[VH_MAX_HARDPOINTS], weights[VH_MAX_HARDPOINTS], total = 0, best = 0;
    for (uint32_t i = 0; i < guns->count; i++) {
        reaches[i] = vh_reach_of(guns->world, guns->hardpoints, i, arms);
        weights[i] =
            reaches[i] > guns->half_width || i + 1 == arms->aiming_gun ? weight_of(guns, i) : 0;
        total += weights[i];
    }
    for (uint32_t i = 0; i < guns->count; i++) {
        double reaching = 0;
        for (uint32_t k = 0; k < guns->count && reaches[i] > best; k++)
            reaching += reaches[k] >= reaches[i] ? weights[k] : 0;
        best = 2 * reaching > total ? reaches[i] : best;
    }
    return best;
}

static double last_energy_of(const vh_world *world, const vh_entity *ship)
{
    const vh_fire_control *control = vh_fire_control_of(world, ship);
    const vh_class_def *spec = control ? &world->classes.at[ship->ship_class].def : NULL;
    if (!spec || !vh_can_run_dry(spec) ||
        world->time < control->stores[VH_STORE_ENERGY].at + ENERGY_SILENCE)
        return VH_ENDLESS;
    return spec->energy * (1 + VH_STORE_ROUNDING) - vh_store_used(world, ship, VH_STORE_ENERGY);
}

static bool has_shot_left(const armament *guns, uint32_t index)
{
    return guns->mounts[index].ammo != 0 &&
           vh_weapon_of(guns->world, &guns->hardpoints[index])->def.energy <= guns->last_energy;
}

/* Whether any hardpoint with the same weapon as this one has ammunition. */
static bool is_stocked(const armament *guns, uint32_t index)
{
    for (uint32_t i = 0; i < guns->count; i++)
        if (has_shot_left(guns, i) &&
            guns->hardpoints[i].def.weapon == guns->hardpoints[index].def.weapon)
            return true;
    return false;
}

/* Weapons of one kind run out together, so that a ship does not go home with a tube still
 * loaded. */
static void take_stock(const armament *guns, vh_arms *arms)
{
    double lost = 0, left = 0;
    bool carries_mains = false, has_main_shot = false, has_shot = false;
    for (uint32_t i = 0; i < guns->count; i++) {
        const vh_hardpoint *hardpoint = &guns->hardpoints[i];
        carries_mains = carries_mains || !hardpoint->def.secondary;
        has_shot = has_shot || has_shot_left(guns, i);
        has_main_shot = has_main_shot || (!hardpoint->def.secondary && has_shot_left(guns, i));
        if (!is_stocked(guns, i))
            lost += vh_damage_rate(guns->world, hardpoint);
        else if (!hardpoint->def.secondary || !arms->has_mains)
            left += vh_damage_rate(guns->world, hardpoint);
    }
    arms->is_spent = guns->count > 0 && !(carries_mains ? has_main_shot : has_shot);
    arms->needs_rearming = arms->is_spent || lost > left;
}

/* A built ship turns to its target the side on which it has most firepower left. */
static void choose_best_side(const armament *guns, vh_arms *arms)
{
    double firepower[4] = {0};
    uint8_t aiming_guns[4] = {0};
    uint32_t best = 0;
    for (uint32_t i = 0; i < guns->count; i++) {
        uint32_t side = (uint32_t)guns->hardpoints[i].def.facing / 90;
        if (weight_of(guns, i) > 0 && guns->hardpoints[i].def.arc < 360) {
            firepower[side] += weight_of(guns, i);
            nominate(guns, i, &aiming_guns[side]);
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
    const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[slot].mounts);
    const vh_fire_control *control = vh_fire_control_of(world, &world->entities.at[slot]);
    armament guns = {world,
                     vh_pool_at(&world->pool, slice),
                     mounts,
                     mounts ? slice.count : 0,
                     vh_half_width(&world->entities.at[slot]),
                     control ? control->idle_guns : 0,
                     last_energy_of(world, &world->entities.at[slot])};
    vh_arms arms = {.is_current = true};
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_hardpoint *hardpoint = &guns.hardpoints[i];
        if (guns.mounts[i].ammo == 0)
            continue;
        double reach =
            vh_weapon_of(world, hardpoint)->def.range + vh_length(hardpoint->def.position);
        uint32_t side = side_of(hardpoint, settings);
        arms.reach = vh_max(arms.reach, reach);
        *(hardpoint->def.secondary ? &arms.has_secondaries : &arms.has_mains) = true;
        if (hardpoint->def.secondary)
            arms.secondary_reach = vh_max(arms.secondary_reach, reach);
        nominate(&guns, i, &arms.aiming_gun);
        if (side != VH_SIDE_NONE)
            nominate(&guns, i, &arms.flank_guns[side]);
    }
    if (world->entities.at[slot].flags & VH_IS_BUILT)
        choose_best_side(&guns, &arms);
    take_stock(&guns, &arms);
    arms.ideal_range = ideal_range(&guns, settings->weighted_range);
    arms.main_reach = (float)main_reach(&guns, &arms);
    return arms;
}

/* Whether the weapon has the target in its arc and its reach while the ship fights as it likes. */
static bool joins_in(const vh_ship *ship, uint32_t index)
{
    const vh_arms *arms = &ship->mind->arms;
    const vh_hardpoint *hardpoint = &ship->hardpoints[index];
    const vh_hardpoint *aiming_gun = &ship->hardpoints[arms->aiming_gun - 1];
    double range = vh_min(arms->main_reach, arms->ideal_range) * ship->settings->range_unskilled;
    return (hardpoint == aiming_gun || hardpoint->def.arc >= 360 ||
            vh_dot(hardpoint->axis, aiming_gun->axis) >= hardpoint->arc_cosine) &&
           vh_reach_of(ship->world, ship->hardpoints, index, arms) >= range;
}

bool vh_can_hurt(const vh_ship *ship, const vh_entity *target, uint32_t ships)
{
    const vh_class_def *defence = &ship->world->classes.at[target->ship_class].def;
    double rate = 0, volley = 0;
    bool harms_hull = false;
    for (uint32_t i = 0; ship->mind->arms.aiming_gun && i < ship->mount_count; i++) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[i];
        if (ship->mounts[i].ammo == 0 || !joins_in(ship, i))
            continue;
        const vh_weapon *weapon = vh_weapon_of(ship->world, hardpoint);
        vh_versus factors = weapon->has_versus
                                ? vh_versus_of(ship->world, hardpoint->def.weapon, target)
                                : (vh_versus){1, 1};
        double factor = defence->shield > 0 ? factors.shield : factors.hull;
        rate += factor * vh_damage_rate(ship->world, hardpoint);
        volley += factor * weapon->def.damage;
        harms_hull |= factors.hull > 0;
        if (harms_hull && (rate * ships * defence->shield_sides > defence->shield_regen ||
                           volley * defence->shield_sides > defence->shield))
            return true;
    }
    return false;
}
