/* Holds back a pilot that would reach the enemy ahead of its wing, and leads a chaser that it
 * cannot turn on to a friend that can. Both are decided on scans. A pilot's wing is the armed
 * friends near it that have a target. */
#include "core/tactics/teamwork.h"

#include "core/combat/chasers.h"
#include "core/combat/stalemate.h"
#include "core/combat/target_score.h"
#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/tactics/wing_range.h"
#include "core/world/salvos.h"

/* A friend is of the wing within this many times the ship's reach. */
static const double WING_REACH = 4;

/* The ship keeps at least this share of its speed, and waits for no friend that is slower. */
static const double LEAST_PACE = 0.3;

/* From this many times its reach it is committed to the attack, and waits no more. */
static const double COMMITTED = 1.25;

/* A drag passes a friend at this share of the friend's reach. */
static const double PASS_AT = 0.3;

/* It lasts at most this many of the ship's reversal times, and the next one waits as long. */
static const double LONGEST_DRAG = 2;

/* A friend whose bearing is within this of the chaser's, as a cosine, lies the wrong way. */
static const double WRONG_WAY = 0;

/* A ship with under this share of its chaser's hit points, or of its turn rate, would lose by
 * turning to face it. */
static const double OUTMATCHED = 0.5;

static const vh_entity *wingman(const vh_ship *ship, uint32_t index)
{
    const vh_entity *other = vh_tracked_friend(ship, index);
    bool is_fighting = other && (other->flags & VH_IS_SHIP) &&
                       vh_record_of(ship->world, other)->counted_lock &&
                       vh_range_to(ship, other) <= WING_REACH * ship->mind->arms.reach;
    return is_fighting ? other : NULL;
}

static const vh_entity *nearest_wingman(const vh_ship *ship)
{
    const vh_entity *found = NULL;
    for (uint32_t i = 0; !found && i < ship->pilot->surroundings.friend_count; i++)
        found = wingman(ship, i);
    return found;
}

/* How far a ship has yet to fly to have the enemy in reach. */
static double way_to_go(const vh_ship *ship, const vh_entity *from, const vh_entity *enemy)
{
    return vh_gap_to(ship->world, from->position, enemy) - vh_longest_reach(ship, from);
}

/* The speed at which the ship meets the nearest enemy `wing_lead` before its average wingman does;
 * or 0 if it need not hold back. Once any of them is fighting or under fire, all hurry. */
static double pace_for_wing(const vh_ship *ship, double cruise)
{
    const vh_surroundings *near = &ship->pilot->surroundings;
    const vh_entity *enemy = near->enemy_count > 0 ? vh_tracked_enemy(ship, 0) : NULL;
    if (!enemy || vh_is_pressing(ship))
        return 0;
    vh_contact front = vh_contact_with(ship, enemy);
    double own_way = way_to_go(ship, ship->self, enemy);
    double oncoming = -vh_dot(enemy->velocity, front.direction);
    if (front.range < vh_max(COMMITTED * ship->mind->arms.reach, vh_longest_reach(ship, enemy)) ||
        oncoming < -LEAST_PACE * cruise)
        return 0;
    double seconds = 0, count = 0;
    for (uint32_t i = 0; i < near->friend_count; i++) {
        const vh_entity *other = wingman(ship, i);
        double speed = other ? vh_min(cruise, vh_handling_of(ship->world, other)->max_speed) : 0;
        if (speed < LEAST_PACE * cruise)
            continue;
        const vh_entity *lock =
            vh_entity_in_play(ship->world, vh_record_of(ship->world, other)->counted_lock);
        if (lock && way_to_go(ship, other, lock) <= 0 && speed == cruise)
            return 0;
        seconds += vh_ratio(vh_max(0, way_to_go(ship, other, enemy)), speed + vh_max(0, oncoming));
        count++;
    }
    seconds = vh_ratio(seconds, count) - ship->settings->wing_lead;
    double pace = seconds > 0 ? own_way / seconds - vh_max(0, oncoming) : cruise;
    return pace < cruise ? vh_max(pace, LEAST_PACE * cruise) : 0;
}

/* An inertial hull sheds only the speed that its thrusters can, so that it keeps facing the enemy.
 */
static void keep_with_wing(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    double pace = ship->pilot->teamwork.pace, limit = pace;
    if (!ship->handling->is_naval)
        limit = vh_max(pace, vh_length(ship->self->velocity) -
                                 2 * ship->handling->strafe * vh_response_time(ship));
    motion->cruise = vh_min(motion->cruise, limit);
    motion->velocity = vh_limit(motion->velocity, motion->cruise);
    vh_set_activity(ship, ship->choice->activity,
                    vh_because_of(VH_REASON_KEEPING_WITH_WING, foe->entity->id, pace, 0));
}

/* A naval hull has to turn as well as its chaser to fight it off. An inertial one swings round
 * without changing course, so it needs less. */
