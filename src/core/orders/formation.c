/* Judges what a hull needs in a formation and where it belongs, matches ships to slots, and keeps a
 * ship in its slot. */
#include "core/orders/formation.h"

/* The half widths that a hull gets on top of its clearance, so that neighbours do not set off
 * avoidance. */
static const double EXTRA_ROOM = 0.5;

/* The shares of a ship's speed, thrust and turn rate that a turn of the formation may take. The
 * rest is for keeping up. */
static const double TURN_SPEED_SHARE = 0.6;
static const double TURN_THRUST_SHARE = 0.3;
static const double TURN_RATE_SHARE = 0.7;

/* A small craft has under this share of the extent of the largest armed ship. */
static const double SMALL_CRAFT = 0.4;

/* Ships whose sturdiness differs by less than this factor stand together. */
static const double ALIKE_STURDINESS = 1.25;

const vh_settings *vh_settings_of_body(const vh_world *world, const vh_entity *entity)
{
    uint32_t profile = world->minds.at[vh_index_of(entity->id)].profile;
    return (entity->flags & VH_THINKS) && profile < world->profiles.count
               ? &world->profiles.at[profile]
               : &world->settings;
}

double vh_room_in_formation(const vh_world *world, const vh_entity *entity)
{
    double clearance = vh_settings_of_body(world, entity)->clearance;
    return vh_extent(entity) + (EXTRA_ROOM + clearance) * vh_half_width(entity);
}

double vh_wheeling_rate(const vh_handling *handling, double top_speed, double distance)
{
    double thrust = vh_forward_thrust(handling);
    double rate = vh_min(vh_ratio(TURN_SPEED_SHARE * top_speed, distance),
                         sqrt(vh_ratio(TURN_THRUST_SHARE * thrust, distance)));
    return handling->strafe > 0 ? rate : vh_min(rate, TURN_RATE_SHARE * handling->turn_rate);
}

double vh_class_reach(const vh_world *world, const vh_entity *ship)
{
    vh_slice slice = world->classes.at[ship->ship_class].hardpoints;
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, slice);
    double reach = 0;
    for (uint32_t i = 0; i < slice.count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(world, &hardpoints[i])->def;
        reach = weapon->damage > 0 ? vh_max(reach, weapon->range) : reach;
    }
    return reach;
}

/* How well the front suits an armed ship. Range counts twice, so that a tough ship with very long
 * guns still stands back. */
static double sturdiness_of(const vh_world *world, const vh_entity *ship, double reach)
{
    const vh_class_def *spec = &world->classes.at[ship->ship_class].def;
    return vh_ratio(spec->hull + spec->shield, reach * reach);
}

void vh_add_to_tier_scale(const vh_world *world, const vh_entity *ship, vh_tier_scale *scale)
{
    double reach = vh_class_reach(world, ship);
    if (reach == 0)
        return;
    double sturdiness = sturdiness_of(world, ship, reach);
    scale->least_sturdy = scale->largest > 0 ? vh_min(scale->least_sturdy, sturdiness) : sturdiness;
    scale->most_sturdy = vh_max(scale->most_sturdy, sturdiness);
    if (vh_extent(ship) > scale->largest) {
        scale->largest = vh_extent(ship);
        scale->reach_of_largest = reach;
    }
}

uint32_t vh_tier_of(const vh_world *world, const vh_entity *ship, const vh_tier_scale *scale)
{
    double reach = vh_class_reach(world, ship);
    if (reach == 0)
        return VH_TIER_UNARMED;
    if (vh_extent(ship) < SMALL_CRAFT * scale->largest && reach <= scale->reach_of_largest)
        return VH_TIER_SCREEN;
    double middle = sqrt(scale->least_sturdy * scale->most_sturdy);
    return ALIKE_STURDINESS * sturdiness_of(world, ship, reach) >= middle ? VH_TIER_FRONT
                                                                          : VH_TIER_REAR;
}

static double squared_trip(const vh_held_slot *holder, const vh_held_slot *slot)
{
    return vh_length_squared(vh_sub(holder->ship_at, slot->position));
}

bool vh_uncross_paths(vh_held_slot *slots, uint32_t count, uint32_t index, double margin)
{
    bool has_swapped = false;
    vh_held_slot *one = &slots[index];
    for (vh_held_slot *other = one + 1; other < slots + count; other++) {
        if (other->tier != one->tier ||
            squared_trip(one, other) + squared_trip(other, one) + margin >=
                squared_trip(one, one) + squared_trip(other, other))
            continue;
        vh_id ship = one->ship;
        vh_vec3 ship_at = one->ship_at;
        one->ship = other->ship;
        one->ship_at = other->ship_at;
        other->ship = ship;
        other->ship_at = ship_at;
        has_swapped = true;
    }
    return has_swapped;
}

void vh_hold_slot(const vh_ship *ship, const vh_moving_goal *slot, double tolerance,
                  vh_vec3 heading, vh_motion *motion)
{
    double pull = vh_length(slot->acceleration);
    if (vh_track(ship, slot, tolerance, motion) && motion->arrives)
        motion->facing = heading;
    if (!motion->arrives && !ship->handling->is_naval && !vh_needs_bow_for(ship, pull))
        motion->facing = heading;
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_allow_coasting(ship, pull, motion);
}
