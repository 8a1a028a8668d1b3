/* Forms squads of ships that have one role and much the same pace, and are near each other. */
#include "core/command/recruiting.h"

#include "core/base/text.h"
#include "core/command/matchups.h"
#include "core/orders/squad_queue.h"
#include "core/world/shape.h"

/* A squad is this large, or as much larger as lets so many squads hold the whole fleet. That leaves
 * some for latecomers and odd classes. */
static const double SQUAD_SIZE = 4, SQUADS_FILLED = 40;

/* Ships go together if the slower has this share of the faster's speed, and they are within so many
 * seconds of flight. */
static const double LIKE_PACE = 0.8, GATHERING_TIME = 30;

/* So much of the faction's name goes into a squad's. */
enum { NAME_PREFIX = 48, LONGEST_NAME = 80 };

static const vh_settings *settings_of(const vh_world *world, const vh_entity *ship)
{
    return &world->profiles.at[world->minds.at[vh_index_of(ship->id)].profile];
}

bool vh_is_kept_from_fighting(const vh_world *world, const vh_entity *ship)
{
    const vh_settings *settings = settings_of(world, ship);
    return settings->non_combatant || settings->personality == VH_COWARD ||
           settings->stance == VH_STANCE_PASSIVE;
}

/* A ship that is spent or fleeing does better by its own rules: it rearms, rams, shelters or runs.
 * An unarmed one is led only to be taken out of a lost battle. */
static bool can_be_led(const vh_world *world, const vh_commander *commander, const vh_entity *ship,
                       uint32_t role)
{
    const vh_mind *mind = &world->minds.at[vh_index_of(ship->id)];
    const vh_settings *settings = settings_of(world, ship);
    if ((ship->flags & VH_HOST_STEERS) || vh_top_speed_of(world, ship) <= 0 ||
        settings->commander == VH_COMMANDER_NONE || mind->is_fleeing || mind->is_rearming ||
        (mind->arms.needs_rearming && vh_record_of(world, ship)->carrier))
        return false;
    return role != VH_SQUAD_ROLE_UNARMED || commander->aim.reason == VH_REASON_FLEET_OUTMATCHED;
}

bool vh_is_overruled(const vh_world *world, const vh_assignment *assignment)
{
    const vh_squad *squad = vh_squad_of(world, assignment->task.squad);
    const vh_queued_order *queued = squad ? vh_pool_at(&world->pool, squad->order) : NULL;
    if (!queued)
        return false;
    const vh_order *order = &queued->order;
    bool has_position = order->kind == VH_ORDER_GOTO_POS || order->kind == VH_ORDER_ATTACK_MOVE;
    return squad->order_count > 1 || order->kind != assignment->order_kind ||
           vh_given_target(queued) != assignment->order_target ||
           order->speed != assignment->order_speed ||
           (has_position && !vh_is_zero(vh_sub(order->position, assignment->order_position)));
}

void vh_release_squad(vh_world *world, vh_commander *commander, uint32_t index)
{
    vh_assignment *all = vh_assignments_of(world, commander), released = all[index];
    all[index] = all[--commander->assignment_count];
    all[commander->assignment_count] = (vh_assignment){0};
    vh_squad *squad = vh_squad_of(world, released.task.squad);
    if (!squad || (vh_is_overruled(world, &released) && squad->member_count > 0))
        return;
    if (!vh_is_overruled(world, &released))
        vh_clear_squad_orders(world, squad);
    if (!released.is_adopted)
        vh_remove_squad(world, squad);
}

static void assign(const vh_world *world, vh_commander *commander, vh_id squad,
                   const vh_entity *ship, uint32_t role, bool is_adopted)
{
    vh_assignments_of(world, commander)[commander->assignment_count++] =
        (vh_assignment){.task = {.role = role, .squad = squad},
                        .sample = ship->id,
                        .centre = ship->position,
                        .speed = vh_top_speed_of(world, ship),
                        .reviewed_at = world->time,
                        .is_adopted = is_adopted};
}

/* The nearest squad that suits the ship. With no room for a new squad, any of its role does, and
 * failing that any that fights. */
