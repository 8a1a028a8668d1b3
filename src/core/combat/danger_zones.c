/* Each zone sets a least speed away from its enemy. A wanted velocity is bent to meet them all. */
#include "core/combat/danger_zones.h"

#include "core/combat/bearing.h"
#include "core/flight/handling.h"
#include "core/orders/defaults.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"

/* An enemy with more than this share of a ship's speed would take too long to shake off. */
static const double SLOWER = 0.92;

/* Nor does a ship count on more speed than it gathers in this many reaches. A race to a higher one
 * would take both far from the field. */
static const double LONGEST_RUN_UP = 2;

/* A speed is of use if the ship can shed it within its reach, or this share of the way to its
 * enemy.
 */
static const double BRAKING_ROOM = 0.25;

/* A reach of less than this many times another leaves no room to stay between them. */
static const double LONGER = 1.25;

/* A ship keeps this share of a zone's reach outside it, for errors of its helm. */
static const double SPARE_REACH = 0.1;

/* No zone claims more than this share of the speed. The rest lets the ship curve as it runs. */
static const double MOST_CLAIMED = 0.95;

/* An enemy counts as closing at no less than this share of its top speed. */
static const double UNSEEN_APPROACH = 0.3;

/* An inertial ship swings its bow to and fro, so it counts on this share of its getaway time
 * whichever way it faces. */
static const double INERTIAL_TURN = 0.6;

/* Between enemies it tries this many headings. Keeping its present one is worth this share of its
 * speed, or it would dither. */
enum { HEADINGS = 16 };
static const double STEADINESS = 0.15;

/* Meeting one zone's claim may break another's, so all are gone through this often. */
enum { PASSES = 2 };

/* A hull that can hardly turn or thrust counts as getting away in this many seconds. */
static const double LONGEST_GETAWAY = 120;

/* A naval ship keeps its foe within this share of its gun's arc. */
static const double USABLE_ARC = 0.8;

static double top_speed_of(const vh_ship *ship, const vh_entity *enemy)
{
    bool moves = (enemy->flags & VH_IS_SHIP) && vh_handling_of(ship->world, enemy)->can_move;
    return moves ? vh_handling_of(ship->world, enemy)->max_speed : 0;
}

vh_danger_zone vh_danger_zone_of(const vh_ship *ship, const vh_entity *enemy)
{
    vh_danger_zone zone = {.enemy = vh_contact_with(ship, enemy),
                           .reach = vh_longest_reach(ship, enemy),
                           .top_speed = top_speed_of(ship, enemy)};
    zone.depth = zone.reach + vh_extent(ship->self) - zone.enemy.distance;
    return zone;
}

static void add_zone(const vh_ship *ship, const vh_entity *enemy, vh_danger_zones *zones)
{
    zones->at[zones->count] = vh_danger_zone_of(ship, enemy);
    zones->count += zones->at[zones->count].reach > 0;
}

void vh_find_danger_zones(const vh_ship *ship, const vh_entity *foe, vh_danger_zones *zones)
{
    zones->count = 0;
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (enemy)
            add_zone(ship, enemy, zones);
        foe = enemy == foe ? NULL : foe;
    }
    if (foe)
        add_zone(ship, foe, zones);
}

bool vh_outruns(const vh_ship *ship, const vh_danger_zone *zone)
{
    double room = vh_max(ship->mind->arms.main_reach, zone->reach) + vh_extent(ship->self);
    double longest_run = sqrt(2 * vh_forward_thrust(ship->handling) * LONGEST_RUN_UP * room);
    return zone->top_speed < SLOWER * vh_min(vh_ordered_speed(ship), longest_run);
}

/* Matching an enemy that is as fast would spur both on without end, so its pace counts only so far.
 */
double vh_useful_speed(const vh_ship *ship, const vh_entity *enemy)
{
    double room = ship->mind->arms.main_reach + vh_extent(ship->self), top = vh_ordered_speed(ship);
    if (enemy)
        room = vh_max(room, BRAKING_ROOM * vh_distance(ship->self->position, enemy->position));
    double speed = sqrt(2 * vh_forward_thrust(ship->handling) * room);
    if (speed >= top || !enemy)
        return vh_min(speed, top);
    double pace = vh_length(enemy->velocity);
    bool is_slower = top_speed_of(ship, enemy) < SLOWER * top;
    return vh_min(top, speed + (is_slower ? pace : vh_min(pace, speed)));
}

bool vh_outranges(double reach, double other)
{
    return reach > LONGER * other;
}

double vh_getaway_time(const vh_ship *ship, double speed)
{
    double gathering = vh_ratio(speed, 2 * vh_forward_thrust(ship->handling));
    return vh_min(vh_turn_time(ship, VH_PI) + gathering, LONGEST_GETAWAY) +
           ship->settings->scan_interval + ship->settings->reaction_time;
}

static double oncoming_speed(const vh_danger_zone *zone)
{
    return 0 - vh_dot(zone->enemy.entity->velocity, zone->enemy.direction);
}

static double time_to_head_away(const vh_ship *ship, const vh_danger_zone *zone, double speed)
{
    double turn_left =
        vh_rough_angle(-vh_dot(ship->attitude->forward, zone->enemy.direction)) / VH_PI;
    return (ship->handling->is_naval ? turn_left : INERTIAL_TURN) * vh_getaway_time(ship, speed);
}

