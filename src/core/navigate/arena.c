/* Keeps a ship inside the arena, one axis at a time: it never nears an edge faster than it could
 * stop. A ship that is running away turns along the edge, and out of a corner. */
#include "core/navigate/arena.h"

#include "core/flight/jet.h"
#include "core/flight/thrust.h"
#include "core/navigate/arena_naval.h"
#include "core/orders/orders.h"
#include "core/world/arena.h"

/* A ship plans to stop in this share of its distance from an edge. In a corner its engine has to
 * serve up to three edges at once. */
static const double STOPPING_SHARE = 0.55;

/* It keeps its whole hull inside, and the distance that it flies in this many ticks more. */
static const double MARGIN_TICKS = 2;

/* How much its present heading counts against the way that it wants to go, when the edge takes all
 * of that way. Above 1, so that it runs on along the edge and does not turn back to the corner. */
static const double PERSISTENCE = 2.5;

/* An edge bars a way along it if it allows less than this share of the speed. */
static const double BARRED_SPEED = 0.5;

/* An edge is overhead if it is within this cosine of straight against the pull. */
static const double CEILING_COSINE = 0.9;

static bool stops_at_goal(const vh_motion *motion)
{
    return motion->arrives && motion->exit_speed == 0 && vh_is_zero(motion->velocity);
}

static double margin_of(const vh_ship *ship)
{
    return vh_extent(ship->self) + MARGIN_TICKS * ship->dt * vh_length(ship->self->velocity);
}

/* How far a steady force may carry a ship off its course, along each axis: while it turns round and
 * sheds the speed so gained, or while it burns against the force and then coasts to aim. */
static vh_vec3 drift_under_force(const vh_ship *ship)
{
    vh_vec3 pull = ship->forces->pull;
    double strength = vh_length(pull), seconds = vh_reversal_time(ship);
    double burn = vh_min(1, vh_ratio(strength, vh_forward_thrust(ship->handling)));
    return vh_scale(vh_vec(fabs(pull.x), fabs(pull.y), fabs(pull.z)),
                    seconds * seconds * (1 + burn) / 2);
}

/* A goal that was ordered may lie in the margin. */
static vh_region region_for(const vh_ship *ship, const vh_motion *motion)
{
    vh_region region = vh_inner_arena(ship->world, margin_of(ship));
    if (ship->forces) {
        vh_vec3 drift = drift_under_force(ship);
        vh_region most = vh_inner_arena(ship->world, VH_ENDLESS);
        region.low = vh_clamp_each(vh_add(region.low, drift), region.low, most.low);
        region.high = vh_clamp_each(vh_sub(region.high, drift), most.high, region.high);
    }
    if (stops_at_goal(motion) && !vh_is_jet(ship)) {
        region.low = vh_clamp_each(motion->goal, ship->world->arena.low, region.low);
        region.high = vh_clamp_each(motion->goal, region.high, ship->world->arena.high);
    }
    return region;
}

void vh_keep_goal_in_arena(const vh_ship *ship, vh_motion *motion)
{
    if (!motion->arrives || (ship->self->flags & VH_IS_DOCKED))
        return;
    bool is_outside = !vh_is_in_arena(ship->world, motion->goal);
    if (motion->must_arrive && !is_outside)
        return;
    /* A goal that moves may come back. */
    if (motion->must_arrive && vh_is_zero(motion->velocity))
        vh_report_unreachable(ship, VH_REASON_OUT_OF_BOUNDS);
    vh_vec3 inside = vh_place_in_arena(ship->world, motion->goal, vh_extent(ship->self));
    vh_vec3 outward = vh_unit_or(vh_sub(motion->goal, inside), VH_ZERO);
    motion->goal = inside;
    motion->velocity = vh_across(motion->velocity, outward);
    motion->must_arrive = false;
}

/* The most speed toward an edge at that distance. Beyond the edge it is a speed back in. */
static double speed_toward_edge(const vh_ship *ship, double gap, double share)
{
    double top = ship->handling->max_speed;
    return gap >= 0 ? vh_approach_speed(ship, share * gap)
                    : -vh_min(top, vh_approach_speed(ship, vh_extent(ship->self) - gap));
}

