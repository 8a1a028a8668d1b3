/* Docking: the queue for a port, the last few lengths, and what a ship does while it is in port. */
#include "core/flight/handling.h"
#include "core/orders/execute.h"
#include "core/orders/orders.h"
#include "core/world/ports.h"

/* A ship that has some ammunition again waits this long for the rest. */
static const double LONGEST_REARMING = 30;

/* After a refusal a guard lies off for this long. */
static const double REBUFF = 10;

uint32_t vh_reason_not_to_reach(const vh_ship *ship, const vh_entity *other,
                                const vh_intent *intent)
{
    vh_queued_order *queued = vh_present_order(ship);
    if (!ship->handling->can_move)
        return VH_REASON_CANNOT_MOVE;
    if (!queued)
        return VH_REASON_NONE;
    if (vh_length(other->velocity) < 0.95 * intent->motion.cruise)
        queued->gaining_at = ship->now;
    return vh_is_due(ship, queued->gaining_at + 3 * vh_max(ship->settings->chase_patience, 1))
               ? VH_REASON_CANNOT_CATCH
               : VH_REASON_NONE;
}

static bool lies_alongside(const vh_ship *ship, const vh_entity *other)
{
    double most = ship->settings->docking_speed * ship->handling->max_speed;
    return vh_distance(ship->self->velocity, other->velocity) <= most &&
           vh_gap_between(ship->world, ship->self, other) <= ship->settings->docking_range;
}

static vh_vec3 side_toward(const vh_ship *ship, const vh_entity *other)
{
    vh_vec3 offset = vh_sub(ship->self->position, other->position);
    if (other->flags & VH_IS_SHIP)
        offset = vh_into_ship_frame(vh_attitude_of(ship->world, other), offset);
    return vh_unit_or(offset, vh_vec(0, -1, 0));
}

/* `gap` is for a hull that points at the other; a long one that lies across is further off. */
static void lie_off(const vh_ship *ship, const vh_entity *other, vh_vec3 side, double gap,
                    vh_motion *motion)
{
    motion->arrives = motion->must_arrive = true;
    motion->goal = vh_place_beside(ship->world, other, side, vh_extent(ship->self) + gap);
    motion->velocity = other->velocity;
    if (other->flags & VH_IS_SHIP)
        motion->velocity =
            vh_add(motion->velocity, vh_cross(vh_attitude_of(ship->world, other)->spin,
                                              vh_sub(motion->goal, other->position)));
    motion->tolerance = 0.7 * gap;
}

static void close_with(const vh_ship *ship, const vh_entity *other, vh_vec3 side, vh_motion *motion)
{
    lie_off(ship, other, side, 0.55 * ship->settings->docking_range, motion);
    motion->alongside = other->id;
    /* There is no room to overshoot, so it comes in well below the speed from which it could stop.
     */
    double distance = vh_distance(motion->goal, ship->self->position);
    if (!ship->handling->is_naval)
        motion->cruise =
            vh_min(motion->cruise, vh_length(motion->velocity) +
                                       0.6 * vh_approach_speed(ship, distance + motion->tolerance));
    if (vh_is_round(ship->self) || distance > vh_extent(ship->self) + motion->tolerance)
        return;
    /* A long hull comes in by as much as it lies across. */
    vh_vec3 inward =
        vh_unit_or(vh_sub(vh_place_beside(ship->world, other, side, 0), motion->goal), VH_ZERO);
    if (ship->handling->is_naval)
        motion->goal = vh_add_scaled(motion->goal, inward,
                                     vh_overhang(ship->self) *
                                         (1 - fabs(vh_dot(ship->attitude->forward, inward))));
    else
        motion->facing = vh_scale(inward, vh_dot(ship->attitude->forward, inward) < 0 ? -1 : 1);
}

