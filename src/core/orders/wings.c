/* Lays out each leader's formation, matches escorts to its slots and paces the leader. */
#include "core/orders/wings.h"

#include "core/orders/escort.h"
#include "core/orders/formation.h"

/* The seconds between updates of the wings. Slots change slowly, and this work is serial. */
static const double UPDATE_INTERVAL = 0.25;

/* New escorts are matched to free slots this many at a time, which keeps the cost linear in a huge
 * wing. */
enum { BATCH_SIZE = 32 };

/* The share of its pace at which a leader flies while an escort straggles. */
static const double WAITING_PACE = 0.4;

/* An escort straggles once it is a whole escort distance behind its slot, and until it is back
 * within this share. With one threshold, an inertial leader would turn round to brake again and
 * again. */
static const double CAUGHT_UP_SHARE = 0.25;

/* Slots are at least this share of the escort distance apart, so that small hulls do not bunch. */
static const double MIN_SPACING = 0.5;

/* An escort is in its slot within this share of its distance, or this many half widths if that is
 * more. */
static const double SLOT_TOLERANCE = 0.04;
static const double SLOT_MIN_TOLERANCE = 0.25;

typedef struct escort {
    const vh_entity *self;
    const vh_handling *handling;
    vh_queued_order *queued;
} escort;

typedef struct formation {
    vh_world *world;
    const vh_entity *leader;
    vh_wing *wing;
    vh_formation shared; /* the slots of the escorts that give no angle */
    vh_vec3 heading;
} formation;

/* A link is an entity's index plus one, or 0 for the end of the list. */
static escort escort_at(const vh_world *world, uint32_t link)
{
    if (link == 0)
        return (escort){NULL, NULL, NULL};
    const vh_entity *self = &world->entities.at[link - 1];
    return (escort){self, vh_handling_of(world, self),
                    vh_pool_at(&world->pool, world->minds.at[link - 1].order)};
}

static escort first_of(const formation *group)
{
    return escort_at(group->world, group->wing->first);
}

static escort next_after(const formation *group, escort member)
{
    return escort_at(group->world, member.queued->place.next);
}

/* Whether the escort's order leaves its angle to the formation. */
static bool needs_slot(escort member)
{
    return member.queued->order.angle == VH_ANY_ANGLE;
}

static double asked_distance(const vh_world *world, escort member)
{
    double distance = member.queued->order.distance;
    return distance >= 0 ? distance : vh_settings_of_body(world, member.self)->escort_distance;
}

static double own_distance(const formation *group, escort member)
{
    double least = vh_extent(group->leader) + vh_room_in_formation(group->world, member.self);
    return vh_max(asked_distance(group->world, member), least);
}

static void sort_into_tiers(const formation *group)
{
    bool has_tiers = group->shared.shape == VH_FORMATION_RANKS;
    vh_tier_scale scale = {0};
    for (escort member = first_of(group); member.queued; member = next_after(group, member))
        if (has_tiers && needs_slot(member))
            vh_add_to_tier_scale(group->world, member.self, &scale);
    for (escort member = first_of(group); member.queued; member = next_after(group, member))
        member.queued->place.tier = has_tiers ? vh_tier_of(group->world, member.self, &scale) : 0;
}

/* Sets the formation's distance and spacing. Assigned slots lie outside those at fixed angles, and
 * leave room for escorts of escorts. */
static void size_formation(formation *group)
{
    vh_formation *shared = &group->shared;
    double widest = 0, fixed = 0;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        double reach = vh_record_of(group->world, member.self)->wing.reach;
        double room = vh_max(vh_room_in_formation(group->world, member.self), reach);
        if (needs_slot(member)) {
            shared->count++;
            shared->tier_counts[member.queued->place.tier]++;
            shared->is_flat |= (member.self->flags & VH_IS_BUILT) != 0;
            shared->distance = vh_max(shared->distance, asked_distance(group->world, member));
            widest = vh_max(widest, room);
        } else {
            fixed = vh_max(fixed, own_distance(group, member) + room);
        }
    }
    shared->spacing = vh_max(MIN_SPACING * shared->distance, 2 * widest);
    shared->distance =
        vh_max(shared->distance,
               vh_max(fixed, vh_room_in_formation(group->world, group->leader)) + widest);
    for (uint32_t tier = 0; tier < VH_TIERS; tier++)
        shared->tier_spacings[tier] = shared->spacing;
}

