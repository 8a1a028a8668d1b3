/* Runs each commander: a share of its census in every tick, and a review of a few squads. A review
 * ends in an order such as the host could give. */
#include "core/command/commander.h"

#include "core/command/census.h"
#include "core/command/matchups.h"
#include "core/command/recruiting.h"
#include "core/command/strategy.h"
#include "core/command/tasks.h"
#include "core/orders/squad_queue.h"
#include "core/world/arena.h"
#include "core/world/fields.h"
#include "core/world/shape.h"

/* A squad is reviewed after so many seconds, or as soon as its target is gone. */
static const double REVIEW_PERIOD = 1;

/* The most reviews in one tick. Each is bounded by the number of squads and clusters. */
enum { REVIEWS_A_TICK = 2 };

/* A squad's room has a radius of this many of its ships' for the root of their number. */
static const double SQUAD_ROOM = 4;

/* An order stands until its place has moved by the squad's radius and this share of the way that is
 * left, or its speed by this share. */
static const double PLACE_TOLERANCE = 0.15, SPEED_TOLERANCE = 0.3;

static void dismiss(vh_world *world, vh_commander *commander)
{
    while (commander->assignment_count > 0)
        vh_release_squad(world, commander, commander->assignment_count - 1);
    vh_pool_give_back(&world->pool, &commander->assignments, sizeof(vh_assignment));
    vh_pool_give_back(&world->pool, &commander->census.clusters, sizeof(vh_cluster));
    vh_pool_give_back(&world->pool, &commander->next_census.clusters, sizeof(vh_cluster));
    *commander = (vh_commander){.squads_formed = commander->squads_formed};
}

static bool take_slice(vh_world *world, vh_slice *slice, uint32_t count, size_t size)
{
    return slice->count > 0 || vh_pool_take(&world->pool, &world->allocator, count, size, slice);
}

static bool appoint(vh_world *world, vh_id faction)
{
    if (!VH_EXTEND(&world->allocator, world->commanders, vh_index_of(faction) + 1))
        return false;
    vh_commander *commander = &world->commanders.at[vh_index_of(faction)];
    if (!take_slice(world, &commander->assignments, VH_MOST_SQUADS_LED, sizeof(vh_assignment)) ||
        !take_slice(world, &commander->census.clusters, VH_MOST_CLUSTERS, sizeof(vh_cluster)) ||
        !take_slice(world, &commander->next_census.clusters, VH_MOST_CLUSTERS, sizeof(vh_cluster)))
        return false;
    commander->faction = faction;
    return true;
}

static vh_id faction_to_lead(const vh_world *world, uint32_t index)
{
    bool is_wanted = index < world->faction_ids.slots.count && world->factions.at[index].commander;
    return is_wanted ? vh_slots_owner(&world->faction_ids, index) : 0;
}

bool vh_reserve_commanders(vh_world *world)
{
    for (uint32_t i = 0; i < world->commanders.count; i++)
        if (world->commanders.at[i].faction &&
            world->commanders.at[i].faction != faction_to_lead(world, i))
            dismiss(world, &world->commanders.at[i]);
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++)
        if (faction_to_lead(world, i) && !appoint(world, faction_to_lead(world, i)))
            return false;
    return true;
}

/* A member that has changed sides is dropped from a squad that the commander formed. */
static void drop_deserters(vh_world *world, const vh_commander *commander, vh_squad *squad)
{
    for (uint32_t i = squad->member_count; i-- > 0;) {
        const vh_entity *member = vh_entity_of(world, vh_members_of(world, squad)[i]);
        if (member && member->faction != vh_index_of(commander->faction))
            vh_drop_member(world, squad, member->id);
    }
}

static void measure(const vh_world *world, const vh_squad *squad, vh_assignment *led)
{
    const vh_entity *sample = NULL;
    double area = 0;
    led->members = 0;
    led->health = 0;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = vh_present_member(world, squad, i);
        double speed = ship ? vh_top_speed_of(world, ship) : 0;
        if (speed <= 0)
            continue;
        led->members++;
        led->centre =
            vh_add_scaled(led->centre, vh_sub(ship->position, led->centre), 1.0 / led->members);
        led->speed = sample ? vh_min(led->speed, speed) : speed;
        led->health += vh_health_of(world, ship);
        area += vh_extent(ship) * vh_extent(ship);
        if (!sample || world->minds.at[vh_index_of(ship->id)].arms.has_mains >
                           world->minds.at[vh_index_of(sample->id)].arms.has_mains)
            sample = ship;
    }
    if (!sample)
        return;
    vh_combatant guns = vh_own_combatant(world, sample);
    led->sample = sample->id;
    led->reach = vh_fighting_reach(&guns);
    led->radius = SQUAD_ROOM * sqrt(area);
    if (led->is_adopted)
        led->task.role = vh_role_of(&guns);
}

static bool has_position(uint32_t order)
{
    return order == VH_ORDER_GOTO_POS || order == VH_ORDER_ATTACK_MOVE;
}

