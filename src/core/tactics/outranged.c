/* A ship that is hit from beyond its own reach closes at full speed. If that gains nothing, it
 * takes cover or else turns away, so that the enemy has to come after it, and then tries again.
 * This file also keeps a ship that kites from being ambushed behind that cover. */
#include "core/tactics/outranged.h"

#include "core/combat/danger_zones.h"
#include "core/combat/stalemate.h"
#include "core/flight/corner.h"
#include "core/sense/firepower.h"
#include "core/sense/places.h"
#include "core/sense/sight.h"

/* A chase gains if it closes at this share of the ship's speed. It is judged over this many times
 * the time that the ship takes to get going. */
static const double LEAST_GAIN = 0.05, CHASE_PATIENCE = 3;

/* An obstacle gives cover if it is this many times as wide as the ship is long. The ship keeps that
 * many of its own extents behind it. */
static const double LEAST_COVER = 2, COVER_GAP = 4;

/* It goes to cover that is at most this many seconds away, beyond the time to get going. */
static const double COVER_SECONDS = 10;

/* It turns on an enemy that strays within this many times its reach. */
static const double LUNGE_REACHES = 1.1;

/* A ship that kites flies on without its pursuer in sight for this many times its getaway time. */
static const double BLIND_PATIENCE = 3;

/* The error of velocity that it does not bother to correct, as a share of its speed. */
static const double CHARGE_SLACK = 0.1;

/* The enemy that has lately hit the ship with guns that outrange its own; or null. */
static const vh_entity *long_range_attacker(const vh_ship *ship)
{
    const vh_entity *enemy = vh_entity_in_play(ship->world, ship->memory->attacker);
    if (!enemy || vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time) ||
        !vh_is_due(ship, ship->pilot->attention.attacker_at))
        return NULL;
    vh_danger_zone zone = vh_danger_zone_of(ship, enemy);
    double reach = ship->mind->arms.main_reach;
    return zone.enemy.range > reach &&
                   vh_outranges(zone.reach + vh_extent(ship->self), reach + vh_half_width(enemy))
               ? enemy
               : NULL;
}

static void judge_chase_from(const vh_ship *ship, double range, double speed)
{
    vh_outranged *state = &ship->pilot->outranged;
    double patience = CHASE_PATIENCE * vh_getaway_time(ship, speed);
    state->best_range = range - LEAST_GAIN * speed * patience;
    state->until = ship->now + patience;
}

static bool gives_cover(const vh_ship *ship, const vh_entity *object)
{
    return vh_extent(object) >= LEAST_COVER * vh_extent(ship->self);
}

static void give_up_chase(const vh_ship *ship, double speed)
{
    vh_outranged *state = &ship->pilot->outranged;
    double reach = speed * (COVER_SECONDS + vh_getaway_time(ship, speed));
    const vh_entity *cover = vh_nearest_in_category(ship, VH_CATEGORY_OPAQUE, reach, gives_cover);
    state->cover = cover ? cover->id : 0;
    state->answer = cover ? VH_OUTRANGED_HIDES : VH_OUTRANGED_REFUSES;
    state->until = ship->now + ship->settings->give_up_time;
}

static void review_chase(const vh_ship *ship, const vh_intent *intent, double speed)
{
    vh_outranged *state = &ship->pilot->outranged;
    const vh_entity *enemy = long_range_attacker(ship);
    bool is_new = !vh_entity_in_play(ship->world, state->enemy);
    if (!enemy || (intent->foe && vh_range_to(ship, intent->foe) <= ship->mind->arms.main_reach)) {
        state->enemy = 0;
        return;
    }
    vh_danger_zone chased = vh_danger_zone_of(ship, intent->foe ? intent->foe : enemy);
    state->enemy = enemy->id;
    if (is_new || chased.enemy.range < state->best_range || vh_outruns(ship, &chased) ||
        vh_is_named_by_order(ship, chased.enemy.entity))
        judge_chase_from(ship, chased.enemy.range, speed);
    else if (vh_is_due(ship, state->until) && !vh_is_pressing(ship))
        give_up_chase(ship, speed);
}

static bool is_worth_another_try(const vh_ship *ship, const vh_intent *intent)
{
    const vh_outranged *state = &ship->pilot->outranged;
    return vh_is_due(ship, state->until) || vh_is_pressing(ship) ||
           !vh_entity_in_play(ship->world, state->enemy) ||
           (state->answer == VH_OUTRANGED_HIDES && !vh_entity_in_play(ship->world, state->cover)) ||
           (intent->foe &&
            (vh_is_named_by_order(ship, intent->foe) ||
             vh_range_to(ship, intent->foe) < LUNGE_REACHES * ship->mind->arms.main_reach));
}

