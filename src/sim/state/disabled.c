/* Counts the disabled ships, and finds the orders that are not yet done with them. */
#include "sim/state/disabled.h"
#include "sim/state/plans.h"

#include <string.h>

/* Of a longer queue, only the present order is looked at. */
enum { SIM_ORDERS_LOOKED_AT = 32 };

bool vhs_can_disable(const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->classes.count; i++) {
        if (sim->classes.at[i].disabled_hull > 0)
            return true;
    }
    return false;
}

void vhs_count_disabled(const vh_sim *sim, sim_disabled counts[VH_MAX_FACTIONS])
{
    memset(counts, 0, sim->factions.count * sizeof *counts);
    uint32_t bodies = vhs_can_disable(sim) ? sim->bodies.count : 0;
    for (uint32_t body = 0; body < bodies; body++) {
        if (!sim_is_disabled(sim, body))
            continue;
        counts[sim->records.at[body].faction].ships++;
        counts[sim->records.at[body].faction].hull += sim_class_of(sim, body)->hull;
    }
}

static bool is_out_for_disabled(const vh_sim *sim, uint32_t kind, vh_id target)
{
    uint32_t body = vhs_find_target(sim, target, true);
    return body != SIM_NONE && sim_is_disabled(sim, body) &&
           (kind == VH_ORDER_BOARD || kind == VH_ORDER_DISABLE || kind == VH_ORDER_ATTACK ||
            kind == VH_ORDER_ATTACK_HOLD || kind == VH_ORDER_HOLD_AND_ATTACK ||
            kind == VH_ORDER_BOMBARD);
}

static bool wants_disabled_ship(const vh_sim *sim, vh_id ship)
{
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, ship, &status, sizeof status);
    if (status.order_count > SIM_ORDERS_LOOKED_AT)
        return is_out_for_disabled(sim, status.order, status.order_target);
    vh_order orders[SIM_ORDERS_LOOKED_AT];
    uint32_t count = 0;
    vh_ship_read_orders(sim->world, ship, orders, SIM_ORDERS_LOOKED_AT, sizeof *orders, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (is_out_for_disabled(sim, orders[i].kind, orders[i].target))
            return true;
    }
    return false;
}

bool vhs_is_disabled_ship_wanted(const vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim_is(sim, body, SIM_SHIP) && !sim_is_disabled(sim, body) &&
            wants_disabled_ship(sim, sim->bodies.at[body].id))
            return true;
    }
    return false;
}
