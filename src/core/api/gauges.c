/* The calls by which the host sets and reads what a ship has in reserve. */
#include "core/api/checks.h"
#include "core/flight/own_flight.h"
#include "core/world/fire_control.h"
#include "core/world/shield_sides.h"

enum { ALL_GAUGES = VH_GAUGE_ENERGY | VH_GAUGE_HEAT | VH_GAUGE_BOOST | VH_GAUGE_SHIELD_SIDES };

/* The VH_GAUGE_* of its class. */
static uint32_t gauges_of(const vh_world *world, const vh_entity *ship)
{
    if (!(ship->flags & VH_THINKS))
        return 0;
    const vh_class_def *spec = &world->classes.at[ship->ship_class].def;
    uint32_t gauges = 0;
    gauges |= spec->energy > 0 ? VH_GAUGE_ENERGY : 0;
    gauges |= spec->heat_limit > 0 ? VH_GAUGE_HEAT : 0;
    gauges |= vh_has_boost(spec) && (ship->flags & VH_IS_SHIP) ? VH_GAUGE_BOOST : 0;
    gauges |= vh_shield_side_count(world, ship) > 1 ? VH_GAUGE_SHIELD_SIDES : 0;
    return gauges;
}

static vh_gauges gauges_at(const vh_gauges *list, uint32_t index, uint32_t size)
{
    vh_gauges entry = {.id = 0};
    vh_copy_in(&entry, sizeof entry, (const char *)list + (size_t)index * size, size);
    return entry;
}

static bool check_gauges(vh_check *check, const vh_gauges *entry)
{
    return vh_check_id(check, "id", entry->id, VH_ID_ENTITY) &&
           (entry->given <= ALL_GAUGES ||
            vh_fail(check, VH_ERROR_ARGUMENT, "given has a flag that is no VH_GAUGE_*")) &&
           (entry->given ||
            vh_fail(check, VH_ERROR_ARGUMENT, "given is 0: it must say which members count")) &&
           vh_check_amount(check, "energy", entry->energy) &&
           vh_check_amount(check, "heat", entry->heat) &&
           vh_check_amount(check, "boost", entry->boost) &&
           vh_check_amount(check, "shield_port", entry->shield_port) &&
           vh_check_amount(check, "shield_starboard", entry->shield_starboard) &&
           vh_check_amount(check, "shield_fore", entry->shield_fore) &&
           vh_check_amount(check, "shield_aft", entry->shield_aft);
}

/* After this, applying the entry cannot fail. */
static bool reserve_gauges(vh_world *world, const vh_gauges *entry)
{
    uint32_t given = entry->given & gauges_of(world, vh_entity_of(world, entry->id));
    if (given & VH_GAUGE_BOOST) {
        if (!vh_reserve_own_flights(world, vh_index_of(entry->id) + 1, 1))
            return false;
        vh_take_own_flight(world, vh_index_of(entry->id));
    }
    if ((given & VH_GAUGE_SHIELD_SIDES) && !vh_reserve_shield_sides(world))
        return false;
    return !(given & (VH_GAUGE_ENERGY | VH_GAUGE_HEAT)) ||
           vh_fit_fire_control(world, vh_index_of(entry->id));
}

static void apply_gauges(vh_world *world, const vh_gauges *entry)
{
    const vh_entity *ship = vh_entity_of(world, entry->id);
    uint32_t given = entry->given & gauges_of(world, ship);
    if (given & VH_GAUGE_SHIELD_SIDES)
        vh_store_shield_sides(
            world, (vh_shield_sides){entry->id,
                                     {entry->shield_port + 0, entry->shield_starboard + 0,
                                      entry->shield_fore + 0, entry->shield_aft + 0}});
    if (given & VH_GAUGE_ENERGY) {
        double lacking = vh_max(0, world->classes.at[ship->ship_class].def.energy - entry->energy);
        vh_fire_control_of(world, ship)->stores[VH_STORE_ENERGY] =
            (vh_store_state){lacking, world->time};
        vh_arms *arms = &world->minds.at[vh_index_of(ship->id)].arms;
        if (arms->needs_rearming)
            arms->is_current = false;
    }
    if (given & VH_GAUGE_BOOST)
        vh_own_flight_of(world, ship)->reserve =
            vh_min(entry->boost + 0, world->classes.at[ship->ship_class].def.boost_duration);
    if (given & VH_GAUGE_HEAT)
        vh_set_heat(world, ship, (vh_store_state){entry->heat + 0, world->time},
                    entry->is_overheated);
}

vh_status vh_world_set_gauges(vh_world *world, const vh_gauges *gauges, uint32_t count,
                              uint32_t size)
{
    vh_check check = vh_checking(world, "gauges");
    if (!vh_check_array(&check, gauges, count, size))
        return check.status;
    for (check.entry = 0; check.entry < count; check.entry++) {
        vh_gauges entry = gauges_at(gauges, check.entry, size);
        if (!check_gauges(&check, &entry))
            return check.status;
    }
    for (uint32_t i = 0; i < count; i++) {
        vh_gauges entry = gauges_at(gauges, i, size);
        if (!reserve_gauges(world, &entry))
            return vh_refuse_memory(world);
    }
    for (uint32_t i = 0; i < count; i++) {
        vh_gauges entry = gauges_at(gauges, i, size);
        apply_gauges(world, &entry);
    }
    return VH_OK;
}

vh_status vh_world_get_gauges(vh_world *world, vh_id id, vh_gauges *gauges, uint32_t size)
{
    vh_check check = vh_checking(world, "gauges");
    if (!vh_check_struct(&check, gauges, size) || !vh_check_id(&check, "the id", id, VH_ID_ENTITY))
        return check.status;
    const vh_entity *ship = vh_entity_of(world, id);
    vh_gauges whole = {.id = id, .given = gauges_of(world, ship)};
    if (whole.given & VH_GAUGE_SHIELD_SIDES) {
        vh_shield_sides sides = vh_shield_sides_of(world, ship);
        whole.shield_port = sides.strengths[VH_SIDE_PORT - 1];
        whole.shield_starboard = sides.strengths[VH_SIDE_STARBOARD - 1];
        whole.shield_fore = sides.strengths[VH_SIDE_FORE - 1];
        whole.shield_aft = sides.strengths[VH_SIDE_AFT - 1];
    }
    if (whole.given & VH_GAUGE_ENERGY)
        whole.energy = world->classes.at[ship->ship_class].def.energy -
                       vh_store_used(world, ship, VH_STORE_ENERGY);
    if (whole.given & VH_GAUGE_HEAT) {
        whole.heat = vh_store_used(world, ship, VH_STORE_HEAT);
        whole.is_overheated = vh_is_overheated(world, ship);
    }
    if (whole.given & VH_GAUGE_BOOST) {
        const vh_own_flight *own = vh_own_flight_of(world, ship);
        whole.boost = vh_min(own ? own->reserve : VH_ENDLESS,
                             world->classes.at[ship->ship_class].def.boost_duration);
    }
    vh_copy_out(gauges, size, &whole, sizeof whole);
    return VH_OK;
}
