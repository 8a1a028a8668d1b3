/* Moving a ship into another world. Everything is checked and reserved first, so that nothing can
 * fail once either world has begun to change. */
#include "core/api/transfer.h"

#include "core/api/axes.h"
#include "core/api/layouts.h"
#include "core/world/entities.h"
#include "core/world/fire_control.h"
#include "core/world/profiles.h"
#include "core/world/shield_sides.h"
#include "core/world/tags.h"

#include <stdio.h>

/* Events that confirming a jump can emit: the order's end, its decision, and the queue's spare
 * place. */
enum { EVENTS_OF_AN_ANSWER = 4 };

/* Replaces the id by its counterpart, which must exist. */
static bool translate(vh_check *check, const vh_transfer_job *crossing, const char *what, vh_id *id)
{
    vh_id old = *id;
    const char *name = vh_world_name(crossing->from, old);
    *id = vh_counterpart(crossing, old);
    if (*id)
        return true;
    if (!*name)
        return vh_fail(check, VH_ERROR_ID, "a %s without a name (%.0f) needs a pair", what,
                       (double)old);
    return vh_fail(check, VH_ERROR_ID,
                   "the %s '%.64s' has no counterpart in the other world, by name or by a pair",
                   what, name);
}

static vh_vec3 turn_across(const vh_transfer_job *crossing, vh_vec3 v)
{
    return vh_vector_out(crossing->to, vh_axes_in(crossing->from, v));
}

/* The ship as it is to be added; without its name, so that no order can take it for its target. */
static bool describe_arrival(vh_check *check, const vh_transfer_job *crossing, vh_id ship,
                             vh_ship_def *def)
{
    const vh_transfer_def *given = &crossing->def;
    vh_ship_get(crossing->from, ship, def, sizeof *def);
    vh_class_get_origin(crossing->from, def->ship_class, &def->ship_class);
    def->name = NULL;
    def->position = given->relocates ? given->position : turn_across(crossing, def->position);
    def->velocity = given->relocates ? given->velocity : turn_across(crossing, def->velocity);
    def->forward = given->relocates ? given->forward : turn_across(crossing, def->forward);
    def->up = given->relocates ? given->up : turn_across(crossing, def->up);
    return translate(check, crossing, "class", &def->ship_class) &&
           translate(check, crossing, "faction", &def->faction);
}

/* Leaves `draft` empty if the ship needs no layout but that of its new class. */
static bool translate_layout(vh_check *check, const vh_transfer_job *crossing,
                             const vh_class *new_class, vh_layout_draft *draft)
{
    const vh_world *from = crossing->from, *to = crossing->to;
    vh_layout old = vh_layout_of(from, vh_build_of(from, &from->entities.at[crossing->old_slot]));
    vh_layout shared = vh_layout_of(to, &new_class->build);
    draft->layout = (vh_layout){to->parts.at, draft->placements, old.count, to->def.cell_size};
    if (old.count == 0)
        return true;
    if (shared.count == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "the ship is a built one, but its class in the other world is not");
    for (uint32_t i = 0; i < old.count; i++) {
        draft->placements[i] = old.at[i];
        if (!translate(check, crossing, "part", &draft->placements[i].part))
            return false;
    }
    if (shared.count == old.count &&
        !memcmp(shared.at, draft->placements, old.count * sizeof *old.at)) {
        draft->layout.count = 0;
        return true;
    }
    return vh_check_sound(check, &draft->layout) &&
           vh_check_room(check, vh_slots_needed(&to->class_ids), VH_MAX_CLASSES, "classes");
}

static bool make_room(const vh_transfer_job *crossing, uint32_t hardpoints, const vh_layout *layout)
{
    vh_world *from = crossing->from, *to = crossing->to;
    const vh_record *record = &from->records.at[crossing->old_slot];
    uint64_t tag_bytes = vh_tag_bytes(from, from->entities.at[crossing->old_slot].id);
    /* A pool slice takes less than twice what it holds, and vh_ship_add() reserves two of its
     * own. */
    uint64_t bytes = 2 * (hardpoints * sizeof(vh_mount) + VH_MAX_NAME + 1) + VH_MAX_NAME + 1 +
                     (record->overrides.count + 1) * sizeof(vh_override) + sizeof(vh_standing) +
                     sizeof(vh_builder) + vh_queue_bytes(crossing) + tag_bytes;
    uint64_t words = bytes / 4 + (layout->count ? vh_rebuild_words(layout, 1) : 0);
    uint32_t classes = layout->count ? vh_slots_needed(&to->class_ids) : 0;
    return vh_reserve_entity(to, hardpoints) &&
           vh_reserve_tag_lists(to, tag_bytes ? VH_LIST_KINDS : 0) &&
           VH_RESERVE(&to->allocator, to->class_ids.slots, classes) &&
           VH_RESERVE(&to->allocator, to->classes, classes) &&
           VH_RESERVE(&to->allocator, to->pool.words, to->pool.words.count + words) &&
           VH_RESERVE(&to->allocator, to->events, to->events.count + record->order_count + 2) &&
           VH_RESERVE(&from->allocator, from->events, from->events.count + EVENTS_OF_AN_ANSWER);
}

