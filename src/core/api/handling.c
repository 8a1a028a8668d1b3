/* The calls that change and read one ship's handling and boost. */
#include "core/api/checks.h"
#include "core/flight/own_flight.h"

static const vh_handling_factors UNCHANGED = {0, 1, 1, 1, 1};

void vh_handling_factors_init(vh_handling_factors *factors, uint32_t size)
{
    vh_copy_out(factors, size, &UNCHANGED, sizeof UNCHANGED);
}

/* The room that the ships of one call need. */
typedef struct flight_room {
    uint32_t slots, count;
} flight_room;

static void count_room(const vh_world *world, vh_id ship, flight_room *room)
{
    if (vh_own_flight_of(world, vh_entity_of(world, ship)))
        return;
    room->count++;
    if (vh_index_of(ship) >= room->slots)
        room->slots = vh_index_of(ship) + 1;
}

static bool check_factors(vh_check *check, const vh_handling_factors *given)
{
    return vh_check_id(check, "the ship", given->ship, VH_ID_SHIP) &&
           vh_check_range(check, "max_speed", given->max_speed, 0, VH_MAX_FACTOR) &&
           vh_check_range(check, "acceleration", given->acceleration, 0, VH_MAX_FACTOR) &&
           vh_check_range(check, "strafe", given->strafe, 0, VH_MAX_FACTOR) &&
           vh_check_range(check, "turn_rate", given->turn_rate, 0, VH_MAX_FACTOR);
}

static bool changes_nothing(const vh_own_flight *own)
{
    return own->speed_factor == 1 && own->acceleration_factor == 1 && own->strafe_factor == 1 &&
           own->turn_factor == 1;
}

static void set_factors(vh_world *world, const vh_handling_factors *given)
{
    vh_own_flight *own = vh_take_own_flight(world, vh_index_of(given->ship));
    bool was_as_class = changes_nothing(own);
    uint32_t agility = own->handling.agility;
    double top_speed = own->handling.max_speed;
    bool gains = given->max_speed > vh_max(own->speed_factor, 1);
    own->speed_factor = given->max_speed + 0;
    own->acceleration_factor = given->acceleration + 0;
    own->strafe_factor = given->strafe + 0;
    own->turn_factor = given->turn_rate + 0;
    vh_derive_own_flight(world, vh_entity_of(world, given->ship), own);
    /* The grid sorts ships by agility, and searches allow for their speed. */
    world->ships_unsorted |=
        own->handling.agility != agility || own->handling.max_speed > top_speed;
    world->wings_stale = true;
    world->revision += gains || was_as_class != changes_nothing(own);
}

vh_status vh_world_set_handling(vh_world *world, const vh_handling_factors *factors, uint32_t count,
                                uint32_t size)
{
    vh_check check = vh_checking_def(world, "handling", "vh_handling_factors_init");
    if (!vh_check_array(&check, factors, count, size))
        return check.status;
    flight_room room = {0, 0};
    vh_handling_factors given = UNCHANGED;
    for (check.entry = 0; check.entry < count; check.entry++) {
        VH_READ_ENTRY(given, factors, check.entry, size);
        if (!check_factors(&check, &given))
            return check.status;
        count_room(world, given.ship, &room);
    }
    if (!vh_reserve_own_flights(world, room.slots, room.count))
        return vh_refuse_memory(world);
    for (uint32_t i = 0; i < count; i++) {
        VH_READ_ENTRY(given, factors, i, size);
        set_factors(world, &given);
    }
    return VH_OK;
}

vh_status vh_world_get_handling(vh_world *world, vh_id ship, vh_handling_factors *factors,
                                uint32_t size)
{
    vh_check check = vh_checking(world, "handling");
    if (!vh_check_struct(&check, factors, size) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    const vh_own_flight *own = vh_own_flight_of(world, vh_entity_of(world, ship));
    vh_handling_factors whole = UNCHANGED;
    if (own)
        whole = (vh_handling_factors){0, own->speed_factor, own->acceleration_factor,
                                      own->strafe_factor, own->turn_factor};
    whole.ship = ship;
    vh_copy_out(factors, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_ship_hold_boost(vh_world *world, vh_id ship, vh_switch on)
{
    vh_check check = vh_checking(world, "boost");
    if (!vh_check_pointer(&check, world) || !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    const vh_entity *entity = vh_entity_of(world, ship);
    if (!(entity->flags & VH_HOST_STEERS))
        return vh_refuse(world, VH_ERROR_ARGUMENT, "boost: the ship does not have VH_HOST_HELM");
    if (!vh_own_flight_of(world, entity)) {
        if (!on)
            return VH_OK;
        if (!vh_reserve_own_flights(world, vh_index_of(ship) + 1, 1))
            return vh_refuse_memory(world);
    }
    vh_take_own_flight(world, vh_index_of(ship))->is_held = on != 0;
    return VH_OK;
}

vh_switch vh_ship_is_boosting(const vh_world *world, vh_id ship)
{
    const vh_entity *entity = world ? vh_entity_in_play(world, ship) : NULL;
    const vh_own_flight *own = entity ? vh_own_flight_of(world, entity) : NULL;
    return own && own->is_boosting && !(entity->flags & VH_IS_DISABLED);
}