static vh_id squad_to_join(const vh_world *world, const vh_commander *commander,
                           const vh_entity *ship, uint32_t role)
{
    const vh_assignment *all = vh_assignments_of(world, commander);
    double size = vh_max(SQUAD_SIZE, ceil((double)commander->census.own.count / SQUADS_FILLED));
    double speed = vh_top_speed_of(world, ship), least = VH_ENDLESS;
    bool must_join = commander->assignment_count == VH_MOST_SQUADS_LED;
    vh_id best = 0;
    for (uint32_t i = 0; i < commander->assignment_count; i++) {
        const vh_squad *squad = vh_squad_of(world, all[i].task.squad);
        bool is_alike = all[i].task.role == role;
        if (!squad || all[i].is_adopted || all[i].task.kind == VH_TASK_OVERRULED ||
            (!must_join && (!is_alike || squad->member_count >= size)) ||
            (all[i].task.role == VH_SQUAD_ROLE_UNARMED) != (role == VH_SQUAD_ROLE_UNARMED))
            continue;
        double time = vh_distance(all[i].centre, ship->position) / speed;
        bool suits = is_alike && time <= GATHERING_TIME &&
                     vh_min(speed, all[i].speed) >= LIKE_PACE * vh_max(speed, all[i].speed);
        double cost = suits ? time : (time + GATHERING_TIME) * (is_alike ? 1 : VH_MOST_SQUADS_LED);
        if ((suits || must_join) && cost < least) {
            least = cost;
            best = all[i].task.squad;
        }
    }
    return best;
}

/* Such as "blue-fighter-squad-3". */
static vh_id form_squad(vh_world *world, vh_commander *commander, uint32_t role)
{
    char name[LONGEST_NAME];
    vh_text prefix = {name, NAME_PREFIX, 0};
    vh_write(&prefix, vh_text_of(world, world->factions.at[vh_index_of(commander->faction)].name));
    vh_end_text(&prefix);
    vh_text text = {name, sizeof name, (uint32_t)strlen(name)};
    vh_write(&text, text.length > 0 ? "-" : "");
    vh_write(&text, vh_name_of_role(role));
    vh_write(&text, "-squad-");
    vh_write_number(&text, commander->squads_formed + 1.0);
    vh_end_text(&text);
    vh_id squad = vh_add_squad(world, name, false);
    commander->squads_formed += squad != 0;
    return squad;
}

static void enlist(vh_world *world, vh_commander *commander, const vh_entity *ship, uint32_t role)
{
    vh_id squad = squad_to_join(world, commander, ship, role);
    if (!squad && commander->assignment_count < VH_MOST_SQUADS_LED &&
        vh_slots_needed(&world->squad_ids) <= VH_MAX_SQUADS) {
        squad = form_squad(world, commander, role);
        if (squad)
            assign(world, commander, squad, ship, role, false);
    }
    if (squad)
        vh_add_member(world, vh_squad_of(world, squad), ship->id);
}

/* A squad may hold ships of several factions. It is led by that of its first member. */
static bool is_led_by(const vh_world *world, const vh_squad *squad, uint32_t faction)
{
    const vh_entity *first = vh_entity_of(world, vh_members_of(world, squad)[0]);
    return first && first->faction == faction;
}

void vh_recruit(vh_world *world, vh_commander *commander, const vh_entity *ship, uint32_t role)
{
    bool is_wanted = can_be_led(world, commander, ship, role);
    bool has_room = commander->assignment_count < VH_MOST_SQUADS_LED;
    vh_squad *squad = vh_squad_of_ship(world, ship->id);
    if (!squad) {
        if (is_wanted && world->minds.at[vh_index_of(ship->id)].order.count == 0)
            enlist(world, commander, ship, role);
        return;
    }
    vh_id id = vh_id_of_squad(world, squad);
    const vh_assignment *led = vh_assignment_of(world, commander, id);
    if (!led && is_wanted && has_room && squad->order_count == 0 &&
        is_led_by(world, squad, ship->faction))
        assign(world, commander, id, ship, role, true);
    else if (led && !led->is_adopted && led->task.kind != VH_TASK_OVERRULED &&
             led->task.kind != VH_TASK_WITHDRAW &&
             (!is_wanted || (led->task.role != role && has_room)))
        vh_drop_member(world, squad, ship->id);
}