static void carry_mounts(const vh_transfer_job *crossing)
{
    const vh_world *from = crossing->from, *to = crossing->to;
    vh_slice old_slice = vh_hardpoints_of(from, crossing->old_slot);
    vh_slice new_slice = vh_hardpoints_of(to, crossing->new_slot);
    const vh_hardpoint *before = vh_pool_at(&from->pool, old_slice);
    const vh_hardpoint *now = vh_pool_at(&to->pool, new_slice);
    const vh_mount *old = vh_pool_at(&from->pool, from->minds.at[crossing->old_slot].mounts);
    vh_mount *mounts = vh_pool_at(&to->pool, to->minds.at[crossing->new_slot].mounts);
    for (uint32_t i = 0; i < old_slice.count && i < new_slice.count; i++) {
        if (!vh_is_same_weapon(crossing, before[i].def.weapon, now[i].def.weapon))
            continue;
        mounts[i].ammo = old[i].ammo;
        crossing->to->awaits_ammo |= old[i].ammo == VH_AMMO_AWAITED;
        if (old[i].ready_at > from->time)
            mounts[i].ready_at = to->time + (old[i].ready_at - from->time);
    }
}

static void carry_standing(const vh_transfer_job *crossing, vh_id arrival)
{
    const vh_world *from = crossing->from;
    const vh_standing *standing = vh_standing_of(from, &from->entities.at[crossing->old_slot]);
    for (uint32_t i = 0; standing && i < from->faction_ids.slots.count; i++) {
        if (!standing->sight[i] && !standing->is_blacklisted[i])
            continue;
        vh_id faction = vh_counterpart(crossing, vh_slots_owner(&from->faction_ids, i));
        if (!faction)
            continue;
        vh_ship_set_sight(crossing->to, arrival, faction, standing->sight[i]);
        vh_ship_set_blacklisted(crossing->to, arrival, faction, standing->is_blacklisted[i]);
    }
}

static void carry_record(const vh_transfer_job *crossing)
{
    const vh_world *from = crossing->from;
    vh_world *to = crossing->to;
    const vh_record *old = &from->records.at[crossing->old_slot];
    vh_record *record = &to->records.at[crossing->new_slot];
    record->hull = old->hull;
    record->shield = old->shield;
    record->cargo = old->cargo;
    record->carrier = vh_counterpart(crossing, old->carrier);
    to->minds.at[crossing->new_slot].repeats = from->minds.at[crossing->old_slot].repeats;
    if (old->overrides.count == 0)
        return;
    vh_pool_take(&to->pool, &to->allocator, old->overrides.count, sizeof(vh_override),
                 &record->overrides);
    memcpy(to->pool.words.at + record->overrides.start, from->pool.words.at + old->overrides.start,
           old->overrides.count * sizeof(vh_override));
    vh_forget_profile(to, crossing->new_slot);
}

/* Without memory for them, or in a class with other sides, they arrive equal. */
static void carry_shield_sides(const vh_transfer_job *crossing, const vh_entity *leaving,
                               vh_id arrival)
{
    vh_world *to = crossing->to;
    if (!vh_knows_shield_sides(crossing->from, leaving) ||
        vh_shield_side_count(to, vh_entity_of(to, arrival)) !=
            vh_shield_side_count(crossing->from, leaving) ||
        !vh_reserve_shield_sides(to))
        return;
    vh_shield_sides sides = vh_shield_sides_of(crossing->from, leaving);
    sides.ship = arrival;
    vh_store_shield_sides(to, sides);
}

