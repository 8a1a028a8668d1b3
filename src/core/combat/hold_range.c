/* Holds the fighting range bow first, in a different way for naval, inertial and built ships. */
#include "core/combat/hold_range.h"

#include "core/combat/hold_naval.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"

/* Sideways drift may use this share of the turn rate and of the thrust, and this share of the top
 * speed. The rest is for aiming and for closing. */
static const double DRIFT_EFFORT = 0.3, DRIFT_SPEED = 0.4;

/* A foe that overhangs by this share of the range is too long to circle at an even range. */
static const double TOO_LONG = 0.5;

/* Beyond this many tolerances from its range, a ship flies there as to a goal. */
static const double FAR_OFF = 2;

/* Nearer than that it is drawn there as by a spring. It may drift this many tolerances in a second
 * and a half turn; the spring uses a share of that, and pushes back from no deeper than this. */
static const double DRIFT_TOLERANCES = 3, SPRING_SHARE = 0.8, DEEPEST_PUSH = 1.5;

/* A ship that would have to turn to brake again is drawn inward by only this share of that. */
static const double GENTLE_PULL = 0.25;

/* On its way there it bears an error of this share of its closing speed, to keep its guns on. */
static const double APPROACH_SLACK = 0.1;

/* A ship allows this many half turns for bringing its guns back on after it has braked. */
static const double TURN_BACK_MARGIN = 1.15;

/* It glides in at this share of the harmless drift, so that an error does not call for a burn. */
static const double GLIDE_DRIFT = 0.75;

/* A ship is slow to turn if its foe crosses this share of the fighting range in one half turn. It
 * then keeps pace with a foe that has less than this share of its speed. */
static const double SLOW_TO_TURN = 0.5, MATCHABLE_SPEED = 0.9;

/* The glide begins no more than this many fighting ranges off. */
static const double LONGEST_GLIDE = 2;

/* It comes straight in if its thrusters allow this share of the speed that a tangent would. */
static const double STRAIGHT_SHARE = 0.5;

/* It counts on this share of the half turn by which the helm is early. */
static const double HELM_LEAD = 0.6;

/* It coasts with its guns on for as long as it closes at this share of the speed that it wants. */
static const double COASTING_SHARE = 0.5;

/* A built ship comes this far inside its aiming gun's range. It adds this much speed for each unit
 * that it is further off. */
static const double BUILT_RANGE = 0.85, BUILT_HASTE = 0.04;

/* It turns to burn when it is this many ranges off, or closes at under this share of the speed that
 * it wants; and it then bears an error of this share. */
static const double BUILT_FAR_OFF = 2, BUILT_TOO_SLOW = 0.3, BUILT_SLACK = 0.5;

/* What an inertial ship works out once in a tick, and then goes by in several of the rules. */
typedef struct holding {
    double half_turn, reversal; /* in seconds */
    double harmless_drift;
    double oncoming; /* the speed at which it lets its foe come on */
} holding;

/* Whether the aiming gun goes off the foe when the ship turns to brake. */
static bool must_aim_hull(const vh_ship *ship)
{
    uint32_t gun = ship->mind->arms.aiming_gun;
    return gun && vh_needs_hull(ship->world, &ship->hardpoints[gun - 1]);
}

static bool aims_with_bow(const vh_ship *ship)
{
    if (!ship->mind->arms.aiming_gun)
        return false;
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    return gun->def.arc < 360 && gun->axis.x >= gun->arc_cosine;
}

/* The sideways drift that does no harm: the bow must be able to follow the foe, and the engine,
 * which then points at it, to hold the circle. */
static inline double harmless_drift(const vh_ship *ship, const vh_contact *foe)
{
    const vh_handling *handling = ship->handling;
    double range = ship->mind->plan.range, distance = foe->distance - vh_max(foe->range - range, 0);
    /* A built ship coasts, and so has no circle to hold. */
    bool can_circle = aims_with_bow(ship) || (ship->self->flags & VH_IS_BUILT);
    if (!can_circle || vh_overhang(foe->entity) > TOO_LONG * range)
        return 0;
    double most = vh_min(DRIFT_EFFORT * handling->turn_rate * distance,
                         sqrt(DRIFT_EFFORT * vh_forward_thrust(handling) * vh_max(distance, 0)));
    return vh_min(most, DRIFT_SPEED * handling->max_speed);
}