/* Leaves the last stretch to the ship's style, which knows how it wants to arrive. */
static bool charge(const vh_ship *ship, const vh_contact *enemy, vh_motion *motion)
{
    double speed = motion->cruise, closing = vh_max(0, enemy->closing);
    double stopping = closing * vh_longest_stop(ship, closing, ship->settings->braking_share);
    if (enemy->range <= ship->mind->arms.main_reach + stopping)
        return false;
    vh_vec3 offset = vh_scale(enemy->direction, enemy->distance);
    double seconds = vh_intercept_time(offset, enemy->entity->velocity, speed);
    offset = vh_add_scaled(offset, enemy->entity->velocity,
                           vh_clamp(seconds, 0, enemy->distance / speed));
    vh_vec3 heading = vh_unit_or(offset, enemy->direction);
    vh_take_up_velocity(ship, vh_scale(heading, speed), CHARGE_SLACK * speed, motion);
    motion->goal = enemy->entity->position;
    motion->facing = heading;
    return true;
}

static void hide(const vh_ship *ship, const vh_contact *enemy, const vh_entity *cover,
                 vh_motion *motion)
{
    vh_vec3 lee = vh_unit_or(vh_sub(cover->position, enemy->entity->position), enemy->direction);
    double gap = COVER_GAP * vh_extent(ship->self);
    *motion = (vh_motion){.arrives = true,
                          .goal = vh_place_beside(ship->world, cover, lee, gap),
                          .velocity = cover->velocity,
                          .tolerance = vh_extent(ship->self),
                          .cruise = motion->cruise};
}

static void fly(const vh_ship *ship, const vh_entity *attacker, vh_intent *intent)
{
    const vh_outranged *state = &ship->pilot->outranged;
    const vh_entity *cover = vh_entity_in_play(ship->world, state->cover);
    vh_contact enemy = vh_contact_with(ship, attacker);
    vh_motion *motion = &intent->motion;
    motion->cruise = vh_min(motion->cruise, vh_useful_speed(ship, attacker));
    vh_decision_record why = vh_because(VH_REASON_REFUSING_CHASE, attacker->id);
    if (state->answer == VH_OUTRANGED_CLOSES) {
        if (attacker != intent->foe || !charge(ship, &enemy, motion))
            return;
        why = vh_because_of(VH_REASON_CLOSING_IN, attacker->id, ship->mind->arms.main_reach,
                            vh_longest_reach(ship, attacker));
        vh_set_activity(ship, VH_ACTIVITY_HEAD_ON, why);
        return;
    }
    if (cover) {
        hide(ship, &enemy, cover, motion);
        why.reason = VH_REASON_TAKING_COVER;
        why.other = cover->id;
    } else {
        vh_danger_zone zone = vh_danger_zone_of(ship, attacker);
        bool is_clear = enemy.distance > vh_safe_distance(ship, &zone, motion->cruise);
        vh_take_up_velocity(ship, vh_scale(enemy.direction, is_clear ? 0 : -motion->cruise),
                            CHARGE_SLACK * motion->cruise, motion);
    }
    vh_set_activity(ship, cover ? VH_ACTIVITY_SHELTER : VH_ACTIVITY_STAND_OFF, why);
}

/* A ship that kites does not turn back to look for a pursuer that an obstacle has just hidden. */
static void kite_on_blind(const vh_ship *ship, vh_intent *intent)
{
    const vh_kiting *kiting = &ship->pilot->kiting;
    double speed = vh_length(kiting->velocity);
    double lost_at = ship->memory->search_until - ship->settings->search_time;
    if (kiting->foe_reach == 0 || kiting->foe != ship->memory->standby_target ||
        vh_is_due(ship, lost_at + BLIND_PATIENCE * vh_getaway_time(ship, speed)) ||
        !ship->settings->kiting || !vh_may_manoeuvre(ship, intent))
        return;
    vh_take_up_velocity(ship, kiting->velocity, CHARGE_SLACK * speed, &intent->motion);
    vh_set_activity(ship, VH_ACTIVITY_KITE,
                    vh_because_of(VH_REASON_KITING, kiting->foe, ship->mind->arms.main_reach,
                                  kiting->foe_reach));
}

void vh_answer_longer_guns(const vh_ship *ship, vh_intent *intent)
{
    if (!intent->foe && ship->mind->standby == VH_STANDBY_SEARCH)
        kite_on_blind(ship, intent);
    vh_outranged *state = &ship->pilot->outranged;
    if (!state->enemy && !ship->scans)
        return;
    bool has_given_up = state->enemy && state->answer != VH_OUTRANGED_CLOSES;
    if (!ship->settings->kiting || !vh_may_manoeuvre(ship, intent) ||
        (has_given_up && ship->scans && is_worth_another_try(ship, intent))) {
        *state = (vh_outranged){0};
        return;
    }
    if (ship->scans && !has_given_up)
        review_chase(ship, intent, vh_useful_speed(ship, intent->foe));
    const vh_entity *attacker = vh_entity_in_play(ship->world, state->enemy);
    if (attacker)
        fly(ship, attacker, intent);
}
