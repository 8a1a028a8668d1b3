/* The serial step that lists each leader's escorts, shares out their slots and sets its pace. */
#include "core/orders/execute.h"
#include "core/orders/orders.h"
#include "core/orders/patterns.h"

static const double REVIEW_INTERVAL = 0.25;

/* What a leader leaves its slowest escort for regaining a slot. */
static const double PACE = 0.85;

/* Newcomers are matched to free slots this many at a time, which keeps a huge wing linear. */
enum { DRAFT = 32 };

typedef struct escort {
    const vh_entity *self;
    const vh_handling *handling;
    vh_queued_order *queued;
} escort;

typedef struct formation {
    vh_world *world;
    const vh_entity *leader;
    vh_wing *wing;
    uint32_t shape, shared; /* VH_FORMATION_*; the escorts that have no angle of their own */
    double distance, spacing;
    vh_vec3 heading;
} formation;

static escort escort_at(const vh_world *world, uint32_t link)
{
    if (link == 0)
        return (escort){NULL, NULL, NULL};
    const vh_entity *self = &world->entities.at[link - 1];
    return (escort){self, vh_handling_of(world, self),
                    vh_pool_at(&world->pool, world->minds.at[link - 1].order)};
}

static escort first_of(const formation *form)
{
    return escort_at(form->world, form->wing->first);
}

static escort next_after(const formation *form, escort one)
{
    return escort_at(form->world, one.queued->place.next);
}

static const vh_settings *settings_of(const vh_world *world, const vh_entity *entity)
{
    uint32_t profile = world->minds.at[vh_index_of(entity->id)].profile;
    return (entity->flags & VH_THINKS) && profile < world->profiles.count
               ? &world->profiles.at[profile]
               : &world->settings;
}

static bool shares(escort one)
{
    return one.queued->order.angle == VH_ANY_ANGLE;
}

static double asked_distance(const vh_world *world, escort one)
{
    double distance = one.queued->order.distance;
    return distance >= 0 ? distance : settings_of(world, one.self)->escort_distance;
}

/* The room that a hull likes round its centre. */
static double room_for(const vh_world *world, const vh_entity *entity)
{
    double clearance = settings_of(world, entity)->clearance;
    return vh_extent(entity) + (0.5 + clearance) * vh_half_width(entity);
}

static double own_distance(const formation *form, escort one)
{
    double least = vh_extent(form->leader) + room_for(form->world, one.self);
    return vh_max(asked_distance(form->world, one), least);
}

/* Shared slots lie outside those that were asked for, and leave room for escorts of escorts. */
static void measure(formation *form)
{
    double widest = 0, fixed = 0;
    for (escort one = first_of(form); one.queued; one = next_after(form, one)) {
        double reach = vh_record_of(form->world, one.self)->wing.reach;
        double room = vh_max(room_for(form->world, one.self), reach);
        if (shares(one)) {
            form->shared++;
            form->distance = vh_max(form->distance, asked_distance(form->world, one));
            widest = vh_max(widest, room);
        } else {
            fixed = vh_max(fixed, own_distance(form, one) + room);
        }
    }
    form->spacing = vh_max(0.5 * form->distance, 2 * widest);
    form->distance =
        vh_max(form->distance, vh_max(fixed, room_for(form->world, form->leader)) + widest);
}

/* Ahead of the leader, and to its port. */
static vh_vec3 shared_slot(const formation *form, uint32_t rank)
{
    if (form->shape == VH_FORMATION_RING)
        return vh_scale(vh_heading(360 * (rank - 0.5) / form->shared),
                        vh_max(form->distance, form->shared * form->spacing / 6));
    uint32_t row = (rank - 1) / 2;
    double bearing = form->shape == VH_FORMATION_LINE ? 90 : 135;
    return vh_scale(vh_heading(rank % 2 ? bearing : -bearing),
                    form->distance + row * form->spacing);
}

static vh_vec3 where_is(const formation *form, uint32_t rank)
{
    vh_vec3 slot = shared_slot(form, rank);
    return vh_add_scaled(vh_add_scaled(form->leader->position, form->heading, slot.x),
                         vh_right_of(form->heading), -slot.y);
}

typedef struct draft {
    escort escorts[DRAFT];
    vh_vec3 slots[DRAFT];
    uint32_t ranks[DRAFT], count;
} draft;

static double cost_of(const draft *some, uint32_t one, uint32_t slot)
{
    return vh_length_squared(vh_sub(some->escorts[one].self->position, some->slots[slot]));
}

/* Two swap whenever that shortens the squares of their ways, after which none meet on the way. */
static void match(draft *some)
{
    bool has_swapped = true;
    for (uint32_t pass = 0; has_swapped && pass < DRAFT; pass++) {
        has_swapped = false;
        for (uint32_t i = 0; i < some->count; i++)
            for (uint32_t j = i + 1; j < some->count; j++) {
                if (cost_of(some, i, j) + cost_of(some, j, i) >=
                    cost_of(some, i, i) + cost_of(some, j, j))
                    continue;
                escort one = some->escorts[i];
                some->escorts[i] = some->escorts[j];
                some->escorts[j] = one;
                has_swapped = true;
            }
    }
    for (uint32_t i = 0; i < some->count; i++)
        some->escorts[i].queued->place.rank = some->ranks[i];
    some->count = 0;
}