/* The foe's velocity, and as much of the ship's sideways drift as does no harm. Against drag, it
 * would take the bow to keep a drift up. */
static inline vh_vec3 velocity_to_keep_pace(const vh_ship *ship, const vh_contact *foe,
                                            double harmless)
{
    if (ship->handling->drag > 0)
        return foe->entity->velocity;
    vh_vec3 drift = vh_across(foe->velocity, foe->direction);
    double kept = harmless / vh_max(vh_length(drift), vh_max(harmless, VH_LEAST_DIVISOR));
    return vh_add_scaled(foe->entity->velocity, drift, kept);
}

/* An enemy that is coming on will cover part of the way while the ship stops. */
static inline double ground_covered_by_foe(const vh_ship *ship, const vh_contact *foe,
                                           const holding *hold)
{
    if (hold->oncoming == 0)
        return 0;
    double own = vh_max(0, vh_dot(ship->self->velocity, foe->direction));
    double turning = vh_min(hold->half_turn, vh_ratio(own, ship->handling->reverse));
    return hold->oncoming * (turning + own / vh_forward_thrust(ship->handling));
}

/* How a ship crosses the last stretch to its fighting range without turning its guns away. */
typedef struct glide {
    vh_vec3 direction;
    double speed;  /* relative to the foe */
    double offset; /* by which its line misses the foe's centre */
} glide;

/* Where the glide begins. A ship that fights far inside its reach cannot glide all that way. */
static double reach_of_glide(const vh_ship *ship)
{
    return vh_min(ship->mind->arms.main_reach, LONGEST_GLIDE * ship->mind->plan.range);
}

/* Thrusters can stop a ship that comes straight in. Without them it comes in on a tangent to its
 * fighting range, where the speed that is left becomes a harmless drift. It does whichever is
 * faster. */
static glide plan_glide(const vh_ship *ship, const vh_contact *foe, const holding *hold,
                        double least_speed)
{
    double range = ship->mind->plan.range;
    double stretch = vh_max(0, vh_min(foe->range, reach_of_glide(ship)) - range);
    double thrust = ship->settings->braking_share * ship->handling->reverse;
    double straight = thrust > 0 ? vh_speed_to_stop_in(stretch, thrust, vh_response_time(ship)) : 0;
    double tangent = GLIDE_DRIFT * hold->harmless_drift;
    if (straight >= STRAIGHT_SHARE * tangent)
        return (glide){foe->direction, vh_max(straight, least_speed), 0};
    double offset = foe->distance - (foe->range - range), sine = offset / foe->distance;
    vh_vec3 side = vh_unit_or(vh_across(foe->velocity, foe->direction), VH_ZERO);
    if (vh_is_zero(side))
        side = vh_right_of(foe->direction);
    return (glide){vh_add_scaled(vh_scale(side, sine), foe->direction, vh_cos_from_sin(sine)),
                   vh_max(tangent, least_speed), offset};
}

/* The distance along the glide from a point `distance` from the foe's centre to where it passes
 * nearest. */
static double length_of_glide(const glide *way, double distance)
{
    return sqrt(vh_max(0, distance * distance - way->offset * way->offset));
}

/* Brakes so early that the guns are back on as the foe comes into reach, and glides in from
 * there. */