/* Its own side, or if something lies there the nearest that is clear. */
static vh_vec3 clear_side_of(const vh_ship *ship, const vh_entity *other, vh_vec3 side)
{
    enum { SIDES = 12 };
    double apart = vh_extent(ship->self) + ship->settings->docking_range / 2;
    for (int i = 0; i < SIDES; i++) {
        int turns = i % 2 ? (i + 1) / 2 : -i / 2;
        vh_vec3 turn = vh_heading(360.0 * turns / SIDES);
        vh_vec3 tried = vh_add_scaled(vh_scale(side, turn.x), vh_right_of(side), turn.y);
        if (vh_is_docking_spot_clear(ship->world, ship->self,
                                     vh_place_beside(ship->world, other, tried, apart), other))
            return tried;
    }
    return side;
}

bool vh_come_alongside(const vh_ship *ship, const vh_entity *other, vh_vec3 *side,
                       vh_intent *intent)
{
    if (ship->scans || vh_is_zero(*side))
        *side = clear_side_of(ship, other, side_toward(ship, other));
    close_with(ship, other, *side, &intent->motion);
    return lies_alongside(ship, other);
}

static bool has_waited_too_long(const vh_ship *ship, const vh_claim *claim)
{
    double patience = ship->settings->port_patience;
    /* One that has its port is given the time to fly in, too. */
    double flight = claim->state == VH_CLAIM_CLEARED
                        ? 6 * vh_turn_time(ship, VH_PI) +
                              vh_ratio(40 * vh_extent(ship->self), ship->handling->max_speed) + 60
                        : 0;
    return patience > 0 && vh_is_due(ship, claim->since + patience + flight);
}

/* It joins the queue when it must soon begin to stop, and waits clear of those who come and go. */
static void queue_at(const vh_ship *ship, const vh_entity *dock, const vh_claim *claim,
                     vh_intent *intent)
{
    double room = 3 * ship->settings->docking_range + 6 * vh_extent(ship->self);
    double stopping =
        vh_length(vh_stopping_run(ship, vh_sub(ship->self->velocity, dock->velocity)));
    lie_off(ship, dock, side_toward(ship, dock), room, &intent->motion);
    intent->motion.tolerance = 0.4 * room;
    if (claim || vh_range_to(ship, dock) <= 2 * room + 1.5 * stopping)
        intent->port = dock->id;
    if (claim)
        vh_set_activity(ship, VH_ACTIVITY_QUEUE,
                        vh_because_of(VH_REASON_AWAITING_PORT, dock->id, claim->ahead, 0));
    else
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, dock->id));
}

uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *dock, vh_intent *intent)
{
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    claim = claim && claim->dock == dock->id ? claim : NULL;
    if (claim && claim->state == VH_CLAIM_DOCKED) {
        if (ship->memory->request == VH_REQUEST_DOCK)
            ship->memory->request = 0;
        return VH_REASON_DOCKED;
    }
    if (!claim || claim->state == VH_CLAIM_QUEUED) {
        queue_at(ship, dock, claim, intent);
    } else {
        intent->port = dock->id;
        close_with(ship, dock, claim->side, &intent->motion);
        vh_set_activity(ship, VH_ACTIVITY_DOCKING, vh_because(VH_REASON_CLEARED_TO_DOCK, dock->id));
        /* Anywhere else it might box a neighbour in. */
        double leeway = ship->settings->docking_range + 0.5 * vh_extent(ship->self);
        bool is_at_port = vh_distance(ship->self->position, intent->motion.goal) <= leeway;
        if ((is_at_port && lies_alongside(ship, dock)) || ship->memory->request == VH_REQUEST_DOCK)
            return vh_reason_of_answer(vh_ask(ship, VH_REQUEST_DOCK, dock->id, 0));
    }
    if (claim && has_waited_too_long(ship, claim))
        return VH_REASON_NO_PORT;
    return lies_alongside(ship, dock) ? VH_REASON_NONE : vh_reason_not_to_reach(ship, dock, intent);
}

void vh_execute_dock(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)queued;
    uint32_t reason = vh_dock_with(ship, intent->target, intent);
    if (reason)
        vh_end_order(ship, reason == VH_REASON_DOCKED ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
                     reason);
}

