/* What the orders do, and the primitives that they share. Each conduct starts from an intent to
 * stop and stay, in which `target` is the order's own, and is in play. */
#ifndef VH_ORDERS_EXECUTE_H
#define VH_ORDERS_EXECUTE_H

#include "core/orders/rules.h"

/* travel.c, path.c, approach.c */
vh_order_fn vh_execute_goto_pos, vh_execute_hold_course, vh_execute_nav_path;
vh_order_fn vh_execute_approach, vh_execute_goto, vh_execute_turn_to;

/* Flies to a place, and ends the order once the ship can stop within its radius. */
void vh_arrive_at(const vh_ship *ship, const vh_queued_order *queued, vh_vec3 place,
                  vh_intent *intent);

/* waits.c */
vh_order_fn vh_execute_wait, vh_execute_wait_for_enemy, vh_execute_wait_for_target,
    vh_execute_wait_for_threat, vh_execute_wait_for_undock;

/* Why the ship should no longer lie where it is: it was hit, or its station is angry or destroyed.
 * It keeps the station in `queued->mark`. */
uint32_t vh_reason_to_stir(const vh_ship *ship, vh_queued_order *queued);

/* fight.c */
vh_order_fn vh_execute_aim, vh_execute_attack, vh_execute_attack_hold, vh_execute_bombard,
    vh_execute_attack_station, vh_execute_attack_area, vh_execute_attack_nearest, vh_execute_sentry;
double vh_area_radius(const vh_ship *ship, const vh_queued_order *queued);

/* circle.c, kepler.c */
vh_order_fn vh_execute_circle, vh_execute_kepler;
double vh_orbit_radius(const vh_ship *ship, const vh_queued_order *queued);

/* escort.c */
vh_order_fn vh_execute_escort;
void vh_wait_for_wing(const vh_ship *ship, vh_intent *intent);

/* roam.c */
void vh_roam(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent);

/* gates.c */
vh_order_fn vh_execute_gate, vh_execute_gate_on_destruction, vh_execute_gate_on_threat;

/* A null gate is the nearest. The order ends when the host confirms the jump. */
void vh_jump_through(const vh_ship *ship, vh_queued_order *queued, const vh_entity *gate,
                     vh_intent *intent);

/* dock.c */
vh_order_fn vh_execute_dock, vh_execute_guard;

/* Returns VH_REASON_DOCKED once it is, no reason on the way, and any other if it has failed. */
uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *dock, vh_intent *intent);

/* Flies to the near side of the other, which it keeps in `side` (zero to begin with). Returns
 * whether the ship is in docking range, and at rest. */
bool vh_come_alongside(const vh_ship *ship, const vh_entity *other, vh_vec3 *side,
                       vh_intent *intent);

/* Why the ship will never reach the other; no reason if it may. */
uint32_t vh_reason_not_to_reach(const vh_ship *ship, const vh_entity *other,
                                const vh_intent *intent);

/* Takes a ship with no ammunition to its carrier, until it is rearmed. */
void vh_rearm(const vh_ship *ship, vh_intent *intent);
const vh_entity *vh_carrier_of(const vh_ship *ship);

/* cargo.c, trade.c, custom.c */
vh_order_fn vh_execute_loot, vh_execute_mine, vh_execute_scavenge, vh_execute_wander,
    vh_execute_trade_route, vh_execute_custom;

/* salvage.c */
vh_order_fn vh_execute_salvage;

/* orders.c */
void vh_stay(const vh_ship *ship, vh_motion *motion);
void vh_intend_to_stay(const vh_ship *ship, vh_intent *intent);
uint32_t vh_fires_of(uint32_t passing);

/* The order leaves the queue at the end of the tick. */
void vh_end_order(const vh_ship *ship, uint32_t outcome, uint32_t reason);

/* Fails it, even if it is one that moves on from a place to which there is no way. */
void vh_give_up(const vh_ship *ship, uint32_t reason);

/* A station that is destroyed stays, as a wreck. */
static inline bool vh_is_gone(const vh_world *world, vh_id id)
{
    const vh_entity *entity = vh_entity_of(world, id);
    return !entity || vh_is_object(world, entity, VH_OBJECT_WRECK);
}

/* Why an answer fails an order; no reason if it does not. */
static inline uint32_t vh_reason_of_answer(uint32_t answer)
{
    if (answer == VH_ANSWER_NO)
        return VH_REASON_REFUSED;
    return answer == VH_ANSWER_NEVER_CAME ? VH_REASON_UNANSWERED : VH_REASON_NONE;
}

#endif
