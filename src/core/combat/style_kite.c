/* The style kite: a ship with more reach and speed circles where only its own guns reach. It gives
 * ground as fast as its pursuers come on, and uses the speed that is left to curve round them. */
#include "core/combat/chase.h"
#include "core/combat/danger_zones.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/sense/firepower.h"
#include "core/sense/sight.h"

/* Circling may use this share of the thrust and of the turn rate. The rest is for keeping the range
 * and for aiming. */
static const double CIRCLING_EFFORT = 0.25;

/* It circles at this share of its speed, or at this many times its foe's. Any slower, and the two
 * would fly off side by side. */
static const double LEAST_PACE = 0.35, OUTPACING = 1.4;

/* A ship that runs to gain room puts this share of its speed into that, and curves with the rest.
 */
static const double RUNNING_SPEED = 0.95;

/* It keeps all its enemies this share of the way from their reach to its kiting distance. */
static const double WIDER_ZONE = 0.3;

/* It takes this many times as long to close as to give ground, so that it need never brake hard:
 * a friend behind it might not let it. */
static const double GENTLE_APPROACH = 2;

/* It changes its way round only once it heads the other way by this sine. A ship that changed often
 * would zigzag off for good. */
static const double REVERSING_SINE = 0.4;

/* It puts up with long guns that have at most this share of an enemy's firepower. */
static const double MINOR_FIRE = 0.15;

/* The most error of velocity that it accepts to keep its guns on, as a share of its speed. While
 * the gun reloads it accepts only the second share of that, so that it burns between shots. */
static const double MOST_SLACK = 0.4, RELOADING_SLACK = 0.5;

/* It does not kite beyond this share of its sensor range, so as not to lose sight of its foe. */
static const double WITHIN_SENSORS = 0.9;

/* To fire by turns, it needs this many times the ground that its foe covers while it turns away,
 * since it closes too while its bow is on. */
static const double FIRING_ROOM = 1.75;

static const vh_hardpoint *kiting_gun(const vh_ship *ship)
{
    return &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
}

/* Between centres, as for all distances here. */
static double own_reach(const vh_ship *ship, const vh_contact *foe)
{
    double range = vh_range_within_reach(ship, foe, ship->mind->arms.main_reach);
    return vh_min(range, WITHIN_SENSORS * vh_range_to_keep_sight(ship, foe->entity)) +
           foe->distance - foe->range;
}

static double inner_edge(const vh_ship *ship)
{
    return ship->pilot->kiting.foe_reach + vh_extent(ship->self);
}

static double kiting_distance(const vh_ship *ship, const vh_contact *foe)
{
    double outer = own_reach(ship, foe);
    return vh_lerp(vh_min(inner_edge(ship), outer), outer, ship->settings->kite_range);
}

/* The enemy's reach, leaving out long guns that do only a small share of its damage. */
static double reach_that_matters(const vh_ship *ship, const vh_entity *enemy)
{
    vh_battery guns = vh_battery_of(ship, enemy);
    double reaches[VH_MAX_HARDPOINTS], rates[VH_MAX_HARDPOINTS], total = 0, least = VH_ENDLESS;
    for (uint32_t i = 0; i < guns.count; i++) {
        reaches[i] = vh_reach_along(ship->world, &guns.hardpoints[i], guns.hardpoints[i].axis);
        rates[i] = vh_firepower_of_gun(&guns, i);
        total += rates[i];
    }
    for (uint32_t i = 0; i < guns.count; i++) {
        double beyond = 0;
        for (uint32_t j = 0; j < guns.count; j++)
            beyond += reaches[j] > reaches[i] ? rates[j] : 0;
        if (beyond <= MINOR_FIRE * total)
            least = vh_min(least, reaches[i]);
    }
    return least;
}

static bool outranges_zone(const vh_ship *ship, const vh_danger_zone *zone)
{
    double reach = vh_min(ship->mind->arms.main_reach,
                          WITHIN_SENSORS * vh_range_to_keep_sight(ship, zone->enemy.entity));
    return vh_outranges(reach + vh_half_width(zone->enemy.entity),
                        zone->reach + vh_extent(ship->self));
}

/* A naval ship goes where its bow points. Unless its gun bears so far aft that it can match its
 * foe's speed meanwhile, it has to run and fire by turns. */