static bool should_face(const vh_ship *ship, const vh_entity *chaser)
{
    const vh_world *world = ship->world;
    double needed =
        (ship->handling->is_naval ? 1 : OUTMATCHED) * vh_handling_of(world, chaser)->turn_rate;
    return ship->handling->turn_rate >= needed &&
           vh_hit_points_of(world, ship->self) >= OUTMATCHED * vh_hit_points_of(world, chaser);
}

/* The nearest wingman that the ship can fly to without turning back into its chaser. */
static const vh_entity *find_helper(const vh_ship *ship, const vh_entity *chaser)
{
    vh_vec3 back = vh_contact_with(ship, chaser).direction;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = wingman(ship, i);
        if (other && vh_dot(vh_contact_with(ship, other).direction, back) < WRONG_WAY &&
            way_to_go(ship, other, chaser) <
                ship->handling->max_speed * LONGEST_DRAG * vh_reversal_time(ship))
            return other;
    }
    return NULL;
}

/* An enemy that only turns its guns after the ship cannot be led anywhere. */
static bool is_following(const vh_ship *ship, const vh_entity *chaser)
{
    if (!vh_is_chasing(ship, chaser, ship->self))
        return false;
    double coming = -vh_dot(chaser->velocity, vh_contact_with(ship, chaser).direction);
    return coming > LEAST_PACE * vh_length(ship->self->velocity);
}

static void plan_drag(const vh_ship *ship)
{
    vh_teamwork *state = &ship->pilot->teamwork;
    const vh_entity *chaser = vh_entity_in_play(ship->world, state->chaser);
    double longest = LONGEST_DRAG * vh_reversal_time(ship);
    if (chaser && !vh_is_due(ship, state->drag_until) && is_following(ship, chaser))
        return;
    if (state->chaser)
        state->drag_until = vh_min(state->drag_until, ship->now);
    state->chaser = state->helper = 0;
    if (state->drag_until > 0 && !vh_is_due(ship, state->drag_until + longest))
        return;
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        chaser = vh_tracked_enemy(ship, i);
        if (!chaser || !is_following(ship, chaser) || should_face(ship, chaser))
            continue;
        const vh_entity *helper = find_helper(ship, chaser);
        if (helper) {
            state->chaser = chaser->id;
            state->helper = helper->id;
            state->drag_until = ship->now + longest;
        }
        return;
    }
}

/* Heads for a point beside the friend, so that the chaser comes down its guns and the ship itself
 * is out of the line of fire. Past that point it holds its course, which shows the friend the
 * chaser's flank and then its tail. */
static bool drag(const vh_ship *ship, vh_motion *motion)
{
    const vh_teamwork *state = &ship->pilot->teamwork;
    const vh_entity *chaser = vh_entity_in_play(ship->world, state->chaser);
    const vh_entity *helper = vh_entity_in_play(ship->world, state->helper);
    if (!chaser || !helper)
        return false;
    vh_vec3 away =
        vh_unit_or(vh_sub(ship->self->position, chaser->position), ship->attitude->forward);
    vh_vec3 offset = vh_sub(helper->position, ship->self->position);
    vh_vec3 line = vh_unit_or(offset, away);
    vh_vec3 side = vh_unit_or(vh_across(away, line), vh_right_of(line));
    double beside = vh_extent(helper) + PASS_AT * vh_longest_reach(ship, helper);
    offset = vh_add_scaled(offset, side, beside);
    motion->arrives = motion->halts = false;
    motion->keeps_way = true;
    motion->facing = vh_dot(line, away) > 0 ? vh_unit_or(offset, away) : away;
    motion->goal = vh_add_scaled(ship->self->position, motion->facing, vh_length(offset));
    motion->velocity = vh_scale(motion->facing, motion->cruise);
    motion->slack = 0;
    vh_decision_record why = vh_because(VH_REASON_DRAGGING, chaser->id);
    why.other = helper->id;
    vh_set_activity(ship, VH_ACTIVITY_DRAG, why);
    return true;
}

/* A ship whose order names its foe goes for that one, whatever its wing does. */
bool vh_work_with_wing(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    vh_teamwork *state = &ship->pilot->teamwork;
    if (!intent->hunts || intent->engagement != VH_ENGAGE_CHASE || !ship->handling->can_move ||
        ship->choice->activity == VH_ACTIVITY_RAM || ship->choice->activity == VH_ACTIVITY_KITE) {
        state->pace = 0;
        state->chaser = state->helper = state->chasers = 0;
        return false;
    }
    if (vh_keep_wing_range(ship, foe, nearest_wingman(ship), &intent->motion)) {
        state->pace = 0;
        state->chaser = state->helper = 0;
        return true;
    }
    if (ship->scans) {
        state->pace = pace_for_wing(ship, intent->motion.cruise);
        /* A bomber is there for its strike, and leaves its chasers to its escort. */
        if (!vh_hunts_large_hulls(ship))
            plan_drag(ship);
    }
    if (!(state->chaser && drag(ship, &intent->motion)) && state->pace > 0)
        keep_with_wing(ship, foe, &intent->motion);
    return false;
}
