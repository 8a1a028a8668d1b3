/* Flies an inertial fighter level with its wing. Each matches its foe's velocity just inside its
 * own reach, so that none wades in alone and all can fire. One that is outgunned backs out of its
 * chasers' reach on its thrusters, and they then either follow it under the fire of the rest or
 * have to start again on a fresh shield. */
#include "core/tactics/wing_range.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/bearing.h"
#include "core/combat/danger_zones.h"
#include "core/combat/stalemate.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/sense/attention.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* All this applies within this many times the ship's reach. It takes that far to get under way
 * astern. */
static const double NEAR = 3;

/* The ship keeps to this share of its effective range at most. */
static const double WING_RANGE = 0.91;

/* It plans to brake on these shares of its thrusters, when closing and when opening the range. The
 * first is low because a foe that stops giving ground would leave the ship deep in front. */
static const double CLOSING_BRAKE = 0.3, OPENING_BRAKE = 0.75;

/* A small error of range is closed in this many of the helm's response times. */
static const double RANGE_RESPONSES = 6;

/* An enemy may be aiming at a ship whose bearing from its bow has at least this cosine. */
static const double AIM_CONE = 0.9;

/* It is no use backing away from guns that reach this many times as far as the ship's own. */
static const double OUTRANGED = 1.2;

/* A ship is outgunned by this many times its own firepower, or when it has this share of the hit
 * points of its average chaser. */
static const double OUTGUNNED = 1.5, HURT = 0.5;

/* It keeps at least this share of the speed at which its thrusters could hold a circle round its
 * foe, so that two wings wheel about each other and never park. */
static const double LEAST_WAY = 0.4;

/* It stalks bait at this share of its speed. It sets off to pounce when that would get it to the
 * second share of its reach, and keeps on while it would get to the third. */
static const double STALKING_SPEED = 0.25, POUNCE_TO = 0.65, POUNCE_AT_LEAST_TO = 0.85;

static double alignment(const vh_world *world, const vh_entity *enemy, const vh_entity *target)
{
    vh_vec3 bow = vh_attitude_of(world, enemy)->forward;
    return vh_dot(bow, vh_unit_or(vh_sub(target->position, enemy->position), bow));
}

/* Whether the enemy's bow points nearer to the ship than to any of its friends. */
static bool is_aiming_at(const vh_ship *ship, const vh_entity *enemy)
{
    double own = alignment(ship->world, enemy, ship->self);
    for (uint32_t i = 0; own >= AIM_CONE && i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (other && alignment(ship->world, enemy, other) > own)
            return false;
    }
    return own >= AIM_CONE;
}

/* Lists the chasers from which the ship backs away, if it is outgunned. */
static void count_chasers(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    vh_teamwork *state = &ship->pilot->teamwork;
    double reach = ship->mind->arms.main_reach, firepower = 0, hit_points = 0, count = 0;
    uint64_t chasers = 0;
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (!enemy || (enemy->flags & VH_IS_LARGE_HULL) ||
            vh_range_to(ship, enemy) > NEAR * reach || !is_aiming_at(ship, enemy) ||
            vh_longest_reach(ship, enemy) > OUTRANGED * reach)
            continue;
        chasers |= (uint64_t)1 << i;
        firepower += vh_full_firepower(ship, enemy);
        hit_points += vh_hit_points_of(world, enemy);
        count++;
    }
    bool is_hurt = ship->settings->falling_back &&
                   vh_hit_points_of(world, ship->self) * count < HURT * hit_points;
    bool is_outgunned = is_hurt || firepower > OUTGUNNED * vh_full_firepower(ship, ship->self);
    state->chasers = is_outgunned && !vh_is_pressing(ship) ? chasers : 0;
    if (!state->chasers)
        state->backs_away_at = 0;
}

/* The ship's speed along the line to the contact that brings it to `range`, and no further. */
static double speed_toward(const vh_ship *ship, const vh_contact *other, double range)
{
    double room = other->range - range;
    double braking = (room > 0 ? CLOSING_BRAKE : OPENING_BRAKE) * ship->handling->strafe;
    double closing =
        vh_speed_to_stop_in(fabs(room), braking, RANGE_RESPONSES * vh_response_time(ship));
    return vh_dot(other->entity->velocity, other->direction) + copysign(closing, room);
}

/* A shot that does not take up the ship's velocity has further to fly after a foe that draws away.
 */
static double range_to_keep(const vh_ship *ship, const vh_contact *foe)
{
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, vh_gun_to_aim(ship, foe))->def;
    double range = ship->pilot->dogfight.range * vh_min(WING_RANGE, ship->settings->dogfight_range);
    if (weapon->kind != VH_WEAPON_PROJECTILE || weapon->inherits_velocity)
        return range;
    double receding = vh_max(0, vh_dot(foe->entity->velocity, foe->direction));
    return range * vh_ratio(weapon->speed, weapon->speed + 2 * receding);
}

/* Whether the foe is bait that has stopped firing, and is out of reach. */
static bool is_to_be_stalked(const vh_ship *ship, const vh_contact *foe)
{
    return ship->now < ship->pilot->teamwork.bait_until &&
           foe->range > ship->mind->arms.main_reach &&
           vh_is_due(ship,
                     vh_record_of(ship->world, foe->entity)->fired_at + vh_quickest_kill(ship));
}

/* Bait that is as fast as the ship cannot be caught once it is under way. But it backs away on its
 * thrusters, so from a slow start the ship's main engine gains this much on it. */
