/* Picks the enemy whose loss soonest cuts the damage coming in. A target's worth is its firepower
 * over the time to reach, turn to and destroy it. Friends that have locked it shorten that time,
 * which is all that draws a wing onto one target: nobody gives orders. */
#include "core/combat/concentration.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/chase.h"
#include "core/combat/chasers.h"
#include "core/combat/target_score.h"
#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/frame.h"
#include "core/world/salvos.h"

/* A second in which the guns are silent counts as this many of shooting. Damage that is never done
 * delays every later kill, and damage to the second-best target delays only the first. */
static const double SILENCE_COST = 3;

/* An enemy counts as having at least this share of the ship's own firepower, so that unarmed ones
 * are ranked too. */
static const double LEAST_THREAT = 0.02;

/* However fast a shield refills, this share of the fire counts, for the same reason. */
static const double LEAST_EFFECT = 0.05;

/* And the ship counts as closing at this share of its speed at least, since a runner may turn. */
static const double LEAST_CLOSING = 0.05;

/* An enemy with this many times the ship's reach is taken to run once it is chased. */
static const double OUTRANGES = 1.5;

/* A target that will be destroyed before the ship can fire keeps this share of its worth, since the
 * shots may miss. */
static const double OVERKILL_WORTH = 0.05;

/* A friend of the ship's own kind that has locked another class of ship counts for this share of
 * its fire, as it may follow. Otherwise nobody would be the first to leave a poor target that all
 * have locked. It has to be within this many times the ship's reach. */
static const double MAY_FOLLOW = 0.3, FOLLOWS_WITHIN = 3;

/* A friend's chaser counts as this many times the threat: it is hitting, and not being hit. */
static const double CHASER_THREAT = 1.5;

/* The ship itself, or a friend that has a lock. */
typedef struct shooter {
    const vh_entity *entity;
    vh_id lock;
    double firepower, reach;
    bool may_follow;
} shooter;

typedef struct wing {
    shooter self, friends[VH_MOST_FRIENDS_TRACKED];
    uint32_t friend_count;
} wing;

typedef struct appraisal {
    vh_sighting target;
    double worth, seconds;
    const vh_entity *chased; /* the friend that it is chasing; or null */
} appraisal;

/* Other ships of one class have the same guns, so `last` often has the answer. */
static shooter shooter_of(const vh_ship *ship, const vh_entity *entity, const shooter *last)
{
    bool is_known = last && last->entity->ship_class == entity->ship_class &&
                    !((last->entity->flags ^ entity->flags) & (VH_THINKS | VH_IS_DISABLED));
    bool is_alike = !((entity->flags ^ ship->self->flags) & VH_IS_LARGE_HULL);
    return (shooter){entity, vh_record_of(ship->world, entity)->counted_lock,
                     is_known ? last->firepower : vh_full_firepower(ship, entity),
                     is_known ? last->reach : vh_longest_reach(ship, entity),
                     is_alike &&
                         vh_range_to(ship, entity) <= FOLLOWS_WITHIN * ship->mind->arms.reach};
}

static void muster_wing(const vh_ship *ship, wing *side)
{
    side->self = shooter_of(ship, ship->self, NULL);
    const shooter *last = NULL;
    side->friend_count = 0;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (!other || !(other->flags & VH_IS_SHIP) ||
            !vh_record_of(ship->world, other)->counted_lock)
            continue;
        side->friends[side->friend_count] = shooter_of(ship, other, last);
        last = &side->friends[side->friend_count++];
    }
}

static double time_to_reach(const vh_ship *ship, const shooter *gunner, const vh_entity *target)
{
    const vh_world *world = ship->world;
    const vh_entity *from = gunner->entity;
    double gap = vh_gap_to(world, from->position, target) - gunner->reach;
    if (gap <= 0)
        return 0;
    vh_vec3 line = vh_unit_or(vh_sub(target->position, from->position), VH_ZERO);
    const vh_handling *handling = vh_handling_of(world, from);
    double opening = vh_dot(target->velocity, line);
    if (!(from->flags & VH_IS_SHIP) || !handling->can_move)
        return vh_ratio(gap, vh_max(0, -opening));
    if (vh_longest_reach(ship, target) > OUTRANGES * gunner->reach)
        opening = vh_handling_of(world, target)->max_speed;
    /* A hull with no top speed gets as fast as the distance lets it. */
    double gained = sqrt(gap * vh_forward_thrust(handling) / 2);
    double speed = vh_min(handling->max_speed, vh_max(0, vh_dot(from->velocity, line)) + gained);
    return vh_ratio(gap, vh_max(speed - opening, LEAST_CLOSING * speed));
}

/* `gun` is a hardpoint's index plus one, and `line` is in the ship frame. */
static double angle_outside_arc(const vh_ship *ship, uint32_t gun, vh_vec3 line)
{
    if (!gun)
        return VH_PI;
    const vh_hardpoint *hardpoint = &ship->hardpoints[gun - 1];
    return vh_max(0, vh_rough_angle(vh_clamp(vh_dot(hardpoint->axis, line), -1, 1)) -
                         vh_radians(hardpoint->def.arc / 2));
}

static double time_to_bear(const vh_ship *ship, const vh_entity *target)
{
    const vh_arms *arms = &ship->mind->arms;
    vh_vec3 offset = vh_sub(target->position, ship->self->position);
    vh_vec3 line = vh_into_ship_frame(ship->attitude, vh_unit_or(offset, ship->attitude->forward));
    double angle = angle_outside_arc(ship, arms->aiming_gun, line);
    angle = vh_min(angle, angle_outside_arc(ship, arms->flank_guns[VH_SIDE_PORT], line));
    angle = vh_min(angle, angle_outside_arc(ship, arms->flank_guns[VH_SIDE_STARBOARD], line));
    return vh_turn_time(ship, angle);
}

