/* Chooses a scripted ship's target and velocity. */
#include "rivals/scripts.h"

#include "voidhelm/maths.h"

#include <stddef.h>

static const script scripts[] = {
    {.name = "charge", .range_share = 0.5},
    {.name = "focus", .range_share = 0.5, .focuses = true},
    {.name = "kite", .range_share = 0.95, .recharges = true},
    {.name = "jink", .range_share = 0.95, .jinks = true},
    {.name = "bait", .range_share = 0.95, .baits = true},
};

/* As shares of an enemy's range: where bait waits, and where a ship recharges. */
static const double bait_distance = 1.15, safe_distance = 1.4;
/* A ship leaves when its shield and hull are below the first two shares, and returns at the last.
 */
static const double spent_shield = 0.1, hurt_hull = 0.7, full_shield = 0.9;
/* For `focus`, an enemy that is one range out of reach counts as this many whole hulls stronger. */
static const double chase_cost = 3;
/* A small error of distance is closed in this many seconds. */
static const double settling_time = 0.5;
/* The share of its thrust that a ship plans to brake with; the rest allows for error. */
static const double braking_share = 0.75;
static const double mean_jink_time = 1; /* seconds; about a shot's flight and a pilot's reaction */
/* Hulls are kept this many times their radii apart, as they will be in `foresight` seconds. */
static const double clearance = 2.5, foresight = 1;

const script *script_at(uint32_t index)
{
    return index < sizeof scripts / sizeof *scripts ? &scripts[index] : NULL;
}

static bool is_large(const contact *ship)
{
    return ship->design.pursuit_class == VH_PURSUIT_CAPITAL ||
           ship->design.pursuit_class == VH_PURSUIT_UTILITY || ship->design.max_speed == 0;
}

/* Lower is better. Small craft fight small craft, and capitals and bombers fight large hulls. */
static double target_cost(const script *rules, const contact *ship, const contact *enemy)
{
    const double last_resort = 1e6;
    double ranges = gap_to(ship, enemy) / ship->gun.range, cost = ranges;
    if (rules->focuses)
        cost = (enemy->hull + enemy->shield) / (enemy->design.hull + enemy->design.shield) +
               chase_cost * vh_max(ranges - 1, 0);
    if (is_large(enemy) == (ship->design.pursuit_class == VH_PURSUIT_FIGHTER))
        cost += last_resort;
    return cost;
}

static const contact *choose_target(const script *rules, const contacts *seen, const contact *ship)
{
    const contact *target = NULL;
    double least = INFINITY;
    EACH_CONTACT(enemy, seen)
    {
        double cost = sees_enemy(seen, ship, enemy) ? target_cost(rules, ship, enemy) : INFINITY;
        if (cost < least) {
            least = cost;
            target = enemy;
        }
    }
    return target;
}

/* The closing speed at which the ship can still stop within `distance` without turning its gun
 * away. It is negative for a negative distance. */
static double closing_speed(const contact *ship, double distance)
{
    const vh_class_def *design = &ship->design;
    double thrust = design->strafe > 0 ? design->strafe : design->acceleration / 2;
    double speed = sqrt(2 * braking_share * thrust * fabs(distance));
    return copysign(vh_min(speed, fabs(distance) / settling_time), distance);
}

static vh_vec3 keep_range(const contact *ship, const contact *target, double range)
{
    vh_vec3 line = line_to(ship, target);
    double speed =
        vh_dot(target->body.velocity, line) + closing_speed(ship, gap_to(ship, target) - range);
    return vh_limit(vh_scale(line, speed), ship->design.max_speed);
}

/* Takes from the velocity whatever would bring the ship within `share` of the enemy's range. */
static void stay_clear(course *plan, const contact *ship, const contact *enemy, double share)
{
    vh_vec3 line = line_to(ship, enemy);
    double room = gap_to(enemy, ship) - share * enemy->gun.range;
    double allowed = vh_dot(enemy->body.velocity, line) + closing_speed(ship, room);
    double excess = vh_dot(plan->velocity, line) - allowed;
    if (excess > 0)
        plan->velocity = vh_add_scaled(plan->velocity, line, -excess);
    /* A ship that can strafe backs away with its gun on the enemy, unless it is out of the fight.
     */
    if (ship->is_recharging || ship->design.strafe == 0)
        plan->is_fleeing |=
            vh_dot(ship->body.velocity, line) - allowed > ship->design.strafe * settling_time;
}

