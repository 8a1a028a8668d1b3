/* An opponent as the ship sees it, and how to point a weapon, or the hull, at it. */
#ifndef VH_COMBAT_BEARING_H
#define VH_COMBAT_BEARING_H

#include "core/world/intent.h"
#include "core/world/ship.h"

typedef struct vh_contact {
    const vh_entity *entity;
    vh_vec3 direction; /* the line of sight, toward it */
    vh_vec3 velocity;  /* of the ship, relative to it */
    double distance;   /* between centres */
    double range;      /* to its surface */
    double closing;
    vh_vec3 aim; /* of its chief weapon; zero if that is yet to be worked out */
} vh_contact;

/* contacts.c: the contact with each intent's foe, for a batch of ships. */
void vh_contact_foes(const vh_ship *ships, const vh_intent *intents, uint32_t count,
                     vh_contact *contacts);
VH_DECLARE_AVX2(vh_contact_foes);

static inline vh_contact vh_contact_with(const vh_ship *ship, const vh_entity *other)
{
    vh_vec3 offset = vh_sub(other->position, ship->self->position);
    vh_contact contact = {.entity = other,
                          .velocity = vh_sub(ship->self->velocity, other->velocity),
                          .distance = vh_length(offset)};
    contact.direction = contact.distance > 1 / VH_ENDLESS ? vh_scale(offset, 1 / contact.distance)
                                                          : ship->attitude->forward;
    contact.range =
        other->half_length > 0 ? vh_range_to(ship, other) : contact.distance - other->radius;
    contact.closing = vh_dot(contact.velocity, contact.direction);
    return contact;
}

/* The point on the line of sight that is `range` from the contact's surface. */
static inline vh_vec3 vh_point_at_range(const vh_ship *ship, const vh_contact *contact,
                                        double range)
{
    return vh_add_scaled(ship->self->position, contact->direction, contact->range - range);
}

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
    if (weapon->kind == VH_WEAPON_PROJECTILE && lead.seconds > 0 && ship->settings->lead_targets)
        lead.offset = vh_add_scaled(offset, velocity, lead.seconds);
    return lead;
}

/* Sets the motion's facing and up so that the ship's chief weapon bears. */
void vh_bring_to_bear(const vh_ship *ship, const vh_contact *contact, vh_motion *motion);

#endif
