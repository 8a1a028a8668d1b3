/* A naval hull goes where its bow points, so it fights for the foe's tail. It cuts the foe off in
 * lead pursuit, fires in pure pursuit, and goes round a slower turner's guns in lag pursuit. When
 * tailed it breaks, and scissors. It extends after a pass, and from a foe that out-turns it. */
#include "core/combat/dogfight_naval.h"

#include "core/combat/bearing.h"
#include "core/combat/dogfight_defence.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* It fires from this share of its effective range, so that a foe does not slip out of reach. */
static const double FIRING_RANGE = 0.8;

/* The least speed of a pilot who makes no effort, and of one who makes every effort, as shares of
 * the fighting speed. The slower it flies, the longer each pass lasts. */
static const double LAZY_SPEED = 0.75, KEEN_SPEED = 0.25;

/* A hull that turns slowly has to swerve early, so it passes more slowly still: for it they are
 * shares of the speed at which its turning radius is this share of its reach. */
static const double PASS_TURN = 0.5;

/* The least speed falls to this share as the fight drags on. */
static const double IMPATIENT_SPEED = 0.45;

/* Before a still slower foe, it flies this many times the foe's speed, and this share of its
 * least. Both let two such pilots gather way again. */
static const double MOST_OVERTAKE = 1.3, CRAWL = 0.03;

/* Without anticipation it keeps this share of its least speed. */
static const double SLOW_PASS = 0.45;

/* A pass that is to destroy the foe ends at this many times the passing distance, and allows this
 * many times as long as perfect shooting takes. */
static const double PASS_ENDS_AT = 2, PASS_MARGIN = 1.2;

/* It steers away from friends within this share of its range. While it fires, it spares only this
 * share of half its gun's arc for that. */
static const double SPREAD = 0.45, ARC_FOR_SPREADING = 0.6;

/* Two ships that meet dead ahead both pass to starboard, by this share of their closing speed. */
static const double STARBOARD_BIAS = 0.04;

/* It has its guns on when the cosine of the foe's bearing is over this. */
static const double GUNS_ON = 0.95;

/* It keeps its turning radius under this share of the distance to the foe, or it would circle the
 * foe and never point at it. */
static const double TURN_ROOM = 0.3;

/* Lead pursuit takes this share of the full lead. Two ships that both took all of it would fly side
 * by side. */
static const double LEAD_SHARE = 0.5;

/* One ship out-turns another with this many times its turn rate, and outruns it with this many
 * times its top speed. */
static const double OUT_TURNS = 1.4, OUTRUNS = 1.1;

/* It passes at this many times the distance at which the hulls would touch, and swerves through
 * about this many radians to do so. */
static const double PASSING_ROOM = 2, SWERVE_ANGLE = 0.5;

/* After a pass, a pilot who makes no effort extends to this share of its range, and one who makes
 * every effort to the second, give or take the third. */
static const double LAZY_EXTENSION = 1.6, KEEN_EXTENSION = 0.6, EXTENSION_VARIETY = 0.25;

/* The better turner needs only this many times its passing distance, and slows as it gets there. */
static const double SHORT_EXTENSION = 4;

/* It extends to this many of the foe's reaches to escape. */
static const double ESCAPE = 1.5;

/* It gives up an extension or a lag pursuit after this many half turns, each with a second to
 * spare. */
static const double LONGEST_MOVE = 2.5;

/* It gives a turning fight about this many half turns. */
static const double PATIENCE = 1.8;

/* Lag pursuit circles at this many turning radii, and spirals in at up to this tangent. It ends
 * when the cosine of the ship's bearing from the foe's bow is under the third number. */
static const double LAG_RADII = 1.1, STEEPEST_SPIRAL = 2, ON_THE_TAIL = -0.4;

/* An attacker will overshoot if it would get to the ship within this many seconds. */
static const double OVERSHOOT_TIME = 1.5;

/* The attacker has crossed to the other side once it is this sine off the ship's wake. */
static const double CROSSED = 0.25;

/* A foe's handling; a station has none. */
static const vh_handling *handling_of(const vh_ship *ship, const vh_entity *foe)
{
    static const vh_handling FIXED = {0};
    return foe->flags & VH_IS_SHIP ? vh_handling_of(ship->world, foe) : &FIXED;
}

static double turn_rate(const vh_ship *ship)
{
    return vh_dogfight_effort(ship) * ship->handling->turn_rate;
}