/* A guard that gets no port guards from where it waits for one. */
void vh_execute_guard(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (!vh_is_due(ship, queued->rests_until)) {
        vh_execute_wait(ship, queued, intent);
        return;
    }
    uint32_t reason = vh_dock_with(ship, intent->target, intent);
    bool is_hogging = reason == VH_REASON_NO_PORT &&
                      vh_claim_of(ship->world, ship->self)->state == VH_CLAIM_CLEARED;
    if (reason == VH_REASON_REFUSED || reason == VH_REASON_UNANSWERED || is_hogging ||
        queued->found_no_route)
        queued->rests_until = ship->now + REBUFF;
    queued->found_no_route = false;
}

const vh_entity *vh_carrier_of(const vh_ship *ship)
{
    vh_id carrier = vh_record_of(ship->world, ship->self)->carrier;
    bool can_return =
        ship->settings->fall_back && ship->handling->can_move && !vh_is_gone(ship->world, carrier);
    const vh_entity *dock = can_return ? vh_entity_in_play(ship->world, carrier) : NULL;
    return dock && vh_ports_of(ship->world, dock) > 0 ? dock : NULL;
}

static bool is_rearmed(const vh_ship *ship)
{
    if (ship->mind->arms.is_spent)
        return false;
    if (!(ship->self->flags & VH_IS_DOCKED) ||
        vh_is_due(ship, vh_claim_of(ship->world, ship->self)->since + LONGEST_REARMING))
        return true;
    for (uint32_t i = 0; i < ship->mount_count; i++)
        if (ship->mounts[i].ammo >= 0 &&
            ship->mounts[i].ammo < vh_weapon_of(ship->world, &ship->hardpoints[i])->def.ammo)
            return false;
    return true;
}

static bool is_there_to_fight(const vh_ship *ship, const vh_intent *intent)
{
    const vh_queued_order *queued = vh_present_order(ship);
    if (!queued)
        return intent->is_free;
    const vh_order_rules *rules = vh_rules_of(queued->order.kind);
    return !queued->is_gating && ((rules->traits & VH_NEEDS_WEAPONS) || rules->info.on_threat);
}

void vh_rearm(const vh_ship *ship, vh_intent *intent)
{
    const vh_entity *carrier = vh_carrier_of(ship);
    const vh_entity *victim =
        intent->foe ? intent->foe : vh_entity_in_play(ship->world, ship->mind->lock);
    ship->mind->is_rearming = carrier && is_there_to_fight(ship, intent) && !is_rearmed(ship) &&
                              !(victim && vh_would_ram(ship, victim));
    if (!ship->mind->is_rearming)
        return;
    vh_intend_to_stay(ship, intent);
    if (vh_dock_with(ship, carrier, intent) == VH_REASON_NO_PORT &&
        vh_claim_of(ship->world, ship->self)->state == VH_CLAIM_CLEARED)
        intent->port = 0;
    intent->motion.must_arrive = false;
    vh_set_activity(ship, ship->choice->activity, vh_because(VH_REASON_REARMING, carrier->id));
}

static bool wants_to_leave(const vh_ship *ship, const vh_intent *intent)
{
    if (intent->is_free && ship->mind->arms.is_spent)
        return false;
    return intent->leaves_port || intent->engagement == VH_ENGAGE_CHASE || intent->motion.arrives ||
           !vh_is_zero(intent->motion.velocity);
}

static void lie_in_port(const vh_ship *ship, vh_id dock, vh_intent *intent)
{
    if (wants_to_leave(ship, intent) && !(ship->self->flags & VH_HOST_STEERS)) {
        uint32_t failure = vh_reason_of_answer(vh_ask(ship, VH_REQUEST_UNDOCK, dock, 0));
        if (failure)
            vh_end_order(ship, VH_OUTCOME_FAILED, failure);
    }
    vh_intend_to_stay(ship, intent);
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
        lie_in_port(ship, claim->dock, intent);
    } else if (intent->port != (claim ? claim->dock : 0)) {
        ship->memory->wanted_port = intent->port;
        ship->mind->news |= VH_NEWS_PORT;
    }
}
