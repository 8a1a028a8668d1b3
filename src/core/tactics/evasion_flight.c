/* Models a change of velocity as one or two steady pushes. That is rough, but a pilot looks again
 * several times a second. */
#include "core/tactics/evasion_flight.h"

#include "core/sense/firepower.h"
#include "core/world/pilot.h"

/* A pilot will not evade with its guns off for this many seconds more than it has had them on. So
 * it still fights, however heavy the fire. */
static const double MOST_GUNS_OFF = 4;

static vh_push push_of(vh_vec3 change, double early_thrust, double late_thrust, double turn_time)
{
    return (vh_push){vh_unit_or(change, VH_ZERO), vh_length(change), early_thrust, late_thrust,
                     turn_time};
}

vh_dodge vh_plan_dodge(const vh_ship *ship, vh_vec3 velocity, bool burns)
{
    const vh_handling *handling = ship->handling;
    vh_vec3 bow = ship->attitude->forward, change = vh_sub(velocity, ship->self->velocity);
    vh_dodge dodge = {.velocity = velocity, .burns = burns, .heading = bow, .ship = ship};
    if (burns || handling->is_naval) {
        dodge.heading = vh_unit_or(handling->is_naval ? velocity : change, bow);
        dodge.swing = vh_rough_angle(vh_dot(bow, dodge.heading));
    }
    if (handling->is_naval) {
        double faster = vh_length(velocity) - vh_length(ship->self->velocity);
        dodge.along = push_of(vh_scale(bow, faster), 0, handling->acceleration, 0);
    } else if (burns) {
        dodge.across = push_of(change, handling->strafe, vh_forward_thrust(handling),
                               vh_turn_time(ship, dodge.swing));
    } else {
        vh_vec3 ahead = vh_scale(bow, vh_max(0, vh_dot(change, bow)));
        dodge.along = push_of(ahead, 0, handling->acceleration, 0);
        dodge.across = push_of(vh_sub(change, ahead), 0, handling->lateral, 0);
    }
    return dodge;
}

/* The distance covered by a steady thrust that ends at the speed `most`. */
static double run_of(double thrust, double most, double seconds)
{
    double speed = thrust * seconds;
    return speed <= most ? speed * seconds / 2 : most * (seconds - most / (2 * thrust));
}

static double distance_after(const vh_push *push, double seconds)
{
    double early = vh_min(seconds, push->turn_time), late = seconds - early;
    double speed = vh_min(push->change, push->early_thrust * early);
    return run_of(push->early_thrust, push->change, early) + speed * late +
           run_of(push->late_thrust, push->change - speed, late);
}

static double speed_after(const vh_push *push, double seconds)
{
    double early = vh_min(seconds, push->turn_time);
    return vh_min(push->change, push->early_thrust * early + push->late_thrust * (seconds - early));
}

static vh_vec3 naval_velocity_after(const vh_dodge *dodge, double seconds)
{
    const vh_ship *ship = dodge->ship;
    vh_vec3 bow = ship->attitude->forward, heading = dodge->heading;
    double turn = vh_turn_time(ship, dodge->swing), sine, cosine;
    if (seconds < turn) {
        vh_sin_cos(dodge->swing * seconds / turn, &sine, &cosine);
        heading = vh_turn_toward(bow, heading, cosine, sine);
    }
    double faster = vh_dot(dodge->along.direction, bow) * speed_after(&dodge->along, seconds);
    return vh_scale(heading, vh_length(ship->self->velocity) + faster);
}

/* Simpson's rule through the turn, and exact after it. */
static vh_vec3 naval_displacement_after(const vh_dodge *dodge, double seconds)
{
    const vh_ship *ship = dodge->ship;
    vh_vec3 own = ship->self->velocity;
    double turn = vh_min(seconds, vh_turn_time(ship, dodge->swing));
    vh_vec3 sum = vh_add_scaled(vh_add(own, naval_velocity_after(dodge, turn)),
                                naval_velocity_after(dodge, turn / 2), 4);
    double gained = distance_after(&dodge->along, seconds) - distance_after(&dodge->along, turn);
    double straight = vh_length(own) * (seconds - turn) +
                      vh_dot(dodge->along.direction, ship->attitude->forward) * gained;
    return vh_add_scaled(vh_add_scaled(vh_scale(sum, turn / 6), dodge->heading, straight), own,
                         -seconds);
}

vh_vec3 vh_displacement_after(const vh_dodge *dodge, double seconds)
{
    if (dodge->ship->handling->is_naval)
        return naval_displacement_after(dodge, seconds);
    return vh_add_scaled(vh_scale(dodge->along.direction, distance_after(&dodge->along, seconds)),
                         dodge->across.direction, distance_after(&dodge->across, seconds));
}

vh_vec3 vh_velocity_gain_after(const vh_dodge *dodge, double seconds)
{
    if (dodge->ship->handling->is_naval)
        return vh_sub(naval_velocity_after(dodge, seconds), dodge->ship->self->velocity);
    return vh_add_scaled(vh_scale(dodge->along.direction, speed_after(&dodge->along, seconds)),
                         dodge->across.direction, speed_after(&dodge->across, seconds));
}

/* The seconds in which a gun comes to bear on a foe that is so many radians off the bow. */
static double time_to_bear(const vh_ship *ship, const vh_hardpoint *gun, double off_bow)
{
    double off = fabs(off_bow - vh_rough_angle(gun->axis.x)) - vh_radians(gun->def.arc) / 2;
    return vh_turn_time(ship, vh_max(0, off));
}

/* A gun loses nothing while it would be reloading, out of range or still turning toward the foe. */
double vh_fire_lost(const vh_ship *ship, const vh_intent *intent, vh_vec3 heading, double seconds)
{
    const vh_entity *foe = intent->foe;
    if (!foe)
        return 0;
    vh_battery guns = vh_battery_of(ship, ship->self);
    vh_vec3 sight = vh_unit_or(vh_sub(foe->position, ship->self->position), heading);
    double before = vh_rough_angle(vh_dot(sight, ship->attitude->forward));
    double after = vh_rough_angle(vh_dot(sight, heading)), range = vh_range_to(ship, foe), lost = 0;
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_hardpoint *gun = &guns.hardpoints[i];
        double turning_back = time_to_bear(ship, gun, after);
        if (turning_back == 0)
            continue;
        double beyond = vh_max(0, range - vh_weapon_of(ship->world, gun)->def.range);
        double idle = vh_max(time_to_bear(ship, gun, before), ship->mounts[i].ready_at - ship->now);
        idle = vh_max(idle, vh_ratio(beyond, ship->handling->max_speed));
        lost += vh_firepower_of_gun(&guns, i) * vh_max(0, seconds + turning_back - idle);
    }
    return lost;
}

double vh_price_of_fire(const vh_ship *ship, double lost)
{
    double patience = vh_max(0, 1 - ship->pilot->evasion.guns_off / MOST_GUNS_OFF);
    return vh_ratio(lost, patience * ship->settings->evasion_caution);
}

void vh_count_evading(const vh_ship *ship, bool loses_fire, double seconds)
{
    double *guns_off = &ship->pilot->evasion.guns_off;
    *guns_off = vh_clamp(*guns_off + (loses_fire ? seconds : -seconds), 0, 2 * MOST_GUNS_OFF);
}
