/* Fills in a reason's sentence template with the names and values of a decision. */
#include "core/explain/explain.h"

#include "core/explain/reasons.h"
#include "core/think/pace.h"
#include "core/world/squad.h"

#include <string.h>

/* Above every enum value that a decision stores. The host may pass in any number, so it is bounded
 * before it is cast. */
static const double CODE_LIMIT = 1000;

static const vh_decision_record *latest_of(const vh_world *world, vh_id id, uint32_t topic)
{
    static const vh_decision_record NONE = {.reason = VH_REASON_NONE};
    const vh_squad *squad = vh_squad_of(world, id);
    if (!squad)
        return &world->decision_logs.at[vh_index_of(id)].latest[topic];
    if (topic == VH_TOPIC_ORDER)
        return &squad->order_decision;
    return topic == VH_TOPIC_ACTIVITY ? &squad->activity_decision : &NONE;
}

vh_decision vh_decision_of(const vh_world *world, vh_id id, uint32_t topic)
{
    const vh_decision_record *decision = latest_of(world, id, topic);
    return (vh_decision){.topic = topic,
                         .reason = decision->reason,
                         .time = decision->time,
                         .subject = decision->subject,
                         .other = decision->other,
                         .values = {decision->values[0], decision->values[1], decision->values[2]}};
}

static void write_squad_name(const vh_world *world, vh_id id, vh_text *text)
{
    const vh_squad *squad = vh_squad_of(world, id);
    if (!squad) {
        vh_write(text, "a former squad or group");
    } else if (squad->name.count) {
        vh_write(text, vh_text_of(world, squad->name));
    } else {
        vh_write(text, squad->is_group ? "group#" : "squad#");
        vh_write_number(text, vh_index_of(id));
    }
}

static void write_name(const vh_world *world, vh_id id, vh_text *text)
{
    bool is_ship = vh_kind_of(id) == VH_ID_SHIP;
    if (!id) {
        vh_write(text, "a guided shot");
    } else if (vh_kind_of(id) == VH_ID_SQUAD) {
        write_squad_name(world, id, text);
    } else if (!vh_slots_remember(&world->entity_ids, id)) {
        vh_write(text, is_ship ? "a former ship" : "a former object");
    } else if (world->records.at[vh_index_of(id)].name.count) {
        vh_write(text, vh_text_of(world, world->records.at[vh_index_of(id)].name));
    } else {
        vh_write(text, is_ship ? "ship#" : "object#");
        vh_write_number(text, vh_index_of(id));
    }
}

