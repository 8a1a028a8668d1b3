/* An attack run comes round to a side with few guns, goes in, and then either flies on past the foe
 * or turns back, to stay on that side or while a slow weapon reloads. An inertial ship keeps its
 * guns on as it coasts. */
#include "core/combat/flyby_run.h"

#include "core/combat/danger_zones.h"
#include "core/combat/flyby_legs.h"
#include "core/combat/flyby_side.h"
#include "core/flight/corner.h"

/* An inertial ship passes between these shares of its reach from the foe's centre, and no faster
 * than this share of its turn rate lets its guns follow. */
static const double NEAREST_PASS = 0.25, WIDEST_PASS = 0.45, TRACKING_SHARE = 0.6;

/* Within the first number of reaches it puts its aim before its course, unless that would pass
 * beyond the second. */
static const double GUNS_ON_REACHES = 1.2, WIDEST_MISS = 0.7;

/* However large the hull, it wants no wider gap than this share of its range, or its own length. */
static const double WIDEST_GAP = 0.15;

/* A run ends at this share of the reach, so that the guns have no pause. */
static const double FAR_END = 0.88;

/* A ship that cannot fire on its way out goes in at no more than this share of its top speed, as
 * does one that waits for a salvo. */
static const double SLOW_RUN = 0.27;

/* A ship that turns back slants off its line by this tangent, and so returns on another. */
static const double SLANT = 0.4;

/* Each ship of a wing comes in up to this many radians off the weak side, so that they do not fly
 * in each other's line of fire. */
static const double SCATTER = 0.25;

/* Thrusters brake with this share of their power, and steer with the rest. They can take the ship
 * to a side that is within this cosine (60 degrees). */
static const double THRUSTER_BRAKING = 0.85, WITHIN_SIDESTEP = 0.5;

/* They must stop it this many of its own extents from the foe's surface. */
static const double BRAKING_GAP = 4;

/* The error of velocity that a ship without them accepts on its side, as a share of its speed. */
static const double SIDE_SLACK = 0.6;

/* It does not come round if the foe's turning carries the side away at this share of its speed. */
static const double FASTEST_SIDE = 0.6;

/* It allows this many times the time that coming round should take. */
static const double DETOUR_PATIENCE = 1.5;

/* The measures of an attack run. Distances are between centres. */
typedef struct run_shape {
    double reach;
    double room; /* the least at which it passes */
    double speed, top_speed;
} run_shape;

static double time_to_reload(const vh_ship *ship)
{
    return ship->mounts[ship->mind->arms.aiming_gun - 1].ready_at - ship->now;
}

/* Whether the ship can go out and come back between two shots. */
static bool reloads_slowly(const vh_ship *ship, const vh_contact *foe)
{
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, gun)->def;
    return weapon->reload > 2 * vh_reversal_time(ship) &&
           !vh_is_saved_from(ship, weapon, foe->entity);
}

static run_shape shape_of_run(const vh_ship *ship, const vh_contact *foe, double top_speed)
{
    const vh_handling *handling = ship->handling;
    double range = vh_max(vh_range_within_reach(ship, foe, ship->mind->arms.main_reach),
                          ship->mind->plan.range);
    run_shape shape = {.reach = FAR_END * range + foe->distance - foe->range,
                       .top_speed = top_speed};
    double touching = vh_extent(foe->entity) + vh_extent(ship->self);
    shape.room = vh_min(vh_room_to_pass(ship, foe, shape.reach),
                        touching + vh_max(WIDEST_GAP * range, 2 * vh_extent(ship->self)));
    double stretch = vh_max(shape.reach - shape.room, VH_SHORTEST_STRETCH * range);
    if (handling->is_naval) {
        /* It turns away from a very large hull as from a wall, and need not clear its width. */
        double swerve = vh_min(shape.room, range);
        shape.speed = VH_FIRING_STRETCH * stretch / vh_time_to_swerve(ship, swerve, top_speed);
    } else {
        shape.room = vh_max(shape.room, NEAREST_PASS * shape.reach);
        shape.speed = vh_min(sqrt(handling->acceleration * stretch),
                             TRACKING_SHARE * handling->turn_rate * shape.room);
    }
    const vh_attack_run *run = &ship->pilot->run;
    bool is_slow = handling->is_naval || !vh_is_due(ship, run->salvo_until);
    /* Turning back must leave most of the stretch for firing. */
    if (!handling->is_naval && !vh_is_zero(run->way_out) && !reloads_slowly(ship, foe)) {
        bool has_thrusters = vh_has_ample_thrusters(handling);
        double braking =
            has_thrusters ? THRUSTER_BRAKING * handling->reverse : handling->acceleration;
        shape.speed =
            vh_min(shape.speed, vh_speed_to_stop_in(VH_FIRING_STRETCH * stretch, braking,
                                                    has_thrusters ? 0 : vh_turn_time(ship, VH_PI)));
    }
    shape.speed = vh_min(shape.speed, top_speed);
    if (is_slow && run->phase == VH_RUN_GOING_IN)
        shape.speed = vh_min(shape.speed, SLOW_RUN * top_speed);
    return shape;
}

