/* Kepler orbits. There is no gravity: the ship follows by thrust the point where it would be. */
#include "core/flight/track.h"
#include "core/orders/execute.h"
#include "core/orders/patterns.h"
#include "core/world/spatial_index.h"

/* Shares of the distance from the focus: how near it keeps, and how far it strays to aim. */
static const double TOLERANCE = 0.005, STRAYING = 0.04;

/* Shares of the quickest pace that the hull can hold at the periapsis: that of an orbit with no
 * period, and the most that it attempts, since it can make up for lost time further out. */
static const double EASY_PACE = 0.75, HARDEST_PACE = 1.15;

/* The stretch ahead is checked for solids as this many chords. */
enum { CHORDS = 8 };

typedef struct orbit {
    const vh_entity *centre;
    vh_ellipse ellipse;
    double mean, pace; /* the mean anomaly now, and its rate */
} orbit;

vh_ellipse vh_ellipse_of(const vh_ship *ship, const vh_queued_order *queued,
                         const vh_entity *centre)
{
    const vh_order_terms *order = &queued->order;
    double eccentricity = order->eccentricity;
    double size =
        vh_max(vh_orbit_radius(ship, queued), vh_least_orbit(ship, centre) / (1 - eccentricity));
    vh_vec3 major = vh_heading(order->periapsis);
    vh_vec3 tilt = vh_heading(ship->world->def.dimensions == 3 ? order->inclination : 0);
    vh_vec3 minor = vh_vec(-major.y * tilt.x, major.x * tilt.x, tilt.y);
    return (vh_ellipse){vh_scale(major, size), vh_scale(minor, size * vh_other_leg(eccentricity)),
                        size, eccentricity};
}

/* In radians of mean anomaly a second. Speed, thrust and turning all peak at the periapsis. */
static double quickest_pace(const vh_ship *ship, const vh_order_terms *order,
                            const vh_ellipse *ellipse)
{
    const vh_handling *handling = ship->handling;
    double e = ellipse->eccentricity, nearest = ellipse->size * (1 - e);
    double speed = ellipse->size * sqrt((1 + e) / (1 - e)),
           pull = ellipse->size / (1 - e) / (1 - e);
    double top = order->speed > 0 ? vh_min(order->speed, handling->max_speed) : handling->max_speed;
    if (handling->is_naval)
        return vh_min(vh_min(top / speed, handling->turn_rate * speed / pull),
                      sqrt(vh_ratio(handling->acceleration, 0.6 * e * pull)));
    double by_engine =
        vh_min(sqrt(handling->acceleration / pull), 0.6 * handling->turn_rate * nearest / speed);
    return vh_min(top / speed, vh_max(by_engine, sqrt(handling->strafe / pull)));
}

/* An orbit that is far too quick keeps its shape and loses its time: a ship that chased it would
 * only spin on a small circle in the middle. */
static double pace_of(const vh_ship *ship, const vh_order_terms *order, const vh_ellipse *ellipse)
{
    double quickest = quickest_pace(ship, order, ellipse);
    if (order->period <= 0)
        return EASY_PACE * quickest;
    double asked = vh_ratio(2 * VH_PI, order->period);
    return asked <= HARDEST_PACE * quickest ? asked : 0.9 * quickest;
}

/* Newton's method on Kepler's equation. From half a turn it converges for any eccentricity. */
static void solve_anomaly(double mean, double eccentricity, double *sine, double *cosine)
{
    mean -= 2 * VH_PI * floor(mean / (2 * VH_PI));
    double anomaly = eccentricity < 0.7 ? mean : VH_PI;
    for (int i = 0; i < 40; i++) {
        vh_sin_cos(anomaly, sine, cosine);
        double step = (anomaly - eccentricity * *sine - mean) / (1 - eccentricity * *cosine);
        if (fabs(step) < 1e-10)
            return;
        anomaly = vh_clamp(anomaly - step, 0, 2 * VH_PI);
    }
}

static vh_moving_goal mark_after(const orbit *path, double seconds)
{
    const vh_ellipse *ellipse = &path->ellipse;
    const vh_entity *centre = path->centre;
    double sine = 0, cosine = 1;
    solve_anomaly(path->mean + path->pace * seconds, ellipse->eccentricity, &sine, &cosine);
    double nearness = 1 / (1 - ellipse->eccentricity * cosine), rate = path->pace * nearness;
    vh_vec3 offset = vh_on_ellipse(ellipse, sine, cosine);
    vh_vec3 tangent = vh_add_scaled(vh_scale(ellipse->minor, cosine), ellipse->major, -sine);
    return (vh_moving_goal){
        vh_add(vh_add_scaled(centre->position, centre->velocity, seconds), offset),
        vh_add_scaled(centre->velocity, tangent, rate), vh_scale(offset, -rate * rate * nearness)};
}

/* A ship that needs its bow both to deter and to hold the orbit flies it more slowly, and
 * afterwards more quickly until it is on time again. */
static double wanted_pace(const vh_ship *ship, const vh_order_terms *order, const orbit *path,
                          double lost, double easing)
{
    if (ship->mind->reaction != VH_REACTION_DETER) {
        double quickest = 0.8 * quickest_pace(ship, order, &path->ellipse);
        double spare = vh_clamp(quickest - path->pace, 0.05 * path->pace, path->pace);
        return path->pace + vh_min(spare, lost / (4 * easing));
    }
    vh_moving_goal mark = mark_after(path, 0);
    double pull = vh_length(mark.acceleration), seconds = vh_time_to_shoot(ship);
    double straying = STRAYING * vh_distance(mark.position, path->centre->position);
    if (!vh_needs_bow_for(ship, pull))
        return path->pace;
    return path->pace * vh_min(1, sqrt(vh_ratio(straying, pull * seconds * seconds)));
}

