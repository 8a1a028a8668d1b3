/* Follows a point along a Kepler orbit, with detours round obstacles and pauses to aim. */
#include "core/orders/kepler.h"

#include "core/flight/track.h"
#include "core/orders/circle.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/world/spatial_index.h"

/* As shares of the distance from the focus: how closely a ship tracks its point, and how far it may
 * drift from it to aim. */
static const double TOLERANCE = 0.005, MAX_DRIFT = 0.04;

/* As shares of the top rate that the hull can hold at the periapsis: the rate of an orbit with no
 * period, and the highest that a ship attempts. That is over 1, since it can make up lost time
 * further out. */
static const double DEFAULT_RATE = 0.75, MAX_RATE = 1.15;

/* An orbit that asks for more than MAX_RATE is flown at this share instead. */
static const double FALLBACK_RATE = 0.9;

/* A period within this share of gravity's own needs next to no thrust, however weak the ship. */
static const double NEAR_RATE = 0.02;

/* The arc ahead is checked for obstacles as this many chords. */
enum { CHORDS = 8 };

/* A naval ship's engine only changes its speed. That takes about this share of the eccentricity
 * times the acceleration at the periapsis. */
static const double NAVAL_THRUST_NEED = 0.6;

/* The share of its turn rate that an inertial ship spends on pointing its engine at the focus. The
 * rest is for corrections. */
static const double TURN_SHARE = 0.6;

/* Newton's method starts from the mean anomaly below this eccentricity, where that is quicker. It
 * stops at this error in radians, or after this many steps. */
static const double HIGH_ECCENTRICITY = 0.7;
static const double ANOMALY_EPSILON = 1e-10;
enum { MAX_NEWTON_STEPS = 40 };

/* A late ship speeds up to this share of its top rate, but by at least this share of the orbit's
 * own. It spreads the last of the lag over this many easing times, so as not to overshoot. */
static const double CATCH_UP_RATE = 0.8;
static const double MIN_CATCH_UP = 0.05;
static const double CATCH_UP_EASINGS = 4;

/* A lag below this many radians counts as made up. */
static const double LAG_EPSILON = 1e-12;

/* A ship looks for obstacles this many tracking times plus this many of its own extents ahead, as
 * well as the time to stop. */
static const double LOOK_AHEAD_TRACKING = 1.5;
static const double LOOK_AHEAD_EXTENTS = 6;

/* A detour ends this share of the look-ahead past the last blocked chord, to leave room to rejoin.
 * The ship passes within this many extents of that point, at no less than this share of the orbit's
 * speed. */
static const double DETOUR_OVERRUN = 0.5;
static const double DETOUR_TOLERANCE = 2;
static const double DETOUR_MIN_SPEED = 0.8;

typedef struct orbit {
    const vh_entity *centre;
    vh_ellipse ellipse;
    double mean_anomaly, rate; /* in radians, and radians a second */
} orbit;

vh_ellipse vh_ellipse_of(const vh_ship *ship, const vh_queued_order *queued,
                         const vh_entity *centre)
{
    const vh_order *order = &queued->order;
    double eccentricity = order->eccentricity;
    double size = vh_max(vh_orbit_radius(ship, queued),
                         vh_min_orbit_radius(ship, centre) / (1 - eccentricity));
    vh_vec3 major = vh_heading(order->periapsis);
    vh_vec3 tilt = vh_heading(ship->world->def.dimensions == 3 ? order->inclination : 0);
    vh_vec3 minor = vh_vec(-major.y * tilt.x, major.x * tilt.x, tilt.y);
    return (vh_ellipse){vh_scale(major, size),
                        vh_scale(minor, size * vh_cos_from_sin(eccentricity)), size, eccentricity};
}

/* The highest rate of mean anomaly that the ship can hold. Speed, thrust and turning all peak at
 * the periapsis. */
static double top_rate(const vh_ship *ship, const vh_order *order, const vh_ellipse *ellipse)
{
    const vh_handling *handling = ship->handling;
    double e = ellipse->eccentricity, periapsis = ellipse->size * (1 - e);
    double speed = ellipse->size * sqrt((1 + e) / (1 - e)),
           needed_thrust = ellipse->size / (1 - e) / (1 - e);
    double top_speed = vh_top_speed_on_curve(ship);
    top_speed = order->speed > 0 ? vh_min(order->speed, top_speed) : top_speed;
    if (handling->is_naval)
        return vh_min(
            vh_min(top_speed / speed, handling->turn_rate * speed / needed_thrust),
            sqrt(vh_ratio(handling->acceleration, NAVAL_THRUST_NEED * e * needed_thrust)));
    double by_engine = vh_min(sqrt(handling->acceleration / needed_thrust),
                              TURN_SHARE * handling->turn_rate * periapsis / speed);
    return vh_min(top_speed / speed, vh_max(by_engine, sqrt(handling->strafe / needed_thrust)));
}

/* An orbit that is far too quick keeps its shape but not its period: a ship that chased the point
 * would only spin on a small circle in the middle. */
