#include "orders/orders.h"

#include "orders/conduct.h"
#include "orders/flee.h"
#include "orders/reactions.h"

static void record(const vh_ship *ship, uint32_t reason)
{
    const vh_queued_order *queued = vh_pool_at(&ship->world->pool, ship->mind->order);
    vh_decide_anew(ship, VH_TOPIC_ORDER,
                   vh_because_of(reason, queued->order.target, queued->order.kind, 0));
}

void vh_end_order(const vh_ship *ship, uint32_t outcome, uint32_t reason)
{
    if (ship->mind->news & VH_NEWS_ORDER_ENDED)
        return;
    ship->memory->order_outcome = outcome;
    ship->mind->news |= VH_NEWS_ORDER_ENDED;
    record(ship, reason);
}

static void begin(const vh_ship *ship, vh_queued_order *queued)
{
    queued->began_at = ship->now;
    queued->step = 0;
    queued->start = ship->self->position;
    queued->bearing = vh_heading(queued->order.heading);
    ship->mind->helm.has_settled = ship->mind->helm.is_braking = false;
    ship->mind->has_begun_order = true;
    ship->mind->news |= VH_NEWS_ORDER_STARTED;
    record(ship, VH_REASON_ORDER_BEGUN);
}

static vh_engagement carry_out(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order_terms *order = &queued->order;
    const vh_order_rules *rules = vh_rules_of(order->kind);
    if (!ship->mind->has_begun_order)
        begin(ship, queued);
    if (order->speed > 0)
        intent->motion.cruise = vh_min(intent->motion.cruise, order->speed);
    intent->fires = rules->fires | (ship->settings->aggressor ? VH_FIRES_FIRST : 0);
    rules->conduct(ship, queued, intent);
    if (order->duration >= 0 && vh_is_due(ship, queued->began_at + order->duration))
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_TIME_UP);
    return rules->when_attacked;
}

static bool is_utility(const vh_ship *ship)
{
    return ship->spec->pursuit_class == VH_PURSUIT_UTILITY && ship->settings->pursuit_classes;
}

static vh_engagement follow_stance(const vh_ship *ship, vh_intent *intent)
{
    uint32_t stance = ship->settings->stance;
    intent->is_free = stance != VH_STANCE_PASSIVE;
    if (stance == VH_STANCE_PASSIVE) {
        vh_take_up(ship, VH_ACTIVITY_IDLE, vh_because(VH_REASON_NOTHING_TO_DO, 0));
        return VH_ENGAGE_NONE;
    }
    intent->fires = VH_FIRES_SECONDARIES | VH_FIRES_AT_MISSILES;
    if (stance == VH_STANCE_AGGRESSIVE || ship->settings->aggressor)
        intent->fires |= VH_FIRES_FIRST;
    if (stance == VH_STANCE_AGGRESSIVE) {
        intent->fires |= VH_FIRES_AT_CLOSE_CRAFT;
        intent->hunts = !is_utility(ship) &&
                        (ship->mind->arms.chief || vh_is_a_ram(ship) || vh_is_suicidal(ship));
    }
    return VH_ENGAGE_DETER;
}

/* What no order can override. */
static void apply_restraints(const vh_ship *ship, vh_intent *intent)
{
    if (is_utility(ship))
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
void vh_intend_to_stay(const vh_ship *ship, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    motion->arrives = motion->keeps_way = motion->halts = motion->must_arrive = false;
    motion->goal = ship->self->position;
    motion->velocity = motion->facing = motion->up = VH_ZERO;
    motion->tolerance = motion->slack = motion->exit_speed = 0;
    motion->cruise = ship->handling->max_speed;
    intent->foe = NULL;
    intent->engagement = VH_ENGAGE_NONE;
    intent->lock_reason = VH_REASON_NONE;
    intent->fires = intent->withholds = 0;
    intent->hunts = intent->is_free = false;
}

void vh_follow_orders(const vh_ship *ship, vh_intent *intent)
{
    vh_queued_order *queued = vh_pool_at(&ship->world->pool, ship->mind->order);
    vh_intend_to_stay(ship, intent);
    vh_engagement when_attacked =
        queued ? carry_out(ship, queued, intent) : follow_stance(ship, intent);
    vh_react(ship, when_attacked, intent);
    apply_restraints(ship, intent);
    if (ship->settings->personality != VH_FEARLESS || ship->mind->is_fleeing)
        vh_mind_danger(ship, intent);
}