static bool out_turns(const vh_ship *ship, const vh_entity *foe)
{
    return turn_rate(ship) >= OUT_TURNS * handling_of(ship, foe)->turn_rate;
}

/* No faster than lets the ship turn, and stop, within its range. */
static double fighting_speed(const vh_ship *ship, const vh_motion *motion)
{
    double range = ship->mind->arms.main_reach;
    return vh_min(motion->cruise, vh_min(ship->handling->turn_rate * range,
                                         sqrt(2 * ship->handling->acceleration * range)));
}

static double room_to_pass(const vh_ship *ship, const vh_contact *foe)
{
    return PASSING_ROOM * (vh_extent(ship->self) + vh_extent(foe->entity));
}

/* The speed at which the way to the foe lasts just as long as the foe does under the ship's guns.
 */
static double speed_for_one_pass(const vh_ship *ship, const vh_contact *foe)
{
    double firepower = vh_best_firepower(ship, ship->self, vh_extent(ship->self));
    double seconds = vh_ratio(vh_hit_points_of(ship->world, foe->entity), firepower);
    return vh_ratio(vh_max(0, foe->distance - PASS_ENDS_AT * room_to_pass(ship, foe)),
                    PASS_MARGIN * seconds + vh_turn_time(ship, SWERVE_ANGLE));
}

/* Of two ships that fly at each other, the faster has to break off first. A pilot that anticipates
 * knows that, and throttles right back before a slow foe that can shoot at it. Any pilot slows a
 * little for a slow foe that it out-turns, or its passes would be too short to aim. */
static double least_speed(const vh_ship *ship, const vh_contact *foe, const vh_motion *motion)
{
    double passing = PASS_TURN * ship->handling->turn_rate * ship->mind->arms.main_reach;
    double least = vh_min(fighting_speed(ship, motion), passing) *
                   vh_lerp(LAZY_SPEED, KEEN_SPEED, vh_dogfight_effort(ship)) *
                   vh_lerp(1, IMPATIENT_SPEED, ship->pilot->dogfight.impatience);
    bool anticipates = ship->settings->anticipation > 0 && ship->pilot->dogfight.foe_reach > 0;
    if (!anticipates && !out_turns(ship, foe->entity))
        return least;
    double matching = MOST_OVERTAKE * vh_length(foe->entity->velocity);
    matching = anticipates ? matching + CRAWL * least : vh_max(matching, SLOW_PASS * least);
    return vh_min(least, vh_max(matching, speed_for_one_pass(ship, foe)));
}

/* Flies toward a unit vector, turning no harder than the pilot's effort allows. */
static void steer(const vh_ship *ship, vh_vec3 heading, double speed, vh_motion *motion)
{
    double sine, cosine;
    vh_sin_cos(vh_min(turn_rate(ship) * vh_settling_time(ship), VH_PI), &sine, &cosine);
    vh_vec3 bow = ship->attitude->forward;
    bool is_too_hard = vh_dogfight_effort(ship) < 1 && vh_dot(bow, heading) < cosine;
    motion->facing = is_too_hard ? vh_turn_toward(bow, heading, cosine, sine) : heading;
    motion->velocity = vh_scale(heading, speed);
    motion->slack = VH_ENDLESS;
    motion->keeps_way = true;
}

/* As steer(), for a move that does not lead to the foe. */
static void steer_off(const vh_ship *ship, vh_vec3 heading, double speed, vh_motion *motion)
{
    steer(ship, heading, speed, motion);
    motion->goal = ship->self->position;
}

/* Pursuit. */

/* The foe's own pace, and as much more as the ship can shed before it is in range. It slows sooner
 * for a foe that comes on, and whenever it would otherwise turn too wide to point at the foe. */
static double pursuit_speed(const vh_ship *ship, const vh_contact *foe, vh_vec3 heading,
                            const vh_motion *motion)
{
    double receding = vh_dot(foe->entity->velocity, heading);
    double range = receding < 0 ? ship->mind->arms.main_reach : ship->pilot->dogfight.range;
    double braking = ship->settings->braking_share * ship->handling->acceleration;
    /* A foe that comes on will be braking too, and so covers half the ground. */
    double stopping = vh_ratio(vh_length(ship->self->velocity), 2 * braking);
    double excess = foe->range - FIRING_RANGE * range + vh_min(0, receding) * stopping;
    double closing =
        vh_speed_to_stop_in(fabs(excess), braking, VH_THRUST_DELAY * vh_response_time(ship));
    double ahead = vh_max(0, vh_dot(ship->attitude->forward, heading));
    double speed = vh_lerp(fighting_speed(ship, motion),
                           vh_max(0, receding) + copysign(closing, excess), ahead);
    double turning = vh_ratio(TURN_ROOM * turn_rate(ship) * foe->distance, vh_cos_from_sin(ahead));
    return vh_max(vh_min(speed, turning), least_speed(ship, foe, motion));
}

