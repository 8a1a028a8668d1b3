/* Chooses among a few velocities the one that costs least: the damage of the shots that would still
 * hit, and the ship's own fire that it would lose. A guided shot is flown forward against each. So
 * a ship holds its course until a turn would beat the shot, and never turns for one that it cannot.
 */
#include "core/tactics/evasion_sidestep.h"

#include "core/sense/incoming.h"
#include "core/world/pilot.h"
#include "core/world/spatial_index.h"

/* A pilot watches shots for this many times as long as its engine needs to clear one. */
static const double SPARE_TIME = 3;

/* A look comes early by up to this share of the interval. */
static const double LOOK_JITTER = 0.3;

/* A pilot that has seen no shot come near for these seconds looks this many times less often. */
static const double ALERT_TIME = 2, RELAXED_INTERVALS = 2;

/* It watches a guided shot for no more than these seconds. */
static const double LONGEST_MISSILE_WATCH = 6;

/* A shot's time of arrival shifts by up to this share as the ship manoeuvres. */
static const double ARRIVAL_SHIFT = 0.1;

/* A shot that only grazes the hull counts for this share of its damage. */
static const double GRAZE_SHARE = 0.5;

/* Leaving the course costs from one to two times this share of the first shot's damage. */
static const double DETOUR_SHARE = 0.1;

/* A dodge begins for a shot within the first share of the margin, and ends when none is within the
 * second. Otherwise the bow would swing to and fro. */
static const double STARTING_MARGINS = 0.25, RESUMING_MARGINS = 2;

/* A modest dodge gains this many times the mean speed that just clears the shot. */
static const double MODEST_SPEEDS = 3;

/* A guided shot is flown forward in steps of this share of the time that it has left. */
static const double MISSILE_STEP_SHARE = 0.3;
enum { MOST_MISSILE_STEPS = 16 };

typedef struct danger {
    const vh_ship *ship;
    const vh_intent *intent;
    vh_incoming_shot shots[VH_MOST_SHOTS_HEEDED], missile;
    uint32_t count;
    bool has_missile;
    double margin;
    vh_vec3 wanted;                /* the velocity of its course */
    const vh_incoming_shot *first; /* that would hit on that course */
    vh_dodge best;
    double least_cost;
} danger;

/* A shot that is younger than the pilot's reaction time has not been noticed. */
static void drop_unnoticed(danger *threat, uint64_t missile)
{
    const vh_ship *ship = threat->ship;
    vh_evasion *evasion = &ship->pilot->evasion;
    double latest = vh_max(threat->count ? threat->shots[threat->count - 1].seconds : 0,
                           threat->has_missile ? threat->missile.seconds : 0);
    double seen_until = ship->now + (1 + ARRIVAL_SHIFT) * latest;
    if (vh_is_due(ship, evasion->notices_at)) {
        evasion->noticed_until =
            ship->settings->reaction_time > 0 ? evasion->seen_until : seen_until;
        if (ship->now + latest > vh_max(ship->now, evasion->noticed_until)) {
            evasion->seen_until = seen_until;
            evasion->notices_at = ship->now + ship->settings->reaction_time;
        }
    }
    if (!vh_is_due(ship, evasion->notices_at))
        evasion->next_look = vh_min(evasion->next_look, evasion->notices_at);
    double noticed = evasion->noticed_until - ship->now;
    while (threat->count > 0 && threat->shots[threat->count - 1].seconds > noticed)
        threat->count--;
    threat->has_missile &= missile == evasion->missile || threat->missile.seconds <= noticed;
}

static void look(danger *threat)
{
    const vh_ship *ship = threat->ship;
    vh_evasion *evasion = &ship->pilot->evasion;
    double thrust = vh_forward_thrust(ship->handling);
    double clearing = sqrt(vh_ratio(2 * (vh_half_width(ship->self) + threat->margin), thrust));
    double horizon =
        ship->settings->reaction_time + vh_turn_time(ship, VH_PI / 2) + SPARE_TIME * clearing;
    threat->count = vh_find_incoming_shots(ship, vh_min(horizon, VH_PROJECTILE_HORIZON),
                                           threat->margin, threat->shots);
    horizon = vh_min(horizon + vh_ratio(ship->handling->max_speed, thrust), LONGEST_MISSILE_WATCH);
    const vh_missile *missile = ship->world->missiles.count > 0
                                    ? vh_find_incoming_missile(ship, horizon, &threat->missile)
                                    : NULL;
    threat->has_missile = missile != NULL;
    drop_unnoticed(threat, missile ? missile->key : 0);
    if (missile && threat->has_missile && missile->key != evasion->missile) {
        evasion->missile = missile->key;
        evasion->missile_turn_rate = vh_guess_turn_rate(ship->world, missile);
    }
}