/* The velocities from which the ship could stop inside. A built ship cannot climb or dive. */
static vh_region safe_velocities(const vh_ship *ship, const vh_motion *motion)
{
    vh_region region = region_for(ship, motion);
    vh_vec3 below = vh_sub(ship->self->position, region.low);
    vh_vec3 above = vh_sub(region.high, ship->self->position);
    double share = stops_at_goal(motion) ? 1 : STOPPING_SHARE;
    vh_region safe = {{-speed_toward_edge(ship, below.x, share),
                       -speed_toward_edge(ship, below.y, share), -VH_ENDLESS},
                      {speed_toward_edge(ship, above.x, share),
                       speed_toward_edge(ship, above.y, share), VH_ENDLESS}};
    if (ship->world->def.dimensions == 3 && !(ship->self->flags & VH_IS_BUILT)) {
        safe.low.z = -speed_toward_edge(ship, below.z, share);
        safe.high.z = speed_toward_edge(ship, above.z, share);
    }
    return safe;
}

vh_vec3 vh_velocity_in_arena(const vh_ship *ship, const vh_motion *motion, vh_vec3 velocity)
{
    vh_region safe = safe_velocities(ship, motion);
    return vh_limit(vh_clamp_each(velocity, safe.low, safe.high), ship->handling->max_speed);
}

static bool keeps_running(const vh_ship *ship, const vh_intent *intent, const vh_course *course)
{
    uint32_t activity = ship->choice->activity;
    if (intent->motion.arrives)
        return false;
    return vh_is_jet(ship) || course->keeps_way || activity == VH_ACTIVITY_FLEE ||
           activity == VH_ACTIVITY_RECHARGE || activity == VH_ACTIVITY_DRAG ||
           activity == VH_ACTIVITY_SHELTER || activity == VH_ACTIVITY_KITE ||
           (intent->engagement == VH_ENGAGE_CHASE && intent->foe &&
            vh_dot(course->velocity, vh_sub(intent->foe->position, ship->self->position)) < 0);
}

static double unless_barred(double wish, double low, double high, double speed)
{
    return (wish > 0 ? high : -low) < BARRED_SPEED * speed ? 0 : wish;
}

/* It leaves a corner along the other edge than the one by which it came. */
static vh_vec3 way_out_of_corner(const vh_ship *ship, vh_vec3 heading)
{
    const vh_arena *arena = &ship->world->arena;
    vh_vec3 inward = vh_sub(vh_scale(vh_add(arena->low, arena->high), 0.5), ship->self->position);
    double sign_x = inward.x < 0 ? -1 : 1, sign_y = inward.y < 0 ? -1 : 1;
    return heading.x * sign_x > heading.y * sign_y ? vh_vec(sign_x, 0, 0) : vh_vec(0, sign_y, 0);
}

/* Spends along the edge the speed that the edge has taken. */
static vh_vec3 run_along_edge(const vh_ship *ship, vh_region safe, vh_vec3 wanted, vh_vec3 allowed)
{
    double speed = vh_length(wanted), lost = vh_min(1, vh_distance(wanted, allowed) / speed);
    vh_vec3 heading = vh_unit_or(ship->self->velocity, ship->attitude->forward);
    vh_vec3 wish = vh_add_scaled(vh_scale(wanted, 1 / speed), heading, PERSISTENCE * lost);
    vh_vec3 along = vh_vec(unless_barred(wish.x, safe.low.x, safe.high.x, speed),
                           unless_barred(wish.y, safe.low.y, safe.high.y, speed),
                           unless_barred(wish.z, safe.low.z, safe.high.z, speed));
    vh_vec3 barred = vh_vec(along.x == 0 ? allowed.x : 0, along.y == 0 ? allowed.y : 0,
                            along.z == 0 ? allowed.z : 0);
    double spare = sqrt(vh_max(0, speed * speed - vh_length_squared(barred)));
    if (along.x == 0 && along.y == 0) {
        along = way_out_of_corner(ship, heading);
        barred = vh_across(barred, along);
    }
    return vh_clamp_each(vh_add_scaled(barred, vh_unit_or(along, VH_ZERO), spare), safe.low,
                         safe.high);
}

