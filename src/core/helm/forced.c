/* The inertial model under gravity, drag or uneven thrusters. A force that the thrusters cannot
 * hold takes the bow: the ship leans its engine into it, and steers by tilting. Otherwise it turns
 * to burn only for an error that is worth it, as any inertial ship does. */
#include "core/helm/forced.h"

#include "core/flight/thrust.h"
#include "core/flight/track.h"
#include "core/world/frame.h"

/* A burn, once begun, lasts until the error is down to this share of what is tolerated. */
static const double BURN_END = 0.2;

/* Between shots it lasts until the error is this share of what a pause adds. At the whole of that,
 * the next pause would end as it began. */
static const double LAPSE_END = 0.5;

/* Further than this many radians from its aim, the engine does no more than hold the force. */
static const double WIDEST_BURN = 0.6;

/* A tilt is planned to be undone on this share of the turn rate. */
static const double UNTILT_SHARE = 0.6;

/* In radians. Past this tilt the bow is as good as square to the force, and has no limit. */
static const double STEEPEST_TILT = 1.5;

/* Falling is the worse fault, so a ship that must climb counts that error this many times. */
static const double CLIMB_WEIGHT = 3;

/* However much slack its course has, an error of this share of the top speed matters. */
static const double SLIGHT_ERROR = 0.05;

/* To aim, a ship lets drag take at most this share of its top speed, and climbs at no more than
 * this share of what it could. */
static const double MOST_LAPSE = 0.5;

typedef struct demand {
    vh_vec3 error, direction; /* of velocity */
    double size, most;        /* of that error; and the most acceleration to answer it with */
    vh_vec3 pull, force;      /* less the curve of its path; the second includes drag */
} demand;

static demand demand_of(const vh_ship *ship, const vh_course *course, vh_vec3 loft)
{
    const vh_forces *forces = ship->forces;
    demand asked = {.error = vh_sub(vh_add(course->velocity, loft), ship->self->velocity),
                    .most = course->most_acceleration,
                    .pull = vh_sub(forces->pull, forces->curve),
                    .force = vh_sub(vh_net_force(ship), forces->curve)};
    asked.size = vh_length(asked.error);
    if (asked.size <= VH_NEGLIGIBLE_SPEED * forces->full->max_speed) {
        asked.error = VH_ZERO;
        asked.size = 0;
    }
    asked.direction = vh_unit_or(asked.error, VH_ZERO);
    return asked;
}

/* The acceleration that would close the error, were there thrust enough. */
static vh_vec3 correction_for(const vh_ship *ship, const demand *asked)
{
    const vh_handling *full = ship->forces->full;
    double most = vh_max(vh_forward_thrust(full), vh_max(full->reverse, full->lateral)) +
                  vh_length(asked->force);
    return vh_scale(asked->direction,
                    vh_min(asked->size / vh_response_time(ship), vh_min(asked->most, most)));
}

/* The thrust that gives `correction`, or as much of it as is left after the pull. Drag has no such
 * priority, since at top speed it would leave nothing to steer with. */
static vh_vec3 thrust_for(const vh_ship *ship, const demand *asked, vh_vec3 correction)
{
    vh_vec3 wanted = vh_add(correction, vh_sub(asked->pull, asked->force));
    vh_vec3 direction = vh_unit_or(wanted, VH_ZERO);
    double thrust = vh_forward_thrust(ship->forces->full);
    if (vh_dot(direction, ship->attitude->forward) < 0)
        thrust = vh_max(thrust, ship->forces->full->reverse);
    double most = vh_max(0, vh_thrust_along(thrust, asked->pull, direction));
    return vh_sub(vh_limit(wanted, most), asked->pull);
}

static vh_vec3 clamp_shares(vh_vec3 shares)
{
    vh_vec3 across = vh_limit(vh_vec(0, shares.y, shares.z), 1);
    return vh_vec(vh_clamp(shares.x, -1, 1), across.y, across.z);
}

/* The thrusters give `held` first, and then as much of the way to `wanted` as they can. */
static vh_vec3 thrusters_for(const vh_handling *full, vh_vec3 held, vh_vec3 wanted)
{
    vh_vec3 from = vh_limit(vh_thruster_shares(full, held), 1);
    vh_vec3 to = vh_thruster_shares(full, wanted);
    vh_vec3 step = vh_sub(full->is_uneven ? clamp_shares(to) : to, from);
    double squared = vh_length_squared(step), along = vh_dot(from, step);
    double room = along * along + squared * vh_max(0, 1 - vh_length_squared(from));
    vh_vec3 shares =
        vh_add_scaled(from, step, vh_clamp(vh_ratio(sqrt(room) - along, squared), 0, 1));
    return vh_vec(shares.x * (shares.x > 0 ? full->ahead : full->reverse), shares.y * full->lateral,
                  shares.z * full->lateral);
}