/* The order keeps the anomaly that is lost in `bearing.x`, and the change of pace in `bearing.y`.
 * That is eased, or the ship would overrun its mark. */
static void lose_or_regain_time(const vh_ship *ship, vh_queued_order *queued, orbit *path)
{
    double *lost = &queued->bearing.x, *change = &queued->bearing.y;
    if (queued->step == 0)
        *lost = *change = 0;
    queued->step = 1;
    if (*lost == 0 && ship->mind->reaction != VH_REACTION_DETER)
        return;
    double easing = vh_tracking_time(ship);
    path->mean -= *lost;
    double wanted = wanted_pace(ship, &queued->order, path, *lost, easing);
    *change = vh_lerp(*change, wanted - path->pace, ship->dt / easing);
    path->pace += *change;
    *lost = fmod(*lost - *change * ship->dt, 2 * VH_PI);
    if (*lost < 1e-12)
        *lost = *change = 0;
}

static bool is_blocked(const vh_ship *ship, const orbit *path, vh_vec3 from, vh_vec3 to)
{
    double room = vh_extent(ship->self) + ship->settings->clearance * vh_half_width(ship->self);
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

/* The seconds after which the orbit has passed the solids in sight; 0 if there are none. */
static double time_past_solids(const vh_ship *ship, const orbit *path, const vh_moving_goal *mark)
{
    double speed = vh_length(mark->velocity), past = 0;
    double sight = 1.5 * vh_tracking_time(ship) + vh_ratio(6 * vh_extent(ship->self), speed) +
                   speed / vh_forward_thrust(ship->handling);
    double step = vh_min(sight, vh_ratio(1, path->pace)) / CHORDS;
    vh_vec3 from = mark->position;
    for (int chord = 1; chord <= CHORDS; chord++) {
        vh_vec3 to = mark_after(path, chord * step).position;
        if (is_blocked(ship, path, from, to))
            past = (chord + 0.5 * CHORDS) * step;
        from = to;
    }
    return past;
}

/* Flies as a traveller to where the orbit is clear again, to be there at the order's `until`. */
static bool goes_round_solids(const vh_ship *ship, const orbit *path, const vh_moving_goal *mark,
                              vh_queued_order *queued, vh_motion *motion)
{
    bool looks = ship->scans && ship->settings->avoid_collisions && ship->world->object_count > 1;
    double past = looks ? time_past_solids(ship, path, mark) : 0;
    if (past > 0)
        queued->until = ship->now + past;
    if (vh_is_due(ship, queued->until))
        return false;
    double seconds = queued->until - ship->now;
    vh_moving_goal end = mark_after(path, seconds);
    double distance = vh_distance(end.position, ship->self->position);
    motion->arrives = true;
    motion->goal = end.position;
    motion->tolerance = 2 * vh_extent(ship->self);
    motion->exit_speed = vh_length(end.velocity);
    motion->cruise = vh_min(motion->cruise, vh_max(distance / seconds, 0.8 * motion->exit_speed));
    if (distance < motion->tolerance && past == 0)
        queued->until = 0;
    return true;
}

static void aim_in_passing(const vh_ship *ship, double pull, double straying, vh_motion *motion)
{
    const vh_entity *enemy = vh_entity_in_play(ship->world, ship->mind->nearest);
    if (!enemy || ship->handling->is_naval || !ship->mind->arms.has_mains ||
        ship->settings->non_combatant || vh_range_to(ship, enemy) > ship->mind->arms.reach)
        return;
    double seconds = vh_time_to_shoot(ship);
    if (vh_needs_bow_for(ship, pull) && pull * seconds * seconds > straying)
        return;
    motion->facing = vh_unit_or(vh_sub(enemy->position, ship->self->position), motion->facing);
    vh_spare_bow(ship, pull, motion);
}

void vh_execute_kepler(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_order_terms *order = &queued->order;
    const vh_entity *centre = intent->target;
    if (!ship->handling->can_move) {
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
        return;
    }
    orbit path = {centre, vh_ellipse_of(ship, queued, centre), 0, 0};
    path.pace = pace_of(ship, order, &path.ellipse);
    path.mean = path.pace * ship->now +
                (order->angle == VH_ANY_ANGLE ? 0 : vh_radians(fmod(order->angle, 360)));
    vh_set_activity(ship, VH_ACTIVITY_ORBIT,
                    vh_because_of(VH_REASON_CIRCLING, centre->id, path.ellipse.size, 0));
    lose_or_regain_time(ship, queued, &path);
    vh_moving_goal mark = mark_after(&path, 0);
    if (goes_round_solids(ship, &path, &mark, queued, &intent->motion))
        return;
    double distance = vh_distance(mark.position, centre->position);
    double pull = vh_length(mark.acceleration);
    bool is_near = vh_track(ship, &mark, TOLERANCE * distance, &intent->motion);
    /* Until it has slowed, it coasts no further than it may afterwards. */
    double seconds = vh_time_to_shoot(ship);
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_spare_bow(ship, vh_min(pull, STRAYING * distance / (seconds * seconds)),
                     &intent->motion);
    else if (is_near)
        aim_in_passing(ship, pull, STRAYING * distance, &intent->motion);
}