/* Whether it can steer on its thrusters, without taking its guns off. If it is to turn back, they
 * must be able to stop it well short of the foe. */
static bool keeps_guns_on(const vh_ship *ship, const vh_contact *foe)
{
    double closing = vh_is_zero(ship->pilot->run.way_out) ? 0 : vh_max(0, foe->closing);
    double gap = vh_max(0, foe->range - BRAKING_GAP * vh_extent(ship->self));
    return vh_has_ample_thrusters(ship->handling) && !reloads_slowly(ship, foe) &&
           foe->range < GUNS_ON_REACHES * ship->mind->arms.main_reach &&
           closing * closing <= 2 * THRUSTER_BRAKING * ship->handling->reverse * gap;
}

/* A ship that is still outside the foe's reach stays outside it while it comes round. */
static double circling_distance(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    vh_danger_zone zone = vh_danger_zone_of(ship, foe->entity);
    double outside = zone.reach / FAR_END + vh_extent(ship->self);
    return zone.depth > 0 ? shape->reach : vh_max(shape->reach, outside);
}

/* The way to where the run will begin: straight there, or else on a tangent to the circle. It is as
 * long as the way round. */
static vh_vec3 way_round(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    vh_vec3 side = vh_weak_side_in_world(ship, foe);
    double radius = circling_distance(ship, foe, shape), cosine = -vh_dot(side, foe->direction);
    vh_vec3 straight = vh_add_scaled(vh_scale(foe->direction, foe->distance), side, radius);
    if (cosine * foe->distance >= radius)
        return straight;
    double sine = vh_min(1, radius / foe->distance);
    double inward = sine < 1 ? vh_cos_from_sin(sine) : foe->distance / radius - 1;
    vh_vec3 across = vh_unit_or(vh_across(side, foe->direction), vh_side_to_pass(ship, foe));
    return vh_scale(vh_add_scaled(vh_scale(across, sine), foe->direction, inward),
                    vh_max(vh_length(straight), radius * vh_rough_angle(cosine)));
}

static bool can_come_round(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    const vh_attitude *attitude = vh_attitude_of(ship->world, foe->entity);
    double turning = vh_length(vh_across(attitude->spin, foe->direction));
    return turning * circling_distance(ship, foe, shape) < FASTEST_SIDE * shape->top_speed;
}

/* A ship keeps one offset against one foe, so that its side does not jump from run to run. */
static vh_vec3 scattered(const vh_ship *ship, const vh_contact *foe, vh_vec3 side)
{
    uint64_t stream = vh_random_stream(ship->self->id, foe->entity->id);
    double offset = SCATTER * (2 * vh_random(&stream) - 1);
    return vh_is_zero(side) ? side
                            : vh_unit_or(vh_add_scaled(side, vh_right_of(side), offset), side);
}