/* While the bow `is_turning` to its aim, thrust along it would go astray. */
static void open_throttles(const vh_ship *ship, const demand *asked, vh_vec3 thrust,
                           bool is_turning)
{
    const vh_handling *full = ship->forces->full;
    vh_vec3 wanted = vh_into_ship_frame(ship->attitude, thrust);
    vh_vec3 held = vh_into_ship_frame(ship->attitude, vh_scale(asked->pull, -1));
    double holding = -vh_dot(asked->force, ship->attitude->forward);
    double push =
        vh_clamp(is_turning ? vh_min(wanted.x, holding) : wanted.x, 0, full->acceleration);
    wanted.x -= push;
    /* Uneven thrusters would push it off its line, so until then they give only what lies on it. */
    if (is_turning && full->is_uneven)
        wanted =
            vh_limit(wanted, vh_length(held) + vh_thrusters_along(full, ship->attitude,
                                                                  vh_unit_or(thrust, VH_ZERO)));
    held.x = held.x > 0 ? vh_max(0, held.x - push) : held.x;
    ship->steering->throttle = push > 0 ? push / full->acceleration : 0;
    ship->steering->strafe =
        thrusters_for(full, vh_thrusters_hold(ship, asked->pull) ? held : VH_ZERO, wanted);
}

/* `left` is the error that the burn is for. The bow must be on its aim by the middle of that. */
static bool is_turning_to(const vh_ship *ship, vh_vec3 aim, double left, double thrust)
{
    double angle = vh_rough_angle(vh_dot(ship->attitude->forward, aim));
    return angle >= WIDEST_BURN ||
           (angle * ship->handling->seconds_per_radian - ship->dt) * thrust > left / 2;
}

static void turn_and_burn(const vh_ship *ship, const vh_course *course, const demand *asked,
                          bool may_burn)
{
    vh_burn burn = {VH_ZERO, 0, 0, 0};
    if (may_burn)
        burn = vh_plan_burn(ship, asked->direction, asked->size, asked->most);
    bool burns = !vh_is_zero(burn.bow);
    open_throttles(
        ship, asked, thrust_for(ship, asked, correction_for(ship, asked)),
        burns && is_turning_to(ship, burn.bow, asked->size, vh_min(burn.thrust, asked->most)));
    vh_vec3 facing = vh_is_zero(course->facing) ? ship->attitude->forward : course->facing;
    ship->steering->forward = burns ? burn.bow : facing;
    ship->mind->is_burning = burns;
}

/* The most acceleration across the force from which the bow can swing back before `error` is gone.
 * Any more, and the ship would sway from side to side. */
static double most_across(const vh_ship *ship, double force, double error)
{
    double tilt = vh_speed_to_stop_in(
        vh_ratio(error, force), UNTILT_SHARE * ship->handling->turn_rate, vh_tilting_time(ship));
    if (tilt > STEEPEST_TILT)
        return VH_ENDLESS;
    double sine = 0, cosine = 1;
    vh_sin_cos(tilt, &sine, &cosine);
    return force * sine / cosine;
}

/* Whether to point the engine along the force, to make up `shortfall` sooner than it would. */
static bool is_worth_turning_over(const vh_ship *ship, const demand *asked, vh_vec3 up,
                                  double shortfall)
{
    const vh_forces *forces = ship->forces;
    double idle = vh_length(asked->force) + forces->full->reverse;
    bool only_slows = vh_dot(vh_add(asked->error, ship->self->velocity), up) >= 0;
    if (asked->most <= idle ||
        (only_slows && vh_brakes_by_drag(ship) &&
         vh_length_squared(asked->pull) < vh_length_squared(asked->force) / 4))
        return false;
    double saved = shortfall / idle - shortfall / (idle + vh_forward_thrust(forces->full));
    /* It has to be upright again by the end, unless the force is drag, which ends with the speed.
     */
    double back = vh_min(1, vh_ratio(vh_length(asked->pull), idle)) * vh_turn_time(ship, VH_PI);
    return saved > vh_time_to_face(ship, vh_scale(up, -1)) + back;
}

