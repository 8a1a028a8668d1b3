/* Asks the world about a ship: its class, its status, and whether its orders take it to a fight. */
#include "sim/state/plans.h"

#include "sim/state/enemies.h"

/* The longest path, and the largest group, that is read. */
enum { SIM_WAYPOINTS_READ = 64, SIM_MEMBERS_READ = 256 };

vh_class_def vhs_class_def_of(const vh_sim *sim, uint32_t ship)
{
    vh_ship_def def = {0};
    vh_class_def class_def = {0};
    vh_ship_get(sim->world, sim->bodies.at[ship].id, &def, sizeof def);
    vh_class_get(sim->world, def.ship_class, &class_def, sizeof class_def);
    return class_def;
}

vh_ship_status vhs_status_of(const vh_sim *sim, uint32_t ship)
{
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, sim->bodies.at[ship].id, &status, sizeof status);
    return status;
}

uint32_t vhs_find_target(const vh_sim *sim, vh_id target, bool prefers_disabled)
{
    if (vh_id_kind(target) != VH_ID_SQUAD || !vh_world_has(sim->world, target))
        return sim_find(sim, target);
    vh_id members[SIM_MEMBERS_READ];
    uint32_t count = 0, found = SIM_NONE;
    vh_squad_read_members(sim->world, target, NULL, 0, &count);
    if (count > SIM_MEMBERS_READ ||
        vh_squad_read_members(sim->world, target, members, SIM_MEMBERS_READ, &count))
        return SIM_NONE;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t body = sim_find(sim, members[i]);
        if (body != SIM_NONE && sim_is(sim, body, SIM_IN_PLAY) &&
            (found == SIM_NONE || sim_is_disabled(sim, body) == prefers_disabled))
            found = body;
    }
    return found;
}

static bool is_chase(uint32_t kind)
{
    return kind == VH_ORDER_ATTACK || kind == VH_ORDER_ATTACK_STATION || kind == VH_ORDER_BOMBARD ||
           kind == VH_ORDER_DISABLE || kind == VH_ORDER_BOARD;
}

static bool find_end_of_path(const vh_sim *sim, vh_id ship, uint32_t index, uint32_t count,
                             vh_vec3 *end)
{
    vh_waypoint path[SIM_WAYPOINTS_READ];
    if (!count || count > SIM_WAYPOINTS_READ ||
        vh_ship_read_path(sim->world, ship, index, path, SIM_WAYPOINTS_READ, sizeof *path, &count))
        return false;
    *end = path[count - 1].position;
    return true;
}

/* Returns false for an order that is no journey, or that follows a ship and so may never end. */
static bool find_end_of_journey(const vh_sim *sim, vh_id ship, const vh_order *orders,
                                uint32_t index, vh_vec3 *end)
{
    const vh_order *order = &orders[index];
    if (order->kind == VH_ORDER_NAV_PATH)
        return find_end_of_path(sim, ship, index, order->path_count, end);
    if (order->kind == VH_ORDER_GOTO_POS || order->kind == VH_ORDER_ATTACK_MOVE) {
        *end = order->position;
        return true;
    }
    uint32_t goal = sim_find(sim, order->target);
    bool is_visit = order->kind == VH_ORDER_GOTO || order->kind == VH_ORDER_APPROACH ||
                    order->kind == VH_ORDER_DOCK;
    if (!is_visit || goal == SIM_NONE || sim_is(sim, goal, SIM_SHIP))
        return false;
    *end = sim->bodies.at[goal].position;
    return true;
}

static bool has_enemy_in_sight_of(const vh_sim *sim, uint32_t ship, vh_vec3 point)
{
    vh_class_def class_def = vhs_class_def_of(sim, ship);
    return class_def.hardpoint_count && class_def.pursuit_class != VH_PURSUIT_UTILITY &&
           vhs_enemy_nearest_to(sim, sim->records.at[ship].faction, point).distance <=
               class_def.sensor_range;
}

sim_plan vhs_plan_of(const vh_sim *sim, uint32_t ship)
{
    sim_plan plan = {.target = SIM_NONE};
    vh_id id = sim->bodies.at[ship].id;
    vh_ship_status status = vhs_status_of(sim, ship);
    vh_order orders[SIM_ORDERS_READ];
    uint32_t count = 0, journeys = 0;
    if (status.repeats || sim->records.at[ship].respawn || status.order_count > SIM_ORDERS_READ)
        return plan;
    vh_ship_read_orders(sim->world, id, orders, SIM_ORDERS_READ, sizeof *orders, &count);
    vh_vec3 end = sim->bodies.at[ship].position;
    while (journeys < count && find_end_of_journey(sim, id, orders, journeys, &end))
        journeys++;
    if (journeys < count && is_chase(orders[journeys].kind)) {
        uint32_t target = vhs_find_target(sim, orders[journeys].target, false);
        if (target != SIM_NONE && sim_relation(sim, sim->records.at[ship].faction,
                                               sim->records.at[target].faction) == VH_ENEMY)
            plan.target = target;
    }
    plan.is_travelling = journeys > 0;
    plan.leads_to_enemy =
        plan.target != SIM_NONE || (plan.is_travelling && has_enemy_in_sight_of(sim, ship, end));
    return plan;
}
