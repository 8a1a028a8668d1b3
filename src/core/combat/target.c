/* Keeps or drops a ship's lock, whether an order named the target or the ship picked it. */
#include "core/combat/target.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/bait.h"
#include "core/combat/chase.h"
#include "core/combat/seek.h"
#include "core/combat/stalemate.h"
#include "core/combat/target_score.h"
#include "core/orders/orders.h"
#include "core/sense/attention.h"
#include "core/sense/sight.h"
#include "core/sense/surroundings.h"

void vh_lock(const vh_ship *ship, const vh_entity *target, vh_decision_record why)
{
    ship->mind->lock = target ? target->id : 0;
    ship->mind->news |= VH_NEWS_LOCK_CHANGED;
    vh_decide_anew(ship, VH_TOPIC_LOCK, why);
    if (!target)
        return;
    ship->mind->standby = VH_STANDBY_NONE;
    ship->memory->last_seen = target->position;
    if (ship->pilot) {
        ship->pilot->attention.target_at = ship->pilot->attention.loses_lock_at = 0;
        ship->pilot->teamwork.lured_for = 0;
    }
    vh_begin_chase(ship);
}

vh_yielding vh_lock_yields(const vh_ship *ship)
{
    const vh_entity *lock = vh_entity_in_play(ship->world, ship->mind->lock);
    if (!lock || !ship->mind->lock_is_own || !(lock->flags & VH_IS_SHIP) ||
        vh_is_capped_by_need(ship, lock))
        return VH_YIELDS_TO_NONE;
    return vh_yielding_on(ship, lock);
}

static inline bool is_ignored_small_craft(const vh_ship *ship, const vh_entity *lock)
{
    return vh_hunts_large_hulls(ship) && !(lock->flags & VH_IS_LARGE_HULL) &&
           !vh_turns_on_small_craft(ship);
}

static uint32_t reason_to_drop(const vh_ship *ship, const vh_entity *lock, double range)
{
    if (!vh_is_enemy(ship, lock))
        return VH_REASON_NO_LONGER_ENEMY;
    if (vh_spares(ship, lock))
        return lock->flags & VH_IS_DISABLED                 ? VH_REASON_LOCK_DISABLED
               : vh_weigh_by_versus(ship, lock).weight == 0 ? VH_REASON_IMMUNE
                                                            : VH_REASON_SPARED;
    if (!(lock->flags & VH_IS_SHIP) || (ship->mind->hunts_by_order && !vh_is_prey(ship, lock)))
        return VH_REASON_STOOD_DOWN;
    if (is_ignored_small_craft(ship, lock) && range > ship->settings->close_range)
        return VH_REASON_MOVED_AWAY;
    if (!vh_sees(ship, lock, range))
        return VH_REASON_LOST_SIGHT;
    if (ship->pilot && vh_is_shaken_off(ship, (vh_sighting){lock, range}))
        return VH_REASON_SHAKEN_OFF;
    return vh_reason_to_give_up(ship, (vh_sighting){lock, range});
}

/* Returns the lock if it holds. */
static const vh_entity *review(const vh_ship *ship, const vh_entity *lock)
{
    vh_memory *memory = ship->memory;
    double range = vh_range_to(ship, lock);
    uint32_t reason = reason_to_drop(ship, lock, range);
    if (reason == VH_REASON_NONE) {
        memory->last_seen = lock->position;
        if (ship->pilot && ship->settings->teamwork)
            vh_watch_for_bait(ship, (vh_sighting){lock, range});
        return lock;
    }
    if (reason == VH_REASON_LOST_SIGHT && !is_ignored_small_craft(ship, lock))
        vh_begin_search(ship, lock->id);
    vh_lock(ship, NULL, vh_because_of(reason, lock->id, range, ship->now - memory->progressed_at));
    return NULL;
}

/* A pilot's proposal waits until it has had a better target before it for its reaction time. */
static void seek_as_pilot(const vh_ship *ship, const vh_entity *lock)
{
    double *notices_at = &ship->pilot->attention.target_at;
    vh_seek(ship, lock);
    if (!(ship->mind->news & VH_NEWS_LOCK_PROPOSED))
        *notices_at = 0;
    else if (!vh_has_noticed(ship, notices_at))
        ship->mind->news &= ~(uint32_t)VH_NEWS_LOCK_PROPOSED;
}

/* With its target in reach, a ship looks for a better one only in every other scan. So does a pilot
 * that has many to weigh. */
static void seek_on_scan(const vh_ship *ship, const vh_entity *lock)
{
    bool is_busy = lock && (vh_range_to(ship, lock) <= ship->mind->arms.reach ||
                            (ship->pilot && vh_is_among_many_enemies(ship)));
    ship->mind->skips_seek = is_busy && !ship->mind->skips_seek;
    if (!ship->mind->skips_seek)
        (ship->pilot ? seek_as_pilot : vh_seek)(ship, lock);
}

/* For a ship that picks its own targets. */
static void hunt(const vh_ship *ship, const vh_entity *lock, vh_intent *intent)
{
    if (lock && vh_is_ramming_drone(ship) && !vh_would_ram(ship, lock)) {
        vh_lock(ship, NULL, vh_because(VH_REASON_STOOD_DOWN, lock->id));
        lock = NULL;
    }
    if (ship->scans) {
        lock = lock ? review(ship, lock) : NULL;
        seek_on_scan(ship, lock);
    } else if (ship->pilot && vh_notices_now(ship, ship->pilot->attention.target_at)) {
        seek_as_pilot(ship, lock);
    }
    if (lock) {
        intent->foe = lock;
        intent->engagement = is_ignored_small_craft(ship, lock) ? VH_ENGAGE_DETER : VH_ENGAGE_CHASE;
    }
}

/* For a ship whose order or reaction says what to lock, if anything. */
static void take_ordered_lock(const vh_ship *ship, const vh_entity *lock, const vh_intent *intent)
{
    const vh_entity *named = intent->lock_reason ? intent->foe : NULL;
    ship->mind->standby = VH_STANDBY_NONE;
    if (ship->pilot)
        ship->pilot->attention.target_at = 0;
    if (named && named != lock)
        vh_lock(ship, named,
                vh_because_of(intent->lock_reason, named->id, vh_range_to(ship, named), 0));
    else if (!named && lock)
        vh_lock(ship, NULL, vh_because(VH_REASON_STOOD_DOWN, lock->id));
}

void vh_choose_target(vh_ship *ship, vh_intent *intent)
{
    vh_mind *mind = ship->mind;
    const vh_entity *lock = vh_entity_in_play(ship->world, mind->lock);
    if (mind->lock && !lock) {
        vh_lock(ship, NULL, vh_because(VH_REASON_LOCK_GONE, mind->lock));
        ship->scans = true;
    }
    /* A lock left over from an order gets the patience of a new chase. */
    if (lock && intent->hunts && !mind->lock_is_own)
        vh_begin_chase(ship);
    /* The lock is counted again, since only a lock of its own may yield. */
    if (lock && intent->hunts != mind->lock_is_own)
        mind->news |= VH_NEWS_LOCK_CHANGED;
    mind->lock_is_own = intent->hunts;
    if (ship->pilot && ship->scans && ship->settings->finishing)
        vh_watch_for_stalemate(ship);
    if (intent->hunts)
        hunt(ship, lock, intent);
    else
        take_ordered_lock(ship, lock, intent);
}
