/* The calls by which a host steers the order under way: repeating it, ending it, and setting a
 * custom order's intent. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/orders/fight.h"
#include "core/orders/queue.h"

vh_status vh_ship_set_repeat(vh_world *world, vh_id ship, uint32_t on)
{
    vh_check check = vh_checking(world, "repeat");
    if (vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        world->minds.at[vh_index_of(ship)].repeats = on != 0;
    return check.status;
}

vh_status vh_ship_end_order(vh_world *world, vh_id ship, uint32_t outcome)
{
    vh_check check = vh_checking(world, "order");
    if (!vh_check_id(&check, "the ship", ship, VH_ID_SHIP) ||
        !vh_check_range(&check, "outcome", outcome, VH_OUTCOME_DONE, VH_OUTCOME_CANCELLED))
        return check.status;
    if (!world->minds.at[vh_index_of(ship)].has_begun_order)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "order: the ship has none that has begun");
    vh_cut_order_short(world, vh_index_of(ship), outcome, VH_REASON_ENDED_BY_HOST);
    return VH_OK;
}

static bool check_intent(vh_check *check, vh_id ship, const vh_custom_intent *intent)
{
    return vh_check_range(check, "move", intent->move, VH_MOVE_STOP, VH_MOVE_ALONG) &&
           vh_check_range(check, "fires", intent->fires, 0,
                          VH_PASSING_MAINS | VH_PASSING_SECONDARIES) &&
           vh_check_range(check, "engagement", intent->engagement, 0, VH_REACTION_CHASE) &&
           vh_check_range(check, "when_attacked", intent->when_attacked, 0, VH_REACTION_CHASE) &&
           (intent->target != ship ||
            vh_fail(check, VH_ERROR_ARGUMENT, "a ship cannot be its own target")) &&
           vh_check_vector(check, "position", intent->position) &&
           vh_check_vector(check, "velocity", intent->velocity) &&
           vh_check_vector(check, "facing", intent->facing) &&
           vh_check_amount(check, "radius", intent->radius);
}

vh_status vh_ship_set_intent(vh_world *world, vh_id ship, const vh_custom_intent *intent,
                             uint32_t size)
{
    vh_check check = vh_checking(world, "intent");
    vh_custom_intent whole = {.move = VH_MOVE_STOP};
    if (!vh_check_struct(&check, intent, size) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    vh_copy_in(&whole, sizeof whole, intent, size);
    if (!check_intent(&check, ship, &whole))
        return check.status;
    vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship)].order);
    if (!queued || queued->order.kind != VH_ORDER_CUSTOM)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "intent: the ship's first order is not custom");
    vh_note_side(world, vh_entity_of(world, ship), vh_entity_of(world, whole.target), queued);
    whole.position = vh_vector_in(world, whole.position);
    whole.velocity = vh_vector_in(world, whole.velocity);
    whole.facing = vh_vector_in(world, whole.facing);
    vh_custom_order *custom = vh_pool_at(&world->pool, queued->custom);
    if (whole.move != custom->intent.move || whole.target != custom->intent.target)
        vh_wake(world, vh_index_of(ship));
    *custom = (vh_custom_order){whole, world->time};
    return VH_OK;
}