/* The heading of a guided shot after it has turned by up to `angle` toward a collision course. */
static vh_vec3 home(vh_vec3 heading, vh_vec3 sight, vh_vec3 quarry, double speed, double angle)
{
    vh_vec3 crossing = vh_across(quarry, sight);
    double spare = speed * speed - vh_length_squared(crossing), sine, cosine;
    vh_vec3 lead =
        spare > 0 ? vh_unit_or(vh_add_scaled(crossing, sight, sqrt(spare)), sight) : sight;
    vh_sin_cos(vh_min(angle, VH_PI), &sine, &cosine);
    return vh_dot(heading, lead) >= cosine ? lead : vh_turn_toward(heading, lead, cosine, sine);
}

/* How near the guided shot comes to the hull on this pass. */
static double missile_gap(const danger *threat, const vh_dodge *dodge)
{
    const vh_ship *ship = threat->ship;
    vh_vec3 own = ship->self->velocity, flight = vh_add(threat->missile.velocity, own);
    vh_vec3 heading = vh_unit_or(flight, ship->attitude->forward), place = threat->missile.offset;
    vh_incoming_shot pass = threat->missile;
    double speed = vh_length(flight), time = 0, left = pass.seconds;
    for (int i = 0; i < MOST_MISSILE_STEPS && left > ship->dt; i++) {
        double step = MISSILE_STEP_SHARE * vh_min(left, threat->missile.seconds);
        vh_vec3 quarry = vh_add(own, vh_velocity_gain_after(dodge, time += step));
        vh_vec3 next = home(heading, vh_unit_or(vh_scale(pass.offset, -1), heading), quarry, speed,
                            ship->pilot->evasion.missile_turn_rate * step);
        vh_vec3 mean = vh_scale(vh_unit_or(vh_add(heading, next), next), speed);
        place = vh_add_scaled(place, vh_sub(mean, own), step);
        heading = next;
        pass.offset = vh_sub(place, vh_displacement_after(dodge, time));
        pass.velocity = vh_sub(vh_scale(heading, speed), quarry);
        left = vh_nearest_time(pass.offset, pass.velocity, LONGEST_MISSILE_WATCH);
    }
    pass.span = left;
    return vh_shot_gap(ship, &pass, VH_ZERO);
}

static double share_that_hits(double gap, double margin)
{
    return gap < 0 ? 1 : GRAZE_SHARE * vh_ratio(vh_max(0, margin - gap), margin);
}

/* The damage that the ship would take. `first` gets the soonest shot that does any of it. */
static double damage_taken(const danger *threat, const vh_dodge *dodge, double margin,
                           const vh_incoming_shot **first)
{
    double damage = 0;
    *first = NULL;
    for (uint32_t i = 0; i < threat->count + threat->has_missile; i++) {
        const vh_incoming_shot *shot = i < threat->count ? &threat->shots[i] : &threat->missile;
        double gap = i < threat->count ? vh_shot_gap(threat->ship, shot,
                                                     vh_displacement_after(dodge, shot->seconds))
                                       : missile_gap(threat, dodge);
        double taken = shot->damage * share_that_hits(gap, margin);
        damage += taken;
        if (taken > 0 && (!*first || shot->seconds < (*first)->seconds))
            *first = shot;
    }
    return damage;
}

/* An inertial hull turns back once its burn is over; a naval one only when the shot has passed. */
static double fire_lost_by(const danger *threat, const vh_dodge *dodge)
{
    const vh_ship *ship = threat->ship;
    double away = threat->first->seconds;
    if (!ship->handling->is_naval)
        away = vh_min(away, dodge->across.turn_time +
                                vh_ratio(dodge->across.change, dodge->across.late_thrust));
    bool turns = dodge->burns || ship->handling->is_naval;
    return turns ? vh_fire_lost(ship, threat->intent, dodge->heading, away) : 0;
}

static double cost_of_flying(const danger *threat, const vh_dodge *dodge)
{
    const vh_ship *ship = threat->ship;
    double detour = vh_distance(dodge->velocity, threat->wanted);
    double share =
        vh_ratio(detour, detour + vh_forward_thrust(ship->handling) * threat->first->seconds);
    return vh_price_of_fire(ship, fire_lost_by(threat, dodge)) +
           DETOUR_SHARE * threat->first->damage * (1 + share);
}

