/* Searches for a target and proposes a lock on it. A target is "open" while it has fewer attackers
 * than the cap allows, and "full" once it has that many. */
#include "core/combat/seek.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/bait.h"
#include "core/combat/chase.h"
#include "core/combat/chasers.h"
#include "core/combat/concentration.h"
#include "core/combat/stalemate.h"
#include "core/combat/standby.h"
#include "core/combat/target_score.h"
#include "core/orders/fight.h"
#include "core/orders/orders.h"
#include "core/sense/sight.h"
#include "core/sense/surroundings.h"
#include "core/world/locks.h"
#include "core/world/picture.h"
#include "core/world/priorities.h"

static uint32_t locks_on(const vh_ship *ship, const vh_entity *target)
{
    return vh_locks_on(ship->world, target->id, ship->self->faction);
}

static double cost_of_any(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)context;
    if (enemy.entity->id == ship->mind->lock || vh_is_given_up(ship, enemy))
        return VH_ENDLESS;
    return vh_target_score(ship, enemy);
}

static double cost_of_open(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    /* The first test is the cheaper, and settles most. */
    uint32_t faction = ship->self->faction;
    bool is_full =
        vh_is_full(ship->world, enemy.entity, faction, VH_YIELDS_TO_NONE) ||
        vh_is_full(ship->world, enemy.entity, faction, vh_yielding_on(ship, enemy.entity));
    return is_full ? VH_ENDLESS : cost_of_any(ship, enemy, context);
}

/* The number of locks on the enemy; the range only breaks a tie. */
static double cost_of_joining(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    if (cost_of_any(ship, enemy, context) == VH_ENDLESS)
        return VH_ENDLESS;
    return locks_on(ship, enemy.entity) + enemy.range / (enemy.range + vh_extent(ship->self));
}

static vh_sighting best_open(const vh_ship *ship, bool large, double reach)
{
    uint64_t categories = (uint64_t)vh_faction_bit(ship->self->faction)
                          << (large ? VH_CATEGORY_LARGE_OPEN : VH_CATEGORY_OPEN);
    return vh_find_enemy(ship, (vh_enemy_query){categories, reach, cost_of_open, NULL, true});
}

/* The best target, whether it is open or full. */
static vh_sighting best_of_all(const vh_ship *ship, bool large, double reach, vh_cost_fn *cost)
{
    uint64_t categories =
        vh_enemy_categories(ship, large ? VH_CATEGORY_LARGE_MEMBER : VH_CATEGORY_MEMBER);
    return vh_find_enemy(ship,
                         (vh_enemy_query){categories, reach, cost, NULL, cost == cost_of_any});
}

/* Asks for a lock. The serial step grants it if the target is still open by then. */
static void propose(const vh_ship *ship, vh_decision_record why)
{
    ship->memory->proposal = why;
    ship->mind->news |= VH_NEWS_LOCK_PROPOSED;
}

static void propose_first_lock(const vh_ship *ship, bool large, vh_sighting found)
{
    uint32_t reason = large ? VH_REASON_LARGE_HULL : VH_REASON_NEAREST;
    vh_decision_record why = vh_because_of(reason, found.entity->id, found.range, 0);
    vh_sighting passed = best_of_all(ship, large, found.range, cost_of_any);
    if (passed.entity && passed.range < found.range) {
        why.reason = VH_REASON_NEARER_IS_FULL;
        why.other = passed.entity->id;
        why.values[1] = (float)passed.range;
        why.values[2] = (float)locks_on(ship, passed.entity);
    }
    propose(ship, why);
}

static void seek_better(const vh_ship *ship, bool large, const vh_entity *lock)
{
    double range = vh_range_to(ship, lock);
    double to_beat = vh_range_to_beat(ship, vh_target_score(ship, (vh_sighting){lock, range}));
    if (to_beat <= 0)
        return;
    vh_sighting found = best_open(ship, large, to_beat);
    if (!found.entity || vh_target_score(ship, found) >= to_beat)
        return;
    bool is_nearer = found.range < vh_range_to_beat(ship, range);
    vh_decision_record why =
        vh_because_of(is_nearer ? VH_REASON_MUCH_NEARER : VH_REASON_BETTER_SHOT, found.entity->id,
                      found.range, range);
    why.other = lock->id;
    propose(ship, why);
}

void vh_begin_search(const vh_ship *ship, vh_id quarry)
{
    ship->mind->standby = VH_STANDBY_SEARCH;
    ship->memory->standby_target = quarry;
    ship->memory->search_until = ship->now + ship->settings->search_time;
}

/* A friend's lock says where the fight is, though a rock or the distance hides it. */
static void seek_friends_fight(const vh_ship *ship, bool large)
{
    /* A capital brings its turrets to the last few small craft, though it does not lock them. */
    if ((ship->self->flags & VH_IS_LARGE_HULL) && ship->mind->arms.has_secondaries &&
        ship->pilot->surroundings.enemy_count < VH_MOST_ENEMIES_TRACKED)
        large = false;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        vh_id lock = other ? vh_record_of(ship->world, other)->counted_lock : 0;
        const vh_entity *enemy = vh_entity_in_play(ship->world, lock);
        if (enemy && (enemy->flags & (large ? VH_IS_LARGE_HULL : VH_IS_SHIP)) &&
            vh_is_enemy(ship, enemy) &&
            cost_of_any(ship, (vh_sighting){enemy, vh_range_to(ship, enemy)}, NULL) < VH_ENDLESS) {
            vh_begin_search(ship, enemy->id);
            ship->memory->last_seen = enemy->position;
            return;
        }
    }
}

