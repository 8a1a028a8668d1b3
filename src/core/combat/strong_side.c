/* Decides when a ship turns another side of its shield to its attacker, and holds the hull so. */
#include "core/combat/strong_side.h"

#include "core/combat/line_station.h"
#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/world/built.h"

/* A side is nearly down when it will not outlast the turn, but always within these shares of a full
 * side. */
static const double LEAST_RESERVE = 0.15, MOST_RESERVE = 0.5;

/* The fresh side has to lead by this share of a full side, or of the hull that is left. A side
 * recharges as well out of the fire as in it, so turning more often would gain nothing. */
static const double LEAD = 0.45;

/* Turns may keep its guns off for this share of the time. */
static const double MOST_SILENCE = 0.2;

/* A side has recovered at this share of its strength. */
static const double RECOVERED = 0.9;

/* A turn must keep this share of the ship's firepower, and use no more than this share of an arc.
 */
static const double KEPT_FIRE = 0.75, ARC_USED = 0.5;

/* The attacker is kept this many radians inside a side. Nearer to the bow or the stern than this,
 * a roll does not move it to another side. */
static const double SIDE_MARGIN = 0.2;

/* In an attack run the bow is aiming if it points within this cosine (8 degrees) of the enemy. */
static const double AIMING = 0.99;

/* The fire that a ship is under. */
typedef struct fire_taken {
    const vh_entity *attacker;
    vh_vec3 direction; /* toward it, in the frame of the ship's bow */
    uint32_t side;
    double rate;
    vh_shield_sides sides;
} fire_taken;

static double full_side(const vh_ship *ship)
{
    return ship->spec->shield / ship->spec->shield_sides;
}

static const vh_entity *attacker_within(const vh_ship *ship, double seconds)
{
    const vh_entity *attacker = vh_entity_in_play(ship->world, ship->memory->attacker);
    return attacker && !(attacker->flags & VH_IS_DISABLED) &&
                   ship->now - ship->memory->hit_at <= seconds
               ? attacker
               : NULL;
}

/* A built ship's `forward` is the way that it accelerates best, but its shield goes by its bow. */
static vh_attitude attitude_of_bow(const vh_ship *ship)
{
    vh_attitude attitude = *ship->attitude;
    attitude.forward = vh_bow_for_forward(ship->world, ship->self, attitude.forward);
    return attitude;
}

/* Returns false unless the ship is under fire, and free to think about a turn. */
static bool measure_fire(const vh_ship *ship, fire_taken *fire)
{
    const vh_settings *settings = ship->settings;
    fire->attacker = attacker_within(ship, settings->roll_half_life);
    if (!fire->attacker || !settings->evasive_roll ||
        !vh_knows_shield_sides(ship->world, ship->self) ||
        !vh_is_due(ship, ship->mind->rolled_at + settings->roll_cooldown))
        return false;
    vh_contact attacker = vh_contact_with(ship, fire->attacker);
    vh_attitude bow = attitude_of_bow(ship);
    fire->direction = vh_into_ship_frame(&bow, attacker.direction);
    fire->side = vh_shield_side_toward(ship->spec->shield_sides, fire->direction);
    fire->sides = vh_shield_sides_of(ship->world, ship->self);
    fire->rate =
        vh_firepower_at(ship, fire->attacker, ship->self->position, vh_half_width(ship->self));
    return true;
}

/* The turn takes `seconds`, and the guns are off for `silent` of them. */
static bool is_worth_turning(const vh_ship *ship, const fire_taken *fire, uint32_t fresh,
                             double seconds, double silent)
{
    double full = full_side(ship), weak = fire->sides.strengths[fire->side - 1];
    double drain = fire->rate - ship->spec->shield_regen / ship->spec->shield_sides;
    double reserve = vh_clamp(drain * seconds / 2, LEAST_RESERVE * full, MOST_RESERVE * full);
    double gain = fire->sides.strengths[fresh - 1] - weak;
    return weak <= reserve &&
           vh_is_due(ship, ship->mind->rolled_at + vh_max(seconds, silent / MOST_SILENCE)) &&
           gain > LEAD * vh_min(full, vh_record_of(ship->world, ship->self)->hull) &&
           gain > drain * silent;
}

static void announce(const vh_ship *ship, const fire_taken *fire, uint32_t fresh)
{
    ship->mind->shown_side = (uint8_t)fresh;
    ship->mind->rolled_at = ship->now;
    ship->mind->news |= VH_NEWS_ROLLED;
    vh_decision_record why = vh_because_of(VH_REASON_STRONGER_SHIELD, fire->attacker->id, fresh,
                                           fire->sides.strengths[fresh - 1]);
    why.values[2] = (float)fire->sides.strengths[fire->side - 1];
    vh_decide_anew(ship, VH_TOPIC_FLANK, why);
}

static bool is_flank(uint32_t side)
{
    return side == VH_SIDE_PORT || side == VH_SIDE_STARBOARD;
}

static double time_to_swing(const vh_ship *ship, double radians, bool rolls)
{
    return rolls ? radians / ship->handling->roll_rate : vh_turn_time(ship, radians);
}