static void close_with_guns_on(const vh_ship *ship, const vh_contact *foe, const holding *hold,
                               vh_motion *motion)
{
    glide way = plan_glide(ship, foe, hold, motion->slack);
    double reach = reach_of_glide(ship), depth = foe->distance - foe->range;
    double half_turn = hold->half_turn, oncoming = hold->oncoming;
    double turning = TURN_BACK_MARGIN * half_turn;
    double left = length_of_glide(&way, foe->distance) - length_of_glide(&way, reach + depth) -
                  vh_max(way.speed, oncoming) * turning;
    double speed = vh_max(way.speed - oncoming, motion->slack);
    /* Without thrusters the helm is down to an exit speed a half turn before the goal, which is
     * time to turn back in. */
    if (ship->handling->reverse == 0)
        left += HELM_LEAD * vh_min(speed, way.speed) * half_turn;
    bool is_too_late = !ship->mind->is_burning && foe->range - reach < foe->closing * half_turn;
    vh_vec3 pace = way.offset > 0 ? foe->entity->velocity
                                  : velocity_to_keep_pace(ship, foe, hold->harmless_drift);
    motion->velocity = vh_add_scaled(pace, foe->direction, oncoming);
    if (left > 0 && !is_too_late) {
        left = vh_max(left - ground_covered_by_foe(ship, foe, hold), motion->tolerance);
        motion->arrives = true;
        motion->goal = vh_add_scaled(ship->self->position, way.direction, left);
        motion->exit_speed = speed;
        motion->slack = vh_max(motion->slack, APPROACH_SLACK * fabs(foe->closing));
        return;
    }
    motion->goal = vh_point_at_range(ship, foe, ship->mind->plan.range);
    motion->velocity = vh_add_scaled(motion->velocity, way.direction, speed);
    if (foe->closing >= COASTING_SHARE * way.speed * vh_dot(way.direction, foe->direction))
        motion->slack = VH_ENDLESS;
}

/* The speed at which the ship lets its foe come on. One that is slow to turn keeps pace with a foe
 * that is only passing, or it would be left behind and have to start again. */
static double speed_let_through(const vh_ship *ship, const vh_contact *foe, double half_turn)
{
    double oncoming = vh_max(0 - vh_dot(foe->entity->velocity, foe->direction), 0);
    double squared_speed = vh_length_squared(foe->entity->velocity);
    double stretch = SLOW_TO_TURN * ship->mind->plan.range;
    double matchable = MATCHABLE_SPEED * ship->handling->max_speed;
    /* Each test alone is hard for the processor to predict, but together they seldom hold. */
    bool could_match = (oncoming > 0) &
                       (squared_speed * half_turn * half_turn > stretch * stretch) &
                       (squared_speed < matchable * matchable);
    return could_match && !vh_is_coming_for(ship, foe) ? 0 : oncoming;
}

static bool is_under_fire(const vh_ship *ship, const vh_contact *foe)
{
    return ship->memory->attacker == foe->entity->id &&
           !vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time);
}

static bool passes_clear(const vh_ship *ship, const vh_contact *foe)
{
    double room = (1 + ship->settings->clearance) * vh_extent(ship->self) + vh_extent(foe->entity);
    return foe->distance * vh_length(vh_across(foe->velocity, foe->direction)) >
           room * vh_length(foe->velocity);
}

/* Whether a ship at its range or inside it does better to coast and fire than to turn and brake: it
 * is not too near yet, it would pass the foe before it had turned, or the foe would shoot it in the
 * back. */
static bool should_coast(const vh_ship *ship, const vh_contact *foe, const holding *hold,
                         double tolerance)
{
    bool closes = (foe->closing > 0) & (foe->range <= ship->mind->arms.main_reach);
    bool has_room = foe->range > ship->mind->plan.range - tolerance;
    bool would_pass =
        foe->distance * foe->closing < hold->half_turn * vh_length_squared(foe->velocity);
    if (closes & !has_room & !would_pass)
        return is_under_fire(ship, foe) && passes_clear(ship, foe);
    return closes;
}

/* The closing speed that ends by itself within `excess`, by thrusters or by the sideways drift. */
static double speed_without_braking(const vh_ship *ship, const vh_contact *foe, double excess)
{
    double drift = vh_length_squared(foe->velocity) - foe->closing * foe->closing;
    double slowing = ship->settings->braking_share * ship->handling->reverse +
                     vh_ratio(vh_max(0, drift), foe->distance);
    return sqrt(2 * excess * slowing);
}