/* An escort keeps its rank while the wing has that many. The others fill the gaps. */
static void share_out(const formation *form)
{
    uint32_t *is_taken = form->world->escorts.at, vacant = 0;
    for (uint32_t i = 0; i < form->shared; i++)
        is_taken[i] = false;
    for (escort one = first_of(form); one.queued; one = next_after(form, one)) {
        uint32_t *rank = &one.queued->place.rank;
        if (!shares(one) || *rank == 0 || *rank > form->shared || is_taken[*rank - 1])
            *rank = 0;
        else
            is_taken[*rank - 1] = true;
    }
    draft some;
    some.count = 0;
    for (escort one = first_of(form); one.queued; one = next_after(form, one)) {
        if (!shares(one) || one.queued->place.rank)
            continue;
        while (is_taken[vacant])
            vacant++;
        some.escorts[some.count] = one;
        some.ranks[some.count] = ++vacant;
        some.slots[some.count++] = where_is(form, vacant);
        if (some.count == DRAFT)
            match(&some);
    }
    match(&some);
}

static double top_speed_of(const vh_world *world, escort one)
{
    double top = one.handling->max_speed, cap = one.queued->order.speed;
    double own_pace = vh_record_of(world, one.self)->wing.pace;
    top = cap > 0 ? vh_min(top, cap) : top;
    return own_pace > 0 ? vh_min(top, own_pace / PACE) : top;
}

/* How fast the wing may turn if this escort is to stay in a slot so far out. */
static double wheeling_for(const vh_world *world, escort one, double distance)
{
    const vh_handling *handling = one.handling;
    double thrust = vh_forward_thrust(handling);
    double rate = vh_min(0.6 * top_speed_of(world, one) / distance, sqrt(0.3 * thrust / distance));
    return handling->strafe > 0 ? rate : vh_min(rate, 0.7 * handling->turn_rate);
}

static void place_all(const formation *form)
{
    double wheeling = VH_PI, reach = 0;
    for (escort one = first_of(form); one.queued; one = next_after(form, one)) {
        vh_wing_place *place = &one.queued->place;
        vh_vec3 slot = shares(one)
                           ? shared_slot(form, place->rank)
                           : vh_scale(vh_heading(one.queued->order.angle), own_distance(form, one));
        double distance = vh_length(slot);
        double own_reach = vh_record_of(form->world, one.self)->wing.reach;
        place->ahead = (float)slot.x;
        place->to_port = (float)slot.y;
        place->tolerance =
            (float)vh_max(0.04 * own_distance(form, one), 0.25 * vh_half_width(one.self));
        wheeling = vh_min(wheeling, wheeling_for(form->world, one, distance));
        reach = vh_max(reach, distance + vh_max(room_for(form->world, one.self), own_reach));
    }
    for (escort one = first_of(form); one.queued; one = next_after(form, one))
        one.queued->place.wheeling = (float)wheeling;
    form->wing->reach = (float)vh_min(reach, VH_MAX_MAGNITUDE);
}

/* Two thresholds, so that an inertial leader does not turn round to brake again and again. */
static void set_pace(const formation *form)
{
    double slowest = VH_ENDLESS, share = form->wing->straggles ? 0.25 : 1;
    bool straggles = false;
    for (escort one = first_of(form); one.queued; one = next_after(form, one)) {
        if (form->world->minds.at[vh_index_of(one.self->id)].is_fleeing)
            continue;
        vh_vec3 slot = vh_add(form->leader->position, vh_slot_offset(one.queued));
        vh_vec3 way = vh_sub(slot, one.self->position);
        slowest = vh_min(slowest, top_speed_of(form->world, one));
        straggles |= one.queued->step > 0 && vh_dot(way, form->heading) >= 0 &&
                     vh_length(way) > share * own_distance(form, one);
    }
    form->wing->pace = slowest < VH_ENDLESS ? (float)(PACE * slowest) : 0;
    form->wing->straggles = straggles;
}

static void review(vh_world *world, uint32_t slot)
{
    const vh_entity *leader = &world->entities.at[slot];
    formation form = {.world = world,
                      .leader = leader,
                      .wing = &world->records.at[slot].wing,
                      .shape = settings_of(world, leader)->formation,
                      .heading = vh_wing_heading(world, leader)};
    measure(&form);
    share_out(&form);
    place_all(&form);
    set_pace(&form);
}

/* Whom the entity is escorting now; or null. */
static const vh_entity *leader_of(const vh_world *world, uint32_t slot)
{
    uint32_t flags = world->entities.at[slot].flags;
    if (!(flags & VH_IS_SHIP) || !(flags & VH_IN_PLAY) || !world->minds.at[slot].has_begun_order)
        return NULL;
    escort one = escort_at(world, slot + 1);
    if (!one.queued || !one.handling->can_move ||
        (one.queued->order.kind != VH_ORDER_ESCORT && one.queued->order.kind != VH_ORDER_FOLLOW))
        return NULL;
    return vh_entity_in_play(world, one.queued->order.target);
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

/* The wings stay stale while there is an escort, since stragglers and settings change unannounced.
 */
void vh_settle_wings(vh_world *world)
{
    bool is_due = floor(world->time / REVIEW_INTERVAL) !=
                  floor((world->time - world->last_dt) / REVIEW_INTERVAL);
    if (!world->wings_stale || !is_due)
        return;
    world->wings_stale = list_escorts(world);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        if (world->records.at[slot].wing.first)
            review(world, slot);
        else
            world->records.at[slot].wing = (vh_wing){0};
    }
}
