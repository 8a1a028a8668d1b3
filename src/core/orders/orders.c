#include "core/orders/orders.h"

#include "core/orders/execute.h"
#include "core/orders/flee.h"
#include "core/orders/patterns.h"
#include "core/orders/reactions.h"

static void record(const vh_ship *ship, uint32_t reason)
{
    const vh_queued_order *queued = vh_present_order(ship);
    vh_decision_record why = vh_because_of(reason, queued->order.target, queued->order.kind, 0);
    why.other = reason == VH_REASON_WAS_ATTACKED ? ship->memory->striker : queued->mark;
    vh_decide_anew(ship, VH_TOPIC_ORDER, why);
}

static void end(const vh_ship *ship, uint32_t outcome, uint32_t reason)
{
    if (ship->mind->news & VH_NEWS_ORDER_ENDED)
        return;
    ship->memory->order_outcome = outcome;
    ship->mind->news |= VH_NEWS_ORDER_ENDED;
    record(ship, reason);
}

void vh_give_up(const vh_ship *ship, uint32_t reason)
{
    end(ship, VH_OUTCOME_FAILED, reason);
}

void vh_end_order(const vh_ship *ship, uint32_t outcome, uint32_t reason)
{
    vh_queued_order *queued = vh_present_order(ship);
    if (!queued)
        return;
    if (reason == VH_REASON_NO_ROUTE && (vh_rules_of(queued->order.kind)->traits & VH_MOVES_ON) &&
        !queued->is_gating) {
        queued->found_no_route = ship->mind->routing.must_check = true;
        ship->mind->routing.way = VH_WAY_AWAITED;
    } else {
        end(ship, outcome, reason);
    }
}

static void begin(const vh_ship *ship, vh_queued_order *queued)
{
    memset(&queued->step, 0, sizeof *queued - offsetof(vh_queued_order, step));
    queued->began_at = queued->gaining_at = ship->now;
    queued->heard_at = ship->now - 1;
    queued->called_at = queued->last_hit_at = -VH_ENDLESS;
    queued->start = ship->self->position;
    queued->bearing = vh_heading(queued->order.heading);
    queued->random = vh_random_stream(ship->world->def.seed,
                                      vh_digest(ship->self->id, &ship->now, sizeof ship->now));
    /* The answer to the last order's request is no concern of this one's. */
    if (ship->memory->answer != VH_ANSWER_AWAITED || vh_is_due(ship, ship->memory->request_until))
        ship->memory->request = 0;
    ship->mind->helm.has_settled = ship->mind->helm.is_braking = false;
    ship->mind->causes &= (uint8_t)~VH_HAS_CHASED;
    ship->mind->has_begun_order = ship->mind->must_scan = true;
    ship->mind->news |= VH_NEWS_ORDER_STARTED;
    record(ship, VH_REASON_ORDER_BEGUN);
}

uint32_t vh_fires_of(uint32_t passing)
{
    return (passing & VH_PASSING_MAINS ? VH_FIRES_MAINS : 0U) |
           (passing & VH_PASSING_SECONDARIES ? VH_FIRES_SECONDARIES | VH_FIRES_AT_MISSILES : 0U);
}

static bool has_lost_target(const vh_ship *ship, const vh_queued_order *queued)
{
    vh_id target = queued->order.target;
    return target && (queued->targets_wreck ? !vh_entity_of(ship->world, target)
                                            : vh_is_gone(ship->world, target));
}

static bool is_disarmed(const vh_ship *ship, const vh_intent *intent)
{
    return ship->mind->arms.is_spent && !vh_carrier_of(ship) &&
           !(intent->target ? vh_would_ram(ship, intent->target)
                            : vh_is_a_ram(ship) || vh_is_suicidal(ship));
}

/* What every order has in common comes first; a target that is yet to arrive is waited for. */
static void execute(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order_rules *rules = vh_rules_of(queued->order.kind);
    bool is_lost = has_lost_target(ship, queued);
    intent->target = is_lost ? NULL : vh_entity_in_play(ship->world, queued->order.target);
    if (is_lost && !(rules->traits & VH_OUTLIVES_TARGET))
        vh_end_order(ship, rules->traits & VH_DONE_WHEN_GONE ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
                     VH_REASON_TARGET_GONE);
    else if ((rules->traits & VH_NEEDS_WEAPONS) && is_disarmed(ship, intent))
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_OUT_OF_AMMUNITION);
    else if (queued->order.target && !intent->target &&
             !(is_lost || (rules->traits & VH_OUTLIVES_TARGET &&
                           vh_gate_taken_by(ship->world, queued->order.target))))
        vh_execute_wait(ship, queued, intent);
    else
        rules->execute(ship, queued, intent);
}