/* The gun for which the hull is turned when it shows that side; or null. */
static const vh_hardpoint *gun_for(const vh_ship *ship, uint32_t side)
{
    const vh_arms *arms = &ship->mind->arms;
    uint32_t gun =
        is_flank(side) && arms->flank_guns[side] ? arms->flank_guns[side] : arms->aiming_gun;
    return gun ? &ship->hardpoints[gun - 1] : NULL;
}

/* For how long a swing through `radians` keeps a gun from firing, beyond its reloading. */
static double silence(const vh_ship *ship, const vh_hardpoint *gun, double radians, bool rolls)
{
    if (!gun)
        return 0;
    double blind = vh_max(0, radians - vh_radians(gun->def.arc));
    return vh_max(0, time_to_swing(ship, blind, rolls) -
                         vh_weapon_of(ship->world, gun)->def.reload / 2);
}

static double firepower_along(const vh_ship *ship, vh_vec3 line)
{
    vh_battery guns = vh_battery_of(ship, ship->self);
    return vh_firepower_along(&guns, line, vh_half_width(ship->self));
}

static double firepower_on_flank(const vh_ship *ship, uint32_t flank)
{
    const vh_hardpoint *gun = gun_for(ship, flank);
    vh_vec3 line = gun && gun->def.arc < 360 ? gun->axis : vh_vec(0, 1, 0);
    line.y = flank == VH_SIDE_PORT ? fabs(line.y) : -fabs(line.y);
    return firepower_along(ship, line);
}

bool vh_rolls_for_shield(const vh_ship *ship)
{
    fire_taken fire;
    uint32_t shown = ship->mind->plan.flank;
    if (!is_flank(shown) || !measure_fire(ship, &fire) || !is_flank(fire.side))
        return false;
    uint32_t next = vh_other_flank(shown), fresh = vh_other_flank(fire.side);
    bool rolls = vh_can_roll_over(ship);
    if (!is_worth_turning(ship, &fire, fresh, time_to_swing(ship, VH_PI, rolls),
                          silence(ship, gun_for(ship, next), VH_PI, rolls)) ||
        firepower_on_flank(ship, next) < KEPT_FIRE * firepower_on_flank(ship, shown))
        return false;
    announce(ship, &fire, fresh);
    return true;
}

bool vh_is_resting_side(const vh_ship *ship)
{
    return vh_weakest_shield(ship->world, ship->self) < RECOVERED * full_side(ship);
}

static vh_vec3 line_at(double bearing)
{
    vh_vec3 line = VH_ZERO;
    vh_sin_cos(bearing, &line.y, &line.x);
    return line;
}

/* Finds the bearing, counter-clockwise from the bow, on which an enemy meets that side and lies
 * well within the arc of its gun. Returns false if there is none. */
static bool find_bearing(const vh_ship *ship, uint32_t side, double *bearing)
{
    static const double MIDDLES[] = {VH_PI / 2, -VH_PI / 2, 0, VH_PI};
    const vh_hardpoint *gun = gun_for(ship, side);
    *bearing = MIDDLES[side - 1];
    if (!gun || gun->def.arc >= 360)
        return true;
    double leeway = ARC_USED * vh_radians(gun->def.arc) / 2;
    double half_side = VH_PI / ship->spec->shield_sides - vh_min(SIDE_MARGIN, leeway);
    vh_vec3 middle = line_at(*bearing);
    double off = vh_atan2(vh_cross(middle, gun->axis).z, vh_dot(middle, gun->axis));
    *bearing += vh_clamp(off, -half_side, half_side);
    return fabs(off) - half_side <= leeway + VH_LEAST_POSITIVE && fabs(gun->axis.z) <= leeway;
}

/* A roll is the quicker way to the other flank, unless the enemy is near the bow or the stern. */
static bool rolls_to(const vh_ship *ship, uint32_t side, double bearing)
{
    return vh_can_roll_over(ship) && is_flank(side) && fabs(fabs(bearing) - VH_PI / 2) <= VH_PI / 4;
}

/* Of the sides that are worth a turn, it takes the strongest, and of those the nearest. */
static void choose_side_to_turn(const vh_ship *ship, const fire_taken *fire)
{
    uint32_t best = VH_SIDE_NONE;
    double most = -VH_ENDLESS, bearing;
    for (uint32_t side = 1; side <= ship->spec->shield_sides; side++) {
        if (side == fire->side || !find_bearing(ship, side, &bearing))
            continue;
        vh_vec3 line = line_at(bearing);
        double angle = vh_rough_angle(vh_dot(line, fire->direction));
        bool rolls = is_flank(fire->side) && rolls_to(ship, side, bearing);
        double seconds = time_to_swing(ship, rolls ? VH_PI : angle, rolls);
        double worth = fire->sides.strengths[side - 1] - vh_max(fire->rate, 1) * seconds;
        if (worth > most &&
            is_worth_turning(ship, fire, side, seconds,
                             silence(ship, gun_for(ship, side), angle, rolls)) &&
            firepower_along(ship, line) >= KEPT_FIRE * firepower_along(ship, fire->direction)) {
            best = side;
            most = worth;
        }
    }
    if (best)
        announce(ship, fire, best);
}

