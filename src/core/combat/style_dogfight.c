/* The style dogfight: small craft fight on the move. This file says when it suits, and at what
 * range it is flown. dogfight_inertial.c and dogfight_naval.c do the flying. */
#include "core/combat/dogfight_defence.h"
#include "core/combat/dogfight_inertial.h"
#include "core/combat/dogfight_naval.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/sense/firepower.h"

/* Seconds. Small craft can move their own length from rest in the first time, and turn about in
 * the second. */
static const double SMALL_CRAFT_DASH = 2, SMALL_CRAFT_TURN = 10;

/* A foe of more than this many times the ship's size is no match for a dogfight. */
static const double LARGEST_FOE = 4;

/* Shots may stray by this many of the foe's half widths at the effective range. Most still hit. */
static const double MOST_STRAY = 1.5;

/* The share of its main engine with which an inertial foe can sidestep while it aims. */
static const double SIDESTEP_SHARE = 0.2;

/* A shot that lands off centre has this many of the foe's half widths further to fly. */
static const double OFF_CENTRE_DEPTH = 0.55;

/* A settled aim is off by about this share of the pilot's aim_error. */
static const double SETTLED_AIM = 0.4;

/* A fight drags once it has lasted this many times as long as perfect shooting would take. By the
 * second number the pilot has closed in to the third share of its range, to end it. */
static const double DRAGS_AFTER = 2, CLOSEST_AFTER = 4, CLOSEST_RANGE = 0.5;

/* Only the time within this many reaches of the foe counts for that. */
static const double FIGHT_REACHES = 3;

/* A manoeuvre lasts from one to three of the ship's reversal times. */
static const double SHORTEST_MANOEUVRE = 1, MANOEUVRE_VARIETY = 2;

/* However nimble the foe, the effective range is at least this share of the reach. */
static const double SHORTEST_RANGE = 0.35;

static bool is_small_craft(const vh_world *world, const vh_entity *entity)
{
    if (!(entity->flags & VH_IS_SHIP))
        return false;
    const vh_handling *handling = vh_handling_of(world, entity);
    double dash = vh_min(handling->max_speed * SMALL_CRAFT_DASH,
                         vh_forward_thrust(handling) * SMALL_CRAFT_DASH * SMALL_CRAFT_DASH / 2);
    return dash >= 2 * vh_extent(entity) && handling->turn_rate * SMALL_CRAFT_TURN >= VH_PI;
}

/* A naval hull goes where its bow points, so it could never chase with guns that point aside. */
static bool is_possible(const vh_ship *ship)
{
    uint32_t gun = ship->mind->arms.aiming_gun;
    if (!ship->pilot || !gun)
        return false;
    const vh_hardpoint *hardpoint = &ship->hardpoints[gun - 1];
    return !ship->handling->is_naval || hardpoint->axis.x >= hardpoint->arc_cosine;
}

static bool suits(const vh_ship *ship, const vh_contact *foe)
{
    if (!ship->settings->dogfight || !is_possible(ship))
        return false;
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    return gun->axis.x >= gun->arc_cosine && is_small_craft(ship->world, ship->self) &&
           is_small_craft(ship->world, foe->entity) &&
           vh_extent(foe->entity) <= LARGEST_FOE * vh_extent(ship->self);
}

/* The acceleration across the line of fire of which the foe is capable while it fights. */
static double sidestep_of(const vh_ship *ship, const vh_entity *foe)
{
    if (!(foe->flags & VH_IS_SHIP))
        return 0;
    const vh_handling *handling = vh_handling_of(ship->world, foe);
    if (handling->is_naval)
        return vh_min(vh_length(foe->velocity) * handling->turn_rate, handling->acceleration);
    return handling->strafe + SIDESTEP_SHARE * handling->acceleration;
}

/* The range at which the errors of gun and pilot, and the foe's sidestep, add up to the most that
 * will do. */
