/* The calls that make squads and groups, change their members and shapes, and read them back. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/world/squad.h"

const char *vh_formation_name(uint32_t formation)
{
    static const char *const NAMES[] = {"wedge", "line",   "ring", "column",
                                        "wall",  "sphere", "ranks"};
    return VH_NAME_IN(NAMES, formation);
}

static vh_status add_squad_or_group(vh_world *world, const char *name, bool is_group, vh_id *id)
{
    vh_check check = vh_checking(world, is_group ? "group" : "squad");
    vh_name_copy copy;
    if (!vh_check_pointer(&check, id) || !vh_check_name(&check, name, copy) ||
        !vh_check_room(&check, vh_slots_needed(&world->squad_ids), VH_MAX_SQUADS,
                       "squads and groups"))
        return check.status;
    vh_id added = vh_add_squad(world, copy, is_group);
    if (!added)
        return vh_refuse_memory(world);
    *id = added;
    return VH_OK;
}

vh_status vh_squad_add(vh_world *world, const char *name, vh_id *squad)
{
    return add_squad_or_group(world, name, false, squad);
}

vh_status vh_group_add(vh_world *world, const char *name, vh_id *group)
{
    return add_squad_or_group(world, name, true, group);
}

/* Null if the check fails. */
static vh_squad *checked_squad(vh_check *check, vh_id id)
{
    return vh_check_id(check, "the squad", id, VH_ID_SQUAD) ? vh_squad_of(check->world, id) : NULL;
}

static bool check_has_formation(vh_check *check, const vh_squad *squad)
{
    return !squad->is_group ||
           vh_fail(check, VH_ERROR_ARGUMENT, "a group has no formation; only a squad does");
}

vh_status vh_squad_remove(vh_world *world, vh_id squad)
{
    vh_check check = vh_checking(world, "squad");
    vh_squad *found = checked_squad(&check, squad);
    if (found)
        vh_remove_squad(world, found);
    return check.status;
}

vh_status vh_squad_add_member(vh_world *world, vh_id squad, vh_id member)
{
    vh_check check = vh_checking(world, "member");
    vh_squad *found = checked_squad(&check, squad);
    if (!found ||
        !vh_check_id(&check, "the member", member, found->is_group ? VH_ID_ENTITY : VH_ID_SHIP))
        return check.status;
    return vh_add_member(world, found, member) ? VH_OK : vh_refuse_memory(world);
}

vh_status vh_squad_remove_member(vh_world *world, vh_id squad, vh_id member)
{
    vh_check check = vh_checking(world, "member");
    vh_squad *found = checked_squad(&check, squad);
    if (!found || !vh_check_id(&check, "the member", member, VH_ID_ENTITY))
        return check.status;
    if (!vh_has_member(world, found, member))
        return vh_refuse(world, VH_ERROR_ARGUMENT, "member: it is not in this %s",
                         found->is_group ? "group" : "squad");
    vh_drop_member(world, found, member);
    return VH_OK;
}

vh_status vh_ship_copy_squads(vh_world *world, vh_id from, vh_id to)
{
    vh_check check = vh_checking(world, "squads");
    if (!vh_check_id(&check, "from", from, VH_ID_SHIP) ||
        !vh_check_id(&check, "to", to, VH_ID_SHIP))
        return check.status;
    bool has_room = !vh_squad_of_ship(world, from) ||
                    VH_RESERVE(&world->allocator, world->memberships, vh_index_of(to) + 1);
    for (uint32_t i = 0; has_room && i < world->squads.count; i++)
        has_room = !vh_has_member(world, &world->squads.at[i], from) ||
                   vh_reserve_member(world, &world->squads.at[i]);
    if (!has_room)
        return vh_refuse_memory(world);
    for (uint32_t i = 0; i < world->squads.count; i++)
        if (vh_has_member(world, &world->squads.at[i], from))
            vh_add_member(world, &world->squads.at[i], to);
    return VH_OK;
}

vh_status vh_squad_read_members(vh_world *world, vh_id squad, vh_id *members, uint32_t capacity,
                                uint32_t *count)
{
    vh_check check = vh_checking(world, "members");
    const vh_squad *found = checked_squad(&check, squad);
    if (!found || !vh_check_pointer(&check, count))
        return check.status;
    *count = 0;
    for (uint32_t i = 0; i < found->member_count; i++) {
        vh_id id = vh_members_of(world, found)[i];
        if (vh_entity_of(world, id) && (*count)++ < capacity && members)
            members[*count - 1] = id;
    }
    return vh_finish_list(&check, members, capacity, *count);
}

