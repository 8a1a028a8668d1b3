/* Claims and gives up docking ports, and holds a docked ship in place until it undocks. */
#include "core/orders/port_claim.h"

#include "core/orders/alongside.h"
#include "core/orders/defaults.h"
#include "core/orders/dock.h"
#include "core/orders/outcome.h"

static bool has_somewhere_to_go(const vh_intent *intent)
{
    return intent->engagement == VH_ENGAGE_CHASE || intent->motion.arrives ||
           !vh_is_zero(intent->motion.velocity);
}

static bool wants_to_leave(const vh_ship *ship, const vh_intent *intent)
{
    if (intent->is_free && ship->mind->arms.is_spent)
        return false;
    return intent->leaves_port || has_somewhere_to_go(intent);
}

/* Whether the ship has finished the errand that it docked for, or lies idle at its own carrier. */
static bool can_spare_port(const vh_ship *ship, vh_id dock, const vh_intent *intent)
{
    if (intent->port || !ship->settings->yield_port || !ship->handling->can_move ||
        (ship->self->flags & VH_HOST_STEERS))
        return false;
    uint8_t use = ship->mind->port_use;
    return (use != VH_PORT_STAY && use != VH_PORT_CASTING_OFF) ||
           (!vh_current_order(ship) && vh_record_of(ship->world, ship->self)->carrier == dock);
}

static void review_port_use(const vh_ship *ship, vh_id dock, const vh_intent *intent)
{
    uint8_t *use = &ship->mind->port_use;
    if (!can_spare_port(ship, dock, intent))
        *use = intent->port ? *use : (uint8_t)VH_PORT_STAY;
    else if (*use != VH_PORT_LEAVING)
        *use = VH_PORT_SPARE;
    ship->memory->wanted_port = dock;
}

static void stay_docked(const vh_ship *ship, vh_id dock, vh_intent *intent)
{
    review_port_use(ship, dock, intent);
    bool wants_to = wants_to_leave(ship, intent);
    if ((wants_to || ship->mind->port_use == VH_PORT_LEAVING) &&
        !(ship->self->flags & VH_HOST_STEERS)) {
        uint32_t failure = vh_reason_of_answer(vh_ask(ship, VH_REQUEST_UNDOCK, dock, 0));
        if (failure && wants_to)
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

/* A ship that has undocked for another moves out of its way, unless it is going somewhere anyway.
 */
static void make_room(const vh_ship *ship, vh_intent *intent)
{
    const vh_entity *dock = vh_entity_in_play(ship->world, ship->memory->wanted_port);
    vh_motion motion = intent->motion;
    if (!dock || has_somewhere_to_go(intent) || vh_stand_clear_of(ship, dock, 0, &motion)) {
        ship->mind->port_use = VH_PORT_STAY;
        return;
    }
    intent->motion = motion;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_MAKING_ROOM, dock->id));
}

/* Returns whether the ship has yet to get clear of the dock that it is leaving. */
static bool cast_off(const vh_ship *ship, vh_intent *intent)
{
    const vh_entity *last = vh_entity_in_play(ship->world, ship->memory->wanted_port);
    bool makes_room = ship->mind->port_use == VH_PORT_LEAVING;
    if (!last || intent->engagement == VH_ENGAGE_CHASE)
        return false;
    /* A miner keeps its claim until it is clear. A docked ship gave its own up as it undocked. */
    bool is_leaving =
        ship->mind->has_claim
            ? intent->port != last->id && vh_is_object(ship->world, last, VH_OBJECT_ASTEROID)
            : makes_room || has_somewhere_to_go(intent);
    if (!is_leaving || !vh_cast_off(ship, last, &intent->motion))
        return false;
    ship->mind->port_use = makes_room ? VH_PORT_LEAVING : VH_PORT_CASTING_OFF;
    return true;
}

void vh_manage_port_claim(const vh_ship *ship, vh_intent *intent)
{
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    if (claim && claim->state == VH_CLAIM_DOCKED) {
        stay_docked(ship, claim->dock, intent);
        return;
    }
    if (cast_off(ship, intent))
        return;
    if (intent->port != (claim ? claim->dock : 0)) {
        ship->memory->wanted_port = intent->port;
        ship->mind->news |= VH_NEWS_PORT;
    } else if (!claim && ship->mind->port_use == VH_PORT_LEAVING) {
        make_room(ship, intent);
    } else if (!claim) {
        const vh_entity *last = vh_entity_in_play(ship->world, ship->memory->wanted_port);
        bool is_near = last && intent->motion.arrives && vh_route_round_ports(ship, last);
        ship->mind->port_use = is_near ? VH_PORT_CASTING_OFF : VH_PORT_STAY;
    }
}