/* Far from its range a ship makes for it as for a goal; near it, it drifts as if on a spring. */
static void settle_at_range(const vh_ship *ship, const vh_contact *foe, const holding *hold,
                            bool backs_away, vh_motion *motion)
{
    double range = ship->mind->plan.range, excess = foe->range - range;
    double tolerance = motion->tolerance, speed = hold->oncoming;
    if (excess > 0)
        excess = vh_max(0, excess - ground_covered_by_foe(ship, foe, hold));
    if (excess > FAR_OFF * tolerance || (backs_away && excess < -FAR_OFF * tolerance)) {
        motion->arrives = true;
        motion->goal = vh_add_scaled(ship->self->position, foe->direction, excess);
        motion->slack = vh_max(motion->slack, APPROACH_SLACK * fabs(foe->closing));
    } else {
        double rate = SPRING_SHARE * DRIFT_TOLERANCES / hold->reversal;
        double spring = rate * vh_max(excess, -DEEPEST_PUSH * tolerance);
        if (excess > 0 && ship->settings->brake_early)
            spring = vh_min(spring,
                            vh_max(GENTLE_PULL * spring, speed_without_braking(ship, foe, excess)));
        /* A ship that is already drifting back out needs no push. */
        speed += vh_max(spring, foe->closing < 0 ? foe->closing : spring);
        motion->goal = vh_point_at_range(ship, foe, range);
    }
    motion->velocity = vh_add_scaled(velocity_to_keep_pace(ship, foe, hold->harmless_drift),
                                     foe->direction, speed);
}

static void hold_inertial(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                          vh_motion *motion)
{
    double excess = foe->range - ship->mind->plan.range, tolerance = motion->tolerance;
    holding hold = {vh_turn_time(ship, VH_PI), vh_reversal_time(ship), harmless_drift(ship, foe),
                    0};
    double slack = DRIFT_TOLERANCES * tolerance / hold.reversal;
    /* To a ship that stands off from a pursuer, the range matters more than the first shot. */
    bool keeps_guns_on = ship->settings->brake_early && must_aim_hull(ship) &&
                         !(backs_away && -vh_dot(foe->entity->velocity, foe->direction) > slack);
    bool is_far_off = (excess > FAR_OFF * tolerance) |
                      ((excess > 0) & (foe->range > ship->mind->arms.main_reach));
    if (!backs_away)
        hold.oncoming = speed_let_through(ship, foe, hold.half_turn);
    motion->slack = slack;
    if (keeps_guns_on && is_far_off) {
        close_with_guns_on(ship, foe, &hold, motion);
        return;
    }
    settle_at_range(ship, foe, &hold, backs_away, motion);
    bool coasts =
        keeps_guns_on && (!backs_away || excess > 0) && should_coast(ship, foe, &hold, tolerance);
    motion->slack = vh_max(motion->slack, coasts * VH_ENDLESS);
}

/* A built ship mostly has to turn its guns away to brake, and under fire that costs it parts. So it
 * never plans to stop: it comes on at about a fighting range for each half turn that it can make,
 * and near the foe it coasts. Avoidance keeps it from running into the foe. */
static void coast_in(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    double range = ship->mind->plan.range;
    motion->goal = vh_point_at_range(ship, foe, range);
    motion->velocity = velocity_to_keep_pace(ship, foe, harmless_drift(ship, foe));
    motion->slack = VH_ENDLESS;
    if (arms->aiming_gun)
        range = vh_min(range, BUILT_RANGE * vh_reach_of(ship->world, ship->hardpoints,
                                                        arms->aiming_gun - 1u, arms));
    double excess = foe->range - range;
    if (excess <= 0)
        return;
    double speed = range / vh_reversal_time(ship) + BUILT_HASTE * excess;
    double attainable = vh_min(speed, motion->cruise);
    motion->velocity = vh_add_scaled(motion->velocity, foe->direction, vh_max(speed, foe->closing));
    if (excess > BUILT_FAR_OFF * range || foe->closing <= BUILT_TOO_SLOW * attainable)
        motion->slack = BUILT_SLACK * attainable;
}

void vh_hold_range(const vh_ship *ship, const vh_contact *foe, vh_when_close when_close,
                   vh_motion *motion)
{
    bool backs_away = when_close == VH_BACKS_AWAY;
    vh_bring_to_bear(ship, foe, motion);
    motion->tolerance = ship->settings->range_tolerance * ship->mind->plan.range;
    if (ship->handling->is_naval)
        vh_hold_naval(ship, foe, backs_away, motion);
    else if ((ship->self->flags & VH_IS_BUILT) && !backs_away)
        coast_in(ship, foe, motion);
    else
        hold_inertial(ship, foe, backs_away, motion);
}