/* `discount` favours the dodge that is under way. Returns whether this one is the best so far. */
static bool weigh(danger *threat, vh_vec3 velocity, bool burns, double discount)
{
    vh_dodge dodge =
        vh_plan_dodge(threat->ship, vh_limit(velocity, threat->ship->handling->max_speed), burns);
    const vh_incoming_shot *first;
    double cost = cost_of_flying(threat, &dodge) - discount;
    if (cost >= threat->least_cost)
        return false;
    cost += damage_taken(threat, &dodge, threat->margin, &first);
    if (cost >= threat->least_cost)
        return false;
    threat->least_cost = cost;
    threat->best = dodge;
    return true;
}

/* A modest dodge goes on toward the course along the line of the shot, and a hard one does not. */
static bool weigh_side(danger *threat, vh_vec3 line, vh_vec3 side)
{
    const vh_ship *ship = threat->ship;
    const vh_handling *handling = ship->handling;
    vh_vec3 own = ship->self->velocity;
    double seconds = threat->first->seconds;
    double clearance = vh_extent(ship->self) + threat->first->radius + threat->margin;
    double hard = vh_min(2 * handling->max_speed, vh_greatest_acceleration(ship) * seconds);
    double modest = vh_min(hard, vh_ratio(MODEST_SPEEDS * clearance, seconds));
    double onward = vh_clamp(vh_dot(vh_sub(threat->wanted, own), line), -modest / 2, modest / 2);
    vh_vec3 velocity = vh_add_scaled(vh_add_scaled(own, side, modest), line, onward);
    bool is_better = !handling->is_naval && weigh(threat, velocity, false, 0);
    is_better |= weigh(threat, velocity, true, 0);
    return weigh(threat, vh_add_scaled(own, side, hard), true, 0) || is_better;
}

/* In 3D the first side is the one on which the ship already is. */
static bool weigh_sides(danger *threat)
{
    const vh_incoming_shot *shot = threat->first;
    vh_vec3 line = vh_unit_or(shot->velocity, threat->ship->attitude->forward);
    vh_vec3 side = vh_right_of(line);
    bool is_better = false;
    if (vh_can_climb(threat->ship)) {
        vh_vec3 aside = vh_across(shot->offset, line);
        if (vh_length_squared(aside) > VH_ROUGHLY_PARALLEL * vh_length_squared(shot->offset))
            side = vh_unit_or(aside, side);
        is_better |= weigh_side(threat, line, vh_cross(side, line));
        is_better |= weigh_side(threat, line, vh_cross(line, side));
    } else {
        line = vh_cross(VH_WORLD_UP, side);
    }
    is_better |= weigh_side(threat, line, side);
    return weigh_side(threat, line, vh_scale(side, -1)) || is_better;
}

/* Uneven intervals spread a fleet's looks over the ticks. */
static double time_to_next_look(const vh_ship *ship)
{
    return VH_LOOK_INTERVAL * (1 - LOOK_JITTER * vh_tick_hash(ship) / UINT32_MAX);
}

bool vh_consider_sidestep(const vh_ship *ship, const vh_intent *intent, const vh_course *course)
{
    vh_evasion *evasion = &ship->pilot->evasion;
    bool was_dodging = ship->now < evasion->dodges_until;
    evasion->dodges_until = 0;
    double interval = time_to_next_look(ship);
    evasion->next_look = ship->now + interval;
    danger threat;
    threat.ship = ship;
    threat.intent = intent;
    threat.wanted = course->velocity;
    threat.margin = ship->settings->evasion_margin * vh_half_width(ship->self);
    look(&threat);
    if (!threat.has_missile &&
        ship->now > vh_max(evasion->seen_until, evasion->noticed_until) + ALERT_TIME)
        evasion->next_look = ship->now + RELAXED_INTERVALS * interval;
    if (threat.count == 0 && !threat.has_missile)
        return false;
    bool burns = vh_distance(course->velocity, ship->self->velocity) > course->slack;
    threat.best = vh_plan_dodge(ship, course->velocity, burns);
    threat.least_cost = damage_taken(
        &threat, &threat.best, threat.margin * (was_dodging ? RESUMING_MARGINS : STARTING_MARGINS),
        &threat.first);
    if (!threat.first)
        return false;
    bool goes_on = was_dodging && weigh(&threat, evasion->dodge, evasion->dodge_burns,
                                        DETOUR_SHARE * threat.first->damage);
    bool is_new = weigh(&threat, ship->self->velocity, false, 0);
    is_new |= weigh_sides(&threat);
    if (goes_on || is_new) {
        evasion->dodge = threat.best.velocity;
        evasion->dodge_burns = threat.best.burns;
        evasion->dodges_until = ship->now + threat.first->seconds + VH_LOOK_INTERVAL;
        evasion->dodges_missile = threat.first == &threat.missile;
    }
    return is_new;
}