static vh_vec3 slot_position(const formation *group, uint32_t rank)
{
    vh_vec3 slot = vh_offset_of_slot(&group->shared, rank), right = vh_right_of(group->heading);
    vh_vec3 level = vh_add_scaled(vh_add_scaled(group->leader->position, group->heading, slot.x),
                                  right, -slot.y);
    return vh_add_scaled(level, vh_cross(right, group->heading), slot.z);
}

typedef struct slot_batch {
    vh_held_slot slots[BATCH_SIZE];
    uint32_t ranks[BATCH_SIZE], count;
} slot_batch;

/* Gives each escort of the batch a slot, so that their paths do not cross. */
static void match_batch(const vh_world *world, slot_batch *batch)
{
    bool has_swapped = true;
    for (uint32_t pass = 0; has_swapped && pass < BATCH_SIZE; pass++) {
        has_swapped = false;
        for (uint32_t i = 0; i < batch->count; i++)
            has_swapped |= vh_uncross_paths(batch->slots, batch->count, i, 0);
    }
    for (uint32_t i = 0; i < batch->count; i++) {
        escort member = escort_at(world, vh_index_of(batch->slots[i].ship) + 1);
        if (member.queued)
            member.queued->place.rank = batch->ranks[i];
    }
    batch->count = 0;
}

/* An escort keeps its rank while its tier has that slot. The others fill the gaps. */
static void assign_slots(const formation *group)
{
    uint32_t *is_taken = group->world->escorts.at, vacant[VH_TIERS];
    for (uint32_t i = 0; i < group->shared.count; i++)
        is_taken[i] = false;
    for (uint32_t tier = 0; tier < VH_TIERS; tier++)
        vacant[tier] = vh_slots_before(&group->shared, tier);
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        vh_formation_slot *place = &member.queued->place;
        if (!needs_slot(member) || !vh_is_in_tier(&group->shared, place->rank, place->tier) ||
            is_taken[place->rank - 1])
            place->rank = 0;
        else
            is_taken[place->rank - 1] = true;
    }
    slot_batch batch;
    batch.count = 0;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        uint32_t tier = member.queued->place.tier;
        if (!needs_slot(member) || member.queued->place.rank)
            continue;
        while (is_taken[vacant[tier]])
            vacant[tier]++;
        batch.ranks[batch.count] = ++vacant[tier];
        batch.slots[batch.count++] = (vh_held_slot){.position = slot_position(group, vacant[tier]),
                                                    .ship_at = member.self->position,
                                                    .ship = member.self->id,
                                                    .tier = tier};
        if (batch.count == BATCH_SIZE)
            match_batch(group->world, &batch);
    }
    match_batch(group->world, &batch);
}

static double top_speed_of(const vh_world *world, escort member)
{
    double top = member.handling->max_speed, cap = member.queued->order.speed;
    double own_pace = vh_record_of(world, member.self)->wing.pace;
    top = cap > 0 ? vh_min(top, cap) : top;
    return own_pace > 0 ? vh_min(top, own_pace / VH_FORMATION_PACE) : top;
}

static void place_escorts(const formation *group)
{
    double turn_rate = VH_PI, reach = 0;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        vh_formation_slot *place = &member.queued->place;
        vh_vec3 slot = needs_slot(member) ? vh_offset_of_slot(&group->shared, place->rank)
                                          : vh_scale(vh_heading(member.queued->order.angle),
                                                     own_distance(group, member));
        double distance = vh_length(slot);
        double own_reach = vh_record_of(group->world, member.self)->wing.reach;
        place->ahead = (float)slot.x;
        place->to_port = (float)slot.y;
        place->above = (float)slot.z;
        place->tolerance = (float)vh_max(SLOT_TOLERANCE * own_distance(group, member),
                                         SLOT_MIN_TOLERANCE * vh_half_width(member.self));
        turn_rate =
            vh_min(turn_rate,
                   vh_wheeling_rate(member.handling, top_speed_of(group->world, member), distance));
        reach = vh_max(
            reach, distance + vh_max(vh_room_in_formation(group->world, member.self), own_reach));
    }
    for (escort member = first_of(group); member.queued; member = next_after(group, member))
        member.queued->place.turn_rate = (float)turn_rate;
    group->wing->reach = (float)vh_min(reach, VH_MAX_MAGNITUDE);
}