static bool needs_recharge(const contact *ship)
{
    const vh_class_def *design = &ship->design;
    if (ship->is_recharging)
        return ship->shield < full_shield * design->shield;
    return design->shield_regen > 0 && ship->shield < spent_shield * design->shield &&
           ship->hull < hurt_hull * design->hull;
}

/* Across the line of fire, and to the other side after an uneven time. */
static vh_vec3 jink(const contacts *seen, contact *ship, vh_vec3 line)
{
    double now = vh_sim_time(seen->sim);
    if (now >= ship->jink_until) {
        vh_world_def space;
        vh_world_get(seen->world, &space, sizeof space);
        if (!ship->random)
            ship->random = vh_random_stream(~space.seed, vh_id_index(ship->id));
        double side = vh_dot(ship->jink, port_of(ship)) > 0 ? -1 : 1;
        double rise = space.dimensions == 3 ? 4 * vh_random(&ship->random) - 2 : 0;
        ship->jink = vh_add_scaled(vh_scale(port_of(ship), side), ship->body.up, rise);
        ship->jink_until = now + mean_jink_time * (0.5 + vh_random(&ship->random));
    }
    return vh_unit_or(vh_across(ship->jink, line), port_of(ship));
}

/* A velocity away from the hulls and rocks that the ship is about to come too near. */
static vh_vec3 separation(const contacts *seen, const contact *ship)
{
    vh_vec3 sum = {0};
    EACH_CONTACT(other, seen)
    {
        vh_vec3 offset = vh_sub(ship->body.position, other->body.position);
        vh_vec3 path = vh_scale(vh_sub(other->body.velocity, ship->body.velocity), foresight);
        vh_vec3 miss = vh_add_scaled(offset, path, -vh_nearest_share(path, offset));
        double smaller = vh_min(ship->design.radius, other->design.radius);
        double room = ship->design.radius + other->design.radius + 2 * (clearance - 1) * smaller +
                      (ship->design.length + other->design.length) / 2;
        if (other != ship && vh_length_squared(miss) < room * room)
            sum = vh_add_scaled(sum, vh_unit_or(miss, port_of(ship)), 1 - vh_length(miss) / room);
    }
    return vh_scale(sum, ship->design.max_speed);
}

/* Whether an enemy that it cannot outrun has it in range. Turning its back would be death. */
static bool is_cornered(const contacts *seen, const contact *ship)
{
    EACH_CONTACT(enemy, seen)
    {
        if (enemy->aims_at == ship->id && gap_to(enemy, ship) < enemy->gun.range &&
            enemy->design.max_speed >= ship->design.max_speed)
            return true;
    }
    return false;
}

/* The share of the enemy's range that the ship stays beyond; 0 if it does not mind that enemy. */
static double berth(const script *rules, const contact *ship, const contact *enemy)
{
    if (ship->is_recharging)
        return safe_distance;
    /* A hull that must turn its gun away to open the range gains by that only if it is faster. */
    bool turns_its_back = ship->design.strafe == 0 && fires_ahead(&ship->gun);
    if (!rules->baits || (turns_its_back && enemy->design.max_speed >= ship->design.max_speed))
        return 0;
    /* One that aims elsewhere may turn at any moment, so bait stays at the edge of its reach. */
    return enemy->aims_at == ship->id
               ? bait_distance
               : rules->range_share * vh_min(1, ship->gun.range / enemy->gun.range);
}

course plan_course(const script *rules, const contacts *seen, contact *ship)
{
    course plan = {.target = choose_target(rules, seen, ship)};
    if (!plan.target)
        return plan;
    vh_vec3 line = line_to(ship, plan.target);
    ship->is_recharging = rules->recharges && needs_recharge(ship) && !is_cornered(seen, ship);
    if (!ship->is_recharging)
        plan.velocity = keep_range(ship, plan.target, rules->range_share * ship->gun.range);
    /* Bait flies alongside an enemy that chases a friend, and so keeps it under fire. */
    if (rules->baits)
        plan.velocity = vh_add(plan.velocity, vh_across(plan.target->body.velocity, line));
    EACH_CONTACT(enemy, seen)
    {
        double share = enemy->gun.range > 0 ? berth(rules, ship, enemy) : 0;
        if (share > 0 && sees_enemy(seen, ship, enemy))
            stay_clear(&plan, ship, enemy, share);
    }
    if (rules->jinks && gap_to(plan.target, ship) < bait_distance * plan.target->gun.range)
        plan.jink = jink(seen, ship, line);
    plan.velocity = vh_add(vh_limit(plan.velocity, ship->design.max_speed), separation(seen, ship));
    return plan;
}