/* Until the run begins, `way_out` only says whether it will turn back or fly on past. */
static void plan_run(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    vh_attack_run *run = &ship->pilot->run;
    double distance =
        reloads_slowly(ship, foe) ? FAR_END * shape->reach : (shape->reach + shape->room) / 2;
    vh_weak_side weak = vh_find_weak_side(ship, foe, distance);
    run->target = foe->entity->id;
    run->side = scattered(ship, foe, weak.side);
    bool keeps_to_side = ship->handling->is_naval ? weak.is_dead_end : !vh_is_zero(weak.side);
    run->way_out =
        keeps_to_side || reloads_slowly(ship, foe) ? vh_scale(foe->direction, -1) : VH_ZERO;
    run->phase = VH_RUN_GOING_IN;
    run->until = ship->now + vh_reversal_time(ship);
    bool can_sidestep = keeps_guns_on(ship, foe) &&
                        -vh_dot(vh_weak_side_in_world(ship, foe), foe->direction) > WITHIN_SIDESTEP;
    if (weak.is_worth_a_detour && !can_sidestep && !vh_is_lined_up(ship, foe) &&
        can_come_round(ship, foe, shape)) {
        double seconds = vh_ratio(vh_length(way_round(ship, foe, shape)), shape->top_speed);
        run->phase = VH_RUN_COMING_ROUND;
        run->until += DETOUR_PATIENCE * seconds;
    }
}

static void come_round(const vh_ship *ship, const vh_contact *foe, const run_shape *shape,
                       vh_motion *motion)
{
    vh_attack_run *run = &ship->pilot->run;
    if (vh_is_lined_up(ship, foe) || vh_is_due(ship, run->until) ||
        !can_come_round(ship, foe, shape)) {
        /* It gives this run a chance before it looks for a better side again. */
        run->phase = VH_RUN_GOING_IN;
        run->until =
            ship->now + vh_reversal_time(ship) + vh_ratio(foe->distance, shape->top_speed) / 2;
    }
    double speed =
        vh_min(shape->top_speed, sqrt(vh_forward_thrust(ship->handling) * foe->distance / 2));
    vh_vec3 way = vh_unit_or(way_round(ship, foe, shape), foe->direction);
    bool is_naval = ship->handling->is_naval;
    vh_take_up_velocity(
        ship, vh_add_scaled(foe->entity->velocity, way, is_naval ? shape->top_speed : speed),
        is_naval ? 0 : VH_INERTIAL_RUN_SLACK * speed, motion);
    if (!is_naval)
        vh_bring_to_bear(ship, foe, motion);
    vh_set_activity(ship, VH_ACTIVITY_FLYBY, vh_because(VH_REASON_COMING_ROUND, foe->entity->id));
}

/* By how much the ship would miss the foe's centre if it came on at the speed of its run, by thrust
 * along the line of sight. */
static double miss_distance(const vh_contact *foe, const run_shape *shape)
{
    double drift = vh_length(vh_across(foe->velocity, foe->direction));
    return foe->distance *
           vh_min(1, vh_ratio(drift, vh_max(vh_length(foe->velocity), shape->speed)));
}

/* A ship that will miss the foe leaves its drift alone, so that its guns stay on as it burns. */
static void burn_along_aim(const vh_ship *ship, const vh_contact *foe, const run_shape *shape,
                           vh_motion *motion)
{
    double lacking = vh_dot(vh_sub(motion->velocity, ship->self->velocity), motion->facing);
    double miss = miss_distance(foe, shape);
    if (lacking >= 0 && miss >= shape->room && miss < WIDEST_MISS * shape->reach)
        motion->velocity = vh_add_scaled(ship->self->velocity, motion->facing, lacking);
}

/* Widens a distance between centres by `flyby_margin`. Only the part outside the foe's hull grows,
 * or a very large hull would be passed out of reach. */
static double with_margin(const vh_ship *ship, const vh_contact *foe, double distance)
{
    double hull = foe->distance - foe->range;
    return hull + ship->settings->flyby_margin * (distance - hull);
}

/* An inertial ship aims its course beside the foe. It keeps the miss that it has if that will do,
 * since the burn that turns it round then points at the foe, as its guns do. */
static vh_vec3 inertial_way_in(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    double least = with_margin(ship, foe, shape->room);
    double miss =
        vh_clamp(miss_distance(foe, shape), least, vh_max(least, WIDEST_PASS * shape->reach));
    double sine = vh_min(1, miss / foe->distance);
    return vh_add_scaled(vh_scale(foe->direction, vh_cos_from_sin(sine)),
                         vh_side_to_pass(ship, foe), sine);
}

