/* Runs the order wait, and the orders that wait for an enemy, a target, a threat or an undocking.
 */
#include "core/orders/waits.h"

#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/sense/sight.h"

void vh_execute_wait(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)queued;
    (void)intent;
    vh_set_activity(ship, VH_ACTIVITY_IDLE, vh_because(VH_REASON_UNDER_ORDERS, 0));
}

static void end_on_sight(const vh_ship *ship, vh_queued_order *queued, const vh_entity *seen)
{
    queued->subject = seen->id;
    vh_complete_order(ship, VH_REASON_SIGHTED);
}

void vh_execute_wait_for_enemy(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_wait(ship, queued, intent);
    const vh_entity *enemy = ship->scans ? vh_nearest_enemy(ship, VH_ENDLESS).entity : NULL;
    if (ship->mind->enemy_hits)
        vh_complete_order(ship, VH_REASON_WAS_ATTACKED);
    else if (enemy)
        end_on_sight(ship, queued, enemy);
}

void vh_execute_wait_for_target(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_wait(ship, queued, intent);
    double range = vh_range_to(ship, intent->target);
    bool is_near = queued->order.radius < 0 || range <= queued->order.radius;
    if (ship->mind->was_struck && ship->memory->last_hitter == intent->target->id)
        vh_complete_order(ship, VH_REASON_WAS_ATTACKED);
    else if (ship->scans && is_near && vh_sees(ship, intent->target, range))
        end_on_sight(ship, queued, intent->target);
}

uint32_t vh_reason_to_leave(const vh_ship *ship, vh_queued_order *queued)
{
    vh_id dock = vh_dock_of(ship->world, ship->self);
    queued->subject = dock ? dock : queued->subject;
    if (ship->mind->was_struck)
        return VH_REASON_WAS_ATTACKED;
    if (!queued->subject)
        return VH_REASON_NONE;
    bool is_alarmed = vh_is_gone(ship->world, queued->subject) ||
                      (dock && ship->now < ship->world->records.at[vh_index_of(dock)].angry_until);
    return is_alarmed ? VH_REASON_STATION_ALARMED : VH_REASON_NONE;
}

void vh_execute_wait_for_threat(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_wait(ship, queued, intent);
    uint32_t reason = vh_reason_to_leave(ship, queued);
    if (reason)
        vh_complete_order(ship, reason);
}

void vh_execute_wait_for_undock(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_wait(ship, queued, intent);
    if (!(intent->target->flags & VH_IS_DOCKED))
        vh_complete_order(ship, VH_REASON_HAS_UNDOCKED);
}