static void carry_out(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order_terms *order = &queued->order;
    const vh_order_rules *rules = vh_rules_of(order->kind);
    if (!ship->mind->has_begun_order)
        begin(ship, queued);
    if (order->speed > 0)
        intent->motion.cruise = vh_min(intent->motion.cruise, order->speed);
    if (ship->settings->wait_for_escorts)
        vh_wait_for_wing(ship, intent);
    intent->fires = vh_fires_of(rules->info.fires);
    intent->when_attacked = (uint8_t)rules->info.when_attacked;
    intent->leaves_port = rules->traits & VH_LEAVES_PORT;
    intent->keeps_from_stations = rules->traits & VH_KEEPS_FROM_STATIONS;
    execute(ship, queued, intent);
    if (ship->settings->wait_for_escorts)
        vh_tell_of_waiting(ship, intent);
    if (ship->settings->aggressor)
        intent->fires |= VH_FIRES_FIRST;
    if (order->duration >= 0 && vh_is_due(ship, queued->began_at + order->duration))
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_TIME_UP);
}

static void follow_stance(const vh_ship *ship, vh_intent *intent)
{
    uint32_t stance = ship->settings->stance;
    intent->is_free = stance != VH_STANCE_PASSIVE;
    if (stance == VH_STANCE_PASSIVE) {
        vh_set_activity(ship, VH_ACTIVITY_IDLE, vh_because(VH_REASON_NOTHING_TO_DO, 0));
        return;
    }
    intent->fires = VH_FIRES_SECONDARIES | VH_FIRES_AT_MISSILES;
    if (stance == VH_STANCE_AGGRESSIVE || ship->settings->aggressor)
        intent->fires |= VH_FIRES_FIRST;
    if (stance == VH_STANCE_AGGRESSIVE) {
        intent->fires |= VH_FIRES_AT_CLOSE_CRAFT;
        intent->hunts = !vh_is_utility(ship) &&
                        (ship->mind->arms.aiming_gun || vh_is_a_ram(ship) || vh_is_suicidal(ship));
    }
    intent->when_attacked = VH_REACTION_DETER;
}

/* What no order can override. */
static void apply_restraints(const vh_ship *ship, vh_intent *intent)
{
    if (vh_is_utility(ship))
        intent->fires &= VH_FIRES_AT_MISSILES;
    if (ship->settings->no_targets_of_opportunity)
        intent->fires = 0;
    if (ship->settings->non_combatant) {
        intent->fires = 0;
        intent->hunts = false;
        intent->foe = NULL;
        intent->engagement = VH_ENGAGE_NONE;
    }
}

/* Field by field, because compilers clear a struct this large with an instruction that is slow to
 * start: it cost a fiftieth of the whole tick. */
void vh_stay(const vh_ship *ship, vh_motion *motion)
{
    motion->arrives = motion->keeps_way = motion->halts = motion->must_arrive = false;
    motion->goal = ship->self->position;
    motion->velocity = VH_ZERO;
    motion->facing = VH_ZERO;
    motion->up = VH_ZERO;
    motion->tolerance = motion->slack = motion->exit_speed = 0;
    motion->cruise = ship->handling->max_speed;
    motion->alongside = 0;
}

void vh_intend_to_stay(const vh_ship *ship, vh_intent *intent)
{
    vh_stay(ship, &intent->motion);
    intent->foe = intent->target = intent->aside = NULL;
    intent->engagement = VH_ENGAGE_NONE;
    intent->lock_reason = VH_REASON_NONE;
    intent->fires = intent->withholds = 0;
    intent->when_attacked = VH_REACTION_NONE;
    intent->port = 0;
    intent->turns_aside = intent->leaves_port = intent->keeps_from_stations = false;
    intent->hunts = intent->is_free = false;
}

void vh_follow_orders(const vh_ship *ship, vh_intent *intent)
{
    vh_mind *mind = ship->mind;
    vh_queued_order *queued = vh_present_order(ship);
    vh_intend_to_stay(ship, intent);
    if (queued)
        carry_out(ship, queued, intent);
    else
        follow_stance(ship, intent);
    mind->hunts_by_order = queued && intent->hunts;
    vh_react(ship, queued, intent);
    mind->enemy_hits = mind->was_struck = 0;
    apply_restraints(ship, intent);
    if (mind->arms.is_spent || mind->is_rearming)
        vh_rearm(ship, intent);
    if (ship->settings->personality != VH_FEARLESS || mind->is_fleeing)
        vh_mind_danger(ship, intent);
}
