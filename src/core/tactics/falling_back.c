/* On each scan a ship under fire weighs leaving against staying. In between it only flies. */
#include "core/tactics/falling_back.h"

#include "core/combat/chase.h"
#include "core/combat/danger_zones.h"
#include "core/combat/stalemate.h"
#include "core/flight/handling.h"
#include "core/orders/defaults.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/frame.h"
#include "core/world/salvos.h"
#include "core/world/shield_sides.h"

/* A gun counts as aimed at the ship within this many radians, which allows for the lead. */
static const double AIM_MARGIN = 0.2;

/* A shield counts as refilled at this share, since it goes on refilling on the way back. */
static const double REFILLED = 0.95;

/* Leaving must gain this share of the shield, and this many times what it costs. Less than that is
 * within the error of the estimate, and would only drag the fight out. */
static const double LEAST_GAIN = 0.25, LEAST_RETURN = 1.25;

/* Nor does a ship rest for more than this many times as long as it can then fight. */
static const double LONGEST_REST = 20;

/* A ship stays if it would last this many times as long as its enemies. */
static const double SURE_WIN = 1.5;

/* It comes back after this many times the time that it planned on, whatever has gone wrong. */
static const double OVERRUN = 2;

/* A friend can screen the ship if it has this many times its hit points, and is within this many
 * times its own reach of the enemy. */
static const double HEALTHIER = 1.5, SCREEN_REACHES = 1.5;

/* A naval ship can edge away if its guns bear this many radians from its bow. */
static const double WELL_AFT = 0.6 * VH_PI;

/* Out of reach, it circles at this share of its speed. */
static const double WAITING_SPEED = 0.4;

/* The error of velocity that it accepts to fire back, as a share of its speed. */
static const double RETREAT_SLACK = 0.3;

/* The fire that a ship is under. */
typedef struct pressure {
    const vh_danger_zone *worst; /* the enemy that does most of it; or null */
    double firepower;
    uint32_t shooters;
    double depth; /* how far the ship has to go to be out of it */
} pressure;

/* How the fight goes if the ship stays, and what leaving takes. Rates are net of recharging. */
typedef struct prospects {
    double loss_rate, own_firepower, friends_firepower;
    double exit_time, exit_damage;
} prospects;

static pressure pressure_on(const vh_ship *ship, const vh_danger_zones *zones)
{
    pressure under = {0};
    double most = 0, radius = vh_extent(ship->self);
    for (const vh_danger_zone *zone = zones->at; zone < zones->at + zones->count; zone++) {
        const vh_entity *enemy = zone->enemy.entity;
        if (zone->depth <= 0 ||
            !vh_is_pointing_at(ship, enemy, ship->self->position, radius, AIM_MARGIN))
            continue;
        double firepower = vh_firepower_at(ship, enemy, ship->self->position,
                                           radius + AIM_MARGIN * zone->enemy.distance);
        under.firepower += firepower;
        under.shooters++;
        under.depth = vh_max(under.depth, zone->depth);
        under.worst = firepower > most ? zone : under.worst;
        most = vh_max(most, firepower);
    }
    return under;
}

/* Of the one side that is under fire, if the shield has sides. */
static double recharge_rate(const vh_ship *ship, const vh_entity *other)
{
    if (!(other->flags & VH_IS_SHIP))
        return 0;
    const vh_class_def *spec = &ship->world->classes.at[other->ship_class].def;
    return spec->shield > 0 ? spec->shield_regen / spec->shield_sides : 0;
}

/* The shield that stands between the ship and that enemy. */
static double shield_toward(const vh_ship *ship, const vh_contact *enemy)
{
    if (ship->spec->shield_sides == 1)
        return vh_record_of(ship->world, ship->self)->shield;
    vh_vec3 bearing = vh_into_ship_frame(ship->attitude, enemy->direction);
    return vh_shield_sides_of(ship->world, ship->self)
        .strengths[vh_shield_side_toward(ship->spec->shield_sides, bearing) - 1];
}

static double firepower_of_friends_on(const vh_ship *ship, const vh_entity *foe)
{
    double firepower = 0;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *ally = vh_tracked_friend(ship, i);
        if (ally && vh_record_of(ship->world, ally)->counted_lock == foe->id)
            firepower += vh_firepower_at(ship, ally, foe->position, vh_extent(foe));
    }
    return firepower;
}

