/* Weighs targets, and keeps the world's summary of its priorities. */
#include "core/world/priorities.h"

#include "core/world/prizes.h"
#include "core/world/versus.h"

#include <string.h>

/* A weapon that only harms shields is still of use against what so many seconds will restore. */
static const double REGROWTH_TIME = 1;

/* The tags to which somebody gives a weight above 1. Any past this many are found only by the
 * search of the grid. */
typedef struct wanted_tags {
    const char *names[VH_MAX_TAGS];
    uint32_t count;
} wanted_tags;

static double attraction_of(const vh_world *world, const vh_entity *target)
{
    uint32_t profile = world->minds.at[vh_index_of(target->id)].profile;
    return profile == VH_NO_INDEX ? 1 : world->profiles.at[profile].attraction;
}

static void note_wanted(wanted_tags *wanted, const char *name)
{
    for (uint32_t i = 0; i < wanted->count; i++)
        if (strcmp(wanted->names[i], name) == 0)
            return;
    if (wanted->count < VH_MAX_TAGS)
        wanted->names[wanted->count++] = name;
}

static void summarise_lists(vh_world *world, wanted_tags *wanted)
{
    for (uint32_t i = 0; i < world->tag_lists.count; i++) {
        const vh_tag_list *list = &world->tag_lists.at[i];
        world->priorities.has_versus |= list->kind == VH_LIST_VERSUS;
        if (list->kind != VH_LIST_PRIORITIES)
            continue;
        world->priorities.is_in_use = true;
        world->priorities.has_weapon_lists |= vh_kind_of(list->owner) == VH_ID_WEAPON;
        vh_tags tags = vh_tags_in(world, list);
        for (uint32_t k = 0; k < tags.count; k++)
            if (tags.at[k].weight > 1)
                note_wanted(wanted, vh_text_of(world, tags.at[k].name));
    }
}

static bool is_wanted(const vh_world *world, const vh_entity *ship, const wanted_tags *wanted)
{
    if (wanted->count == 0)
        return false;
    vh_carried_tags carried = vh_tags_carried_by(world, ship->id);
    for (uint32_t i = 0; i < wanted->count; i++)
        if (vh_carries(world, &carried, wanted->names[i]))
            return true;
    return false;
}

static bool summarise_ship(vh_world *world, const vh_entity *ship, const wanted_tags *wanted)
{
    vh_priority_summary *summary = &world->priorities;
    double attraction = attraction_of(world, ship);
    summary->has_attractions |= attraction != 1;
    summary->extra_attraction = vh_max(summary->extra_attraction, attraction - 1);
    if (!(ship->flags & VH_IS_SHIP) || (attraction <= 1 && !is_wanted(world, ship, wanted)))
        return true;
    if (!VH_RESERVE(&world->allocator, summary->sought, summary->sought.count + 1))
        return false;
    summary->sought.at[summary->sought.count++] = ship->id;
    return true;
}

bool vh_summarise_priorities(vh_world *world)
{
    vh_priority_summary *summary = &world->priorities;
    wanted_tags wanted = {.count = 0};
    summary->sought.count = 0;
    summary->extra_attraction = 0;
    summary->is_in_use = summary->has_attractions = summary->has_weapon_lists =
        summary->has_versus = false;
    summarise_lists(world, &wanted);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if ((world->entities.at[slot].flags & VH_THINKS) &&
            !summarise_ship(world, &world->entities.at[slot], &wanted))
            return false;
    summary->is_in_use |= summary->has_attractions || summary->has_versus;
    summary->is_stale = false;
    return true;
}

vh_weighing vh_weigh_for_weapon(const vh_world *world, vh_id weapon, const vh_entity *target)
{
    vh_tag_weights weights = vh_tag_weights_at(world, weapon, VH_LIST_PRIORITIES);
    vh_weighing chosen = vh_weigh(world, &weights, target);
    vh_weighing damage = vh_versus_tags(world, weapon, target);
    return (vh_weighing){chosen.weight * damage.weight, chosen.greatest * damage.greatest};
}

/* The factors of all the guns that have ammunition, each counting by its damage a second. */
static vh_versus mean_versus(const vh_ship *ship, const vh_entity *target, double *greatest)
{
    vh_versus sum = {0, 0};
    double rates = 0;
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_hardpoint *gun = &ship->hardpoints[i];
        const vh_weapon *weapon = vh_weapon_of(ship->world, gun);
        double rate = ship->mounts[i].ammo == 0 ? 0 : vh_damage_rate(ship->world, gun);
        vh_weighing tags = vh_versus_tags(ship->world, gun->def.weapon, target);
        sum.shield += rate * tags.weight * weapon->versus_shield;
        sum.hull += rate * tags.weight * weapon->versus_hull;
        rates += rate;
        *greatest =
            vh_max(*greatest, tags.greatest * vh_max(weapon->versus_shield, weapon->versus_hull));
    }
    return rates > 0 ? (vh_versus){sum.shield / rates, sum.hull / rates} : (vh_versus){1, 1};
}

vh_weighing vh_weigh_by_versus(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    vh_weighing result = {1, 1};
    if (!world->priorities.has_versus || !vh_fire_control_of(world, ship->self))
        return result;
    vh_versus mean = mean_versus(ship, target, &result.greatest);
    double shield = vh_record_of(world, target)->shield, hull = vh_record_of(world, target)->hull;
    if (mean.hull == 0) {
        shield = vh_max(shield, REGROWTH_TIME * vh_shield_regen_of(world, target));
        result.weight = shield > 0 ? mean.shield * shield / (shield + hull) : 0;
    } else if (shield == 0 || mean.shield == mean.hull) {
        result.weight = mean.hull;
    } else {
        result.weight =
            mean.shield > 0 ? (shield + hull) / (shield / mean.shield + hull / mean.hull) : 0;
    }
    return result;
}

/* Without this, a ship would fly up to a target and never fire. */
static bool do_all_weapons_spare(const vh_ship *ship, const vh_entity *target)
{
    for (uint32_t i = 0; i < ship->mount_count; i++)
        if (vh_weigh_for_weapon(ship->world, ship->hardpoints[i].def.weapon, target).weight > 0)
            return false;
    return ship->mount_count > 0;
}

vh_weighing vh_weigh_for_ship(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    vh_tag_weights weights = vh_tag_weights_at(world, ship->self->id, VH_LIST_PRIORITIES);
    vh_weighing result = vh_weigh(world, &weights, target);
    if (world->priorities.has_attractions) {
        result.weight *= attraction_of(world, target);
        result.greatest *= 1 + world->priorities.extra_attraction;
    }
    if (world->priorities.has_versus) {
        vh_weighing damage = vh_weigh_by_versus(ship, target);
        result.weight *= damage.weight;
        result.greatest *= damage.greatest;
    }
    if (vh_spares_as_disabled(ship, target) ||
        (world->priorities.has_weapon_lists && do_all_weapons_spare(ship, target)))
        result.weight = 0;
    return result;
}