/* Sets the leader's pace, and notes whether an escort has fallen behind. Fleeing escorts are not
 * waited for. */
static void set_pace(const formation *group)
{
    double slowest = VH_ENDLESS, share = group->wing->has_straggler ? CAUGHT_UP_SHARE : 1;
    bool has_straggler = false;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        if (group->world->minds.at[vh_index_of(member.self->id)].is_fleeing)
            continue;
        vh_vec3 slot = vh_add(group->leader->position, vh_slot_offset(member.queued));
        vh_vec3 way = vh_sub(slot, member.self->position);
        slowest = vh_min(slowest, top_speed_of(group->world, member));
        has_straggler |= member.queued->step > 0 && vh_dot(way, group->heading) >= 0 &&
                         vh_length(way) > share * own_distance(group, member);
    }
    group->wing->pace = slowest < VH_ENDLESS ? (float)(VH_FORMATION_PACE * slowest) : 0;
    group->wing->has_straggler = has_straggler;
}

static void update_wing(vh_world *world, uint32_t slot)
{
    const vh_entity *leader = &world->entities.at[slot];
    formation group = {.world = world,
                       .leader = leader,
                       .wing = &world->records.at[slot].wing,
                       .shared = {.shape = vh_settings_of_body(world, leader)->formation,
                                  .is_flat = world->def.dimensions == 2,
                                  .has_leader = true},
                       .heading = vh_wing_heading(world, leader)};
    sort_into_tiers(&group);
    size_formation(&group);
    assign_slots(&group);
    place_escorts(&group);
    set_pace(&group);
}

/* Whom the entity is escorting now; or null. */
static const vh_entity *leader_of(const vh_world *world, uint32_t slot)
{
    uint32_t flags = world->entities.at[slot].flags;
    if (!(flags & VH_IS_SHIP) || !(flags & VH_IN_PLAY) || !world->minds.at[slot].has_begun_order)
        return NULL;
    escort member = escort_at(world, slot + 1);
    if (!member.queued || !member.handling->can_move ||
        (member.queued->order.kind != VH_ORDER_ESCORT &&
         member.queued->order.kind != VH_ORDER_FOLLOW))
        return NULL;
    return vh_entity_in_play(world, member.queued->order.target);
}

/* Returns whether there is any escort. */
static bool list_escorts(vh_world *world)
{
    bool has_found = false;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        world->records.at[slot].wing.first = 0;
    for (uint32_t link = vh_slot_count(world); link > 0; link--) {
        const vh_entity *leader = leader_of(world, link - 1);
        if (!leader)
            continue;
        vh_wing *wing = &world->records.at[vh_index_of(leader->id)].wing;
        escort_at(world, link).queued->place.next = wing->first;
        wing->first = link;
        has_found = true;
    }
    return has_found;
}

/* `wings_stale` stays set while there is any escort, since nothing announces a straggler or a
 * changed setting. */
void vh_update_wings(vh_world *world)
{
    bool is_due = floor(world->time / UPDATE_INTERVAL) !=
                  floor((world->time - world->last_dt) / UPDATE_INTERVAL);
    if (!world->wings_stale || !is_due)
        return;
    world->wings_stale = list_escorts(world);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        if (world->records.at[slot].wing.first)
            update_wing(world, slot);
        else
            world->records.at[slot].wing = (vh_wing){0};
    }
}

void vh_wait_for_wing(const vh_ship *ship, vh_intent *intent)
{
    const vh_wing *wing = &vh_record_of(ship->world, ship->self)->wing;
    if (wing->pace <= 0)
        return;
    intent->motion.cruise =
        vh_min(wing->pace, intent->motion.cruise) * (wing->has_straggler ? WAITING_PACE : 1);
}

void vh_record_wing_wait(const vh_ship *ship, const vh_intent *intent)
{
    if (vh_record_of(ship->world, ship->self)->wing.has_straggler &&
        ship->choice->activity == VH_ACTIVITY_TRAVEL)
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL,
                        vh_because_of(VH_REASON_AWAITING_WING, 0, intent->motion.cruise, 0));
}
