/* Jinks against guns whose shots cannot be sidestepped, because they are too quick or the host does
 * not report them. Strafe costs no fire. The main engine is used if it saves more than it loses. */
#include "core/tactics/evasion_jink.h"

#include "core/combat/bearing.h"
#include "core/sense/firepower.h"
#include "core/sense/incoming.h"
#include "core/sense/sight.h"
#include "core/sense/surroundings.h"
#include "core/tactics/evasion_sidestep.h"
#include "core/world/spatial_index.h"

/* A jink is not worth flying unless it spoils this share of some gun's shots. */
static const double LEAST_SHARE = 0.05;

/* The radians by which a gun may point beside the ship, for its lead. */
static const double LEAD_MARGIN = 0.15;

/* No gunner is exact: its shots fall this share of the ship's half width either side. */
static const double LEAST_SCATTER = 0.25;

/* The main engine thrusts for this share of a jink. For the rest the hull is turning. */
static const double BURNING_SHARE = 0.6;

/* A leg lasts from one to two flights of a shot, but at least these seconds. */
static const double SHORTEST_LEG = 0.5;

/* A jink leaves the course by the speed that the thrust gives in these seconds. */
static const double JINK_TIME = 0.75;

/* A gun is silent once it has not fired for this many reloads. */
static const double SILENT_RELOADS = 2;

/* What the guns on the ship would lose if it jinked, in damage a second. */
typedef struct fire {
    double saved_by_strafe, saved_by_burn;
    const vh_entity *gunner; /* whose gun would lose most */
    double most_saved, flight;
} fire;

double vh_jink_speed(const vh_ship *ship, bool burns)
{
    const vh_handling *handling = ship->handling;
    double thrust = burns ? vh_forward_thrust(handling) : handling->lateral;
    return vh_min(JINK_TIME * thrust, handling->max_speed);
}

/* How many more of the shots miss if the ship is `displacement` from where they were aimed. */
static double share_spoilt(double displacement, double half_width, double scatter)
{
    double before = vh_ratio(vh_max(0, scatter - half_width), scatter);
    double after = vh_ratio(vh_max(0, displacement + scatter - half_width) +
                                vh_max(0, scatter - displacement - half_width),
                            2 * scatter);
    double share = vh_min(1, after) - before;
    return share >= LEAST_SHARE ? share : 0;
}

static double displacement_in(const vh_ship *ship, double thrust, double seconds)
{
    return vh_min(thrust * seconds / 2, ship->handling->max_speed) * seconds;
}

/* Whether the pilot is sure to see such a shot in time to get well clear of it. One that is busy
 * noticing the last shot takes up to twice its reaction time. */
static bool can_sidestep(const vh_ship *ship, double flight)
{
    const vh_handling *handling = ship->handling;
    double left =
        vh_max(0, flight - 2 * ship->settings->reaction_time - VH_LOOK_INTERVAL - ship->dt);
    double turned = vh_max(0, left - vh_turn_time(ship, VH_PI / 2));
    return ship->world->knows_projectiles &&
           displacement_in(ship, handling->lateral, left) +
                   displacement_in(ship, vh_greatest_acceleration(ship), turned) >
               2 * vh_half_width(ship->self);
}

/* Where the host reports shots, a gun that is not firing is no cause to jink. */
static bool is_silent(const vh_ship *ship, const vh_entity *gunner, const vh_weapon_def *weapon)
{
    double fired_at = vh_record_of(ship->world, gunner)->fired_at;
    return ship->world->knows_projectiles && ship->now > fired_at + SILENT_RELOADS * weapon->reload;
}

/* A gunner that also points at nearer friends is probably after one of those. */
static double chance_of_being_its_target(const vh_ship *ship, const vh_entity *gunner)
{
    double distance = vh_distance(gunner->position, ship->self->position), targets = 1;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        targets += other && vh_distance(gunner->position, other->position) < distance &&
                   vh_firepower_at(ship, gunner, other->position, vh_half_width(other)) > 0;
    }
    return 1 / targets;
}

static bool is_in_arc(const vh_ship *ship, const vh_entity *gunner, const vh_hardpoint *gun)
{
    vh_vec3 sight = vh_unit_or(vh_sub(ship->self->position, gunner->position), VH_ZERO);
    vh_vec3 line = vh_into_ship_frame(vh_attitude_of(ship->world, gunner), sight);
    return vh_rough_angle(vh_dot(line, gun->axis)) <= vh_radians(gun->def.arc) / 2 + LEAD_MARGIN;
}

