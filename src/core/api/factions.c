/* The calls that add and remove factions, and set their relations. */
#include "core/api/checks.h"
#include "core/world/entities.h"
#include "core/world/tags.h"

vh_status vh_faction_add(vh_world *world, const char *name, vh_id *faction)
{
    vh_check check = vh_checking(world, "faction");
    vh_name_copy text;
    if (!vh_check_pointer(&check, faction) || !vh_check_name(&check, name, text) ||
        !vh_check_room(&check, vh_slots_needed(&world->faction_ids), VH_MAX_FACTIONS, "factions"))
        return check.status;
    uint32_t slots = vh_slots_needed(&world->faction_ids);
    vh_faction made = {.members = 0};
    if (!VH_RESERVE(&world->allocator, world->faction_ids.slots, slots) ||
        !VH_RESERVE(&world->allocator, world->factions, slots) ||
        !vh_store_name(world, text, &made.name))
        return vh_refuse_memory(world);
    *faction = vh_slots_take(&world->faction_ids, VH_ID_FACTION);
    made.relations[vh_index_of(*faction)] = VH_FRIEND;
    world->factions.at[vh_index_of(*faction)] = made;
    world->all_profiles_stale = true;
    world->revision++;
    return VH_OK;
}

static void relate(vh_world *world, uint32_t index, uint32_t other, uint32_t relation)
{
    vh_faction *faction = &world->factions.at[index];
    faction->relations[other] = (uint8_t)relation;
    faction->enemy_bits = 0;
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++)
        if (faction->relations[i] == VH_ENEMY)
            faction->enemy_bits |= vh_faction_bit(i);
}

static void forget_sight_rules(vh_world *world, uint32_t faction)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        vh_standing *standing = vh_pool_at(&world->pool, world->records.at[slot].standing);
        if (standing) {
            standing->sight[faction] = VH_SIGHT_NORMAL;
            standing->is_blacklisted[faction] = false;
        }
    }
}

vh_status vh_faction_remove(vh_world *world, vh_id faction)
{
    vh_check check = vh_checking(world, "faction");
    if (!vh_check_id(&check, "the id", faction, VH_ID_FACTION))
        return check.status;
    uint32_t index = vh_index_of(faction);
    vh_faction *removed = &world->factions.at[index];
    if (removed->members > 0)
        return vh_refuse(world, VH_ERROR_IN_USE, "faction: %u ships or objects still belong to it",
                         (unsigned)removed->members);
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++)
        relate(world, i, index, VH_NEUTRAL);
    forget_sight_rules(world, index);
    vh_pool_give_back(&world->pool, &removed->name, 1);
    vh_pool_give_back(&world->pool, &removed->overrides, sizeof(vh_override));
    vh_drop_tags(world, faction);
    vh_slots_free(&world->faction_ids, faction);
    world->revision++;
    return VH_OK;
}

static bool check_pair(vh_check *check, vh_id one, vh_id other)
{
    return vh_check_id(check, "the first", one, VH_ID_FACTION) &&
           vh_check_id(check, "the second", other, VH_ID_FACTION);
}

vh_status vh_faction_set_relation(vh_world *world, vh_id one, vh_id other, uint32_t relation)
{
    vh_check check = vh_checking(world, "relation");
    if (!check_pair(&check, one, other) ||
        !vh_check_range(&check, "the relation", relation, VH_NEUTRAL, VH_FRIEND))
        return check.status;
    if (one == other && relation != VH_FRIEND)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "relation: a faction is always its own friend");
    relate(world, vh_index_of(one), vh_index_of(other), relation);
    relate(world, vh_index_of(other), vh_index_of(one), relation);
    world->ships_unsorted = true;
    world->revision++;
    return VH_OK;
}

vh_status vh_faction_get_relation(vh_world *world, vh_id one, vh_id other, uint32_t *relation)
{
    vh_check check = vh_checking(world, "relation");
    if (vh_check_pointer(&check, relation) && check_pair(&check, one, other))
        *relation = vh_relation(world, vh_index_of(one), vh_index_of(other));
    return check.status;
}
