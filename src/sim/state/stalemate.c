/* Decides when a battle that has gone quiet is a draw. Shortly before the time is up, each ship's
 * distance from its enemy is noted. The draw then waits while any of those keeps falling, or while
 * a ship's orders are taking it to a fight by a roundabout way. */
#include "sim/state/stalemate.h"

#include "sim/state/enemies.h"
#include "sim/state/plans.h"

/* Seconds between checks: enough for a turn or a dodge not to hide a ship's progress. */
static const double longest_interval = 15;

/* A ship is closing if at its pace it would arrive within so many seconds, or within the run's
 * duration if that is longer. */
static const double least_horizon = 3600;

/* A heavy ship may take this many checks to come round after a new order. */
enum { SIM_CHECKS_TO_SET_OUT = 4 };

/* Whether it has just begun an order, and may be turning toward the enemy. */
static bool is_setting_out(const vh_sim *sim, uint32_t ship, const sim_plan *plan, double interval)
{
    const vh_body *body = &sim->bodies.at[ship];
    bool is_late = sim->outcome.closing_checks > SIM_CHECKS_TO_SET_OUT;
    if ((is_late && !plan->leads_to_enemy) || vh_length_squared(body->spin) == 0)
        return false;
    vh_decision order = {0};
    vh_ship_get_decision(sim->world, body->id, VH_TOPIC_ORDER, &order, sizeof order);
    return order.reason == VH_REASON_ORDER_BEGUN && order.time > sim->outcome.last_damage &&
           order.time > sim_elapsed(sim) - SIM_CHECKS_TO_SET_OUT * interval;
}

/* To the enemy that it is ordered to attack, or else to the nearest. */
static double gap_to_enemy(const vh_sim *sim, uint32_t ship, const sim_plan *plan)
{
    double gap = plan->target == SIM_NONE
                     ? vhs_nearest_enemy(sim, ship).distance
                     : vhs_distance_to(sim, sim->bodies.at[ship].position, plan->target);
    return vh_min(gap, VH_MAX_MAGNITUDE);
}

/* A hunt counts until it has been everywhere once. */
static bool is_on_first_hunt(const vh_sim *sim, uint32_t ship)
{
    vh_decision activity = {0};
    vh_ship_get_decision(sim->world, sim->bodies.at[ship].id, VH_TOPIC_ACTIVITY, &activity,
                         sizeof activity);
    return vhs_status_of(sim, ship).activity == VH_ACTIVITY_HUNT &&
           activity.reason != VH_REASON_SWEEPING_AGAIN;
}

/* The order board ends by itself, once its target is disabled. */
static bool is_boarding(const vh_sim *sim, uint32_t ship)
{
    vh_ship_status status = vhs_status_of(sim, ship);
    uint32_t target = vhs_find_target(sim, status.order_target, true);
    return status.order == VH_ORDER_BOARD && target != SIM_NONE && sim_is_disabled(sim, target);
}

/* A ship gets one approach. Otherwise a patrol, or a chase that gains and falls back by turns,
 * would hold the draw off for ever. */
static bool follow_approach(vh_sim *sim, uint32_t ship, double interval)
{
    sim_record *record = &sim->records.at[ship];
    if (record->approach == SIM_APPROACH_OVER)
        return false;
    sim_plan plan = vhs_plan_of(sim, ship);
    double horizon = vh_max(least_horizon, sim->def.duration);
    double gap = gap_to_enemy(sim, ship, &plan), gain = (double)record->enemy_gap - gap;
    bool is_closing = gain * horizon > gap * interval && (float)gap < record->enemy_gap;
    record->enemy_gap = (float)gap;
    if (plan.leads_to_enemy && plan.is_travelling &&
        vh_length(sim->bodies.at[ship].velocity) * horizon > gap)
        return true;
    if (is_closing)
        record->approach = SIM_APPROACH_UNDER_WAY;
    else if (is_setting_out(sim, ship, &plan, interval))
        return true;
    else if (record->approach == SIM_APPROACH_UNDER_WAY)
        record->approach = SIM_APPROACH_OVER;
    return is_closing;
}

static void forget_approaches(vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        sim->records.at[body].enemy_gap = 0;
        sim->records.at[body].approach = SIM_APPROACH_NOT_BEGUN;
    }
}

static bool is_any_ship_closing(vh_sim *sim, double interval)
{
    bool is_closing = false;
    for (uint32_t body = 0; body < sim->bodies.count; body += vhs_sample_step(sim)) {
        if (sim_is_ship_in_play(sim, body))
            is_closing |= follow_approach(sim, body, interval) || is_on_first_hunt(sim, body) ||
                          is_boarding(sim, body);
    }
    return is_closing;
}

bool vhs_check_stalemate(vh_sim *sim)
{
    sim_outcome *outcome = &sim->outcome;
    double due = vh_max(outcome->last_damage, sim->script.last_arrival) + sim->def.stalemate;
    double interval = vh_min(sim->def.stalemate / 2, longest_interval);
    if (sim->def.stalemate <= 0 || outcome->last_damage < 0 ||
        !sim_has_reached(sim, due - interval) || !vhs_is_contested(sim)) {
        outcome->closing_checks = 0;
        return false;
    }
    if (!outcome->closing_checks) {
        forget_approaches(sim);
        is_any_ship_closing(sim, interval);
        outcome->closing_checks = 1;
        outcome->is_closing = true;
    }
    if (outcome->is_closing &&
        sim_has_reached(sim, due + (outcome->closing_checks - 1) * interval)) {
        outcome->is_closing = is_any_ship_closing(sim, interval);
        outcome->closing_checks++;
    }
    return !outcome->is_closing && sim_has_reached(sim, due);
}