static void count_gunner(const vh_ship *ship, const vh_entity *gunner, fire *under)
{
    vh_battery guns = vh_battery_of(ship, gunner);
    double width = vh_half_width(ship->self), chance = 0;
    double distance = vh_distance(gunner->position, ship->self->position);
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_hardpoint *gun = &guns.hardpoints[i];
        const vh_weapon *weapon = vh_weapon_of(ship->world, gun);
        if (weapon->def.kind != VH_WEAPON_PROJECTILE || distance - width > weapon->def.range ||
            is_silent(ship, gunner, &weapon->def))
            continue;
        double flight = vh_ratio(distance, weapon->def.speed);
        double scatter = weapon->scatter * distance + LEAST_SCATTER * width;
        double farthest = displacement_in(ship, vh_greatest_acceleration(ship), flight);
        if (farthest + scatter <= width)
            continue;
        double by_burn = BURNING_SHARE * share_spoilt(farthest, width, scatter);
        if (by_burn == 0 || !is_in_arc(ship, gunner, gun) || can_sidestep(ship, flight))
            continue;
        chance = chance > 0 ? chance : chance_of_being_its_target(ship, gunner);
        double rate = chance * vh_firepower_of_gun(&guns, i);
        under->saved_by_burn += rate * by_burn;
        under->saved_by_strafe +=
            rate *
            share_spoilt(displacement_in(ship, ship->handling->lateral, flight), width, scatter);
        if (rate * by_burn > under->most_saved) {
            under->most_saved = rate * by_burn;
            under->gunner = gunner;
            under->flight = flight;
        }
    }
}

/* Its last attacker may be a station, or further off than the enemies that it keeps track of. */
static fire fire_on(const vh_ship *ship)
{
    fire under = {0};
    const vh_entity *attacker = vh_entity_in_play(ship->world, ship->memory->attacker);
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (enemy)
            count_gunner(ship, enemy, &under);
        attacker = enemy == attacker ? NULL : attacker;
    }
    if (attacker && vh_is_enemy(ship, attacker) &&
        vh_sees(ship, attacker, vh_range_to(ship, attacker)))
        count_gunner(ship, attacker, &under);
    return under;
}

static bool is_burn_worthwhile(const vh_ship *ship, const vh_intent *intent, const fire *under,
                               vh_vec3 direction, double leg)
{
    /* Other enemies could otherwise keep it from the target of its order for good. */
    if (intent->foe && intent->foe != under->gunner && vh_is_named_by_order(ship, intent->foe))
        return false;
    vh_vec3 heading = direction;
    if (ship->handling->is_naval)
        heading = vh_unit_or(
            vh_add_scaled(ship->self->velocity, direction, vh_jink_speed(ship, true)), direction);
    double saved = (under->saved_by_burn - under->saved_by_strafe) * leg;
    return saved > vh_price_of_fire(ship, vh_fire_lost(ship, intent, heading, leg));
}

/* Across the line of fire: the other way in a plane, and up to a right angle from that in 3D. */
static vh_vec3 next_direction(const vh_ship *ship, const vh_entity *gunner, vh_vec3 last)
{
    vh_vec3 line = vh_unit_or(vh_sub(ship->self->position, gunner->position), VH_WORLD_UP);
    vh_vec3 right = vh_right_of(line);
    if (vh_is_zero(last))
        last = vh_scale(right, vh_draw_random(ship) < 0.5 ? 1 : -1);
    if (!vh_can_climb(ship))
        return vh_scale(right, vh_dot(last, right) > 0 ? -1 : 1);
    double sine, cosine;
    vh_sin_cos(VH_PI * (0.5 + vh_draw_random(ship)), &sine, &cosine);
    last = vh_upright(line, last);
    return vh_unit_or(vh_add_scaled(vh_scale(last, cosine), vh_cross(line, last), sine), right);
}

/* When a pilot that does not jink thinks again. Among many enemies it skips a scan, and waits for
 * the next, which reads the same ships. */
static double next_review(const vh_ship *ship)
{
    double from =
        vh_is_among_many_enemies(ship) ? vh_max(ship->mind->next_scan, ship->now) : ship->now;
    return from + vh_max(ship->settings->scan_interval, VH_LOOK_INTERVAL);
}

bool vh_consider_jinking(const vh_ship *ship, const vh_intent *intent)
{
    vh_evasion *evasion = &ship->pilot->evasion;
    if (!vh_is_due(ship, evasion->jinks_until))
        return false;
    fire under = fire_on(ship);
    vh_vec3 last = evasion->jink;
    bool is_news = under.gunner && !evasion->gunner && ship->settings->reaction_time > 0;
    evasion->gunner = under.gunner ? under.gunner->id : 0;
    evasion->jink = VH_ZERO;
    evasion->jinks_until = is_news ? ship->now + ship->settings->reaction_time : next_review(ship);
    if (!under.gunner || is_news)
        return false;
    double leg = vh_clamp(under.flight, SHORTEST_LEG, VH_PROJECTILE_HORIZON);
    double burning_leg = leg + vh_min(vh_turn_time(ship, VH_PI), VH_PROJECTILE_HORIZON);
    vh_vec3 direction = next_direction(ship, under.gunner, last);
    evasion->jink_burns = is_burn_worthwhile(ship, intent, &under, direction, burning_leg);
    /* A dogfight already strafes across the line, and a weave would only take that thrust away. */
    bool may_strafe = under.saved_by_strafe > 0 && ship->choice->activity != VH_ACTIVITY_DOGFIGHT;
    if (!evasion->jink_burns && !may_strafe)
        return false;
    evasion->jink = direction;
    evasion->jinks_until =
        ship->now + (evasion->jink_burns ? burning_leg : leg) + leg * vh_draw_random(ship);
    return true;
}
