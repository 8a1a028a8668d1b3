/* A game's own order: an intent that the host has set. */
#include "core/orders/execute.h"
#include "core/world/built.h"

static void move(const vh_ship *ship, const vh_custom_order *custom, vh_motion *motion)
{
    const vh_custom_intent *told = &custom->intent;
    motion->facing = vh_forward_for_bow(ship->world, ship->self, vh_unit_or(told->facing, VH_ZERO));
    if (told->move == VH_MOVE_STOP)
        return;
    motion->velocity = told->velocity;
    motion->arrives = told->move == VH_MOVE_TO;
    motion->goal = motion->arrives
                       ? vh_add_scaled(told->position, told->velocity, ship->now - custom->given_at)
                       : vh_add_scaled(ship->self->position, told->velocity, 10);
    motion->tolerance = told->radius > 0 ? told->radius : ship->settings->arrival_radius;
    if (!vh_is_zero(motion->facing) && !ship->handling->is_naval)
        motion->slack = 0.02 * ship->handling->max_speed;
}

void vh_execute_custom(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_custom_order *custom = vh_pool_at(&ship->world->pool, queued->custom);
    const vh_custom_intent *told = &custom->intent;
    const vh_entity *target =
        told->engagement ? vh_entity_in_play(ship->world, told->target) : NULL;
    intent->fires = vh_fires_of(told->fires);
    intent->when_attacked = (uint8_t)told->when_attacked;
    if (!target || told->engagement != VH_REACTION_CHASE)
        move(ship, custom, &intent->motion);
    vh_set_activity(ship, told->move == VH_MOVE_STOP ? VH_ACTIVITY_IDLE : VH_ACTIVITY_TRAVEL,
                    vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (target && told->engagement == VH_REACTION_SECONDARIES) {
        intent->aside = target;
    } else if (target) {
        intent->foe = target;
        intent->engagement = (vh_engagement)told->engagement;
        intent->lock_reason = VH_REASON_ORDERED;
    }
}
