/* Ending the present order, as done or as failed, while ships think in parallel. */
#ifndef VH_ORDERS_OUTCOME_H
#define VH_ORDERS_OUTCOME_H

#include "core/world/ship.h"

/* Logs why the present order began or ended. */
void vh_record_order_decision(const vh_ship *ship, uint32_t reason);

/* Marks the present order, if any, as over; it leaves the queue at the end of the tick. Only the
 * first outcome in a tick counts. */
void vh_set_order_outcome(const vh_ship *ship, uint32_t outcome, uint32_t reason);

static inline void vh_complete_order(const vh_ship *ship, uint32_t reason)
{
    vh_set_order_outcome(ship, VH_OUTCOME_DONE, reason);
}

static inline void vh_fail_order(const vh_ship *ship, uint32_t reason)
{
    vh_set_order_outcome(ship, VH_OUTCOME_FAILED, reason);
}

/* Whether an entity is removed or destroyed. A destroyed station stays in the world, as a wreck. */
static inline bool vh_is_gone(const vh_world *world, vh_id id)
{
    const vh_entity *entity = vh_entity_of(world, id);
    return !entity || vh_is_object(world, entity, VH_OBJECT_WRECK);
}

static inline bool vh_has_lost_target(const vh_world *world, const vh_queued_order *queued)
{
    vh_id target = queued->order.target;
    return target &&
           (queued->targets_wreck ? !vh_entity_of(world, target) : vh_is_gone(world, target));
}

/* The reason for which the host's answer to a request fails an order, or VH_REASON_NONE. */
static inline uint32_t vh_reason_of_answer(uint32_t answer)
{
    if (answer == VH_ANSWER_NO)
        return VH_REASON_REFUSED;
    return answer == VH_ANSWER_NEVER_CAME ? VH_REASON_UNANSWERED : VH_REASON_NONE;
}

#endif