/* Friends that all flew straight at one foe would get in each other's way. */
static vh_vec3 away_from_friends(const vh_ship *ship, const vh_contact *foe)
{
    double room = SPREAD * ship->mind->arms.main_reach;
    vh_vec3 away = VH_ZERO;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (!other)
            continue;
        vh_vec3 offset = vh_sub(ship->self->position, other->position);
        if (vh_length_squared(offset) >= room * room)
            break;
        away = vh_add_scaled(away, vh_unit_or(vh_across(offset, foe->direction), VH_ZERO),
                             1 - vh_length(offset) / room);
    }
    return away;
}

static void pursue(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_vec3 heading = motion->facing;
    double gap = foe->range - ship->mind->arms.main_reach;
    if (gap > 0) {
        double seconds = vh_min(LEAD_SHARE * vh_ratio(gap, motion->cruise), vh_reversal_time(ship));
        vh_vec3 lead = vh_scale(vh_across(foe->entity->velocity, foe->direction), seconds);
        heading = vh_unit_or(vh_add_scaled(lead, heading, foe->distance), heading);
    }
    double leeway = gap > 0 ? 1 : ARC_FOR_SPREADING * vh_gun_to_aim(ship, foe)->arc_sine;
    heading = vh_unit_or(vh_add(heading, vh_limit(away_from_friends(ship, foe), leeway)), heading);
    steer(ship, heading, pursuit_speed(ship, foe, heading, motion), motion);
    motion->goal = vh_point_at_range(ship, foe, room_to_pass(ship, foe));
    if (gap < ship->pilot->dogfight.range)
        vh_explain_move(ship, gap > 0 ? VH_REASON_LEAD_PURSUIT : VH_REASON_PURE_PURSUIT,
                        foe->entity);
}

/* Circles the foe toward `side`, spiralling in or out to that radius. */
static void circle(const vh_ship *ship, const vh_contact *foe, double radius, double speed,
                   vh_motion *motion)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    fight->side = vh_unit_or(vh_across(fight->side, foe->direction), vh_right_of(foe->direction));
    double inward = vh_clamp(vh_ratio(foe->distance, radius) - 1, -1, STEEPEST_SPIRAL);
    vh_vec3 round = vh_unit_or(vh_add_scaled(fight->side, foe->direction, inward), fight->side);
    vh_vec3 velocity = vh_add_scaled(foe->entity->velocity, round, speed);
    steer_off(ship, vh_unit_or(velocity, round), vh_max(speed, vh_length(velocity)), motion);
}

/* Extending. */

/* Whether the ship would lose a turning fight with this enemy, but can get away from it. */
static bool should_escape(const vh_ship *ship, const vh_entity *enemy)
{
    const vh_handling *theirs = handling_of(ship, enemy);
    return theirs->turn_rate > OUT_TURNS * ship->handling->turn_rate &&
           ship->handling->max_speed > OUTRUNS * theirs->max_speed;
}

static bool must_swerve(const vh_ship *ship, const vh_contact *foe)
{
    double room = room_to_pass(ship, foe), speed = vh_length(ship->self->velocity);
    double seconds =
        vh_ratio(SWERVE_ANGLE, turn_rate(ship)) + vh_ratio(room, vh_max(2 * speed, foe->closing));
    return foe->closing > 0 && foe->distance - room < foe->closing * seconds &&
           vh_dot(ship->attitude->forward, foe->direction) > 0;
}

/* To the side on which the ship is already passing, or else to starboard. */
static void begin_extension(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 side = vh_add_scaled(vh_across(foe->velocity, foe->direction),
                                 vh_right_of(foe->direction), STARBOARD_BIAS * fabs(foe->closing));
    vh_begin_move(ship, VH_MOVE_EXTEND, vh_unit_or(side, vh_right_of(foe->direction)),
                  LONGEST_MOVE * vh_reversal_time(ship));
}

