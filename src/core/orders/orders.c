/* Runs a ship's present order or its stance, with the checks that all orders share. */
#include "core/orders/orders.h"

#include "core/orders/defaults.h"
#include "core/orders/execute.h"
#include "core/orders/flee.h"
#include "core/orders/group_targets.h"
#include "core/orders/outcome.h"
#include "core/orders/reactions.h"
#include "core/orders/rearm.h"
#include "core/orders/squad_member.h"

/* Clears the order's working state, which is every field from `step` on. */
static void begin_order(const vh_ship *ship, vh_queued_order *queued)
{
    memset(&queued->step, 0, sizeof *queued - offsetof(vh_queued_order, step));
    queued->began_at = queued->last_gaining_at = ship->now;
    queued->heard_at = ship->now - 1;
    queued->called_at = queued->last_hit_at = -VH_ENDLESS;
    queued->start = ship->self->position;
    queued->bearing = vh_heading(queued->order.heading);
    queued->random = vh_random_stream(ship->world->def.seed,
                                      vh_digest(ship->self->id, &ship->now, sizeof ship->now));
    /* Forget the last order's request, unless the host has yet to answer it. */
    if (ship->memory->answer != VH_ANSWER_AWAITED || vh_is_due(ship, ship->memory->request_until))
        ship->memory->request = 0;
    if (queued->order.kind == VH_ORDER_ATTACK_MOVE)
        ship->memory->anchor = ship->self->position;
    ship->mind->has_settled = ship->mind->is_braking = false;
    ship->mind->causes &= (uint8_t)~VH_HAS_CHASED;
    ship->mind->has_begun_order = ship->mind->must_scan = true;
    ship->mind->news |= VH_NEWS_ORDER_STARTED;
    vh_record_order_decision(ship,
                             queued->duty == VH_DUTY_IDLE ? VH_REASON_NONE : VH_REASON_ORDER_BEGUN);
}

static bool is_disarmed(const vh_ship *ship, const vh_intent *intent)
{
    return ship->mind->arms.is_spent && !vh_carrier_of(ship) &&
           !(intent->target ? vh_would_ram(ship, intent->target)
                            : vh_is_ramming_drone(ship) || vh_is_suicidal(ship));
}

/* Makes the checks that all orders share, then runs the order's own function. An order waits for a
 * target that has yet to enter play. */
static void execute_order(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order_rules *rules = vh_rules_of(queued->order.kind);
    if (queued->group && !vh_review_group(ship, queued)) {
        vh_execute_wait(ship, queued, intent);
        return;
    }
    bool is_lost = vh_has_lost_target(ship->world, queued);
    intent->target = is_lost ? NULL : vh_entity_in_play(ship->world, queued->order.target);
    if (is_lost && !(rules->traits & VH_OUTLIVES_TARGET))
        vh_set_order_outcome(
            ship, rules->traits & VH_DONE_WHEN_GONE ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
            VH_REASON_TARGET_GONE);
    else if ((rules->traits & VH_NEEDS_WEAPONS) && is_disarmed(ship, intent))
        vh_fail_order(ship, VH_REASON_OUT_OF_AMMUNITION);
    else if (queued->order.target && !intent->target &&
             !(is_lost || (rules->traits & VH_OUTLIVES_TARGET &&
                           vh_gate_taken_by(ship->world, queued->order.target))))
        vh_execute_wait(ship, queued, intent);
    else if (queued->duty != VH_DUTY_OWN)
        vh_execute_share(ship, queued, intent);
    else
        vh_execute_on_target(ship, queued, intent);
}

/* One tick of the present order: its limits and defaults, the order itself, and its time limit. */
static void tick_order(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order *order = &queued->order;
    const vh_order_rules *rules = vh_rules_of(order->kind);
    if (!ship->mind->has_begun_order)
        begin_order(ship, queued);
    if (order->speed > 0)
        intent->motion.cruise = vh_min(intent->motion.cruise, order->speed);
    if (ship->settings->wait_for_escorts)
        vh_wait_for_wing(ship, intent);
    intent->fires = vh_fires_of(rules->info.fires);
    intent->when_attacked = (uint8_t)rules->info.when_attacked;
    intent->leaves_port = rules->traits & VH_LEAVES_PORT;
    intent->keeps_from_stations = rules->traits & VH_KEEPS_FROM_STATIONS;
    execute_order(ship, queued, intent);
    if (ship->settings->wait_for_escorts)
        vh_record_wing_wait(ship, intent);
    if (ship->settings->aggressor)
        intent->fires |= VH_FIRES_FIRST;
    if (order->duration >= 0 && vh_is_due(ship, queued->began_at + order->duration))
        vh_complete_order(ship, VH_REASON_TIME_UP);
}

/* With no order, the stance says what the ship fires at and whether it looks for fights. */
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
        intent->hunts = !vh_is_utility(ship) && (ship->mind->arms.has_mains ||
                                                 vh_is_ramming_drone(ship) || vh_is_suicidal(ship));
    }
    intent->when_attacked = VH_REACTION_DETER;
}

/* The limits on fighting that no order or reaction can override. */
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

void vh_follow_orders(const vh_ship *ship, vh_intent *intent)
{
    vh_mind *mind = ship->mind;
    vh_queued_order *queued = vh_current_order(ship);
    vh_reset_intent(ship, intent);
    if (queued)
        tick_order(ship, queued, intent);
    else
        follow_stance(ship, intent);
    mind->hunts_by_order = queued && intent->hunts;
    vh_react(ship, queued, intent);
    mind->enemy_hits = mind->was_struck = 0;
    apply_restraints(ship, intent);
    if (mind->arms.needs_rearming || mind->is_rearming)
        vh_rearm(ship, intent);
    if (ship->settings->personality != VH_FEARLESS || mind->is_fleeing)
        vh_apply_personality(ship, intent);
}

void vh_report_unreachable(const vh_ship *ship, uint32_t reason)
{
    vh_queued_order *queued = vh_current_order(ship);
    if (queued && (vh_rules_of(queued->order.kind)->traits & VH_SKIPS_UNREACHABLE) &&
        !queued->is_leaving_by_gate) {
        queued->found_no_route = ship->mind->routing.must_check = true;
        ship->mind->routing.way = VH_WAY_AWAITED;
    } else {
        vh_fail_order(ship, reason);
    }
}