static bool can_pounce(const vh_ship *ship, const vh_contact *foe, double top)
{
    const vh_handling *theirs = vh_handling_of(ship->world, foe->entity);
    if (theirs->max_speed < top || theirs->is_naval)
        return true;
    double own = vh_dot(ship->self->velocity, foe->direction);
    double their_lack = top - vh_dot(foe->entity->velocity, foe->direction), own_lack = top - own;
    double gain = vh_ratio(their_lack * their_lack, 2 * theirs->strafe) -
                  vh_ratio(own_lack * own_lack, 2 * vh_forward_thrust(ship->handling));
    double share = own < 2 * STALKING_SPEED * top ? POUNCE_TO : POUNCE_AT_LEAST_TO;
    return gain > foe->range - share * ship->mind->arms.main_reach;
}

static double closing_speed(const vh_ship *ship, const vh_contact *foe, double top)
{
    double range = range_to_keep(ship, foe);
    vh_set_activity(ship, VH_ACTIVITY_DOGFIGHT,
                    vh_because_of(VH_REASON_LEVEL_WITH_WING, foe->entity->id, range, 0));
    if (!is_to_be_stalked(ship, foe))
        return speed_toward(ship, foe, range);
    vh_set_activity(ship, VH_ACTIVITY_DOGFIGHT, vh_because(VH_REASON_STALKING, foe->entity->id));
    if (!can_pounce(ship, foe, top))
        return STALKING_SPEED * top;
    return vh_dot(foe->entity->velocity, foe->direction) +
           vh_speed_to_stop_in(foe->range, ship->handling->reverse, 0);
}

/* Takes from the velocity whatever would bring the ship within reach of a chaser. */
static vh_vec3 back_away(const vh_ship *ship, const vh_entity *wingman, vh_vec3 velocity)
{
    for (uint32_t i = ship->pilot->surroundings.enemy_count; i-- > 0;) {
        const vh_entity *enemy =
            ship->pilot->teamwork.chasers >> i & 1 ? vh_tracked_enemy(ship, i) : NULL;
        if (!enemy)
            continue;
        vh_contact chaser = vh_contact_with(ship, enemy);
        double range = ship->settings->drag_range * vh_longest_reach(ship, enemy);
        double excess = vh_dot(velocity, chaser.direction) - speed_toward(ship, &chaser, range);
        if (excess <= 0)
            continue;
        velocity = vh_add_scaled(velocity, chaser.direction, -excess);
        vh_decision_record why = vh_because(VH_REASON_DRAGGING, enemy->id);
        why.other = wingman->id;
        vh_set_activity(ship, VH_ACTIVITY_DRAG, why);
    }
    return velocity;
}

/* Makes up a slow velocity by circling, the way that the ship already drifts. Before it has opened
 * fire, that would only break up the wing. */
static vh_vec3 keep_way_on(const vh_ship *ship, const vh_contact *foe, vh_vec3 velocity, double top)
{
    double least =
        LEAST_WAY * vh_min(top, sqrt(ship->handling->strafe * ship->mind->arms.main_reach));
    if (vh_length_squared(velocity) >= least * least || is_to_be_stalked(ship, foe) ||
        vh_is_due(ship,
                  vh_record_of(ship->world, ship->self)->fired_at + ship->settings->deter_time))
        return velocity;
    double toward = vh_dot(velocity, foe->direction);
    vh_vec3 side =
        vh_unit_or(vh_across(ship->self->velocity, foe->direction), vh_right_of(foe->direction));
    return vh_add_scaled(vh_scale(foe->direction, toward), side,
                         sqrt(vh_max(0, least * least - toward * toward)));
}

static bool is_suited(const vh_ship *ship, const vh_contact *foe)
{
    return ship->settings->drag_range > 0 && ship->choice->activity == VH_ACTIVITY_DOGFIGHT &&
           vh_has_ample_thrusters(ship->handling) &&
           foe->range <= NEAR * ship->mind->arms.main_reach &&
           ship->pilot->dogfight.foe_reach <= OUTRANGED * ship->mind->arms.main_reach &&
           vh_needs_hull(ship->world, vh_gun_to_aim(ship, foe));
}

/* A lone ship is left to its style, until a stalemate has it stalk its foe. */
bool vh_keep_wing_range(const vh_ship *ship, const vh_contact *foe, const vh_entity *wingman,
                        vh_motion *motion)
{
    vh_teamwork *state = &ship->pilot->teamwork;
    if (!(wingman || vh_is_pressing(ship)) || !is_suited(ship, foe)) {
        state->chasers = 0;
        state->backs_away_at = 0;
        return false;
    }
    if (ship->scans)
        count_chasers(ship);
    double top = motion->cruise, toward = vh_clamp(closing_speed(ship, foe, top), -top, top);
    vh_vec3 aside = vh_across(foe->entity->velocity, foe->direction);
    vh_vec3 velocity =
        vh_add_scaled(vh_limit(aside, sqrt(top * top - toward * toward)), foe->direction, toward);
    if (wingman && state->chasers && vh_has_noticed(ship, &state->backs_away_at))
        velocity = back_away(ship, wingman, velocity);
    vh_bring_to_bear(ship, foe, motion);
    motion->velocity = vh_limit(keep_way_on(ship, foe, velocity, top), top);
    motion->arrives = motion->halts = false;
    motion->slack = VH_ENDLESS;
    return true;
}