static double length_of_extension(const vh_ship *ship, const vh_contact *foe)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (should_escape(ship, foe->entity))
        return ESCAPE * fight->foe_reach;
    if (out_turns(ship, foe->entity))
        return vh_min(SHORT_EXTENSION * room_to_pass(ship, foe), fight->range / 2);
    double share = vh_lerp(LAZY_EXTENSION, KEEN_EXTENSION, vh_dogfight_effort(ship));
    return (share + EXTENSION_VARIETY * ship->mind->plan.juke) * ship->mind->arms.main_reach;
}

/* A ship that always turned back on a slow foe that aims at it would circle too near to point at
 * that foe. So once the fight has dragged on, it takes the fire for as long as it draws away. */
static bool needs_room_at_last(const vh_ship *ship, const vh_contact *foe)
{
    return ship->pilot->dogfight.impatience >= 1 && foe->closing < 0;
}

/* Past the foe's side, and then straight on. */
static bool extend(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_vec3 heading = ship->attitude->forward;
    bool is_ahead = vh_dot(heading, foe->direction) > 0;
    if (foe->closing <= 0 && foe->range > length_of_extension(ship, foe))
        return false;
    if (is_ahead) {
        double sine = vh_min(1, vh_ratio(room_to_pass(ship, foe), foe->distance));
        if (vh_dot(heading, foe->direction) > vh_cos_from_sin(sine))
            heading = vh_turn_toward(foe->direction, ship->pilot->dogfight.side,
                                     vh_cos_from_sin(sine), sine);
    } else if (vh_noticed_attacker(ship) == foe->entity && !should_escape(ship, foe->entity) &&
               !needs_room_at_last(ship, foe)) {
        return false;
    }
    double speed = fighting_speed(ship, motion);
    if (out_turns(ship, foe->entity)) {
        double left = vh_max(0, length_of_extension(ship, foe) - foe->range);
        speed = vh_min(speed, KEEN_SPEED * speed + sqrt(ship->handling->acceleration * left));
    }
    steer_off(ship, heading, speed, motion);
    vh_explain_move(ship, VH_REASON_EXTENDING, foe->entity);
    return true;
}

/* Lag pursuit. */

/* Whether the foe's guns are about to bear, and the ship can get round them faster than they
 * turn. In a fight that has dragged on, that has been tried, and it takes the fire instead. */
static bool should_lag(const vh_ship *ship, const vh_contact *foe)
{
    double theirs = handling_of(ship, foe->entity)->turn_rate;
    if (!ship->scans || !out_turns(ship, foe->entity) || ship->pilot->dogfight.impatience >= 1)
        return false;
    double warning = ship->settings->anticipation * theirs * vh_turn_time(ship, VH_PI / 2);
    double radius = vh_half_width(ship->self);
    vh_vec3 tail = vh_add_scaled(foe->entity->position,
                                 vh_attitude_of(ship->world, foe->entity)->forward, -foe->distance);
    return vh_is_pointing_at(ship, foe->entity, ship->self->position, radius, vh_min(warning, 1)) &&
           vh_firepower_at(ship, foe->entity, tail, radius) == 0;
}

static void begin_lag(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 guns = vh_attitude_of(ship->world, foe->entity)->forward;
    vh_vec3 away = vh_scale(vh_across(guns, foe->direction), -1);
    vh_begin_move(ship, VH_MOVE_LAG, vh_unit_or(away, vh_right_of(foe->direction)),
                  LONGEST_MOVE * vh_reversal_time(ship));
}

static bool lag(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    if (-vh_dot(vh_attitude_of(ship->world, foe->entity)->forward, foe->direction) < ON_THE_TAIL) {
        begin_extension(ship, foe);
        return foe->range < length_of_extension(ship, foe) && extend(ship, foe, motion);
    }
    double speed = fighting_speed(ship, motion);
    double radius = vh_max(LAG_RADII * vh_ratio(speed, turn_rate(ship)), room_to_pass(ship, foe));
    circle(ship, foe, radius, speed, motion);
    vh_explain_move(ship, VH_REASON_LAG_PURSUIT, foe->entity);
    return true;
}

/* Defence. */

static vh_vec3 side_of(const vh_ship *ship, const vh_contact *attacker)
{
    vh_vec3 bow = ship->attitude->forward;
    return vh_unit_or(vh_across(attacker->direction, bow), vh_right_of(bow));
}

/* Turns into the attacker, which gives it the hardest shot. It closes the throttle if the attacker
 * is about to overshoot, and reverses the turn when that crosses its wake. */
