/* Runs the order attack_move for a single ship. */
#include "core/orders/encounters.h"
#include "core/orders/execute.h"

void vh_execute_attack_move(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *met = vh_can_fight(ship) ? vh_meet_enemy(ship, queued) : NULL;
    intent->fires |= VH_FIRES_FIRST;
    if (!met) {
        vh_execute_goto_pos(ship, queued, intent);
        return;
    }
    /* The order's speed is for the journey. This motion is flown only until it has a lock. */
    intent->motion.cruise = ship->handling->max_speed;
    intent->hunts = intent->motion.arrives = true;
    intent->motion.goal = met->position;
    intent->motion.tolerance = ship->mind->arms.reach + vh_extent(met);
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, met->id));
}
