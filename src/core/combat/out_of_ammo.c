#include "core/combat/out_of_ammo.h"

#include "core/orders/flee.h"
#include "core/orders/orders.h"
#include "core/world/spatial_index.h"

void vh_ram(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_entity *target = foe->entity;
    vh_vec3 offset = vh_scale(foe->direction, foe->distance);
    double seconds = vh_max(0, vh_intercept_time(offset, target->velocity, motion->cruise));
    offset = vh_add_scaled(offset, target->velocity, seconds);
    motion->goal = vh_add(ship->self->position, offset);
    motion->facing = vh_unit_or(offset, foe->direction);
    motion->velocity = vh_scale(motion->facing, motion->cruise);
    /* The guns may have the bow while the ship would strike all the same. */
    if (ship->mind->arms.aiming_gun && !ship->handling->is_naval &&
        foe->range <= ship->mind->arms.reach) {
        vh_bring_to_bear(ship, foe, motion);
        motion->slack = vh_min(0.25 * motion->cruise, vh_ratio(vh_half_width(target) / 2, seconds));
    }
    vh_set_activity(
        ship, VH_ACTIVITY_RAM,
        vh_because(vh_is_suicidal(ship) ? VH_REASON_SUICIDAL : VH_REASON_SPENT_DRONE, target->id));

    /* It asks just before the hulls meet, so that the host's physics does not get there first. */
    double thrust = vh_forward_thrust(ship->handling);
    double step = (vh_max(0, foe->closing) + thrust * ship->dt) * ship->dt;
    if (vh_gap_between(ship->world, ship->self, target) <=
        1.25 * step + 0.05 * vh_half_width(ship->self))
        vh_request(ship, VH_REQUEST_RAM, target->id, ship->settings->ram_damage);
}

static const vh_entity *biggest_friendly_capital(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    const vh_entity *biggest = NULL;
    for (uint32_t faction = 0; faction < world->faction_ids.slots.count; faction++) {
        if (vh_relation(world, ship->self->faction, faction) != VH_FRIEND)
            continue;
        for (int rank = 0; rank < 2; rank++) {
            const vh_entity *capital =
                vh_entity_in_play(world, world->factions.at[faction].biggest_capitals[rank]);
            if (capital && capital != ship->self && vh_is_bigger(world, capital, biggest))
                biggest = capital;
        }
    }
    return biggest;
}

static void shelter(const vh_ship *ship, const vh_entity *capital, vh_motion *motion)
{
    vh_contact haven = vh_contact_with(ship, capital);
    double room = ship->settings->shelter_distance + vh_extent(ship->self);
    motion->arrives = true;
    motion->goal = vh_add_scaled(capital->position, haven.direction, -(vh_extent(capital) + room));
    motion->velocity = capital->velocity;
    motion->tolerance = room / 2;
    motion->slack = 0.02 * motion->cruise;
    vh_set_activity(ship, VH_ACTIVITY_SHELTER, vh_because(VH_REASON_SHELTERING, capital->id));
}

void vh_fall_back(const vh_ship *ship, vh_motion *motion)
{
    const vh_entity *capital = vh_entity_in_play(ship->world, ship->memory->shelter);
    if (ship->scans || ship->mind->activity < VH_ACTIVITY_SHELTER) {
        capital = biggest_friendly_capital(ship);
        ship->memory->shelter = capital ? capital->id : 0;
    }
    if (capital)
        shelter(ship, capital, motion);
    else if (vh_watch_for_danger(ship))
        vh_flee(ship, vh_because(VH_REASON_NO_SHELTER, 0), motion);
    else
        vh_set_activity(ship, VH_ACTIVITY_IDLE, vh_because(VH_REASON_NOTHING_TO_DO, 0));
}