static bool break_turn(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    const vh_entity *enemy = vh_entity_in_play(ship->world, fight->attacker);
    if (!enemy)
        return false;
    vh_contact attacker = vh_contact_with(ship, enemy);
    if (vh_dot(ship->attitude->forward, attacker.direction) > 0)
        return false;
    vh_vec3 aside = vh_across(attacker.direction, ship->attitude->forward);
    if (vh_dot(aside, fight->side) < -CROSSED)
        fight->move = VH_MOVE_SCISSORS;
    if (vh_length_squared(aside) > CROSSED * CROSSED)
        fight->side = side_of(ship, &attacker);
    bool overshoots = attacker.range < attacker.closing * OVERSHOOT_TIME;
    steer_off(ship, fight->side,
              overshoots ? least_speed(ship, foe, motion) : fighting_speed(ship, motion), motion);
    uint32_t reason = overshoots ? VH_REASON_FORCING_OVERSHOOT : VH_REASON_BREAK_TURN;
    vh_explain_move(ship, fight->move == VH_MOVE_SCISSORS ? VH_REASON_SCISSORS : reason, enemy);
    return true;
}

/* Two equal ships can circle each other for ever. So a pursuit that has not brought the guns on in
 * one or two half turns, at random, is given up. */
static void renew_pursuit(const vh_ship *ship)
{
    double half_turn = vh_ratio(VH_PI, turn_rate(ship)) + vh_settling_time(ship);
    vh_begin_move(ship, VH_MOVE_PURSUE, ship->pilot->dogfight.side,
                  vh_min(half_turn, ship->settings->manoeuvre_time_max) *
                      (PATIENCE + ship->mind->plan.juke / 2));
}

static bool is_getting_nowhere(const vh_ship *ship, const vh_contact *foe)
{
    if (foe->range > ship->mind->arms.main_reach ||
        vh_dot(ship->attitude->forward, foe->direction) > GUNS_ON)
        renew_pursuit(ship);
    return vh_is_due(ship, ship->pilot->dogfight.move_until);
}

/* For a ship in pursuit. */
static void choose_move(const vh_ship *ship, const vh_contact *foe)
{
    const vh_entity *attacker = vh_noticed_attacker(ship);
    bool is_tailed = vh_should_break(ship, foe, attacker);
    if (is_tailed && !(attacker == foe->entity && should_escape(ship, attacker))) {
        vh_contact contact = vh_contact_with(ship, attacker);
        vh_begin_break(ship, side_of(ship, &contact),
                       vh_turn_time(ship, VH_PI) / vh_dogfight_effort(ship));
    } else if (should_lag(ship, foe)) {
        begin_lag(ship, foe);
    } else if (is_tailed || must_swerve(ship, foe) || is_getting_nowhere(ship, foe)) {
        begin_extension(ship, foe);
    }
}

/* Returns false once the move is over. */
static bool fly_move(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (fight->move == VH_MOVE_PURSUE || vh_is_due(ship, fight->move_until))
        return false;
    if (fight->move == VH_MOVE_LAG)
        return lag(ship, foe, motion);
    return (fight->move == VH_MOVE_EXTEND ? extend : break_turn)(ship, foe, motion);
}

/* A turret needs no tail: the ship circles in range. From further out it makes straight for the
 * foe, since a spiral never catches one that is as fast. */
static void circle_with_turret(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    double radius = FIRING_RANGE * fight->range;
    fight->side = vh_unit_or(vh_across(ship->attitude->forward, foe->direction), fight->side);
    double speed = vh_min(fighting_speed(ship, motion), turn_rate(ship) * radius / 2);
    if (foe->range > radius) {
        vh_vec3 theirs = foe->entity->velocity;
        double oncoming = vh_max(0, -vh_dot(theirs, foe->direction));
        vh_vec3 velocity = vh_add_scaled(theirs, foe->direction, speed + oncoming);
        steer_off(ship, vh_unit_or(velocity, foe->direction), vh_length(velocity), motion);
    } else {
        circle(ship, foe, radius, speed, motion);
    }
    vh_explain_move(ship, VH_REASON_CIRCLE_STRAFING, foe->entity);
}

void vh_dogfight_naval(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    if (foe->range < ESCAPE * ship->pilot->dogfight.range &&
        !vh_needs_hull(ship->world, vh_gun_to_aim(ship, foe))) {
        circle_with_turret(ship, foe, motion);
        return;
    }
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (fight->move == VH_MOVE_PURSUE)
        choose_move(ship, foe);
    if (fly_move(ship, foe, motion))
        return;
    if (fight->move != VH_MOVE_PURSUE)
        renew_pursuit(ship);
    pursue(ship, foe, motion);
}
