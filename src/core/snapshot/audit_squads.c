/* Checks that a loaded world's squads, their members and their orders agree. */
#include "core/snapshot/audit_squads.h"

#include "core/orders/squad_rules.h"
#include "core/snapshot/audit_catalogue.h"
#include "core/snapshot/audit_ships.h"
#include "core/world/squad.h"

static bool are_members_sound(const vh_world *world, const vh_squad *squad)
{
    const vh_id *members = vh_members_of(world, squad);
    if (squad->member_count > squad->members.count)
        return false;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        if (i > 0 && members[i] <= members[i - 1])
            return false;
        const vh_entity *member = squad->is_group ? NULL : vh_entity_of(world, members[i]);
        const vh_membership *membership = vh_membership_of(world, members[i]);
        if (member && !((member->flags & VH_IS_SHIP) && membership &&
                        membership->squad == (uint32_t)(squad - world->squads.at)))
            return false;
    }
    return true;
}

static bool is_squad_queue_sound(const vh_world *world, const vh_squad *squad)
{
    uint32_t count = 0;
    for (const vh_queued_order *queued = vh_pool_at(&world->pool, squad->order); queued;
         queued = vh_pool_at(&world->pool, queued->next), count++)
        if (!vh_is_order_sound(queued) ||
            vh_squad_manner_of(queued->order.kind) == VH_REFUSED_BY_SQUADS)
            return false;
    return count == squad->order_count && (count > 0 || !squad->has_begun_order);
}

/* Only a member can have a share of a squad's order. */
static bool is_membership_sound(const vh_world *world, uint32_t slot)
{
    vh_id ship = world->entities.at[slot].id;
    const vh_membership *membership = vh_membership_of(world, ship);
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    if (!membership)
        return !queued || queued->duty == VH_DUTY_OWN;
    return membership->squad < world->squads.count &&
           !world->squads.at[membership->squad].is_group &&
           vh_has_member(world, &world->squads.at[membership->squad], ship);
}

bool vh_audit_squads(const vh_world *world)
{
    for (uint32_t i = 0; i < world->squads.count; i++) {
        const vh_squad *squad = &world->squads.at[i];
        bool is_free = !vh_slots_owner(&world->squad_ids, i);
        if (!vh_is_text(world, squad->name) || !are_members_sound(world, squad) ||
            !is_squad_queue_sound(world, squad) ||
            (is_free && (squad->members.count || squad->order.count)))
            return false;
    }
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if (!is_membership_sound(world, slot))
            return false;
    return true;
}