static prospects weigh_up(const vh_ship *ship, const vh_entity *foe, pressure under, double speed)
{
    const vh_contact *enemy = &under.worst->enemy;
    /* Speed toward the enemy has to be shed and made good; speed away from it is a head start. */
    double inward = vh_dot(ship->self->velocity, enemy->direction) / speed;
    prospects odds = {.loss_rate = under.firepower - recharge_rate(ship, ship->self),
                      .own_firepower = vh_best_firepower(ship, ship->self, ship->mind->plan.range),
                      .friends_firepower = firepower_of_friends_on(ship, foe),
                      .exit_time = vh_max(0, 1 + inward) * vh_getaway_time(ship, speed) +
                                   vh_ratio(under.depth, speed)};
    odds.exit_damage = odds.loss_rate * odds.exit_time;
    return odds;
}

static bool would_win(const vh_ship *ship, const vh_danger_zones *zones, const vh_entity *foe,
                      const prospects *odds)
{
    double to_destroy = 0;
    for (uint32_t i = 0; i < zones->count; i++)
        if (zones->at[i].depth > 0 || zones->at[i].enemy.entity == foe)
            to_destroy += vh_hit_points_of(ship->world, zones->at[i].enemy.entity);
    double rate = odds->own_firepower + odds->friends_firepower - recharge_rate(ship, foe);
    return SURE_WIN * to_destroy * odds->loss_rate <
           vh_hit_points_of(ship->world, ship->self) * rate;
}

/* Enemies that are more than twice their reach away are not yet in the fight. */
static bool can_get_away(const vh_ship *ship, const vh_danger_zones *zones)
{
    for (uint32_t i = 0; i < zones->count; i++)
        if (zones->at[i].depth > -zones->at[i].reach && !vh_outruns(ship, &zones->at[i]))
            return false;
    return true;
}

/* What the ship's side gives up in that time, as damage to the foe. Alone, that is what the foe's
 * shield can gain, so that a ship does not come and go for ever without getting through it. Beside
 * friends it is the ship's own fire. */
static double cost_of_absence(const vh_ship *ship, const vh_entity *foe, const prospects *odds,
                              double seconds)
{
    if (odds->friends_firepower > 0)
        return odds->own_firepower * seconds;
    double rate = recharge_rate(ship, foe);
    if (rate == 0)
        return 0;
    return vh_min(rate * seconds, ship->world->classes.at[foe->ship_class].def.shield);
}

/* The seconds for which the ship would be away to recharge; 0 if that does not pay now. */
static double time_to_recharge(const vh_ship *ship, const vh_entity *foe, pressure under,
                               const prospects *odds, double speed)
{
    double shield = shield_toward(ship, &under.worst->enemy);
    double full = REFILLED * ship->spec->shield / ship->spec->shield_sides,
           rate = recharge_rate(ship, ship->self);
    double gaining = vh_min(speed, vh_ordered_speed(ship) - under.worst->top_speed);
    double chased = vh_ratio(under.depth, gaining) - under.depth / speed;
    double exit_damage = odds->exit_damage + odds->loss_rate * chased;
    if (rate == 0 || shield > ship->settings->retreat_margin * exit_damage)
        return 0;
    double way_back = vh_max(0, under.worst->reach - ship->mind->arms.main_reach) / speed;
    double gain = full - vh_max(shield, exit_damage) - odds->loss_rate * way_back;
    double away = odds->exit_time + chased + (full - vh_max(0, shield - exit_damage)) / rate;
    double damage_rate = odds->own_firepower + odds->friends_firepower - recharge_rate(ship, foe);
    double worth = gain / odds->loss_rate * damage_rate;
    bool pays = gain > LEAST_GAIN * full && away < LONGEST_REST * gain / odds->loss_rate &&
                worth > LEAST_RETURN * cost_of_absence(ship, foe, odds, away + way_back);
    return pays ? away : 0;
}

static bool can_screen(const vh_ship *ship, const vh_entity *ally, const vh_entity *enemy)
{
    const vh_world *world = ship->world;
    return vh_hit_points_of(world, ally) > HEALTHIER * vh_hit_points_of(world, ship->self) &&
           vh_gap_to(world, ally->position, enemy) < SCREEN_REACHES * vh_longest_reach(ship, ally);
}

/* The nearest friend that can; or null. */
static const vh_entity *find_screen(const vh_ship *ship, const vh_entity *enemy)
{
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *ally = vh_tracked_friend(ship, i);
        if (ally && can_screen(ship, ally, enemy))
            return ally;
    }
    return NULL;
}

