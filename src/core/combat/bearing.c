/* Turns the hull so that the aiming gun points at where its shot will meet the opponent. */
#include "core/combat/bearing.h"

#include "core/flight/handling.h"

/* Beyond this many times its reach a ship just faces the foe, since no shot is coming soon. */
static const double AIMING_REACHES = 1.5;

/* The aiming gun; or, if that is abeam and both flanks are armed, the gun on the foe's side. */
static const vh_hardpoint *weapon_to_aim(const vh_ship *ship, const vh_contact *contact)
{
    const vh_arms *arms = &ship->mind->arms;
    const uint8_t *flanks = arms->flank_guns;
    uint32_t aiming_gun = arms->aiming_gun;
    bool is_abeam = aiming_gun == flanks[VH_SIDE_PORT] || aiming_gun == flanks[VH_SIDE_STARBOARD];
    if (is_abeam && flanks[VH_SIDE_PORT] && flanks[VH_SIDE_STARBOARD]) {
        bool to_port = vh_dot(vh_port_of(ship->attitude), contact->direction) >= 0;
        aiming_gun = flanks[to_port ? VH_SIDE_PORT : VH_SIDE_STARBOARD];
    }
    return &ship->hardpoints[aiming_gun - 1];
}

/* Turns the hull so that a direction in the ship frame lies along one in the world, upright. */
static void align_hull(vh_vec3 own, vh_vec3 aim, vh_motion *motion)
{
    vh_attitude sight = {.forward = aim, .up = vh_cross(vh_right_of(aim), aim)};
    vh_vec3 own_right = vh_right_of(own), own_up = vh_cross(own_right, own);
    motion->facing = vh_out_of_ship_frame(&sight, vh_vec(own.x, -own_right.x, own_up.x));
    motion->up = vh_out_of_ship_frame(&sight, vh_vec(own.z, -own_right.z, own_up.z));
}

/* The helm trails a moving target by its response time, so the aim is set that far ahead. */
static vh_vec3 line_of_fire(const vh_ship *ship, const vh_hardpoint *hardpoint,
                            const vh_contact *contact)
{
    double delay = vh_response_time(ship) + ship->mind->helm.turn_lag;
    vh_vec3 offset = vh_add_scaled(vh_scale(contact->direction, contact->distance),
                                   vh_across(contact->velocity, contact->direction), -delay);
    vh_lead lead = vh_lead_for(ship, &vh_weapon_of(ship->world, hardpoint)->def, offset,
                               contact->entity->velocity);
    return vh_unit_or(lead.offset, contact->direction);
}

void vh_bring_to_bear(const vh_ship *ship, const vh_contact *contact, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    if (!arms->aiming_gun || contact->range > AIMING_REACHES * arms->reach) {
        motion->facing = contact->direction;
        return;
    }
    const vh_hardpoint *hardpoint = weapon_to_aim(ship, contact);
    bool is_known =
        hardpoint == &ship->hardpoints[arms->aiming_gun - 1] && !vh_is_zero(contact->aim);
    motion->facing = is_known ? contact->aim : line_of_fire(ship, hardpoint, contact);
    if (hardpoint->axis.x < 1 && hardpoint->def.arc < 360)
        align_hull(hardpoint->axis, motion->facing, motion);
}
