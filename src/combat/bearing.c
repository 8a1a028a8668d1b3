#include "combat/bearing.h"

#include "flight/handling.h"

/* Of two armed flanks, the one that is already toward the opponent. */
static const vh_hardpoint *weapon_to_aim(const vh_ship *ship, const vh_contact *contact)
{
    const vh_arms *arms = &ship->mind->arms;
    const uint8_t *flanks = arms->flank_chiefs;
    uint32_t chief = arms->chief;
    bool is_abeam = chief == flanks[VH_SIDE_PORT] || chief == flanks[VH_SIDE_STARBOARD];
    if (is_abeam && flanks[VH_SIDE_PORT] && flanks[VH_SIDE_STARBOARD]) {
        bool to_port = vh_dot(vh_port_of(ship->attitude), contact->direction) >= 0;
        chief = flanks[to_port ? VH_SIDE_PORT : VH_SIDE_STARBOARD];
    }
    return &ship->hardpoints[chief - 1];
}

/* Turns the hull so that a direction in the ship frame lies along one in the world, upright. */
static void lay_along(vh_vec3 own, vh_vec3 aim, vh_motion *motion)
{
    vh_attitude sight = {.forward = aim, .up = vh_cross(vh_right_of(aim), aim)};
    vh_vec3 own_right = vh_right_of(own), own_up = vh_cross(own_right, own);
    motion->facing = vh_out_of_ship_frame(&sight, vh_vec(own.x, -own_right.x, own_up.x));
    motion->up = vh_out_of_ship_frame(&sight, vh_vec(own.z, -own_right.z, own_up.z));
}

/* A shot that meets its mark covers the lead at its own speed, so the direction needs no root of
 * its own. Every fighting ship works this out in every tick. */
static inline vh_vec3 line_of_fire(const vh_ship *ship, const vh_weapon_def *weapon,
                                   const vh_contact *contact, vh_vec3 offset)
{
    vh_vec3 velocity = contact->entity->velocity;
    vh_vec3 relative = weapon->inherits_velocity ? vh_scale(contact->velocity, -1) : velocity;
    double opening = vh_dot(offset, relative), squared = vh_length_squared(offset);
    double spare = weapon->speed * weapon->speed - vh_length_squared(relative);
    if (weapon->kind != VH_WEAPON_PROJECTILE || !ship->settings->lead_targets ||
        spare * squared <= 1 / VH_ENDLESS)
        return vh_unit_or(vh_lead_for(ship, weapon, offset, velocity).offset, contact->direction);
    double per_second = (sqrt(opening * opening + spare * squared) - opening) * (1 / squared);
    return vh_scale(vh_add_scaled(relative, offset, per_second), 1 / weapon->speed);
}

void vh_bring_to_bear(const vh_ship *ship, const vh_contact *contact, vh_motion *motion)
{
    motion->facing = contact->direction;
    if (!ship->mind->arms.chief || contact->range > 1.5 * ship->mind->arms.reach)
        return;
    const vh_hardpoint *hardpoint = weapon_to_aim(ship, contact);
    /* The helm trails a moving mark by its response time, so the mark is set that far ahead. */
    double delay = vh_response_time(ship) + ship->mind->helm.turn_lag;
    vh_vec3 offset = vh_add_scaled(vh_scale(contact->direction, contact->distance),
                                   vh_across(contact->velocity, contact->direction), -delay);
    motion->facing =
        line_of_fire(ship, &vh_weapon_of(ship->world, hardpoint)->def, contact, offset);
    if (hardpoint->axis.x < 1 && hardpoint->def.arc < 360)
        lay_along(hardpoint->axis, motion->facing, motion);
}
