/* Gives a ship handling of its own: its class's figures times the host's factors, with and without
 * its boost. */
#include "core/flight/own_flight.h"

#include "core/flight/handling.h"

bool vh_reserve_own_flights(vh_world *world, uint32_t slots, uint32_t count)
{
    return VH_RESERVE(&world->allocator, world->own_flights, slots) &&
           vh_pool_reserve(&world->pool, &world->allocator, count, 1, sizeof(vh_own_flight));
}

vh_own_flight *vh_take_own_flight(vh_world *world, uint32_t slot)
{
    const vh_entity *ship = &world->entities.at[slot];
    vh_own_flight *own = vh_own_flight_of(world, ship);
    if (own)
        return own;
    while (world->own_flights.count <= slot)
        world->own_flights.at[world->own_flights.count++] = (vh_own_flight_link){{0, 0}};
    vh_slice *slice = &world->own_flights.at[slot].slice;
    vh_pool_take(&world->pool, &world->allocator, 1, sizeof *own, slice);
    own = vh_pool_at(&world->pool, *slice);
    own->speed_factor = own->acceleration_factor = own->strafe_factor = own->turn_factor = 1;
    own->reserve = world->classes.at[ship->ship_class].def.boost_duration;
    vh_derive_own_flight(world, ship, own);
    return own;
}

static vh_handling scaled_handling(vh_class_def def, const vh_own_flight *own, double boost)
{
    double thrust = own->acceleration_factor * boost;
    double strafe = def.flight == VH_FLIGHT_BUILT ? thrust : own->strafe_factor;
    def.max_speed = vh_min(def.max_speed * own->speed_factor * boost, VH_MAX_MAGNITUDE);
    def.min_speed = vh_min(def.min_speed, def.max_speed);
    def.acceleration *= thrust;
    def.strafe *= strafe;
    def.reverse *= def.reverse < 0 ? 1 : strafe;
    def.lateral *= def.lateral < 0 ? 1 : strafe;
    def.turn_rate *= own->turn_factor;
    def.roll_rate *= own->turn_factor;
    def.turn_acceleration *= own->turn_factor;
    return vh_derive_handling(&def);
}

void vh_derive_own_flight(const vh_world *world, const vh_entity *ship, vh_own_flight *own)
{
    const vh_class_def *def = &world->classes.at[ship->ship_class].def;
    own->handling = scaled_handling(*def, own, 1);
    own->boosted = scaled_handling(*def, own, def->boost_factor);
}

bool vh_refresh_own_flights(vh_world *world)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *ship = &world->entities.at[slot];
        if (!(ship->flags & VH_IS_SHIP))
            continue;
        const vh_class_def *def = &world->classes.at[ship->ship_class].def;
        if (!vh_own_flight_of(world, ship)) {
            if (!vh_has_boost(def) && def->min_speed == 0)
                continue;
            if (!vh_reserve_own_flights(world, slot + 1, 1))
                return false;
        }
        vh_own_flight *own = vh_take_own_flight(world, slot);
        vh_derive_own_flight(world, ship, own);
        own->reserve = vh_min(own->reserve, def->boost_duration);
        own->is_boosting = own->is_boosting && vh_has_boost(def);
    }
    world->own_flights_stale = false;
    return true;
}