/* The ship is down to the speed of its run, with its guns on, by when the foe is in reach. */
static double speed_in(const vh_ship *ship, const vh_contact *foe, const run_shape *shape,
                       vh_vec3 way)
{
    bool is_naval = ship->handling->is_naval;
    double to_go = foe->distance - shape->reach / FAR_END -
                   fabs(foe->closing) * vh_turn_time(ship, is_naval ? 1 : VH_PI);
    double speed = shape->speed, receding = vh_dot(foe->entity->velocity, way);
    if (to_go > 0)
        speed = vh_min(vh_speed_to_slow_in(ship, to_go, speed), shape->top_speed);
    if (is_naval)
        return speed;
    /* Within reach, braking would take the guns off for longer than going too fast does. */
    if (to_go <= 0 && !ship->mind->is_burning)
        speed = vh_max(speed, vh_dot(ship->self->velocity, way) - vh_max(0, receding));
    /* Nor does it turn its back to match the speed of a foe that comes on. */
    return speed + vh_max(0, -receding);
}

static void go_in(const vh_ship *ship, const vh_contact *foe, const run_shape *shape,
                  vh_motion *motion)
{
    vh_vec3 way = ship->handling->is_naval ? foe->direction : inertial_way_in(ship, foe, shape);
    double speed = speed_in(ship, foe, shape, way);
    vh_run_in(ship, foe, way, speed, motion);
    if (ship->handling->is_naval || foe->range > GUNS_ON_REACHES * ship->mind->arms.main_reach)
        return;
    if (vh_is_zero(ship->pilot->run.way_out)) {
        burn_along_aim(ship, foe, shape, motion);
    } else if (!vh_is_zero(ship->pilot->run.side) && !reloads_slowly(ship, foe)) {
        motion->velocity = vh_velocity_along_side(ship, foe, shape->room, SLANT, speed);
        motion->slack = SIDE_SLACK * speed;
    }
    if (keeps_guns_on(ship, foe))
        motion->slack = VH_ENDLESS;
}

/* A naval ship turns away when a tangent to its room lies as far off the bow as it swerves. */
static bool must_pass(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    double margin = ship->settings->flyby_margin, closing = foe->closing;
    if (ship->handling->is_naval) {
        double radius = vh_ratio(vh_max(0, closing), ship->handling->turn_rate);
        double turning = sqrt(shape->room * (shape->room + 2 * radius));
        return foe->distance <= with_margin(ship, foe, turning + closing * vh_settling_time(ship));
    }
    double lacking = shape->room - miss_distance(foe, shape);
    double passing = vh_min(miss_distance(foe, shape), WIDEST_PASS * shape->reach);
    if (lacking <= 0)
        return foe->distance <= with_margin(ship, foe, vh_max(passing, shape->room)) && closing > 0;
    double seconds = vh_time_to_swerve(ship, lacking, shape->top_speed);
    return closing > 0 && foe->distance - shape->room <= margin * closing * seconds;
}

static bool must_turn_back(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    if (reloads_slowly(ship, foe) && time_to_reload(ship) > vh_reversal_time(ship))
        return true;
    double closing = vh_max(0, foe->closing);
    double seconds = ship->handling->is_naval ? vh_turn_time(ship, VH_PI / 2)
                     : keeps_guns_on(ship, foe)
                         ? closing / (2 * THRUSTER_BRAKING * ship->handling->reverse)
                         : vh_longest_stop(ship, closing, 1);
    return foe->distance - shape->room <= closing * seconds;
}

static void consider_breaking_off(const vh_ship *ship, const vh_contact *foe,
                                  const run_shape *shape)
{
    vh_attack_run *run = &ship->pilot->run;
    vh_vec3 side = vh_side_to_pass(ship, foe);
    bool turns_back = !vh_is_zero(run->way_out);
    if (turns_back && must_turn_back(ship, foe, shape)) {
        run->phase = VH_RUN_TURNING_BACK;
        run->way_out =
            vh_unit_or(vh_add_scaled(vh_weak_side_in_world(ship, foe), side, SLANT), side);
    } else if (!turns_back && must_pass(ship, foe, shape)) {
        bool is_clear = !ship->handling->is_naval && miss_distance(foe, shape) >= shape->room;
        run->phase = VH_RUN_PASSING;
        run->way_out = vh_unit_or(is_clear ? foe->velocity : vh_add(foe->direction, side), side);
    } else {
        return;
    }
    double seconds =
        vh_reversal_time(ship) + vh_ratio(VH_LONGEST_RETREAT * shape->reach, shape->top_speed);
    run->until = ship->now + vh_max(seconds, time_to_reload(ship));
}

