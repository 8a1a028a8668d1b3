/* Flies a naval ship's broadside. It moves only along its bow, so it circles a slow target, and
 * overtakes a fast one to run beside it. */
#include "core/combat/broadside_naval.h"

#include "core/combat/broadside_station.h"
#include "core/flight/handling.h"

/* A naval ship spreads a correction over a further this many radians of its circle, so as not to
 * weave. */
static const double NAVAL_EASING = 0.1;

/* It corrects only by moving, so it keeps this many times the speed that the correction needs. To
 * close the range it counts on at least this much tilt, and it climbs no more steeply than this
 * sine. */
static const double NAVAL_HEADWAY = 2, LEAST_TILT = 0.3, MOST_UPWARD = 0.6;

/* It counts on this share of its tilt to follow a foe. If that is too little, it gains room for
 * this many reversals of fire, but no more than this share of its range. */
static const double TILT_SHARE = 0.5, ENGAGED_TURNS = 2, MOST_ROOM = 0.5;

/* It overtakes a foe at this share of its range, and chooses the side by where the foe's turn will
 * lead in this many reversals. */
static const double OVERTAKING_RANGE = 0.7, OVERTAKING_TURNS = 2;

/* To stay abeam of a foe, it adds this much speed for each unit by which the range opens too fast.
 */
static const double ABEAM_GAIN = 2;

/* How far inside its reach a naval ship must come before it shows its flank. With its guns on it
 * can follow a receding foe only by its tilt, so it first gains room for the turn and a spell of
 * fire. Otherwise it would trail the foe at the edge of its reach, and never bear. */
static double room_to_engage(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                             double speed)
{
    double receding = vh_dot(foe->entity->velocity, foe->direction);
    double escaping = receding - (side->lean + side->tilt) * speed * TILT_SHARE;
    return vh_clamp(escaping * ENGAGED_TURNS * vh_reversal_time(ship), 0,
                    MOST_ROOM * ship->mind->plan.range);
}

/* The side of the foe's course on which to draw level with it: the one that the armed flank needs,
 * else the inside of its turn, where the way is shorter, else the one that the ship is on. */
static vh_vec3 side_to_overtake_on(const vh_ship *ship, const vh_contact *foe, vh_vec3 course)
{
    vh_vec3 right = vh_right_of(course);
    uint32_t flank = vh_forced_flank(ship);
    if (flank != VH_SIDE_NONE)
        return vh_scale(right, flank == VH_SIDE_PORT ? 1 : -1);
    double turn = vh_dot(vh_cross(vh_attitude_of(ship->world, foe->entity)->spin, course), right);
    double seconds = OVERTAKING_TURNS * vh_reversal_time(ship);
    double swerve = turn * vh_length(foe->entity->velocity) * seconds * seconds;
    return vh_scale(right, swerve > vh_dot(foe->direction, right) * foe->distance ? 1 : -1);
}

/* Makes for a place abeam of a receding foe, where it can keep pace with its guns bearing. */
static void overtake(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_vec3 course = vh_unit_or(foe->entity->velocity, foe->direction);
    double apart = foe->distance - foe->range + OVERTAKING_RANGE * ship->mind->plan.range;
    motion->goal =
        vh_add_scaled(foe->entity->position, side_to_overtake_on(ship, foe, course), apart);
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position);
    double seconds = vh_clamp(vh_intercept_time(offset, foe->entity->velocity, motion->cruise), 0,
                              vh_reversal_time(ship) / 2);
    motion->facing = vh_unit_or(vh_add_scaled(offset, foe->entity->velocity, seconds), course);
    motion->velocity = vh_scale(motion->facing, motion->cruise);
}

/* With little tilt, a ship beside a moving foe steers the range by its speed: from ahead of the
 * foe's beam the range closes, and from astern it opens. */
static double speed_to_stay_abeam(const vh_ship *ship, const vh_contact *foe,
                                  const vh_broadside *side, double usual, double cruise)
{
    double pace = vh_dot(foe->entity->velocity, side->along);
    if (pace < side->tilt * cruise)
        return usual;
    double seconds = foe->distance / pace;
    vh_vec3 turn = vh_cross(vh_attitude_of(ship->world, foe->entity)->spin, foe->entity->velocity);
    double error = vh_dot(foe->entity->velocity, foe->direction) + side->excess / seconds;
    return vh_clamp(pace + ABEAM_GAIN * error + vh_dot(turn, foe->direction) * seconds, 0, cruise);
}

/* A naval ship steams round the target toward its station, no faster than it can turn. */
static void steam(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                  vh_motion *motion)
{
    const vh_handling *handling = ship->handling;
    double circling =
        vh_min(motion->cruise, VH_CIRCLING_TURN * handling->turn_rate * foe->distance);
    circling = vh_min(circling, side->fastest + vh_length(foe->entity->velocity));
    /* An error closes over the time that it takes to tilt the bow and bring it back. */
    double seconds = vh_turn_time(ship, 1) + vh_ratio(NAVAL_EASING * foe->distance, circling);
    const vh_plan *plan = &ship->mind->plan;
    double inward = vh_dot(foe->entity->velocity, foe->direction) + side->excess / seconds;
    double upward = vh_dot(foe->entity->velocity, side->over) + side->climb / seconds;
    double speed = vh_max(vh_min(circling, vh_approach_speed(ship, side->arc_left)),
                          vh_min(circling, NAVAL_HEADWAY * (fabs(inward) + fabs(upward))));
    speed = vh_min(motion->cruise, vh_max(speed, inward / vh_max(side->tilt, LEAST_TILT)));
    if (plan->phase == VH_ENGAGED && side->is_narrow)
        speed = speed_to_stay_abeam(ship, foe, side, speed, motion->cruise);
    inward = copysign(vh_min(vh_ratio(fabs(inward), speed), 1), inward + 0);
    upward = copysign(vh_min(vh_ratio(fabs(upward), speed), MOST_UPWARD), upward + 0);
    if (plan->phase == VH_ENGAGED)
        inward = vh_within_arc(side, inward);
    /* Guns that face well forward bear only on a course that spirals in. */
    if (side->lean > side->tilt && side->excess < 0)
        speed = vh_min(speed, vh_max(0, vh_dot(foe->entity->velocity, foe->direction)));
    vh_point_bow(ship, foe, side, inward, upward, motion);
    motion->velocity = vh_scale(motion->facing, speed);
}

void vh_steam_broadside(const vh_ship *ship, const vh_contact *foe, vh_broadside *side,
                        vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double room = plan->phase == VH_ENGAGED ? 0 : room_to_engage(ship, foe, side, motion->cruise);
    plan->phase = foe->range + room <= side->reach ? VH_ENGAGED : VH_CLOSING;
    if (room > 0 && vh_take_foes_way(ship, foe))
        vh_measure_broadside(ship, foe, side);
    if (room > 0 && plan->phase == VH_CLOSING)
        overtake(ship, foe, motion);
    else
        steam(ship, foe, side, motion);
}
