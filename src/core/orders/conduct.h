/* What the orders do, and the primitives that they share. Each conduct starts from an intent to
 * stop and stay, in which `target` is the order's own, and is in play. */
#ifndef VH_ORDERS_CONDUCT_H
#define VH_ORDERS_CONDUCT_H

#include "core/orders/rules.h"

/* travel.c, path.c, approach.c */
vh_conduct_fn vh_conduct_goto_pos, vh_conduct_hold_course, vh_conduct_nav_path;
vh_conduct_fn vh_conduct_approach, vh_conduct_goto, vh_conduct_turn_to;

/* Flies to a place, and ends the order once the ship can stop within its radius. */
void vh_arrive_at(const vh_ship *ship, const vh_queued_order *queued, vh_vec3 place,
                  vh_intent *intent);

/* waits.c */
vh_conduct_fn vh_conduct_wait, vh_conduct_wait_for_enemy, vh_conduct_wait_for_target,
    vh_conduct_wait_for_threat, vh_conduct_wait_for_undock;

/* Why the ship should no longer lie where it is: it was hit, or its station is angry or destroyed.
 * It keeps the station in `queued->mark`. */
uint32_t vh_reason_to_stir(const vh_ship *ship, vh_queued_order *queued);

/* fight.c */
vh_conduct_fn vh_conduct_aim, vh_conduct_attack, vh_conduct_attack_hold, vh_conduct_bombard,
    vh_conduct_attack_station, vh_conduct_attack_area, vh_conduct_attack_nearest, vh_conduct_sentry;
double vh_area_radius(const vh_ship *ship, const vh_queued_order *queued);

/* circle.c, kepler.c */
vh_conduct_fn vh_conduct_circle, vh_conduct_kepler;
double vh_orbit_radius(const vh_ship *ship, const vh_queued_order *queued);

/* escort.c */
vh_conduct_fn vh_conduct_escort;
void vh_wait_for_wing(const vh_ship *ship, vh_intent *intent);

/* roam.c */
void vh_roam(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent);

/* gates.c */
vh_conduct_fn vh_conduct_gate, vh_conduct_gate_on_destruction, vh_conduct_gate_on_threat;

/* A null gate is the nearest. The order ends when the host confirms the jump. */
void vh_jump_through(const vh_ship *ship, vh_queued_order *queued, const vh_entity *gate,
                     vh_intent *intent);

/* dock.c */
vh_conduct_fn vh_conduct_dock, vh_conduct_guard;

/* Returns VH_REASON_DOCKED once it is, no reason on the way, and any other if it has failed. */
uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *host, vh_intent *intent);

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
vh_conduct_fn vh_conduct_loot, vh_conduct_mine, vh_conduct_scavenge, vh_conduct_wander,
    vh_conduct_trade_route, vh_conduct_custom;

/* salvage.c */
vh_conduct_fn vh_conduct_salvage;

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