vh_status vh_ship_get_squad(vh_world *world, vh_id ship, vh_id *squad)
{
    vh_check check = vh_checking(world, "squad");
    if (!vh_check_pointer(&check, squad) || !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    const vh_squad *found = vh_squad_of_ship(world, ship);
    *squad = found ? vh_id_of_squad(world, found) : 0;
    return VH_OK;
}

vh_status vh_squad_set_formation(vh_world *world, vh_id squad, uint32_t formation, double spacing)
{
    vh_check check = vh_checking(world, "formation");
    vh_squad *found = checked_squad(&check, squad);
    if (!found || !check_has_formation(&check, found) ||
        !vh_check_range(&check, "formation", formation, VH_FORMATION_WEDGE, VH_FORMATION_RANKS) ||
        !vh_check_amount(&check, "spacing", spacing))
        return check.status;
    found->shape = formation;
    found->spacing = spacing + 0;
    found->revision++;
    return VH_OK;
}

vh_status vh_squad_set_slots(vh_world *world, vh_id squad, const vh_vec3 *slots, uint32_t count)
{
    vh_check check = vh_checking(world, "slots");
    vh_squad *found = checked_squad(&check, squad);
    if (!found || !check_has_formation(&check, found) ||
        !vh_check_room(&check, count, VH_MAX_SQUAD_SLOTS, "slots") ||
        !vh_check_array(&check, slots, count, sizeof *slots))
        return check.status;
    for (check.entry = 0; check.entry < count; check.entry++)
        if (!vh_check_vector(&check, "the offset", slots[check.entry]))
            return check.status;
    vh_slice stored;
    if (!vh_pool_take(&world->pool, &world->allocator, count, sizeof *slots, &stored))
        return vh_refuse_memory(world);
    vh_vec3 *kept = vh_pool_at(&world->pool, stored);
    for (uint32_t i = 0; i < count; i++)
        kept[i] = vh_vec(slots[i].x, slots[i].y, world->def.dimensions == 2 ? 0 : slots[i].z);
    vh_pool_give_back(&world->pool, &found->slots, sizeof *slots);
    found->slots = stored;
    found->revision++;
    return VH_OK;
}

static void measure_members(const vh_world *world, const vh_squad *squad, vh_squad_status *status)
{
    const vh_id *members = vh_members_of(world, squad);
    vh_vec3 sum = VH_ZERO;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *member = vh_entity_of(world, members[i]);
        if (member && status->member_count++ == 0 && member->faction != VH_NO_FACTION)
            status->faction = vh_slots_owner(&world->faction_ids, member->faction);
        if (member && (member->flags & VH_IN_PLAY)) {
            status->in_play_count++;
            sum = vh_add(sum, member->position);
        }
    }
    vh_vec3 centre = vh_scale(sum, vh_ratio(1, status->in_play_count));
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *member = vh_entity_in_play(world, members[i]);
        if (member)
            status->radius = vh_max(status->radius, vh_distance(member->position, centre));
    }
    status->position = vh_vector_out(world, centre);
}

vh_status vh_squad_get_status(vh_world *world, vh_id squad, vh_squad_status *status, uint32_t size)
{
    vh_check check = vh_checking(world, "squad");
    const vh_squad *found =
        vh_check_struct(&check, status, size) ? checked_squad(&check, squad) : NULL;
    if (!found)
        return check.status;
    const vh_queued_order *first = vh_pool_at(&world->pool, found->order);
    vh_squad_status whole = {.is_group = found->is_group,
                             .formation = found->shape,
                             .order = first ? first->order.kind : VH_ORDER_NONE,
                             .is_fighting = found->is_fighting,
                             .repeats = found->repeats,
                             .order_count = found->order_count,
                             .spacing = found->spacing,
                             .foe = vh_entity_in_play(world, found->foe) ? found->foe : 0};
    measure_members(world, found, &whole);
    vh_copy_out(status, size, &whole, sizeof whole);
    return VH_OK;
}
