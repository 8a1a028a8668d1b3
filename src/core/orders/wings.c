/* Lays out each leader's formation, matches escorts to its slots and paces the leader. */
#include "core/orders/wings.h"

#include "core/orders/escort.h"

/* The seconds between updates of the wings. Slots change slowly, and this work is serial. */
static const double UPDATE_INTERVAL = 0.25;

/* A leader flies at this share of its slowest escort's speed, which leaves that one some to regain
 * its slot. */
static const double LEADER_PACE = 0.85;

/* New escorts are matched to free slots this many at a time, which keeps the cost linear in a huge
 * wing. */
enum { BATCH_SIZE = 32 };

/* The share of its pace at which a leader flies while an escort straggles. */
static const double WAITING_PACE = 0.4;

/* An escort straggles once it is a whole escort distance behind its slot, and until it is back
 * within this share. With one threshold, an inertial leader would turn round to brake again and
 * again. */
static const double CAUGHT_UP_SHARE = 0.25;

/* The half widths that a hull gets on top of its clearance, so that neighbours do not set off
 * avoidance. */
static const double EXTRA_ROOM = 0.5;

/* Slots are at least this share of the escort distance apart, so that small hulls do not bunch. */
static const double MIN_SPACING = 0.5;

/* A ring holds this many spacings for each unit of radius: 2 pi rounded down, since neighbours are
 * a chord apart. */
static const double RING_SPACINGS = 6;

/* The bearings, in degrees off the bow, of the two arms of a line and of a wedge. */
static const double LINE_BEARING = 90;
static const double WEDGE_BEARING = 135;

/* The shares of an escort's speed, thrust and turn rate that a turn of the formation may take. The
 * rest is for keeping up. */
static const double TURN_SPEED_SHARE = 0.6;
static const double TURN_THRUST_SHARE = 0.3;
static const double TURN_RATE_SHARE = 0.7;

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
    uint32_t shape, assigned_count; /* VH_FORMATION_*; how many escorts need a slot assigned */
    double distance, spacing;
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

static const vh_settings *settings_of(const vh_world *world, const vh_entity *entity)
{
    uint32_t profile = world->minds.at[vh_index_of(entity->id)].profile;
    return (entity->flags & VH_THINKS) && profile < world->profiles.count
               ? &world->profiles.at[profile]
               : &world->settings;
}

/* Whether the escort's order leaves its angle to the formation. */
static bool needs_slot(escort member)
{
    return member.queued->order.angle == VH_ANY_ANGLE;
}

static double asked_distance(const vh_world *world, escort member)
{
    double distance = member.queued->order.distance;
    return distance >= 0 ? distance : settings_of(world, member.self)->escort_distance;
}

/* The radius that a hull needs to itself. */
static double room_for(const vh_world *world, const vh_entity *entity)
{
    double clearance = settings_of(world, entity)->clearance;
    return vh_extent(entity) + (EXTRA_ROOM + clearance) * vh_half_width(entity);
}

static double own_distance(const formation *group, escort member)
{
    double least = vh_extent(group->leader) + room_for(group->world, member.self);
    return vh_max(asked_distance(group->world, member), least);
}

/* Sets the formation's distance and spacing. Assigned slots lie outside those at fixed angles, and
 * leave room for escorts of escorts. */
static void size_formation(formation *group)
{
    double widest = 0, fixed = 0;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        double reach = vh_record_of(group->world, member.self)->wing.reach;
        double room = vh_max(room_for(group->world, member.self), reach);
        if (needs_slot(member)) {
            group->assigned_count++;
            group->distance = vh_max(group->distance, asked_distance(group->world, member));
            widest = vh_max(widest, room);
        } else {
            fixed = vh_max(fixed, own_distance(group, member) + room);
        }
    }
    group->spacing = vh_max(MIN_SPACING * group->distance, 2 * widest);
    group->distance =
        vh_max(group->distance, vh_max(fixed, room_for(group->world, group->leader)) + widest);
}

/* The offset of an assigned slot: x is ahead of the leader, and y is to its left. */
static vh_vec3 assigned_slot(const formation *group, uint32_t rank)
{
    if (group->shape == VH_FORMATION_RING)
        return vh_scale(
            vh_heading(360 * (rank - 0.5) / group->assigned_count),
            vh_max(group->distance, group->assigned_count * group->spacing / RING_SPACINGS));
    uint32_t row = (rank - 1) / 2;
    double bearing = group->shape == VH_FORMATION_LINE ? LINE_BEARING : WEDGE_BEARING;
    return vh_scale(vh_heading(rank % 2 ? bearing : -bearing),
                    group->distance + row * group->spacing);
}

static vh_vec3 slot_position(const formation *group, uint32_t rank)
{
    vh_vec3 slot = assigned_slot(group, rank);
    return vh_add_scaled(vh_add_scaled(group->leader->position, group->heading, slot.x),
                         vh_right_of(group->heading), -slot.y);
}