/* Every ship with shared sensors knows where its side last saw the enemy that it last lost. */
static bool seek_last_lost(const vh_ship *ship, bool large)
{
    const vh_picture *picture = vh_picture_of(ship->world, ship->self->faction);
    const vh_known_enemy *known =
        picture ? vh_known(ship->world, picture, picture->last_lost) : NULL;
    const vh_entity *enemy = known ? vh_entity_in_play(ship->world, known->enemy) : NULL;
    if (!enemy || known->spotter || !(enemy->flags & (large ? VH_IS_LARGE_HULL : VH_IS_SHIP)) ||
        vh_is_due(ship, known->time + ship->settings->search_time) || vh_spares(ship, enemy))
        return false;
    vh_begin_search(ship, enemy->id);
    ship->memory->last_seen = known->position;
    ship->memory->search_until = known->time + ship->settings->search_time;
    return true;
}

/* With no open target, the ship joins the least contested fight or waits in reserve. */
static void handle_all_full(const vh_ship *ship, bool large)
{
    bool joins = vh_joins_full_fights(ship);
    vh_sighting found = best_of_all(ship, large, VH_ENDLESS, joins ? cost_of_joining : cost_of_any);
    vh_memory *memory = ship->memory;
    if (found.entity && joins) {
        propose(ship, vh_because_of(VH_REASON_LEAST_CONTESTED, found.entity->id, found.range,
                                    locks_on(ship, found.entity)));
    } else if (found.entity) {
        const vh_entity *watched = vh_entity_in_play(ship->world, memory->standby_target);
        bool keeps_watch = ship->mind->standby == VH_STANDBY_RESERVE && watched &&
                           found.range >= vh_range_to_beat(ship, vh_range_to(ship, watched)) &&
                           vh_sees(ship, watched, vh_range_to(ship, watched));
        watched = keeps_watch ? watched : found.entity;
        ship->mind->standby = VH_STANDBY_RESERVE;
        memory->standby_target = watched->id;
        memory->last_seen = watched->position;
        if (vh_is_capped_by_need(ship, found.entity) && vh_may_take(ship, found))
            propose(ship, vh_because_of(VH_REASON_JOINING_IN, found.entity->id, found.range,
                                        locks_on(ship, found.entity)));
    } else if (ship->mind->standby == VH_STANDBY_RESERVE) {
        vh_begin_search(ship, memory->standby_target);
    } else if (ship->settings->shared_sensors && seek_last_lost(ship, large)) {
        return;
    } else if (ship->settings->finishing && ship->settings->search_time > 0) {
        seek_friends_fight(ship, large);
    }
}

static bool seek_close_craft(const vh_ship *ship)
{
    double close = ship->settings->close_range;
    vh_sighting found = best_open(ship, false, vh_turns_on_small_craft(ship) ? VH_ENDLESS : close);
    if (found.entity)
        propose(ship, vh_because_of(found.range > close ? VH_REASON_NEAREST : VH_REASON_CAME_CLOSE,
                                    found.entity->id, found.range, 0));
    return found.entity != NULL;
}

/* What a pilot's tactics make of its targets: a lock, which may be the present one, or no reason if
 * they leave the choice to the basic rules. For concentration the best by score joins the ships
 * that the pilot tracks, since it may be a large hull or a prize beyond them. */
static vh_decision_record choose_as_pilot(const vh_ship *ship, bool large, const vh_entity *lock)
{
    const vh_settings *settings = ship->settings;
    vh_decision_record why = vh_because(VH_REASON_NONE, 0);
    if (lock && settings->teamwork)
        why = vh_leave_bait(ship, lock);
    if (why.reason)
        return why;
    if (settings->concentration) {
        vh_sighting untracked = {0};
        if (!lock || !vh_tracks_best_target(ship, large))
            untracked = best_of_all(ship, large, VH_ENDLESS, cost_of_any);
        return vh_concentrate(ship, lock, untracked, large);
    }
    return settings->teamwork && !large ? vh_cover_friend(ship, lock) : why;
}

void vh_seek(const vh_ship *ship, const vh_entity *lock)
{
    bool large = vh_hunts_large_hulls(ship) || vh_is_ramming_drone(ship);
    if (ship->pilot && ship->mind->arms.has_mains) {
        vh_decision_record why = choose_as_pilot(ship, large, lock);
        if (why.reason && why.subject != ship->mind->lock)
            propose(ship, why);
        if (why.reason)
            return;
    }
    if (lock && (!large || (lock->flags & VH_IS_LARGE_HULL))) {
        seek_better(ship, large, lock);
        return;
    }
    vh_sighting found = best_open(ship, large, VH_ENDLESS);
    if (found.entity && vh_yields_to_front(ship, found))
        return;
    if (found.entity)
        propose_first_lock(ship, large, found);
    else if (lock)
        seek_better(ship, false, lock);
    else if (!vh_hunts_large_hulls(ship) || !seek_close_craft(ship))
        handle_all_full(ship, large);
}