bool vh_bend_course_to_arena(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    const vh_motion *motion = &intent->motion;
    /* The first is on its last burn to a goal inside, and the second need only turn in time. */
    if ((stops_at_goal(motion) && ship->mind->is_braking) || (vh_is_jet(ship) && motion->arrives))
        return false;
    vh_region safe = safe_velocities(ship, motion);
    vh_vec3 wanted = course->velocity, allowed = vh_clamp_each(wanted, safe.low, safe.high);
    if (vh_is_zero(vh_sub(wanted, allowed)))
        return false;
    bool runs = vh_length(wanted) > vh_rest_speed(ship) && keeps_running(ship, intent, course);
    /* A jet that is not running away would lose its aim, and has only to turn in time. */
    if (vh_is_jet(ship) && intent->foe &&
        vh_dot(wanted, vh_sub(intent->foe->position, ship->self->position)) > 0)
        return false;
    allowed = runs ? run_along_edge(ship, safe, wanted, allowed) : allowed;
    course->velocity = vh_limit(allowed, ship->handling->max_speed);
    course->most_acceleration = VH_ENDLESS;
    if (runs && (ship->handling->is_naval || !intent->foe))
        course->facing = vh_unit_or(allowed, course->facing);
    return true;
}

/* The change of speed along one axis that the ship must make now; 0 if it still has room. */
static double urgent_change(double speed, double stop, double low, double high, double change)
{
    bool leaves =
        (stop > high && change < 0 && speed >= 0) || (stop < low && change > 0 && speed <= 0);
    return leaves ? change : 0;
}

/* Its slack may let an inertial ship drift while it aims, and its engine may be busy with a change
 * of velocity along the edge. */
static bool guard_inertial(const vh_ship *ship, const vh_motion *motion, vh_course *course)
{
    vh_region region = region_for(ship, motion), safe = safe_velocities(ship, motion);
    vh_vec3 velocity = ship->self->velocity;
    vh_vec3 excess = vh_sub(velocity, vh_clamp_each(velocity, safe.low, safe.high));
    if (vh_is_zero(excess))
        return false;
    vh_vec3 outward = vh_unit_or(excess, VH_ZERO);
    vh_vec3 closing = vh_vec(excess.x != 0 ? velocity.x : 0, excess.y != 0 ? velocity.y : 0,
                             excess.z != 0 ? velocity.z : 0);
    double share = stops_at_goal(motion) ? 1 : STOPPING_SHARE;
    vh_vec3 stop =
        vh_add_scaled(ship->self->position, vh_stopping_offset(ship, closing), 1 / share);
    vh_vec3 needed = vh_sub(vh_clamp_each(VH_ZERO, safe.low, safe.high), closing);
    vh_vec3 change =
        vh_vec(urgent_change(velocity.x, stop.x, region.low.x, region.high.x, needed.x),
               urgent_change(velocity.y, stop.y, region.low.y, region.high.y, needed.y),
               urgent_change(velocity.z, stop.z, region.low.z, region.high.z, needed.z));
    course->slack = vh_min(course->slack, vh_length(excess) / 2);
    /* To aim, it would let a force carry it on. The margin allows for a climb against one. */
    if (ship->forces && !vh_is_zero(ship->forces->pull) &&
        (vh_dot(outward, vh_unit_or(ship->forces->pull, VH_ZERO)) > -CEILING_COSINE))
        course->facing = VH_ZERO;
    if (vh_is_zero(change))
        return false;
    outward = vh_unit_or(vh_scale(change, -1), outward);
    vh_vec3 wished = vh_sub(course->velocity, velocity);
    double braking = vh_max(vh_length(change), -vh_dot(wished, outward));
    course->velocity = vh_add(vh_add_scaled(velocity, outward, -braking),
                              vh_limit(vh_across(wished, outward), STOPPING_SHARE * braking));
    course->most_acceleration = VH_ENDLESS;
    course->slack = 0;
    return true;
}

bool vh_guard_arena(const vh_ship *ship, const vh_motion *motion, vh_course *course)
{
    if (ship->handling->is_naval)
        return vh_turn_from_edge(ship, region_for(ship, motion), course);
    bool is_stopping =
        stops_at_goal(motion) && ship->mind->is_braking && !ship->mind->avoidance.is_avoiding;
    return !is_stopping && guard_inertial(ship, motion, course);
}