typedef struct slot_batch {
    escort escorts[BATCH_SIZE];
    vh_vec3 slots[BATCH_SIZE];
    uint32_t ranks[BATCH_SIZE], count;
} slot_batch;

static double cost_of(const slot_batch *batch, uint32_t member, uint32_t slot)
{
    return vh_length_squared(vh_sub(batch->escorts[member].self->position, batch->slots[slot]));
}

/* Gives each escort of the batch a slot. Two swap whenever that lowers the sum of their squared
 * distances, so that their paths do not cross. */
static void match_batch(slot_batch *batch)
{
    bool has_swapped = true;
    for (uint32_t pass = 0; has_swapped && pass < BATCH_SIZE; pass++) {
        has_swapped = false;
        for (uint32_t i = 0; i < batch->count; i++)
            for (uint32_t j = i + 1; j < batch->count; j++) {
                if (cost_of(batch, i, j) + cost_of(batch, j, i) >=
                    cost_of(batch, i, i) + cost_of(batch, j, j))
                    continue;
                escort member = batch->escorts[i];
                batch->escorts[i] = batch->escorts[j];
                batch->escorts[j] = member;
                has_swapped = true;
            }
    }
    for (uint32_t i = 0; i < batch->count; i++)
        batch->escorts[i].queued->place.rank = batch->ranks[i];
    batch->count = 0;
}

/* An escort keeps its rank while the formation has that many slots. The others fill the gaps. */
static void assign_slots(const formation *group)
{
    uint32_t *is_taken = group->world->escorts.at, vacant = 0;
    for (uint32_t i = 0; i < group->assigned_count; i++)
        is_taken[i] = false;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        uint32_t *rank = &member.queued->place.rank;
        if (!needs_slot(member) || *rank == 0 || *rank > group->assigned_count ||
            is_taken[*rank - 1])
            *rank = 0;
        else
            is_taken[*rank - 1] = true;
    }
    slot_batch batch;
    batch.count = 0;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        if (!needs_slot(member) || member.queued->place.rank)
            continue;
        while (is_taken[vacant])
            vacant++;
        batch.escorts[batch.count] = member;
        batch.ranks[batch.count] = ++vacant;
        batch.slots[batch.count++] = slot_position(group, vacant);
        if (batch.count == BATCH_SIZE)
            match_batch(&batch);
    }
    match_batch(&batch);
}

static double top_speed_of(const vh_world *world, escort member)
{
    double top = member.handling->max_speed, cap = member.queued->order.speed;
    double own_pace = vh_record_of(world, member.self)->wing.pace;
    top = cap > 0 ? vh_min(top, cap) : top;
    return own_pace > 0 ? vh_min(top, own_pace / LEADER_PACE) : top;
}

/* How fast the formation may turn, in radians a second, if this escort is to stay in a slot so far
 * out. */
static double max_turn_rate(const vh_world *world, escort member, double distance)
{
    const vh_handling *handling = member.handling;
    double thrust = vh_forward_thrust(handling);
    double rate = vh_min(TURN_SPEED_SHARE * top_speed_of(world, member) / distance,
                         sqrt(TURN_THRUST_SHARE * thrust / distance));
    return handling->strafe > 0 ? rate : vh_min(rate, TURN_RATE_SHARE * handling->turn_rate);
}

static void place_escorts(const formation *group)
{
    double turn_rate = VH_PI, reach = 0;
    for (escort member = first_of(group); member.queued; member = next_after(group, member)) {
        vh_formation_slot *place = &member.queued->place;
        vh_vec3 slot = needs_slot(member) ? assigned_slot(group, place->rank)
                                          : vh_scale(vh_heading(member.queued->order.angle),
                                                     own_distance(group, member));
        double distance = vh_length(slot);
        double own_reach = vh_record_of(group->world, member.self)->wing.reach;
        place->ahead = (float)slot.x;
        place->to_port = (float)slot.y;
        place->tolerance = (float)vh_max(SLOT_TOLERANCE * own_distance(group, member),
                                         SLOT_MIN_TOLERANCE * vh_half_width(member.self));
        turn_rate = vh_min(turn_rate, max_turn_rate(group->world, member, distance));
        reach = vh_max(reach, distance + vh_max(room_for(group->world, member.self), own_reach));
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
    group->wing->pace = slowest < VH_ENDLESS ? (float)(LEADER_PACE * slowest) : 0;
    group->wing->has_straggler = has_straggler;
}

static void update_wing(vh_world *world, uint32_t slot)
{
    const vh_entity *leader = &world->entities.at[slot];
    formation group = {.world = world,
                       .leader = leader,
                       .wing = &world->records.at[slot].wing,
                       .shape = settings_of(world, leader)->formation,
                       .heading = vh_wing_heading(world, leader)};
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