static void carry_spin(const vh_transfer_job *crossing)
{
    vh_world *to = crossing->to;
    vh_vec3 spin = crossing->from->attitudes.at[crossing->old_slot].spin;
    to->attitudes.at[crossing->new_slot].spin =
        to->def.dimensions == 2 ? vh_vec(0, 0, spin.z) : spin;
}

static void carry_build(const vh_transfer_job *crossing, vh_id arrival, const vh_layout *layout)
{
    if (!(crossing->from->entities.at[crossing->old_slot].flags & VH_IS_BUILT))
        return;
    if (layout->count > 0)
        vh_ship_set_layout(crossing->to, arrival, layout->at, layout->count, sizeof *layout->at);
    vh_strategy strategy = vh_strategy_of(crossing->from, crossing->old_slot);
    vh_ship_set_strategy(crossing->to, arrival, &strategy, sizeof strategy);
}

static void confirm_jump(vh_world *world, vh_id ship)
{
    vh_open_request request;
    vh_ship_get_request(world, ship, &request, sizeof request);
    if (request.kind == VH_REQUEST_JUMP)
        vh_ship_answer(world, ship, 1);
}

/* Confirming a jump ends the order that asked for it. An escort keeps that order, so its jump is
 * confirmed only after the orders are copied. */
static void cross(const vh_transfer_job *crossing, vh_id ship, vh_id arrival,
                  const vh_layout *layout)
{
    vh_world *to = crossing->to;
    carry_build(crossing, arrival, layout);
    carry_record(crossing);
    carry_mounts(crossing);
    carry_standing(crossing, arrival);
    vh_copy_tags(to, arrival, crossing->from, ship);
    /* Without memory for it, the ship arrives charged and cold. */
    const vh_entity *leaving = vh_entity_of(crossing->from, ship);
    if (vh_fire_control_of(crossing->from, leaving) && vh_fit_fire_control(to, crossing->new_slot))
        vh_copy_fire_control(to, vh_entity_of(to, arrival), crossing->from, leaving);
    carry_shield_sides(crossing, leaving, arrival);
    if (!crossing->def.relocates)
        carry_spin(crossing);
    if (!vh_follows_across(crossing))
        confirm_jump(crossing->from, ship);
    vh_carry_orders(crossing);
    confirm_jump(crossing->from, ship);
    vh_store_name(to, vh_world_name(crossing->from, ship),
                  &to->records.at[crossing->new_slot].name);
    vh_ship_remove(crossing->from, ship);
}

/* The cause of a refusal is left in the other world. */
static vh_status transfer(vh_transfer_job *crossing, vh_id ship, vh_id *arrival)
{
    vh_world *to = crossing->to;
    vh_check check = vh_checking(to, "transfer");
    vh_ship_def def;
    vh_layout_draft draft;
    if (!vh_check_pairs(&check, &crossing->def) || !describe_arrival(&check, crossing, ship, &def))
        return check.status;
    const vh_class *new_class = &to->classes.at[vh_index_of(def.ship_class)];
    if (!translate_layout(&check, crossing, new_class, &draft))
        return check.status;
    if (!make_room(crossing, new_class->hardpoints.count, &draft.layout))
        return vh_refuse_memory(to);
    vh_status status = vh_ship_add(to, &def, sizeof def, arrival);
    if (status != VH_OK)
        return status;
    crossing->new_slot = vh_index_of(*arrival);
    cross(crossing, ship, *arrival, &draft.layout);
    return VH_OK;
}

static vh_status share_refusal(vh_status status, const vh_world *told, vh_world *other)
{
    if (status != VH_OK && other && other != told)
        (void)snprintf(other->error, sizeof other->error, "%s", vh_world_error(told));
    return status;
}

vh_status vh_ship_transfer(vh_world *from, vh_id ship, vh_world *to, const vh_transfer_def *def,
                           uint32_t size, vh_id *arrival)
{
    vh_check check = vh_checking(from, "transfer");
    if (!vh_check_pointer(&check, to) || !vh_check_pointer(&check, arrival) ||
        (def && !vh_check_struct(&check, def, size)) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return share_refusal(check.status, from, to);
    if (from == to)
        return vh_refuse(from, VH_ERROR_ARGUMENT, "transfer: the two worlds are the same");
    vh_transfer_job crossing = {.from = from, .to = to, .old_slot = vh_index_of(ship)};
    if (def)
        vh_copy_in(&crossing.def, sizeof crossing.def, def, size);
    return share_refusal(transfer(&crossing, ship, arrival), to, from);
}