static double accurate_range(const vh_ship *ship, const vh_weapon_def *weapon, const vh_entity *foe)
{
    double stray = MOST_STRAY * vh_half_width(foe), sidestep = 0;
    double spread = vh_radians(weapon->spread / 2 + SETTLED_AIM * ship->settings->aim_error);
    if (weapon->kind == VH_WEAPON_PROJECTILE)
        sidestep = vh_ratio(sidestep_of(ship, foe), weapon->speed * weapon->speed);
    return vh_ratio(2 * stray, spread + sqrt(spread * spread + 2 * sidestep * stray));
}

/* The longest range at which the ship's shots get to the foe, and mostly hit it. */
static double effective_range(const vh_ship *ship, const vh_contact *foe)
{
    const vh_arms *arms = &ship->mind->arms;
    const vh_hardpoint *gun = vh_gun_to_aim(ship, foe);
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, gun)->def;
    if (weapon->kind == VH_WEAPON_GUIDED)
        return ship->mind->plan.range;
    double reach =
        vh_reach_of(ship->world, ship->hardpoints, (uint32_t)(gun - ship->hardpoints), arms);
    if (ship->mount_count > 1)
        reach = vh_min(reach, arms->main_reach);
    reach = vh_max(reach - OFF_CENTRE_DEPTH * vh_half_width(foe->entity), reach / 2);
    return vh_clamp(accurate_range(ship, weapon, foe->entity), SHORTEST_RANGE * reach, reach);
}

static void time_the_fight(const vh_ship *ship, const vh_contact *foe)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    if (fight->foe != foe->entity->id && !vh_entity_in_play(ship->world, fight->foe))
        fight->fought_for = 0;
    fight->foe = foe->entity->id;
    if (foe->range < FIGHT_REACHES * ship->mind->arms.reach)
        fight->fought_for += vh_max(ship->settings->scan_interval, ship->dt);
}

static double impatience_with(const vh_ship *ship, const vh_entity *foe)
{
    if (!(foe->flags & VH_IS_SHIP))
        return 0;
    const vh_class_def *spec = &ship->world->classes.at[foe->ship_class].def;
    double firepower = vh_best_firepower(ship, ship->self, vh_extent(ship->self));
    double kills =
        vh_ratio(ship->pilot->dogfight.fought_for * firepower, spec->hull + spec->shield);
    return vh_clamp((kills - DRAGS_AFTER) / (CLOSEST_AFTER - DRAGS_AFTER), 0, 1);
}

static void plan(const vh_ship *ship, const vh_contact *foe, double mastery)
{
    (void)mastery;
    vh_dogfight *fight = &ship->pilot->dogfight;
    vh_plan *next = &ship->mind->plan;
    fight->foe_reach = vh_longest_reach(ship, foe->entity);
    fight->range = effective_range(ship, foe);
    fight->impatience = impatience_with(ship, foe->entity);
    if (fight->foe_reach > fight->range)
        fight->range *= vh_lerp(1, CLOSEST_RANGE, fight->impatience);
    double length = SHORTEST_MANOEUVRE + MANOEUVRE_VARIETY * vh_draw_random(ship);
    next->ends_at = vh_min(next->ends_at, ship->now + length * vh_reversal_time(ship));
    next->juke = 2 * vh_draw_random(ship) - 1;
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    if (ship->scans) {
        vh_watch_for_attackers(ship);
        time_the_fight(ship, foe);
    }
    vh_bring_to_bear(ship, foe, motion);
    (ship->handling->is_naval ? vh_dogfight_naval : vh_dogfight_inertial)(ship, foe, motion);
}

const vh_style vh_style_dogfight = {.activity = VH_ACTIVITY_DOGFIGHT,
                                    .suits = suits,
                                    .reason = VH_REASON_SMALL_CRAFT,
                                    .is_possible = is_possible,
                                    .plan = plan,
                                    .fly = fly,
                                    .keeps_moving = true};