static double scheduled_rate(const vh_ship *ship, const vh_order *order, const vh_ellipse *ellipse)
{
    double quickest = top_rate(ship, order, ellipse);
    if (order->period <= 0)
        return DEFAULT_RATE * quickest;
    double asked = vh_ratio(2 * VH_PI, order->period);
    return asked <= MAX_RATE * quickest ? asked : FALLBACK_RATE * quickest;
}

/* The rate at which gravity alone flies the orbit; 0 if the order asks for another, or the ship
 * would pass its top speed at the periapsis. */
static double coasting_rate(const vh_ship *ship, const vh_order *order, const orbit *path,
                            double cruise)
{
    double size = path->ellipse.size, e = path->ellipse.eccentricity;
    double rate = vh_coasting_rate(ship, path->centre, size);
    double fastest = rate * size * sqrt((1 + e) / (1 - e)) + vh_length(path->centre->velocity);
    if (fastest > cruise || order->period <= 0)
        return fastest > cruise ? 0 : rate;
    double asked = vh_ratio(2 * VH_PI, order->period);
    return fabs(asked - rate) < NEAR_RATE * rate ? asked : 0;
}

/* Newton's method on Kepler's equation. From half a turn it converges for any eccentricity. */
static void solve_anomaly(double mean_anomaly, double eccentricity, double *sine, double *cosine)
{
    mean_anomaly -= 2 * VH_PI * floor(mean_anomaly / (2 * VH_PI));
    double anomaly = eccentricity < HIGH_ECCENTRICITY ? mean_anomaly : VH_PI;
    for (int i = 0; i < MAX_NEWTON_STEPS; i++) {
        vh_sin_cos(anomaly, sine, cosine);
        double step =
            (anomaly - eccentricity * *sine - mean_anomaly) / (1 - eccentricity * *cosine);
        if (fabs(step) < ANOMALY_EPSILON)
            return;
        anomaly = vh_clamp(anomaly - step, 0, 2 * VH_PI);
    }
}

/* The state of the orbiting point after this many seconds. */
static vh_moving_goal point_after(const orbit *path, double seconds)
{
    const vh_ellipse *ellipse = &path->ellipse;
    const vh_entity *centre = path->centre;
    double sine = 0, cosine = 1;
    solve_anomaly(path->mean_anomaly + path->rate * seconds, ellipse->eccentricity, &sine, &cosine);
    double nearness = 1 / (1 - ellipse->eccentricity * cosine),
           anomaly_rate = path->rate * nearness;
    vh_vec3 offset = vh_on_ellipse(ellipse, sine, cosine);
    vh_vec3 tangent = vh_add_scaled(vh_scale(ellipse->minor, cosine), ellipse->major, -sine);
    return (vh_moving_goal){
        vh_add(vh_add_scaled(centre->position, centre->velocity, seconds), offset),
        vh_add_scaled(centre->velocity, tangent, anomaly_rate),
        vh_scale(offset, -anomaly_rate * anomaly_rate * nearness)};
}

/* A ship that needs its bow both to deter and to hold the orbit flies it more slowly, and
 * afterwards more quickly until it is on time again. */
static double wanted_rate(const vh_ship *ship, const vh_order *order, const orbit *path, double lag,
                          double easing)
{
    if (ship->mind->reaction != VH_REACTION_DETER) {
        double quickest = CATCH_UP_RATE * top_rate(ship, order, &path->ellipse);
        double spare = vh_clamp(quickest - path->rate, MIN_CATCH_UP * path->rate, path->rate);
        return path->rate + vh_min(spare, lag / (CATCH_UP_EASINGS * easing));
    }
    vh_moving_goal point = point_after(path, 0);
    double needed_thrust = vh_length(point.acceleration), seconds = vh_time_to_shoot(ship);
    double max_drift = MAX_DRIFT * vh_distance(point.position, path->centre->position);
    if (!vh_needs_bow_for(ship, needed_thrust))
        return path->rate;
    return path->rate * vh_min(1, sqrt(vh_ratio(max_drift, needed_thrust * seconds * seconds)));
}

/* Applies the ship's lag behind the schedule to the orbit. The order keeps the lag, in radians of
 * mean anomaly, in `bearing.x`, and the change of rate in `bearing.y`. That change is eased, or the
 * ship would overrun its point. */
static void apply_lag(const vh_ship *ship, vh_queued_order *queued, orbit *path)
{
    double *lag = &queued->bearing.x, *change = &queued->bearing.y;
    if (queued->step == 0)
        *lag = *change = 0;
    queued->step = 1;
    if (*lag == 0 && ship->mind->reaction != VH_REACTION_DETER)
        return;
    double easing = vh_tracking_time(ship);
    path->mean_anomaly -= *lag;
    double wanted = wanted_rate(ship, &queued->order, path, *lag, easing);
    double seconds = vh_time_since_decision(ship);
    *change = vh_lerp(*change, wanted - path->rate, seconds / easing);
    path->rate += *change;
    *lag = fmod(*lag - *change * seconds, 2 * VH_PI);
    if (*lag < LAG_EPSILON)
        *lag = *change = 0;
}

