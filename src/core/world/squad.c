/* Adds and removes squads, groups and their members. */
#include "core/world/squad.h"

#include "core/world/entities.h"

/* The room for members that a squad starts with. It doubles from there. */
enum { FIRST_CAPACITY = 8 };

/* The index of the first member whose id is not below this one. */
static uint32_t place_of_member(const vh_world *world, const vh_squad *squad, vh_id id)
{
    const vh_id *members = vh_members_of(world, squad);
    uint32_t low = 0, high = squad->member_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (members[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool vh_has_member(const vh_world *world, const vh_squad *squad, vh_id id)
{
    uint32_t place = place_of_member(world, squad, id);
    return place < squad->member_count && vh_members_of(world, squad)[place] == id;
}

vh_id vh_add_squad(vh_world *world, const char *name, bool is_group)
{
    uint32_t slots = vh_slots_needed(&world->squad_ids);
    vh_slice stored;
    if (slots > VH_MAX_SQUADS || !VH_RESERVE(&world->allocator, world->squad_ids.slots, slots) ||
        !VH_RESERVE(&world->allocator, world->squads, slots) ||
        !vh_store_name(world, name, &stored))
        return 0;
    bool is_reused = world->squad_ids.free_count > 0;
    vh_id id = vh_slots_take(&world->squad_ids, VH_ID_SQUAD);
    vh_squad *squad = &world->squads.at[vh_index_of(id)];
    if (is_reused)
        vh_pool_give_back(&world->pool, &squad->name, 1);
    *squad = (vh_squad){.name = stored, .is_group = is_group};
    world->squads.count = world->squad_ids.slots.count;
    world->revision++;
    return id;
}

bool vh_reserve_member(vh_world *world, vh_squad *squad)
{
    if (squad->member_count < squad->members.count)
        return true;
    vh_slice larger;
    uint32_t capacity = squad->member_count ? 2 * squad->member_count : FIRST_CAPACITY;
    if (!vh_pool_take(&world->pool, &world->allocator, capacity, sizeof(vh_id), &larger))
        return false;
    if (squad->member_count > 0)
        memcpy(vh_pool_at(&world->pool, larger), vh_members_of(world, squad),
               squad->member_count * sizeof(vh_id));
    vh_pool_give_back(&world->pool, &squad->members, sizeof(vh_id));
    squad->members = larger;
    return true;
}

bool vh_add_member(vh_world *world, vh_squad *squad, vh_id id)
{
    uint32_t slot = vh_index_of(id);
    if (vh_has_member(world, squad, id))
        return true;
    if (!vh_reserve_member(world, squad) ||
        !(squad->is_group || VH_EXTEND(&world->allocator, world->memberships, slot + 1)))
        return false;
    if (!squad->is_group) {
        vh_squad *old = vh_squad_of_ship(world, id);
        if (old)
            vh_drop_member(world, old, id);
        world->memberships.at[slot] = (vh_membership){.ship = id,
                                                      .squad = (uint32_t)(squad - world->squads.at),
                                                      .faction = world->entities.at[slot].faction};
    }
    vh_id *members = vh_members_of(world, squad);
    uint32_t place = place_of_member(world, squad, id);
    memmove(members + place + 1, members + place, (squad->member_count - place) * sizeof *members);
    members[place] = id;
    squad->member_count++;
    squad->revision++;
    return true;
}

void vh_drop_share(vh_world *world, uint32_t slot)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    if (queued && queued->duty != VH_DUTY_OWN)
        vh_pop_order(world, slot);
}

void vh_note_share_ended(vh_world *world, vh_id ship, uint32_t outcome, uint32_t reason)
{
    vh_squad *squad = vh_squad_of_ship(world, ship);
    /* A member that is repaired takes up the order again. */
    if (!squad || reason == VH_REASON_DISABLED)
        return;
    vh_membership_of(world, ship)->outcome = outcome;
    if (squad->share_outcome != VH_OUTCOME_DONE) {
        squad->share_outcome = outcome == VH_OUTCOME_DONE ? outcome : VH_OUTCOME_FAILED;
        squad->share_reason = reason;
    }
}

/* A removed ship's slot may have a new owner by now. */
static void end_membership(vh_world *world, const vh_squad *squad, vh_id id)
{
    vh_membership *membership = squad->is_group ? NULL : vh_membership_of(world, id);
    if (!membership)
        return;
    if (vh_entity_of(world, id))
        vh_drop_share(world, vh_index_of(id));
    *membership = (vh_membership){.ship = 0};
}

void vh_drop_member(vh_world *world, vh_squad *squad, vh_id id)
{
    vh_id *members = vh_members_of(world, squad);
    uint32_t place = place_of_member(world, squad, id);
    end_membership(world, squad, id);
    squad->member_count--;
    memmove(members + place, members + place + 1, (squad->member_count - place) * sizeof *members);
    members[squad->member_count] = 0;
    squad->revision++;
}

void vh_drop_removed_members(vh_world *world, vh_squad *squad)
{
    vh_id *members = vh_members_of(world, squad);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *member = vh_entity_of(world, members[i]);
        if (member &&
            (squad->is_group || vh_membership_of(world, member->id)->faction == member->faction))
            members[kept++] = members[i];
        else
            end_membership(world, squad, members[i]);
    }
    squad->revision += kept < squad->member_count;
    while (squad->member_count > kept)
        members[--squad->member_count] = 0;
}

void vh_pop_squad_order(vh_world *world, vh_squad *squad)
{
    vh_queued_order *queued = vh_pool_at(&world->pool, squad->order);
    vh_slice next = queued->next;
    vh_pool_give_back(&world->pool, &queued->path, sizeof(vh_waypoint));
    vh_pool_give_back(&world->pool, &squad->order, sizeof *queued);
    squad->order = next;
    squad->order_count--;
}

void vh_remove_squad(vh_world *world, vh_squad *squad)
{
    for (uint32_t i = 0; i < squad->member_count; i++)
        end_membership(world, squad, vh_members_of(world, squad)[i]);
    while (squad->order.count)
        vh_pop_squad_order(world, squad);
    vh_pool_give_back(&world->pool, &squad->members, sizeof(vh_id));
    vh_pool_give_back(&world->pool, &squad->slots, sizeof(vh_vec3));
    vh_slots_free(&world->squad_ids, vh_id_of_squad(world, squad));
    *squad = (vh_squad){.name = squad->name};
    world->revision++;
}