static bool runs_by_turns(const vh_ship *ship, double foe_speed)
{
    if (!ship->handling->is_naval || kiting_gun(ship)->def.arc >= 360)
        return false;
    double sine, cosine;
    vh_sin_cos(vh_widest_bearing(ship), &sine, &cosine);
    return -cosine * ship->handling->max_speed < foe_speed;
}

/* One that fires by turns must have the room to lock, fire and turn away while the enemy comes on.
 * With less it would have to run before it was in range, and would never fire. */
static bool has_time_to_fire(const vh_ship *ship, const vh_danger_zone *zone)
{
    if (!runs_by_turns(ship, zone->top_speed))
        return true;
    double lock_time = vh_weapon_of(ship->world, kiting_gun(ship))->def.lock_time;
    double turning = vh_getaway_time(ship, zone->top_speed);
    return zone->reach + zone->top_speed * (lock_time + FIRING_ROOM * turning) <
           own_reach(ship, &zone->enemy);
}

/* If the ship cannot keep clear of all the enemy's guns, this narrows the zone to those that
 * matter.
 */
static bool can_kite(const vh_ship *ship, vh_danger_zone *zone)
{
    if (!vh_outruns(ship, zone))
        return false;
    if (!outranges_zone(ship, zone)) {
        double spared = vh_max(0, zone->reach - reach_that_matters(ship, zone->enemy.entity));
        zone->reach -= spared;
        zone->depth -= spared;
    }
    return outranges_zone(ship, zone) && has_time_to_fire(ship, zone);
}

/* A ship with guns on one flank has to circle with that flank inward. */
static bool goes_clockwise(const vh_ship *ship, const vh_contact *foe)
{
    const uint8_t *flanks = ship->mind->arms.flank_guns;
    if (!flanks[VH_SIDE_PORT] != !flanks[VH_SIDE_STARBOARD])
        return flanks[VH_SIDE_STARBOARD];
    vh_vec3 heading = vh_unit_or(ship->self->velocity, ship->attitude->forward);
    return vh_dot(heading, vh_right_of(foe->direction)) <
           (ship->pilot->kiting.is_clockwise ? REVERSING_SINE : -REVERSING_SINE);
}

static bool has_pilot_and_gun(const vh_ship *ship)
{
    return ship->pilot && ship->mind->arms.aiming_gun;
}

/* Notes the foe's reach, or 0 if it cannot be kited. */
static void size_up(const vh_ship *ship, const vh_contact *foe)
{
    vh_kiting *kiting = &ship->pilot->kiting;
    if (kiting->foe == foe->entity->id && !ship->scans)
        return;
    vh_danger_zone zone = vh_danger_zone_of(ship, foe->entity);
    bool is_stronger_at_range =
        can_kite(ship, &zone) &&
        !vh_is_saved_from(ship, &vh_weapon_of(ship->world, kiting_gun(ship))->def, foe->entity);
    if (kiting->foe != foe->entity->id)
        kiting->velocity = VH_ZERO;
    kiting->foe = foe->entity->id;
    kiting->foe_reach = is_stronger_at_range ? zone.reach : 0;
}

static bool suits(const vh_ship *ship, const vh_contact *foe)
{
    if (!ship->settings->kiting || !has_pilot_and_gun(ship))
        return false;
    size_up(ship, foe);
    return ship->pilot->kiting.foe_reach > 0;
}

static double time_to_bring_gun_round(const vh_ship *ship)
{
    return vh_min(vh_turn_time(ship, VH_PI - vh_widest_bearing(ship)), vh_reversal_time(ship));
}

/* How fast it goes across the line of sight, while it gives ground at `away`. */
static double circling_speed(const vh_ship *ship, const vh_contact *foe, double away, double top)
{
    const vh_handling *handling = ship->handling;
    double most = CIRCLING_EFFORT * handling->turn_rate * foe->distance;
    if (!handling->is_naval)
        most = vh_min(most, sqrt(CIRCLING_EFFORT * vh_forward_thrust(handling) * foe->distance));
    double pace = vh_max(LEAST_PACE * top, OUTPACING * vh_length(foe->entity->velocity));
    return vh_min(vh_min(most, pace), sqrt(vh_max(0, top * top - away * away)));
}

/* Those of the enemies that it can kite: to keep clear of the others would only stop its fire. Each
 * is widened, so that the ship does not brush one enemy to get at another. */
