/* Flies a ship that has nothing left to fire: it rams, shelters beside a friendly capital, or
 * flees. */
#include "core/combat/out_of_ammo.h"

#include "core/orders/flee.h"
#include "core/orders/orders.h"
#include "core/world/spatial_index.h"

/* The most error of velocity that a ramming ship accepts to keep firing, as a share of its
 * speed. */
static const double RAM_SLACK = 0.25;

/* It requests the ram when the gap is this many ticks' travel plus this share of its half width, so
 * that the host's physics does not make the hulls meet first. */
static const double RAM_TICKS = 1.25, RAM_MARGIN = 0.05;

/* The error of velocity, as a share of its speed, that a sheltering ship does not bother to
 * correct. */
static const double SHELTER_SLACK = 0.02;

void vh_ram(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_entity *target = foe->entity;
    vh_vec3 offset = vh_scale(foe->direction, foe->distance);
    double seconds = vh_max(0, vh_intercept_time(offset, target->velocity, motion->cruise));
    offset = vh_add_scaled(offset, target->velocity, seconds);
    motion->goal = vh_add(ship->self->position, offset);
    motion->facing = vh_unit_or(offset, foe->direction);
    motion->velocity = vh_scale(motion->facing, motion->cruise);
    /* It may turn to aim its guns, as long as its course would still hit the target. */
    if (ship->mind->arms.aiming_gun && !ship->handling->is_naval &&
        foe->range <= ship->mind->arms.reach) {
        vh_bring_to_bear(ship, foe, motion);
        motion->slack =
            vh_min(RAM_SLACK * motion->cruise, vh_ratio(vh_half_width(target) / 2, seconds));
    }
    vh_set_activity(
        ship, VH_ACTIVITY_RAM,
        vh_because(vh_is_suicidal(ship) ? VH_REASON_SUICIDAL : VH_REASON_SPENT_DRONE, target->id));

    double thrust = vh_forward_thrust(ship->handling);
    double step = (vh_max(0, foe->closing) + thrust * ship->dt) * ship->dt;
    if (vh_gap_between(ship->world, ship->self, target) <=
        RAM_TICKS * step + RAM_MARGIN * vh_half_width(ship->self))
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
    vh_contact protector = vh_contact_with(ship, capital);
    double room = ship->settings->shelter_distance + vh_extent(ship->self);
    motion->arrives = true;
    motion->goal =
        vh_add_scaled(capital->position, protector.direction, -(vh_extent(capital) + room));
    motion->velocity = capital->velocity;
    motion->tolerance = room / 2;
    motion->slack = SHELTER_SLACK * motion->cruise;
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