/* It turns in so as to be back at its reach, with its gun loaded. */
static bool is_far_enough_out(const vh_ship *ship, const vh_contact *foe, const run_shape *shape)
{
    const vh_handling *handling = ship->handling;
    double opening = vh_max(0, -foe->closing);
    double seconds = handling->is_naval ? vh_ratio(1, handling->turn_rate)
                                        : vh_ratio(opening, 2 * vh_forward_thrust(handling));
    /* A naval ship slows as it turns, so its turn takes it little further. */
    double beyond = foe->distance + (handling->is_naval ? 0 : opening * seconds) - shape->reach;
    double way_back =
        vh_turn_time(ship, VH_PI) + 2 * seconds + vh_ratio(vh_max(0, beyond), shape->speed);
    if (reloads_slowly(ship, foe) && foe->distance > shape->reach / 2)
        return time_to_reload(ship) <= way_back;
    return opening > 0 && beyond >= 0;
}

static void go_out(const vh_ship *ship, const vh_contact *foe, const run_shape *shape,
                   vh_motion *motion)
{
    vh_attack_run *run = &ship->pilot->run;
    bool coasts = run->phase == VH_RUN_PASSING;
    double speed =
        coasts ? vh_max(shape->speed, vh_dot(foe->velocity, run->way_out)) : shape->speed;
    vh_break_off(ship, foe, run->way_out, speed, motion);
    if (!ship->handling->is_naval) {
        vh_bring_to_bear(ship, foe, motion);
        motion->slack = keeps_guns_on(ship, foe) ? VH_ENDLESS : VH_INERTIAL_RUN_SLACK * speed;
        /* Once past, any course will do that leads away. */
        if (coasts && -foe->closing > SLOW_RUN * shape->speed)
            motion->velocity = ship->self->velocity;
    } else if (!coasts && foe->closing > 0) {
        /* Speed would widen the turn into the foe. */
        motion->velocity = vh_limit(motion->velocity, SLOW_RUN * shape->top_speed);
    }
    bool has_side = !vh_is_zero(run->side);
    if (has_side && !coasts && keeps_guns_on(ship, foe)) {
        motion->velocity = vh_velocity_along_side(ship, foe, shape->reach / FAR_END, -SLANT, speed);
    } else if (has_side && coasts && foe->closing < 0) {
        motion->velocity = vh_velocity_along_side(ship, foe, -shape->reach, 0, motion->cruise);
        motion->facing = VH_ZERO;
    }
    if (is_far_enough_out(ship, foe, shape) || vh_is_due(ship, run->until))
        plan_run(ship, foe, shape);
}

void vh_fly_attack_run(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_attack_run *run = &ship->pilot->run;
    motion->cruise = vh_min(motion->cruise, vh_useful_speed(ship, foe->entity));
    run_shape shape = shape_of_run(ship, foe, motion->cruise);
    bool is_far_off =
        run->phase == VH_RUN_GOING_IN && foe->range > GUNS_ON_REACHES * ship->mind->arms.main_reach;
    if (run->target != foe->entity->id ||
        (is_far_off && ship->scans && vh_is_due(ship, run->until)))
        plan_run(ship, foe, &shape);
    if (run->phase == VH_RUN_GOING_IN)
        consider_breaking_off(ship, foe, &shape);
    motion->keeps_way = true;
    if (run->phase == VH_RUN_COMING_ROUND)
        come_round(ship, foe, &shape, motion);
    else if (run->phase == VH_RUN_GOING_IN)
        go_in(ship, foe, &shape, motion);
    else
        go_out(ship, foe, &shape, motion);
}