double vh_safe_distance(const vh_ship *ship, const vh_danger_zone *zone, double speed)
{
    /* The enemy may turn on the ship at any time. */
    double closing = vh_max(zone->enemy.closing, UNSEEN_APPROACH * vh_min(zone->top_speed, speed));
    return (1 + SPARE_REACH) * zone->reach + vh_extent(ship->self) +
           closing * time_to_head_away(ship, zone, speed);
}

/* Raises the part of a velocity along `away` to `least`, at the cost of the part across it. */
static vh_vec3 meet_claim(vh_vec3 velocity, vh_vec3 away, double least, double speed)
{
    if (vh_dot(velocity, away) >= least)
        return velocity;
    vh_vec3 across = vh_limit(vh_across(velocity, away), sqrt(speed * speed - least * least));
    return vh_add_scaled(across, away, least);
}

/* By how much a velocity misses the claim that it misses most. */
static double shortfall(const vh_danger_zones *zones, const double *claims, vh_vec3 velocity)
{
    double most = -VH_ENDLESS;
    for (uint32_t i = 0; i < zones->count; i++)
        most = vh_max(most, claims[i] + vh_dot(velocity, zones->at[i].enemy.direction));
    return most;
}

/* For a ship that is hemmed in: at full speed through the widest gap. */
static vh_vec3 break_out(const vh_ship *ship, const vh_danger_zones *zones, const double *claims,
                         double speed)
{
    bool is_flat = ship->world->def.dimensions == 2 || (ship->self->flags & VH_IS_BUILT);
    vh_vec3 best = VH_ZERO;
    double least = VH_ENDLESS;
    for (uint32_t i = 0; i < (is_flat ? HEADINGS : HEADINGS + 2); i++) {
        vh_vec3 heading =
            i < HEADINGS ? vh_heading(360.0 * i / HEADINGS) : vh_vec(0, 0, i == HEADINGS ? 1 : -1);
        double cost = shortfall(zones, claims, vh_scale(heading, speed)) -
                      STEADINESS * vh_dot(heading, ship->self->velocity);
        if (cost < least) {
            best = heading;
            least = cost;
        }
    }
    return vh_scale(best, speed);
}

vh_vec3 vh_keep_out_of(const vh_ship *ship, const vh_danger_zones *zones, vh_vec3 wanted,
                       double speed)
{
    double seconds = vh_getaway_time(ship, speed), claims[VH_MOST_ENEMIES_TRACKED + 1];
    for (uint32_t i = 0; i < zones->count; i++) {
        const vh_danger_zone *zone = &zones->at[i];
        double lacking = vh_safe_distance(ship, zone, speed) - zone->enemy.distance;
        double least = zone->depth > 0 ? speed : oncoming_speed(zone) + lacking / seconds;
        claims[i] = vh_clamp(least, -speed, MOST_CLAIMED * speed);
    }
    wanted = vh_limit(wanted, speed);
    for (uint32_t pass = 0; pass < PASSES; pass++)
        for (uint32_t i = zones->count; i-- > 0;)
            wanted =
                meet_claim(wanted, vh_scale(zones->at[i].enemy.direction, -1), claims[i], speed);
    bool is_hemmed_in = shortfall(zones, claims, wanted) > STEADINESS * speed;
    return is_hemmed_in ? break_out(ship, zones, claims, speed) : wanted;
}

bool vh_may_manoeuvre(const vh_ship *ship, const vh_intent *intent)
{
    bool fights = intent->foe ? intent->engagement == VH_ENGAGE_CHASE : intent->is_free;
    return fights && ship->handling->can_move && vh_ordered_speed(ship) > 0 &&
           ship->mind->arms.aiming_gun && !ship->mind->arms.is_spent &&
           ship->choice->activity != VH_ACTIVITY_RAM;
}

void vh_take_up_velocity(const vh_ship *ship, vh_vec3 velocity, double slack, vh_motion *motion)
{
    velocity = vh_limit(velocity, motion->cruise);
    double seconds = 2 * vh_getaway_time(ship, vh_length(velocity));
    *motion = (vh_motion){.keeps_way = true,
                          .goal = vh_add_scaled(ship->self->position, velocity, seconds),
                          .velocity = velocity,
                          .cruise = motion->cruise,
                          .slack = slack};
}

double vh_widest_bearing(const vh_ship *ship)
{
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    if (gun->def.arc >= 360)
        return VH_PI;
    return vh_min(VH_PI, vh_rough_angle(gun->axis.x) + USABLE_ARC * vh_radians(gun->def.arc / 2));
}

void vh_keep_gun_bearing(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    /* Guns abeam bear only if the foe is level with the deck. */
    const uint8_t *flanks = ship->mind->arms.flank_guns;
    if (flanks[VH_SIDE_PORT] || flanks[VH_SIDE_STARBOARD])
        motion->up = vh_cross(vh_right_of(foe->direction), foe->direction);
    double widest = vh_widest_bearing(ship), sine, cosine;
    vh_sin_cos(widest, &sine, &cosine);
    vh_vec3 heading = vh_unit_or(motion->velocity, ship->attitude->forward);
    if (widest == VH_PI || vh_dot(heading, foe->direction) >= cosine)
        return;
    if (cosine > 0) {
        vh_bring_to_bear(ship, foe, motion);
        double closing = vh_max(0, vh_dot(motion->velocity, foe->direction));
        motion->velocity = vh_scale(motion->facing, closing);
        motion->slack = VH_ENDLESS;
        return;
    }
    heading = vh_turn_toward(foe->direction, heading, cosine, sine);
    motion->velocity = vh_scale(heading, motion->cruise);
}