static double net_firepower(const vh_world *world, const vh_entity *target, double firepower)
{
    return vh_max(firepower - world->classes.at[target->ship_class].def.shield_regen,
                  LEAST_EFFECT * firepower);
}

/* The seconds of fire that the target will last once the ship joins in, after `wait`; 0 if it will
 * be gone by then. A friend helps only if it gets there while the target lasts, and counts for no
 * more than the ship does: a fighter adds little to what heavy guns have in hand. */
static double time_to_destroy(const vh_ship *ship, const wing *side, const vh_entity *target,
                              double wait)
{
    const vh_world *world = ship->world;
    double left = vh_hit_points_of(world, target), firepower = side->self.firepower, late = 0;
    if (world->salvos.count > 0)
        left -= vh_damage_in_flight(world, target->id, ship->self->faction);
    double alone = vh_ratio(left, net_firepower(world, target, firepower));
    for (uint32_t i = 0; i < side->friend_count; i++) {
        const shooter *other = &side->friends[i];
        double help = vh_min(other->firepower, side->self.firepower);
        if (other->lock != target->id) {
            const vh_entity *lock = vh_entity_in_play(world, other->lock);
            if (other->may_follow && lock && lock->ship_class != target->ship_class)
                firepower += MAY_FOLLOW * help;
            continue;
        }
        double lag = time_to_reach(ship, other, target) - wait;
        if (lag >= alone)
            continue;
        firepower += help;
        left += other->firepower * vh_min(0, lag);
        late += help * vh_max(0, lag);
    }
    if (left <= 0)
        return 0;
    return vh_min(alone, vh_ratio(left + late, net_firepower(world, target, firepower)));
}

/* A target that cannot be worth more than `to_beat` is given no worth. */
static appraisal appraise(const vh_ship *ship, const wing *side, vh_sighting enemy, double to_beat)
{
    const vh_entity *target = enemy.entity;
    double stretch = vh_target_score(ship, (vh_sighting){target, 1});
    if (stretch >= VH_ENDLESS)
        return (appraisal){.target = enemy};
    double wait = time_to_reach(ship, &side->self, target) + time_to_bear(ship, target);
    double lasts = time_to_destroy(ship, side, target, wait);
    double threat = vh_max(vh_full_firepower(ship, target), LEAST_THREAT * side->self.firepower);
    double cost = stretch * (SILENCE_COST * wait + lasts + vh_quickest_kill(ship));
    double worth = vh_ratio(threat, cost) * (lasts > 0 ? 1 : OVERKILL_WORTH);
    if (CHASER_THREAT * worth <= to_beat)
        return (appraisal){.target = enemy};
    const vh_entity *chased = ship->settings->teamwork ? vh_friend_chased_by(ship, target) : NULL;
    return (appraisal){enemy, worth * (chased ? CHASER_THREAT : 1), wait + lasts, chased};
}

static vh_sighting sighting_of(const vh_ship *ship, const vh_entity *entity)
{
    return (vh_sighting){entity, vh_max(0, vh_range_to(ship, entity))};
}

/* No score is under its range. So an enemy that scores no more than the range of the last tracked
 * one beats all that are beyond. */
bool vh_tracks_best_target(const vh_ship *ship, bool large)
{
    uint32_t count = ship->pilot->surroundings.enemy_count;
    const vh_entity *last = count > 0 ? vh_tracked_enemy(ship, count - 1) : NULL;
    if (!last)
        return false;
    double farthest = sighting_of(ship, last).range;
    for (uint32_t i = 0; i < count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (!enemy || enemy->id == ship->mind->lock ||
            (large && !(enemy->flags & VH_IS_LARGE_HULL)))
            continue;
        vh_sighting seen = sighting_of(ship, enemy);
        if (vh_target_score(ship, seen) <= farthest && !vh_is_given_up(ship, seen))
            return true;
    }
    return false;
}

vh_decision_record vh_concentrate(const vh_ship *ship, const vh_entity *lock, vh_sighting nearest,
                                  bool large)
{
    uint32_t kind = large ? VH_IS_LARGE_HULL : VH_IS_SHIP;
    wing side;
    muster_wing(ship, &side);
    appraisal best = {0};
    if (lock && (lock->flags & kind)) {
        best = appraise(ship, &side, sighting_of(ship, lock), 0);
        best.worth *= ship->settings->sticky_locks ? 1 + ship->settings->switch_margin : 1;
    }
    uint32_t count = ship->pilot->surroundings.enemy_count;
    for (uint32_t i = 0; i <= count; i++) {
        const vh_entity *enemy = i < count ? vh_tracked_enemy(ship, i) : nearest.entity;
        if (!enemy || enemy == lock || !(enemy->flags & kind) ||
            (i < count && enemy == nearest.entity))
            continue;
        appraisal other = appraise(ship, &side, sighting_of(ship, enemy), best.worth);
        if (other.worth > best.worth && vh_may_take(ship, other.target))
            best = other;
    }
    if (!best.target.entity || best.worth <= 0)
        return vh_because(VH_REASON_NONE, 0);
    vh_decision_record why =
        vh_because_of(best.chased ? VH_REASON_FRIENDS_CHASER : VH_REASON_SOONEST_KILL,
                      best.target.entity->id, best.target.range, best.seconds);
    why.other = best.chased ? best.chased->id : 0;
    return why;
}