static bool starts_with(const char *at, const char *prefix)
{
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

/* Writes a number and the noun, if any, that runs up to the placeholder's closing brace. */
static void write_amount(double amount, const char *noun, vh_text *text)
{
    vh_write_number(text, amount);
    if (*noun == '}')
        return;
    while (*noun != '}')
        vh_write_char(text, *noun++);
    if (amount != 1)
        vh_write_char(text, 's');
}

static void write_rule(const vh_decision *decision, uint32_t order, bool is_attack, vh_text *text)
{
    if (decision->values[2] != 0) {
        vh_write(text, is_attack ? "its setting react_to_attack" : "its setting react_to_threat");
    } else if (order == VH_ORDER_NONE) {
        vh_write(text, "its stance");
    } else {
        vh_write(text, is_attack ? "the attack rule of " : "the threat rule of ");
        vh_write(text, vh_order_name(order));
    }
}

static void write_reaction(double reaction, vh_text *text)
{
    static const char *const ACTIONS[] = {"do nothing", "fire what bears", "fire its secondaries",
                                          "turn and shoot", "give chase"};
    vh_write(text, ACTIONS[reaction >= 0 && reaction <= VH_REACTION_CHASE ? (int)reaction : 0]);
}

/* `at` points just past the placeholder's opening brace. reasons.h lists the placeholders. */
static void write_placeholder(const vh_world *world, const vh_decision *decision, const char *at,
                              vh_text *text)
{
    double first = decision->values[0];
    uint32_t code = first >= 0 && first < CODE_LIMIT ? (uint32_t)first : 0;
    if (at[0] >= '0' && at[0] <= '2') {
        write_amount(decision->values[at[0] - '0'], at + 1, text);
    } else if (starts_with(at, "order}")) {
        vh_write(text, vh_order_name(code));
    } else if (starts_with(at, "rule ")) {
        write_rule(decision, code, starts_with(at, "rule attack"), text);
    } else if (starts_with(at, "reaction}")) {
        write_reaction(decision->values[1], text);
    } else if (starts_with(at, "motive}")) {
        vh_write(text, vh_motive_text((uint32_t)vh_clamp(decision->values[1], 0, CODE_LIMIT)));
    } else if (starts_with(at, "side}")) {
        vh_write(text, vh_side_name(code));
    } else if (starts_with(at, "style}")) {
        vh_write(text, vh_activity_name(code));
    } else if (!starts_with(at, "target}")) {
        write_name(world, at[0] == 's' ? decision->subject : decision->other, text);
    } else if (decision->subject) {
        vh_write_char(text, ' ');
        write_name(world, decision->subject, text);
    }
}

void vh_write_decision(const vh_world *world, const vh_decision *decision, vh_text *text)
{
    for (const char *at = vh_phrase_for(decision->reason)->sentence; *at; at++) {
        if (*at == '{') {
            write_placeholder(world, decision, at + 1, text);
            at += strcspn(at, "}");
        } else {
            vh_write_char(text, *at);
        }
    }
}

/* Whether a decision is worth listing. Range and flank decisions end with their fight, and routine
 * ones say nothing. */
static bool is_worth_listing(const vh_mind *mind, const vh_decision *decision)
{
    if (decision->topic == VH_TOPIC_RANGE)
        return mind->plan.opponent && decision->subject == mind->plan.opponent;
    if (decision->topic == VH_TOPIC_FLANK)
        return mind->plan.opponent && mind->plan.flank != VH_SIDE_NONE;
    return decision->reason != VH_REASON_WAY_CLEAR && decision->reason != VH_REASON_STRAIGHT &&
           decision->reason != VH_REASON_UNDER_ORDERS;
}

/* Such a ship never finds an enemy, and so makes no decision that would tell why it is idle. */
static bool is_armed_but_blind(const vh_world *world, uint32_t slot)
{
    return world->minds.at[slot].mounts.count > 0 &&
           world->classes.at[world->entities.at[slot].ship_class].def.sensor_range == 0;
}

static void write_membership(const vh_world *world, vh_id ship, vh_text *text)
{
    const vh_squad *squad = vh_squad_of_ship(world, ship);
    if (!squad)
        return;
    const vh_queued_order *queued =
        vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship)].order);
    bool is_away = queued && queued->duty == VH_DUTY_OWN;
    vh_write(text, is_away ? "Until its own orders are done, it is away from "
                           : "It takes its orders from ");
    write_squad_name(world, vh_id_of_squad(world, squad), text);
    vh_write(text, ".\n");
}

static void write_pace(const vh_world *world, uint32_t slot, vh_text *text)
{
    const vh_pace *pace = vh_pace_at(world, slot);
    const vh_entity *ship = &world->entities.at[slot];
    uint32_t profile = world->minds.at[slot].profile;
    if (!pace || profile == VH_NO_INDEX || !(ship->flags & VH_HAS_THOUGHT))
        return;
    const vh_settings *settings = &world->profiles.at[profile];
    double interval = vh_think_interval_at(world, settings, ship->position);
    if (pace->flags & VH_PACE_HAS_PHASE) {
        vh_write(text, "Unless it is woken, it decides only every ");
        vh_write_decimals(text, interval, 2);
        vh_write(text, interval > settings->think_interval
                           ? " s: it is far from every point of interest.\n"
                           : " s, by its think_interval.\n");
    }
    if (world->pacing.ticks_waited > 0 && !(ship->flags & VH_HOST_STEERS))
        vh_write(text,
                 "It waits its turn to decide: more ships want to than think_budget allows.\n");
}

void vh_explain(const vh_world *world, vh_id id, vh_text *text)
{
    bool is_squad = vh_kind_of(id) == VH_ID_SQUAD;
    uint32_t slot = vh_index_of(id);
    for (uint32_t topic = 0; topic < VH_TOPIC_COUNT; topic++) {
        vh_decision decision = vh_decision_of(world, id, topic);
        if (decision.reason == VH_REASON_NONE ||
            (!is_squad && !is_worth_listing(&world->minds.at[slot], &decision)))
            continue;
        vh_write_decimals(text, decision.time, 1);
        vh_write(text, " s: ");
        vh_write_decision(world, &decision, text);
        vh_write_char(text, '\n');
    }
    write_membership(world, id, text);
    if (!is_squad && is_armed_but_blind(world, slot))
        vh_write(text, "It sees only what the host reveals: its class has a sensor_range of 0.\n");
    if (text->length == 0)
        vh_write(text, "It has decided nothing yet.\n");
    if (!is_squad)
        write_pace(world, slot, text);
}
