/* Samples a hull's firepower on a ring round its deck, and above and below it. */
#include "core/combat/flyby_side.h"

#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/world/pilot.h"

enum { RING = 16, SIDES = RING + 2 };

/* Two sides differ if their fire does by this share of the heaviest. */
static const double CLEAR_DIFFERENCE = 0.2;

/* Flying half way round the foe counts as much as this share of its heaviest fire. */
static const double DETOUR_COST = 0.15;

/* A side's fire includes this share of that of each neighbour, so that the middle of a blind arc
 * is better than its edge. */
static const double NEIGHBOUR_SHARE = 0.2;

/* It has come round once it is within this many radians of its side. */
static const double LINED_UP = 0.2;

static vh_vec3 side_at(uint32_t index)
{
    return index < RING ? vh_heading(360.0 * index / RING) : vh_vec(0, 0, index == RING ? 1 : -1);
}

static double fire_around(const double *fire, uint32_t index)
{
    if (index >= RING)
        return fire[index];
    double beside = fire[(index + 1) % RING] + fire[(index + RING - 1) % RING];
    return (1 - 2 * NEIGHBOUR_SHARE) * fire[index] + NEIGHBOUR_SHARE * beside;
}

/* A foe that turns faster than the ship can fly round it has its best guns on every side. */
static bool can_be_flanked(const vh_ship *ship, const vh_entity *foe, double distance)
{
    return !(foe->flags & VH_IS_SHIP) ||
           vh_handling_of(ship->world, foe)->turn_rate * distance < ship->handling->max_speed;
}

/* A pilot with no anticipation goes straight in, until it has seen the foe's guns fire. */
static bool knows_guns_of(const vh_ship *ship, const vh_entity *foe)
{
    return ship->settings->anticipation > 0 || vh_record_of(ship->world, foe)->fired_at >= 0;
}

vh_weak_side vh_find_weak_side(const vh_ship *ship, const vh_contact *foe, double distance)
{
    if (!knows_guns_of(ship, foe->entity) ||
        !can_be_flanked(ship, foe->entity, vh_min(distance, foe->distance)))
        return (vh_weak_side){VH_ZERO, false, false};
    vh_battery guns = vh_battery_of(ship, foe->entity);
    bool is_flat = ship->world->def.dimensions == 2 || (ship->self->flags & VH_IS_BUILT);
    uint32_t count = is_flat ? RING : SIDES, best = count;
    double fire[SIDES], most = 0, least = VH_ENDLESS, best_cost = VH_ENDLESS;
    for (uint32_t i = 0; i < count; i++) {
        fire[i] = vh_firepower_along(&guns, side_at(i), distance);
        most = vh_max(most, fire[i]);
        least = vh_min(least, fire[i]);
    }
    vh_vec3 here =
        vh_into_ship_frame(vh_attitude_of(ship->world, foe->entity), vh_scale(foe->direction, -1));
    double difference = CLEAR_DIFFERENCE * most;
    for (uint32_t i = 0; i < count && most - least > difference; i++) {
        double angle = vh_rough_angle(vh_dot(here, side_at(i)));
        double cost = fire_around(fire, i) + DETOUR_COST * most * angle / VH_PI;
        if (angle < vh_radians(ship->settings->run_flanking) && cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    if (best == count)
        return (vh_weak_side){VH_ZERO, false, false};
    double heavier = fire[best] + difference;
    return (vh_weak_side){side_at(best), vh_firepower_along(&guns, here, distance) > heavier,
                          vh_firepower_along(&guns, vh_scale(side_at(best), -1), distance) >
                              heavier};
}

vh_vec3 vh_weak_side_in_world(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 side =
        vh_out_of_ship_frame(vh_attitude_of(ship->world, foe->entity), ship->pilot->run.side);
    return vh_unit_or(side, vh_scale(foe->direction, -1));
}

vh_vec3 vh_velocity_along_side(const vh_ship *ship, const vh_contact *foe, double distance,
                               double slant, double speed)
{
    vh_vec3 side = vh_weak_side_in_world(ship, foe),
            offset = vh_scale(foe->direction, foe->distance);
    /* The slant must not add to the distance, or a ship would stop short of a large hull. */
    vh_vec3 point =
        vh_scale(vh_unit_or(vh_add_scaled(side, vh_right_of(side), slant), side), distance);
    vh_vec3 turning = vh_cross(offset, vh_attitude_of(ship->world, foe->entity)->spin);
    return vh_add_scaled(vh_add(foe->entity->velocity, turning),
                         vh_unit_or(vh_add(offset, point), side), speed);
}

bool vh_is_lined_up(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 side = vh_weak_side_in_world(ship, foe);
    vh_vec3 across = vh_unit_or(vh_across(side, foe->direction), VH_ZERO);
    double drift = vh_max(0, vh_dot(foe->velocity, across));
    double seconds =
        ship->handling->is_naval
            ? vh_turn_time(ship, 1)
            : vh_turn_time(ship, VH_PI / 2) + vh_ratio(drift, vh_forward_thrust(ship->handling));
    return vh_rough_angle(-vh_dot(side, foe->direction)) <=
           LINED_UP + vh_ratio(drift * seconds, foe->distance);
}