/* A squad that has reached its place needs no new order to stay there. */
static bool order_stands(const vh_squad *squad, const vh_assignment *led,
                         const vh_task_choice *choice)
{
    if (choice->order != led->order_kind)
        return false;
    if (!has_position(choice->order))
        return choice->order == VH_ORDER_NONE ||
               (squad->order_count > 0 && choice->target == led->order_target);
    double way = vh_distance(led->centre, choice->position);
    if (squad->order_count == 0)
        return choice->kind == VH_TASK_FORM_UP && way <= 2 * led->radius + squad->spread;
    double speed = choice->speed > 0 ? choice->speed : led->speed;
    double given = led->order_speed > 0 ? led->order_speed : led->speed;
    return vh_distance(choice->position, led->order_position) <=
               led->radius + PLACE_TOLERANCE * way &&
           fabs(speed - given) <= SPEED_TOLERANCE * speed;
}

static vh_order order_for(const vh_task_choice *choice)
{
    vh_order order;
    vh_set_defaults(VH_TABLE_ORDER, &order);
    order.kind = choice->order;
    vh_vec3 limit = vh_vec(VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE);
    if (has_position(choice->order))
        order.position = vh_clamp_each(choice->position, vh_sub(VH_ZERO, limit), limit);
    else
        order.target = choice->target;
    if (choice->speed > 0)
        order.speed = vh_min(choice->speed, VH_MAX_MAGNITUDE);
    return order;
}

static void record(const vh_world *world, vh_assignment *led, const vh_task_choice *choice)
{
    bool is_repeat =
        led->why.reason == choice->why.reason && led->why.subject == choice->why.subject;
    double since = is_repeat ? led->why.time : world->time;
    led->task.kind = choice->kind;
    led->task.target = choice->target;
    led->task.position = choice->position;
    led->why = choice->why;
    led->why.time = since;
}

/* If memory runs out the squad keeps its old task, and the next review tries again. */
static void give_task(vh_world *world, vh_commander *commander, uint32_t index,
                      const vh_task_choice *choice)
{
    vh_assignment *led = &vh_assignments_of(world, commander)[index];
    vh_squad *squad = vh_squad_of(world, led->task.squad);
    if (!order_stands(squad, led, choice)) {
        vh_order order = order_for(choice);
        if (order.kind == VH_ORDER_NONE)
            vh_clear_squad_orders(world, squad);
        else if (!vh_queue_squad_order(world, squad, VH_QUEUE_REPLACE, &order, (vh_slice){0, 0}))
            return;
        led = &vh_assignments_of(world, commander)[index];
        led->order_kind = order.kind;
        led->order_target = order.target;
        led->order_position = order.position;
        led->order_speed = order.speed;
    }
    record(world, led, choice);
}

static void review(vh_world *world, vh_commander *commander, uint32_t index)
{
    vh_assignment *led = &vh_assignments_of(world, commander)[index];
    vh_squad *squad = vh_squad_of(world, led->task.squad);
    if (squad && !led->is_adopted)
        drop_deserters(world, commander, squad);
    if (!squad || squad->member_count == 0) {
        vh_release_squad(world, commander, index);
        return;
    }
    led->reviewed_at = world->time;
    measure(world, squad, led);
    vh_task_choice choice = {
        .kind = VH_TASK_OVERRULED, .position = led->centre, .why.reason = VH_REASON_OVERRULED};
    if (vh_is_overruled(world, led) || led->members == 0) {
        led->ward = 0;
        record(world, led, &choice);
        return;
    }
    choice = vh_choose_task(world, commander, led);
    give_task(world, commander, index, &choice);
}

static bool needs_review(const vh_world *world, const vh_commander *commander,
                         const vh_assignment *led)
{
    bool lost_target =
        led->task.kind == VH_TASK_ATTACK && !vh_entity_in_play(world, led->task.target);
    return lost_target || led->why.reason == VH_REASON_NONE ||
           commander->aim.time > led->reviewed_at ||
           world->time >= led->reviewed_at + REVIEW_PERIOD;
}

/* Squads take turns, so that none waits for ever when more are due than a tick allows. */
static void run_commander(vh_world *world, vh_commander *commander)
{
    if (vh_take_census(world, commander))
        vh_choose_aim(world, commander);
    uint32_t reviews = 0;
    for (uint32_t i = 0; i < commander->assignment_count && reviews < REVIEWS_A_TICK; i++) {
        uint32_t index = commander->next_assignment % commander->assignment_count;
        commander->next_assignment = index + 1;
        if (needs_review(world, commander, &vh_assignments_of(world, commander)[index])) {
            review(world, commander, index);
            reviews++;
        }
    }
}

void vh_run_commanders(vh_world *world)
{
    for (uint32_t i = 0; i < world->commanders.count; i++)
        if (world->commanders.at[i].faction)
            run_commander(world, &world->commanders.at[i]);
}