/* Whether it can give ground and keep firing: with guns that bear aft, or on its thrusters. */
static bool can_back_away(const vh_ship *ship)
{
    double needed = ship->handling->is_naval ? WELL_AFT : VH_PI;
    return vh_widest_bearing(ship) >= needed || vh_has_ample_thrusters(ship->handling);
}

/* A ship that turns its back on enemies as fast as itself only dies without firing. An inertial one
 * can risk that against a single enemy, since it turns to fire again as it coasts. */
static bool should_go_to_rear(const vh_ship *ship, const vh_danger_zones *zones, pressure under,
                              const prospects *odds)
{
    double needed = ship->settings->retreat_margin * odds->exit_damage;
    return vh_hit_points_of(ship->world, ship->self) < needed &&
           (can_back_away(ship) || (under.shooters == 1 && !ship->handling->is_naval) ||
            can_get_away(ship, zones));
}

static void think_of_leaving(const vh_ship *ship, const vh_entity *foe,
                             const vh_danger_zones *zones, double speed)
{
    pressure under = pressure_on(ship, zones);
    if (!under.worst || vh_is_pressing(ship))
        return;
    /* Other enemies could otherwise keep it from the target of its order for good. */
    if (under.worst->enemy.entity != foe && vh_is_named_by_order(ship, foe))
        return;
    prospects odds = weigh_up(ship, foe, under, speed);
    if (odds.loss_rate <= 0 || would_win(ship, zones, foe, &odds))
        return;
    const vh_entity *threat = under.worst->enemy.entity, *screen = NULL;
    double away = can_get_away(ship, zones) ? time_to_recharge(ship, foe, under, &odds, speed) : 0;
    if (away == 0 && should_go_to_rear(ship, zones, under, &odds))
        screen = find_screen(ship, threat);
    if (away == 0 && !screen)
        return;
    double planned = screen ? (odds.exit_time + vh_getaway_time(ship, speed)) : away;
    ship->pilot->retreat = (vh_retreat){.threat = threat->id,
                                        .screen = screen ? screen->id : 0,
                                        .until = ship->now + OVERRUN * planned,
                                        .pressed_at = ship->now};
}

static bool is_time_to_return(const vh_ship *ship, const vh_danger_zones *zones, double speed)
{
    vh_retreat *retreat = &ship->pilot->retreat;
    pressure under = pressure_on(ship, zones);
    if (under.worst) {
        retreat->threat = under.worst->enemy.entity->id;
        retreat->pressed_at = ship->now;
    }
    if (retreat->screen)
        return !vh_entity_in_play(ship->world, retreat->screen) ||
               (vh_is_due(ship, retreat->pressed_at + vh_getaway_time(ship, speed) / 2));
    double weakest = vh_weakest_shield(ship->world, ship->self);
    return weakest >= REFILLED * ship->spec->shield / ship->spec->shield_sides ||
           (under.worst && !can_get_away(ship, zones));
}

/* Round the threat at the edge of its reach, from where the way back is shortest. */
static vh_vec3 velocity_to_wait(const vh_ship *ship, const vh_danger_zone *zone, double speed)
{
    vh_vec3 toward = zone->enemy.direction, side = vh_right_of(toward);
    double way = vh_dot(ship->self->velocity, side) < 0 ? -1 : 1;
    double excess = zone->enemy.distance - vh_safe_distance(ship, zone, speed);
    vh_vec3 round = vh_add_scaled(zone->enemy.entity->velocity, side, way * WAITING_SPEED * speed);
    double inward = vh_min(excess / vh_getaway_time(ship, speed), WAITING_SPEED * speed);
    return vh_add_scaled(round, toward, inward);
}

/* To where the threat would have to pass the screen to reach it. */
static vh_vec3 velocity_to_rear(const vh_ship *ship, const vh_danger_zone *zone,
                                const vh_entity *screen, double speed)
{
    vh_vec3 enemy = zone->enemy.entity->position;
    vh_vec3 rearward = vh_unit_or(vh_sub(screen->position, enemy), ship->attitude->forward);
    double distance = vh_max(vh_safe_distance(ship, zone, speed),
                             vh_distance(screen->position, enemy) + zone->reach / 2);
    vh_vec3 offset = vh_sub(vh_add_scaled(enemy, rearward, distance), ship->self->position);
    return vh_add_scaled(screen->velocity, offset, 1 / vh_getaway_time(ship, speed));
}

