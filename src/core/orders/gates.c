/* Takes a ship to a gate and asks the host for the jump. */
#include "core/orders/gates.h"

#include "core/orders/alongside.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/orders/waits.h"
#include "core/sense/places.h"

/* Also tests its path since it last decided, as a fast ship may have passed right through. */
static bool touches(const vh_ship *ship, const vh_entity *gate)
{
    vh_vec3 flown =
        vh_scale(vh_sub(gate->velocity, ship->self->velocity), vh_time_since_decision(ship));
    return vh_gap_between(ship->world, ship->self, gate) <= 0 ||
           vh_gap_along(ship->world, ship->self->position, flown, gate) <=
               vh_half_width(ship->self);
}

bool vh_fly_to_gate(const vh_ship *ship, const vh_entity *gate, vh_motion *motion)
{
    motion->arrives = true;
    motion->goal = gate->position;
    motion->velocity = gate->velocity;
    motion->tolerance = vh_extent(gate) + vh_half_width(ship->self);
    /* It stops in the gate if it has to wait there for the host. */
    motion->exit_speed = vh_is_due(ship, ship->memory->request_until) ? motion->cruise : 0;
    return touches(ship, gate);
}

static const vh_entity *nearest_gate(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_entity *gate = vh_entity_in_play(ship->world, queued->subject);
    if (!gate || !vh_is_object(ship->world, gate, VH_OBJECT_GATE))
        gate = vh_nearest_object(ship, 1 << VH_OBJECT_GATE, VH_ENDLESS, NULL);
    queued->subject = gate ? gate->id : 0;
    return gate;
}

void vh_jump_through(const vh_ship *ship, vh_queued_order *queued, const vh_entity *gate,
                     vh_intent *intent)
{
    queued->is_leaving_by_gate = true;
    gate = gate ? gate : nearest_gate(ship, queued);
    if (!gate) {
        vh_fail_order(ship, VH_REASON_NO_GATE);
        return;
    }
    bool is_there =
        vh_fly_to_gate(ship, gate, &intent->motion) || ship->memory->request == VH_REQUEST_JUMP;
    intent->motion.must_arrive = true;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, gate->id));
    uint32_t failure = is_there ? vh_reason_of_answer(vh_ask(ship, VH_REQUEST_JUMP, gate->id, 0))
                                : vh_reason_not_to_reach(ship, gate, intent);
    if (failure)
        vh_fail_order(ship, failure);
}

void vh_execute_gate(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_jump_through(ship, queued, intent->target, intent);
}

void vh_execute_gate_on_destruction(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (intent->target)
        vh_execute_wait(ship, queued, intent);
    else
        vh_jump_through(ship, queued, NULL, intent);
}

void vh_execute_gate_on_threat(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    uint32_t reason =
        queued->is_leaving_by_gate ? VH_REASON_NONE : vh_reason_to_leave(ship, queued);
    if (queued->is_leaving_by_gate || reason == VH_REASON_STATION_ALARMED || ship->mind->enemy_hits)
        vh_jump_through(ship, queued, NULL, intent);
    else
        vh_execute_wait(ship, queued, intent);
}
