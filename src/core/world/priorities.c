/* Weighs targets, and keeps the world's summary of its priorities. */
#include "core/world/priorities.h"

#include "core/world/prizes.h"

#include <string.h>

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
    summary->is_in_use = summary->has_attractions = summary->has_weapon_lists = false;
    summarise_lists(world, &wanted);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if ((world->entities.at[slot].flags & VH_THINKS) &&
            !summarise_ship(world, &world->entities.at[slot], &wanted))
            return false;
    summary->is_in_use |= summary->has_attractions;
    summary->is_stale = false;
    return true;
}

vh_weighing vh_weigh_for_weapon(const vh_world *world, vh_id weapon, const vh_entity *target)
{
    vh_tag_weights weights = vh_tag_weights_at(world, weapon, VH_LIST_PRIORITIES);
    return vh_weigh(world, &weights, target);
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
    if (vh_spares_as_disabled(ship, target) ||
        (world->priorities.has_weapon_lists && do_all_weapons_spare(ship, target)))
        result.weight = 0;
    return result;
}
