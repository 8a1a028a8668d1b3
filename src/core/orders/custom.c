/* The order custom: it carries out the intent that the host has set. */
#include "core/orders/defaults.h"
#include "core/orders/execute.h"
#include "core/orders/fight.h"
#include "core/orders/travel.h"
#include "core/world/built.h"

/* A bare velocity has no goal, so navigation is given the point this many seconds ahead. */
static const double LOOK_AHEAD_TIME = 10;

/* The error of velocity, as a share of top speed, that a ship accepts to keep the facing that the
 * host asked for. */
static const double FACING_SLACK = 0.02;

static void set_motion(const vh_ship *ship, const vh_custom_order *custom, vh_motion *motion)
{
    const vh_custom_intent *wanted = &custom->intent;
    motion->facing =
        vh_forward_for_bow(ship->world, ship->self, vh_unit_or(wanted->facing, VH_ZERO));
    if (wanted->move == VH_MOVE_STOP)
        return;
    motion->velocity = wanted->velocity;
    motion->arrives = wanted->move == VH_MOVE_TO;
    motion->goal =
        motion->arrives
            ? vh_add_scaled(wanted->position, wanted->velocity, ship->now - custom->given_at)
            : vh_add_scaled(ship->self->position, wanted->velocity, LOOK_AHEAD_TIME);
    motion->tolerance = vh_arrival_radius(ship, wanted->radius);
    if (!vh_is_zero(motion->facing) && !ship->handling->is_naval)
        motion->slack = FACING_SLACK * ship->handling->max_speed;
}

void vh_execute_custom(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_custom_order *custom = vh_pool_at(&ship->world->pool, queued->custom);
    const vh_custom_intent *wanted = &custom->intent;
    const vh_entity *target =
        wanted->engagement ? vh_entity_in_play(ship->world, wanted->target) : NULL;
    if (target && (vh_has_changed_sides(ship, target, queued) || vh_is_hidden(ship, target)))
        target = NULL;
    intent->fires = vh_fires_of(wanted->fires);
    intent->when_attacked = (uint8_t)wanted->when_attacked;
    if (!target || wanted->engagement != VH_REACTION_CHASE)
        set_motion(ship, custom, &intent->motion);
    vh_set_activity(ship, wanted->move == VH_MOVE_STOP ? VH_ACTIVITY_IDLE : VH_ACTIVITY_TRAVEL,
                    vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (target && wanted->engagement == VH_REACTION_SECONDARIES) {
        intent->side_target = target;
    } else if (target) {
        intent->foe = target;
        intent->engagement = (vh_engagement)wanted->engagement;
        intent->lock_reason = VH_REASON_ORDERED;
    }
}