/* Holds the hull so that `sight`, a unit vector, lies on the side that the ship shows. */
static void turn_side_to(const vh_ship *ship, vh_vec3 sight, vh_motion *motion)
{
    uint32_t side = ship->mind->shown_side;
    double bearing, sine, cosine;
    if (side > ship->spec->shield_sides || !find_bearing(ship, side, &bearing))
        return;
    vh_sin_cos(bearing, &sine, &cosine);
    vh_vec3 right = vh_right_of(sight);
    if (rolls_to(ship, side, bearing) && vh_dot(ship->attitude->forward, right) * sine < 0)
        right = vh_scale(right, -1);
    motion->facing = vh_add_scaled(vh_scale(sight, cosine), right, sine);
    motion->up = vh_cross(right, sight);
}

/* A gun that fires ahead keeps the lead that the style has given it. */
static vh_vec3 sight_line(const vh_ship *ship, const vh_contact *enemy, const vh_motion *motion)
{
    const vh_hardpoint *gun = gun_for(ship, VH_SIDE_FORE);
    bool is_ahead = gun && gun->def.arc < 360 && gun->axis.x == 1 && !vh_is_zero(motion->facing);
    return is_ahead ? motion->facing : enemy->direction;
}

static void roll_side_to(const vh_ship *ship, vh_vec3 sight, vh_motion *motion)
{
    vh_vec3 up = vh_cross(ship->attitude->forward, sight);
    double sign = ship->mind->shown_side == VH_SIDE_PORT ? 1 : -1;
    motion->up =
        vh_length(up) < SIDE_MARGIN ? ship->attitude->up : vh_scale(vh_unit_or(up, VH_ZERO), sign);
}

static bool presents_flank(const vh_ship *ship)
{
    uint32_t activity = ship->choice->activity;
    return activity == VH_ACTIVITY_BROADSIDE ||
           (activity == VH_ACTIVITY_LINE && ship->pilot && !vh_fights_abreast(ship));
}

/* Whether the hull is turned only for its guns, which are on the attacker or on nothing. */
static bool may_turn(const vh_ship *ship, const vh_entity *attacker, const vh_intent *intent)
{
    uint32_t activity = ship->choice->activity;
    bool aims = vh_dot(intent->motion.facing, vh_contact_with(ship, attacker).direction) > AIMING;
    bool stands = (activity == VH_ACTIVITY_FLYBY && aims) || activity == VH_ACTIVITY_DETER ||
                  activity == VH_ACTIVITY_HEAD_ON || activity == VH_ACTIVITY_STAND_OFF ||
                  activity == VH_ACTIVITY_LINE ||
                  (activity == VH_ACTIVITY_IDLE && intent->when_attacked >= VH_REACTION_DETER &&
                   vh_is_zero(intent->motion.facing));
    return stands && ship->handling->turn_rate > 0 && (!intent->foe || intent->foe == attacker) &&
           !(ship->self->flags & VH_IS_BUILT) &&
           (!ship->handling->is_naval || vh_length(intent->motion.velocity) <= vh_rest_speed(ship));
}

/* A roll changes neither the course nor the aim of a gun that fires ahead or all round. Ports must
 * keep still. */
static bool may_roll(const vh_ship *ship, const vh_intent *intent)
{
    return vh_can_roll_over(ship) && !(ship->self->flags & VH_IS_BUILT) &&
           vh_is_zero(intent->motion.up) && !intent->port && !ship->spec->ports &&
           (intent->fires || intent->when_attacked || intent->foe);
}

static void choose_side_to_roll(const vh_ship *ship, const fire_taken *fire)
{
    if (is_flank(fire->side) && fabs(fire->direction.y) > SIDE_MARGIN &&
        is_worth_turning(ship, fire, vh_other_flank(fire->side), time_to_swing(ship, VH_PI, true),
                         0))
        announce(ship, fire, vh_other_flank(fire->side));
}

void vh_show_strong_side(const vh_ship *ship, vh_intent *intent)
{
    /* It keeps the side on for as long again as it would think of turning. */
    const vh_entity *attacker = attacker_within(ship, 2 * ship->settings->roll_half_life);
    if (presents_flank(ship))
        return;
    if (!attacker || (ship->self->flags & VH_IS_DOCKED)) {
        ship->mind->shown_side = VH_SIDE_NONE;
        return;
    }
    bool turns = may_turn(ship, attacker, intent);
    if (!turns && !may_roll(ship, intent))
        return;
    fire_taken fire;
    if (ship->scans && measure_fire(ship, &fire))
        (turns ? choose_side_to_turn : choose_side_to_roll)(ship, &fire);
    vh_contact enemy = vh_contact_with(ship, attacker);
    if (turns && ship->mind->shown_side)
        turn_side_to(ship, sight_line(ship, &enemy, &intent->motion), &intent->motion);
    else if (is_flank(ship->mind->shown_side))
        roll_side_to(ship, enemy.direction, &intent->motion);
}