static void lean(const vh_ship *ship, const demand *asked)
{
    double force = vh_length(asked->force);
    vh_vec3 up = vh_scale(asked->force, -1 / force), correction = correction_for(ship, asked);
    double rise = vh_dot(correction, up), climb = vh_dot(asked->error, up);
    vh_vec3 across = vh_across(correction, up);
    bool turns_over = rise < -force && is_worth_turning_over(ship, asked, up, -climb);
    if (!turns_over)
        across = vh_limit(across, most_across(ship, force, vh_length(vh_across(asked->error, up))));
    if (rise > 0 && vh_stays_upright(ship) && asked->most == VH_ENDLESS)
        rise = vh_min(CLIMB_WEIGHT * rise, climb / vh_response_time(ship));
    vh_vec3 thrust = thrust_for(ship, asked, vh_add_scaled(across, up, rise)), aim = thrust;
    if (!turns_over) {
        /* It points its engine no lower than square to the force, and near that only to steer. */
        double least = VH_LEAST_LEAN * force;
        if (!vh_stays_upright(ship))
            least = vh_max(0, least - vh_length(across) / 2);
        aim = thrust_for(ship, asked, vh_add_scaled(across, up, vh_max(rise, least - force)));
        double lift = vh_dot(thrust, up);
        thrust = vh_add_scaled(vh_across(aim, up), up, vh_max(lift, -ship->forces->full->reverse));
    }
    aim = vh_unit_or(aim, up);
    open_throttles(ship, asked, thrust,
                   vh_rough_angle(vh_dot(ship->attitude->forward, aim)) >= WIDEST_BURN);
    ship->steering->forward = aim;
    ship->mind->is_burning = true;
}

/* A ship that needs its bow for both its guns and a force takes turns: it burns past its course,
 * and aims while the force undoes that. */
static void aim_between_burns(const vh_ship *ship, const vh_course *course, const demand *plain,
                              double tolerated)
{
    vh_vec3 up = vh_unit_or(vh_scale(plain->force, -1), course->facing);
    double angle = vh_rough_angle(vh_dot(up, course->facing)), pause = vh_pause_to_aim(ship, angle);
    /* The pause ends with the turn back, so the decision to burn comes that much sooner. */
    double coast = pause - vh_turn_time(ship, angle);
    bool falls = vh_falls_while_aiming(ship);
    double most_climb = vh_min(vh_ratio(vh_forward_thrust(ship->handling), ship->forces->drag),
                               ship->handling->max_speed);
    vh_vec3 loft = vh_scale(plain->pull, falls ? -pause / 2 : 0);
    demand asked = demand_of(ship, course, vh_limit(loft, MOST_LAPSE * most_climb));
    double lapse = vh_length(plain->pull) * coast;
    double dragged = vh_min(vh_distance(plain->force, plain->pull) * vh_time_to_shoot(ship),
                            MOST_LAPSE * vh_working_speed(ship));
    double begun = ship->mind->is_burning ? BURN_END : 1;
    double fallen = -vh_dot(asked.error, vh_unit_or(asked.pull, VH_ZERO));
    bool has_sunk = falls && fallen > begun * lapse && fallen > vh_rest_speed(ship);
    if (has_sunk || ship->forces->must_burn ||
        asked.size > vh_max(begun * vh_max(tolerated, dragged),
                            (ship->mind->is_burning ? LAPSE_END : 1) * lapse))
        lean(ship, &asked);
    else
        turn_and_burn(ship, course, &asked, false);
}

void vh_drive_forced(const vh_ship *ship, const vh_course *course)
{
    const vh_forces *forces = ship->forces;
    demand asked = demand_of(ship, course, VH_ZERO);
    double tolerated = vh_max(course->slack, vh_rest_speed(ship));
    double force = vh_length(asked.force);
    /* A force is slight if it takes a long while to build up an error that matters. */
    bool is_slight =
        force * vh_time_to_shoot(ship) <= vh_min(tolerated, SLIGHT_ERROR * vh_working_speed(ship));
    /* A weak force is left alone for the length of a burn. */
    bool is_weak = !vh_stays_upright(ship) && !vh_brakes_by_drag(ship);
    bool has_turned_to_brake = ship->mind->is_braking && asked.most < VH_ENDLESS && is_weak;
    bool can_lean = forces->full->acceleration > 0 && forces->full->turn_rate > 0;
    bool is_held = vh_thrusters_hold(ship, asked.force);
    if (forces->only_turns || !can_lean || force == 0 || is_held || has_turned_to_brake ||
        is_slight)
        turn_and_burn(ship, course, &asked,
                      asked.size > tolerated * (ship->mind->is_burning ? BURN_END : 1));
    else if (forces->aims)
        aim_between_burns(ship, course, &asked, tolerated);
    else if (asked.size > force * vh_turn_time(ship, VH_PI / 2) && is_weak)
        turn_and_burn(ship, course, &asked, true);
    else
        lean(ship, &asked);
}