static void plan_way_out(const vh_ship *ship, const vh_danger_zones *zones, double speed)
{
    vh_retreat *retreat = &ship->pilot->retreat;
    const vh_entity *screen = vh_entity_in_play(ship->world, retreat->screen);
    vh_vec3 wanted = VH_ZERO;
    for (const vh_danger_zone *zone = zones->at; zone < zones->at + zones->count; zone++)
        if (zone->enemy.entity->id == retreat->threat)
            wanted = screen ? velocity_to_rear(ship, zone, screen, speed)
                            : velocity_to_wait(ship, zone, speed);
    retreat->velocity = vh_keep_out_of(ship, zones, wanted, speed);
}

/* A ship that failed to get away fights on for as long as it would take to try again. */
static void come_back(const vh_ship *ship, double speed)
{
    vh_retreat *retreat = &ship->pilot->retreat;
    bool has_failed = vh_is_due(ship, retreat->until);
    double pause = has_failed ? OVERRUN * vh_getaway_time(ship, speed) : 0;
    *retreat = (vh_retreat){.until = ship->now + pause};
    /* The manoeuvre that it left is long over. */
    ship->mind->plan.opponent = ship->pilot->run.target = 0;
}

static bool is_under_fire(const vh_ship *ship)
{
    return ship->memory->attacker && vh_is_due(ship, ship->pilot->attention.attacker_at) &&
           !vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time);
}

static void review(const vh_ship *ship, const vh_entity *foe, double speed)
{
    vh_retreat *retreat = &ship->pilot->retreat;
    if (!retreat->threat && !(foe && is_under_fire(ship) && vh_is_due(ship, retreat->until)))
        return;
    vh_danger_zones zones;
    vh_find_danger_zones(ship, foe, &zones);
    if (!retreat->threat)
        think_of_leaving(ship, foe, &zones, speed);
    else if (is_time_to_return(ship, &zones, speed) || vh_is_due(ship, retreat->until) ||
             !vh_entity_in_play(ship->world, retreat->threat))
        come_back(ship, speed);
    if (!retreat->threat)
        return;
    plan_way_out(ship, &zones, speed);
    /* Keeping away on purpose is no stalled chase. */
    vh_begin_chase(ship);
}

/* Turning its guns away gains nothing on an enemy that can follow. */
static bool keeps_guns_on(const vh_ship *ship, const vh_contact *foe)
{
    const vh_retreat *retreat = &ship->pilot->retreat;
    const vh_entity *threat = vh_entity_in_play(ship->world, retreat->threat);
    if (!threat || !retreat->screen || foe->range > ship->mind->arms.main_reach ||
        !can_back_away(ship) || vh_widest_bearing(ship) == VH_PI)
        return false;
    vh_danger_zone zone = vh_danger_zone_of(ship, threat);
    return !vh_outruns(ship, &zone);
}

/* An inertial ship fires back as it coasts away. */
static void fly(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    const vh_retreat *retreat = &ship->pilot->retreat;
    vh_motion *motion = &intent->motion;
    bool is_naval = ship->handling->is_naval;
    vh_take_up_velocity(ship, retreat->velocity,
                        is_naval ? 0 : RETREAT_SLACK * vh_useful_speed(ship, NULL), motion);
    if (intent->foe && !is_naval)
        vh_bring_to_bear(ship, foe, motion);
    if (intent->foe && keeps_guns_on(ship, foe)) {
        if (is_naval)
            vh_keep_gun_bearing(ship, foe, motion);
        else
            motion->slack = VH_ENDLESS;
    }
    vh_decision_record why = vh_because_of(
        retreat->screen ? VH_REASON_TO_THE_REAR : VH_REASON_RECHARGING, retreat->threat,
        vh_record_of(ship->world, ship->self)->shield, ship->spec->shield);
    why.other = retreat->screen;
    vh_set_activity(ship, VH_ACTIVITY_RECHARGE, why);
}

void vh_consider_falling_back(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    vh_retreat *retreat = &ship->pilot->retreat;
    if (!retreat->threat && !ship->scans)
        return;
    if (!ship->settings->falling_back || !vh_may_manoeuvre(ship, intent)) {
        retreat->threat = retreat->screen = 0;
        return;
    }
    if (ship->scans)
        review(ship, intent->foe, vh_useful_speed(ship, intent->foe));
    if (retreat->threat)
        fly(ship, foe, intent);
}
