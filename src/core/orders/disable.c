/* The orders disable and board. The guns hold the shots that would destroy the target: see
 * world/prizes.h. */
#include "core/flight/handling.h"
#include "core/orders/alongside.h"
#include "core/orders/execute.h"
#include "core/orders/fight.h"
#include "core/orders/outcome.h"
#include "core/sense/firepower.h"
#include "core/sense/lethality.h"
#include "core/world/capsule.h"
#include "core/world/port_sides.h"
#include "core/world/spatial_index.h"

/* A boarder is near within this many docking ranges and extents. From then on it has this many
 * times its patience, or the time of a half turn if that is longer, to begin boarding. */
static const double NEAR_RANGES = 3, TRIES = 6;

enum { DISABLING, CLOSING, NEAR, BOARDING, ASKING };

static bool has_fitting_gun(const vh_ship *ship, const vh_entity *shooter, const vh_entity *target)
{
    vh_battery guns = vh_battery_of(ship, shooter);
    for (uint32_t i = 0; i < guns.count; i++)
        if (vh_firepower_of_gun(&guns, i) > 0 &&
            vh_can_weaken(ship->world, guns.hardpoints[i].def.weapon, target))
            return true;
    return false;
}

/* Whether a friend that has locked the target has a gun to disable it with. */
static bool has_help(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    uint64_t others = ~(uint64_t)world->factions.at[ship->self->faction].enemy_bits | VH_SHARED_BIT;
    vh_search search;
    vh_search_begin(&search, &world->ship_grid, target->position, VH_ZERO, ship->spec->sensor_range,
                    others & VH_FACTION_BITS, 0);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *other = &world->entities.at[slot];
        if ((other->flags & VH_IN_PLAY) && other != ship->self &&
            world->records.at[slot].counted_lock == target->id &&
            vh_relation(world, ship->self->faction, other->faction) == VH_FRIEND &&
            has_fitting_gun(ship, other, target))
            return true;
    }
    return false;
}

/* A ship with no fitting gun gives its friends chase_patience to take the target on. */
static void disable(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *target = intent->target;
    if (vh_disabled_hull(ship->world, target) == 0) {
        vh_fail_order(ship, VH_REASON_NEVER_DISABLED);
        return;
    }
    vh_execute_attack(ship, queued, intent);
    if (!ship->scans)
        return;
    if (has_fitting_gun(ship, ship->self, target) || has_help(ship, target))
        queued->last_gaining_at = ship->now;
    else if (vh_is_due(ship, queued->last_gaining_at + vh_max(ship->settings->chase_patience, 1)))
        vh_fail_order(ship, ship->mind->arms.is_spent ? VH_REASON_OUT_OF_AMMUNITION
                                                      : VH_REASON_CANNOT_DISABLE);
}

void vh_execute_disable(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (intent->target->flags & VH_IS_DISABLED)
        vh_complete_order(ship, VH_REASON_TARGET_DISABLED);
    else
        disable(ship, queued, intent);
}

/* Any side will do, so the ship keeps to the nearest, and does not follow a hull that tumbles. */
static void keep_beside(const vh_ship *ship, const vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *target = intent->target;
    vh_final_approach(ship, target, vh_side_toward(ship->world, ship->self, target),
                      &intent->motion);
    if (intent->motion.arrives)
        intent->motion.velocity = target->velocity;
    intent->motion.must_arrive &= vh_is_zero(target->velocity);
    intent->fires |= VH_FIRES_MAINS;
    uint32_t reason = queued->phase >= BOARDING ? VH_REASON_BOARDING : VH_REASON_COMING_ALONGSIDE;
    vh_set_activity(ship, queued->phase >= BOARDING ? VH_ACTIVITY_BOARDING : VH_ACTIVITY_TRAVEL,
                    vh_because_of(reason, target->id, ship->settings->boarding_time, 0));
}

/* `until` is when the boarding is over, and `retry_at` when the ship stops trying to begin it. */
static void advance(const vh_ship *ship, vh_queued_order *queued, const vh_entity *target)
{
    const vh_settings *settings = ship->settings;
    double gap = vh_gap_between(ship->world, ship->self, target);
    if (queued->phase == DISABLING) {
        queued->phase = CLOSING;
        queued->last_gaining_at = ship->now;
    }
    if (queued->phase == CLOSING &&
        gap <= NEAR_RANGES * (settings->docking_range + vh_extent(ship->self))) {
        queued->phase = NEAR;
        queued->retry_at = ship->now + settings->boarding_time +
                           TRIES * vh_max(settings->chase_patience, vh_reversal_time(ship));
    }
    if (queued->phase == NEAR && vh_is_alongside(ship, target)) {
        queued->phase = BOARDING;
        queued->until = ship->now + settings->boarding_time;
    }
    if (queued->phase == BOARDING && gap > settings->docking_range)
        queued->phase = NEAR;
    if (queued->phase == BOARDING && vh_is_due(ship, queued->until))
        queued->phase = ASKING;
}

static bool is_too_slow(const vh_ship *ship, const vh_entity *target)
{
    const vh_handling *handling = ship->handling;
    return vh_length(target->velocity) + ship->settings->docking_speed * handling->max_speed <
           handling->min_speed;
}

static void come_alongside(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    advance(ship, queued, intent->target);
    if (queued->phase >= BOARDING)
        return;
    uint32_t failure = vh_reason_not_to_reach(ship, intent->target, intent);
    if (failure)
        vh_fail_order(ship, failure);
    else if (is_too_slow(ship, intent->target) ||
             (queued->phase == NEAR && vh_is_due(ship, queued->retry_at)))
        vh_fail_order(ship, VH_REASON_CANNOT_MATCH);
}

/* The host's confirmation ends the order. Before that, it may already have repaired the target or
 * changed its side. */
void vh_execute_board(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *target = intent->target;
    if (queued->phase == ASKING) {
        uint32_t failure = vh_reason_of_answer(vh_ask(ship, VH_REQUEST_BOARD, target->id, 0));
        if (failure)
            vh_fail_order(ship, failure);
    } else if (vh_has_changed_sides(ship, target, queued)) {
        vh_fail_order(ship, VH_REASON_CHANGED_SIDES);
    } else if (target->flags & VH_IS_DISABLED) {
        come_alongside(ship, queued, intent);
    } else {
        queued->phase = DISABLING;
        disable(ship, queued, intent);
    }
    if (queued->phase != DISABLING)
        keep_beside(ship, queued, intent);
}
