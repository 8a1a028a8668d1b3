/* Claims and gives up docking ports, and holds a docked ship in place until it undocks. */
#include "core/orders/port_claim.h"

#include "core/orders/defaults.h"
#include "core/orders/outcome.h"

static bool wants_to_leave(const vh_ship *ship, const vh_intent *intent)
{
    if (intent->is_free && ship->mind->arms.is_spent)
        return false;
    return intent->leaves_port || intent->engagement == VH_ENGAGE_CHASE || intent->motion.arrives ||
           !vh_is_zero(intent->motion.velocity);
}

static void stay_docked(const vh_ship *ship, vh_id dock, vh_intent *intent)
{
    if (wants_to_leave(ship, intent) && !(ship->self->flags & VH_HOST_STEERS)) {
        uint32_t failure = vh_reason_of_answer(vh_ask(ship, VH_REQUEST_UNDOCK, dock, 0));
        if (failure)
            vh_fail_order(ship, failure);
    }
    vh_reset_intent(ship, intent);
    intent->motion.velocity = ship->self->velocity;
    intent->motion.cruise = VH_ENDLESS;
    intent->motion.up = ship->attitude->up;
    vh_set_activity(
        ship, VH_ACTIVITY_DOCKED,
        vh_because(ship->mind->is_rearming ? VH_REASON_REARMING : VH_REASON_IN_PORT, dock));
}

void vh_manage_port_claim(const vh_ship *ship, vh_intent *intent)
{
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    if (claim && claim->state == VH_CLAIM_DOCKED) {
        stay_docked(ship, claim->dock, intent);
    } else if (intent->port != (claim ? claim->dock : 0)) {
        ship->memory->wanted_port = intent->port;
        ship->mind->news |= VH_NEWS_PORT;
    }
}
