/* Drops a target that keeps out of reach for one that is shooting. */
#include "core/combat/bait.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/target_score.h"
#include "core/flight/handling.h"
#include "core/sense/contact.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"

/* Times here are counted in the ship's own vh_reversal_time(). A target is being caught if it will
 * be in reach within the first, and a pilot that has been lured stays wary for the second. */
static const double CATCH_WITHIN = 1, WARY_FOR = 3;

/* An enemy counts as shooting for this many reloads of its slowest gun after a shot. */
static const double SHOOTING_RELOADS = 2;

/* It must be this many times nearer than the bait, unless it is in reach. */
static const double MUCH_NEARER = 1.2;

void vh_watch_for_bait(const vh_ship *ship, vh_sighting lock)
{
    double *lured_for = &ship->pilot->teamwork.lured_for;
    double gap = lock.range - ship->mind->arms.reach;
    vh_contact contact = vh_contact_with(ship, lock.entity);
    bool gives_ground = vh_dot(lock.entity->velocity, contact.direction) > 0;
    if (gap <= 0)
        *lured_for = 0;
    else if (gives_ground && contact.closing * CATCH_WITHIN * vh_reversal_time(ship) < gap)
        *lured_for += vh_max(ship->settings->scan_interval, ship->dt);
}

static bool is_shooting(const vh_ship *ship, const vh_entity *enemy)
{
    vh_battery guns = vh_battery_of(ship, enemy);
    double reload = 0;
    for (uint32_t i = 0; i < guns.count; i++)
        reload = vh_max(reload, vh_weapon_of(ship->world, &guns.hardpoints[i])->def.reload);
    return ship->now - vh_record_of(ship->world, enemy)->fired_at <=
           SHOOTING_RELOADS * reload + ship->settings->scan_interval;
}

vh_decision_record vh_leave_bait(const vh_ship *ship, const vh_entity *lock)
{
    vh_teamwork *state = &ship->pilot->teamwork;
    vh_decision_record why = vh_because(VH_REASON_NONE, 0);
    if (state->lured_for <= ship->settings->bait_patience)
        return why;
    if (vh_is_due(ship, state->bait_until))
        state->bait = 0;
    state->bait_until = ship->now + WARY_FOR * vh_reversal_time(ship);
    vh_sighting bait = {lock, vh_range_to(ship, lock)};
    double least = vh_target_score(
        ship, (vh_sighting){lock, vh_max(ship->mind->arms.reach, bait.range / MUCH_NEARER)});
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *other = vh_tracked_enemy(ship, i);
        if (!other || other == lock || !is_shooting(ship, other) ||
            (vh_hunts_large_hulls(ship) && !(other->flags & VH_IS_LARGE_HULL)))
            continue;
        vh_sighting shooter = {other, vh_max(0, vh_range_to(ship, other))};
        double score = vh_target_score(ship, shooter);
        if (score >= least || !vh_may_take(ship, shooter))
            continue;
        least = score;
        why = vh_because_of(VH_REASON_IGNORING_BAIT, other->id, shooter.range, 0);
        why.other = state->bait = lock->id;
    }
    return why;
}
