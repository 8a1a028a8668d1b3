/* Finds chasers by how they lie, as a player would, and picks one for a pilot that does not weigh
 * all its targets by concentration. */
#include "core/combat/chasers.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/target_score.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* A chaser's guns are within this many radians of its prey, which allows for lead and for lag. */
static const double AIM_MARGIN = 0.35;

/* It counts from this share of their distance beyond the reach of its guns. */
static const double NEARLY_IN_REACH = 0.25;

/* A pilot goes after a friend's chaser from this many times its own reach. */
static const double COVER_REACH = 2;

bool vh_is_chasing(const vh_ship *ship, const vh_entity *chaser, const vh_entity *chased)
{
    vh_vec3 offset = vh_sub(chased->position, chaser->position);
    return (chaser->flags & chased->flags & VH_IS_SHIP) &&
           !((chaser->flags | chased->flags) & VH_IS_LARGE_HULL) &&
           vh_dot(vh_attitude_of(ship->world, chased)->forward, offset) > 0 &&
           vh_dot(vh_attitude_of(ship->world, chaser)->forward, offset) > 0 &&
           vh_is_pointing_at(ship, chaser,
                             vh_add_scaled(chased->position, offset, -NEARLY_IN_REACH),
                             vh_half_width(chased), AIM_MARGIN);
}

const vh_entity *vh_friend_chased_by(const vh_ship *ship, const vh_entity *enemy)
{
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (other && vh_is_chasing(ship, enemy, other))
            return other;
    }
    return NULL;
}

static vh_decision_record because_it_chases(vh_sighting chaser, const vh_entity *chased)
{
    vh_decision_record why =
        vh_because_of(VH_REASON_FRIENDS_CHASER, chaser.entity->id, chaser.range, 0);
    why.other = chased->id;
    return why;
}

/* A pilot does not leave a target that it has in its sights, or prizes more. Nor does it leave a
 * weaker one that is near, whose shield would only refill. */
vh_decision_record vh_cover_friend(const vh_ship *ship, const vh_entity *lock)
{
    vh_decision_record why = vh_because(VH_REASON_NONE, 0);
    double least = COVER_REACH * ship->mind->arms.reach, most_hit_points = VH_ENDLESS;
    if (lock) {
        const vh_entity *chased = vh_friend_chased_by(ship, lock);
        if (chased)
            return because_it_chases((vh_sighting){lock, vh_range_to(ship, lock)}, chased);
        if (vh_is_pointing_at(ship, ship->self, lock->position, vh_half_width(lock), AIM_MARGIN))
            return why;
        if (vh_range_to(ship, lock) < least)
            most_hit_points = vh_hit_points_of(ship->world, lock);
        least = vh_target_score(ship, (vh_sighting){lock, least});
    }
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *other = vh_tracked_enemy(ship, i);
        const vh_entity *chased = other && other != lock ? vh_friend_chased_by(ship, other) : NULL;
        if (!chased || vh_hit_points_of(ship->world, other) > most_hit_points)
            continue;
        vh_sighting chaser = {other, vh_max(0, vh_range_to(ship, other))};
        double score = vh_target_score(ship, chaser);
        if (score < least && vh_may_take(ship, chaser)) {
            least = score;
            why = because_it_chases(chaser, chased);
        }
    }
    return why;
}