static bool is_blocked(const vh_ship *ship, const orbit *path, vh_vec3 from, vh_vec3 to)
{
    double room = vh_orbit_clearance(ship);
    vh_vec3 span = vh_sub(to, from);
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, from, span, room, VH_CATEGORY_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *solid = &ship->world->entities.at[index];
        if (solid != path->centre && (solid->flags & VH_IN_PLAY) &&
            vh_gap_along(ship->world, from, span, solid) < room)
            return true;
    }
    return false;
}

/* The seconds after which the orbit has passed the obstacles in sight; 0 if there are none. */
static double time_past_obstacles(const vh_ship *ship, const orbit *path,
                                  const vh_moving_goal *point)
{
    double speed = vh_length(point->velocity), past = 0;
    double look_ahead = LOOK_AHEAD_TRACKING * vh_tracking_time(ship) +
                        vh_ratio(LOOK_AHEAD_EXTENTS * vh_extent(ship->self), speed) +
                        speed / vh_forward_thrust(ship->handling);
    double step = vh_min(look_ahead, vh_ratio(1, path->rate)) / CHORDS;
    vh_vec3 from = point->position;
    for (int chord = 1; chord <= CHORDS; chord++) {
        vh_vec3 to = point_after(path, chord * step).position;
        if (is_blocked(ship, path, from, to))
            past = (chord + DETOUR_OVERRUN * CHORDS) * step;
        from = to;
    }
    return past;
}

/* Flies by ordinary navigation to where the orbit is clear again, to be there at the order's
 * `until`. Returns whether the ship is on such a detour. */
static bool fly_detour(const vh_ship *ship, const orbit *path, const vh_moving_goal *point,
                       vh_queued_order *queued, vh_motion *motion)
{
    bool should_search =
        ship->scans && ship->settings->avoid_collisions && ship->world->object_count > 1;
    double past = should_search ? time_past_obstacles(ship, path, point) : 0;
    if (past > 0)
        queued->until = ship->now + past;
    if (vh_is_due(ship, queued->until))
        return false;
    double seconds = queued->until - ship->now;
    vh_moving_goal end = point_after(path, seconds);
    double distance = vh_distance(end.position, ship->self->position);
    motion->arrives = true;
    motion->goal = end.position;
    motion->tolerance = DETOUR_TOLERANCE * vh_extent(ship->self);
    motion->exit_speed = vh_length(end.velocity);
    motion->cruise =
        vh_min(motion->cruise, vh_max(distance / seconds, DETOUR_MIN_SPEED * motion->exit_speed));
    if (distance < motion->tolerance && past == 0)
        queued->until = 0;
    return true;
}

/* Points the bow at the nearest enemy in reach, if the orbit can spare the engine for long enough.
 */
static void aim_in_passing(const vh_ship *ship, double needed_thrust, double max_drift,
                           vh_motion *motion)
{
    const vh_entity *enemy = vh_entity_in_play(ship->world, ship->mind->nearest);
    if (!enemy || ship->handling->is_naval || !ship->mind->arms.has_mains ||
        ship->settings->non_combatant || vh_range_to(ship, enemy) > ship->mind->arms.reach)
        return;
    double seconds = vh_time_to_shoot(ship);
    if (vh_needs_bow_for(ship, needed_thrust) && needed_thrust * seconds * seconds > max_drift)
        return;
    motion->facing = vh_unit_or(vh_sub(enemy->position, ship->self->position), motion->facing);
    vh_allow_coasting(ship, needed_thrust, motion);
}

void vh_execute_kepler(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order *order = &queued->order;
    const vh_entity *centre = intent->target;
    if (!ship->handling->can_move) {
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
        return;
    }
    orbit path = {centre, vh_ellipse_of(ship, queued, centre), 0, 0};
    double coasting = coasting_rate(ship, order, &path, intent->motion.cruise);
    path.rate = coasting > 0 ? coasting : scheduled_rate(ship, order, &path.ellipse);
    path.mean_anomaly = path.rate * ship->now +
                        (order->angle == VH_ANY_ANGLE ? 0 : vh_radians(fmod(order->angle, 360)));
    vh_set_activity(ship, VH_ACTIVITY_ORBIT,
                    vh_because_of(coasting > 0 ? VH_REASON_COASTING_IN_ORBIT : VH_REASON_CIRCLING,
                                  centre->id, path.ellipse.size, 0));
    apply_lag(ship, queued, &path);
    vh_moving_goal point = point_after(&path, 0);
    if (fly_detour(ship, &path, &point, queued, &intent->motion))
        return;
    double distance = vh_distance(point.position, centre->position);
    double needed_thrust = coasting > 0 ? 0 : vh_length(point.acceleration);
    bool is_near = vh_track(ship, &point, TOLERANCE * distance, &intent->motion);
    /* While the orbit is still slowing down for aiming, the ship drifts no further than it may
     * afterwards. */
    double seconds = vh_time_to_shoot(ship);
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_allow_coasting(ship, vh_min(needed_thrust, MAX_DRIFT * distance / (seconds * seconds)),
                          &intent->motion);
    else if (is_near)
        aim_in_passing(ship, needed_thrust, MAX_DRIFT * distance, &intent->motion);
}
