/* How to point a weapon, or the hull, at an opponent. */
#ifndef VH_COMBAT_BEARING_H
#define VH_COMBAT_BEARING_H

#include "core/sense/contact.h"

/* Where to aim, from the muzzle, at something at `offset` that moves at `velocity`. */
typedef struct vh_lead {
    vh_vec3 offset;
    double seconds; /* of flight; 0 for a beam, negative if the shot cannot catch it */
} vh_lead;

static inline vh_lead vh_lead_for(const vh_ship *ship, const vh_weapon_def *weapon, vh_vec3 offset,
                                  vh_vec3 velocity)
{
    vh_lead lead = {offset, 0};
    if (weapon->kind == VH_WEAPON_BEAM)
        return lead;
    if (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity)
        velocity = vh_sub(velocity, ship->self->velocity);
    lead.seconds = vh_intercept_time(offset, velocity, weapon->speed);
    if (lead.seconds > 0 && ship->settings->lead_targets)
        lead.offset = vh_add_scaled(offset, velocity, lead.seconds);
    return lead;
}

static inline bool vh_is_named_by_order(const vh_ship *ship, const vh_entity *target)
{
    const vh_queued_order *queued = vh_current_order(ship);
    return queued && queued->order.target == target->id;
}

/* Whether the foe is after this ship. A pilot cannot know its lock, and goes by its course. */
bool vh_is_coming_for(const vh_ship *ship, const vh_contact *foe);

/* Whether this is a bomber's torpedo, which it does not spend on so small a target. */
bool vh_is_saved_from(const vh_ship *ship, const vh_weapon_def *weapon, const vh_entity *target);

/* The gun for which the hull is turned against this contact. The ship must have an aiming gun. */
const vh_hardpoint *vh_gun_to_aim(const vh_ship *ship, const vh_contact *contact);

/* A fighting range, shortened if the gun that is aimed at this contact would not reach from there:
 * because the contact outruns part of the shot's flight, or is too small for the torpedoes. */
double vh_range_within_reach(const vh_ship *ship, const vh_contact *contact, double range);

/* Turns the hull so that a direction in the ship frame lies along one in the world, upright. */
void vh_align_hull(vh_vec3 own, vh_vec3 aim, vh_motion *motion);

/* Sets the motion's `facing` and `up` so that the ship's aiming gun bears on the contact. */
void vh_bring_to_bear(const vh_ship *ship, const vh_contact *contact, vh_motion *motion);

#endif