static void find_zones_to_avoid(const vh_ship *ship, const vh_contact *foe, vh_danger_zones *zones)
{
    vh_find_danger_zones(ship, foe->entity, zones);
    double distance = kiting_distance(ship, foe);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < zones->count; i++) {
        vh_danger_zone zone = zones->at[i];
        if (!can_kite(ship, &zone))
            continue;
        zone.reach += WIDER_ZONE * vh_max(0, distance - zone.reach);
        zones->at[kept++] = zone;
    }
    zones->count = kept;
}

/* A ship that has to run goes on until its foe will be in reach just as it has turned back. */
static bool must_run(const vh_ship *ship, const vh_contact *foe, const vh_danger_zones *zones)
{
    double top = vh_useful_speed(ship, foe->entity);
    for (const vh_danger_zone *zone = zones->at; zone < zones->at + zones->count; zone++) {
        double least = vh_safe_distance(ship, zone, top);
        if (ship->pilot->kiting.is_running && runs_by_turns(ship, vh_length(foe->entity->velocity)))
            least =
                vh_min(vh_max(least, own_reach(ship, foe)) +
                           vh_length(zone->enemy.entity->velocity) * time_to_bring_gun_round(ship),
                       WITHIN_SENSORS * vh_range_to_keep_sight(ship, foe->entity));
        if (zone->enemy.distance < least)
            return true;
    }
    return false;
}

static void choose_velocity(const vh_ship *ship, const vh_contact *foe, double top)
{
    vh_kiting *kiting = &ship->pilot->kiting;
    vh_danger_zones zones;
    find_zones_to_avoid(ship, foe, &zones);
    kiting->is_running = must_run(ship, foe, &zones);
    kiting->is_clockwise = goes_clockwise(ship, foe);
    /* Keeping away on purpose is no stalled chase. */
    if (kiting->is_running)
        vh_begin_chase(ship);

    bool flees = kiting->is_running && runs_by_turns(ship, vh_length(foe->entity->velocity));
    const vh_contact *centre = flees ? &zones.at[0].enemy : foe;
    double lacking = kiting_distance(ship, foe) - foe->distance;
    double seconds = (lacking < 0 ? GENTLE_APPROACH : 1) * vh_getaway_time(ship, top);
    double away = lacking / seconds - vh_dot(foe->entity->velocity, foe->direction);
    away = flees ? RUNNING_SPEED * top : vh_clamp(away, -top, top);
    double across = (kiting->is_clockwise ? -1 : 1) * circling_speed(ship, foe, away, top);
    vh_vec3 wanted =
        vh_add_scaled(vh_scale(centre->direction, -away), vh_right_of(centre->direction), across);
    kiting->velocity = vh_keep_out_of(ship, &zones, wanted, top);
}

/* An error that would take it half way to the edge of its band before it could be put right. */
static double inertial_slack(const vh_ship *ship, const vh_contact *foe, double top)
{
    double width = own_reach(ship, foe) - inner_edge(ship);
    double slack = vh_clamp(width / (2 * vh_getaway_time(ship, top)), 0, MOST_SLACK * top);
    double ready_at = ship->mounts[ship->mind->arms.aiming_gun - 1].ready_at;
    bool is_reloading = ready_at - ship->now > vh_turn_time(ship, VH_PI);
    return is_reloading || ship->pilot->kiting.is_running ? RELOADING_SLACK * slack : slack;
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_kiting *kiting = &ship->pilot->kiting;
    size_up(ship, foe);
    motion->cruise = vh_min(motion->cruise, vh_useful_speed(ship, foe->entity));
    if (ship->scans || vh_is_zero(kiting->velocity))
        choose_velocity(ship, foe, motion->cruise);
    bool is_naval = ship->handling->is_naval;
    vh_take_up_velocity(ship, kiting->velocity,
                        is_naval ? 0 : inertial_slack(ship, foe, motion->cruise), motion);
    if (!is_naval)
        vh_bring_to_bear(ship, foe, motion);
    else if (!kiting->is_running)
        vh_keep_gun_bearing(ship, foe, motion);
    if (kiting->foe_reach > 0)
        vh_set_activity(ship, VH_ACTIVITY_KITE,
                        vh_because_of(VH_REASON_KITING, foe->entity->id,
                                      ship->mind->arms.main_reach, kiting->foe_reach));
}

const vh_style vh_style_kite = {.activity = VH_ACTIVITY_KITE,
                                .suits = suits,
                                .reason = VH_REASON_KITING,
                                .is_possible = has_pilot_and_gun,
                                .fly = fly,
                                .keeps_moving = true};
