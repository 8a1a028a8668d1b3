/* Another body as a ship sees it: its bearing, its range, and how fast the two close. */
#ifndef VH_SENSE_CONTACT_H
#define VH_SENSE_CONTACT_H

#include "core/world/intent.h"
#include "core/world/ship.h"

typedef struct vh_contact {
    const vh_entity *entity;
    vh_vec3 direction; /* the line of sight, toward it */
    vh_vec3 velocity;  /* of the ship, relative to it */
    double distance;   /* between centres */
    double range;      /* to its surface */
    double closing;    /* the speed at which the distance shrinks */
    vh_vec3 aim;       /* for the ship's aiming gun; zero if not yet worked out */
} vh_contact;

/* The contact with each intent's foe, for a batch of ships. */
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
        vh_is_round(other) ? contact.distance - vh_half_width(other) : vh_range_to(ship, other);
    contact.closing = vh_dot(contact.velocity, contact.direction);
    return contact;
}

/* Whether the contact had locked this ship as of the last tick. */
static inline bool vh_is_locked_by(const vh_ship *ship, const vh_contact *contact)
{
    return vh_record_of(ship->world, contact->entity)->counted_lock == ship->self->id;
}

/* The point on the line of sight that is `range` from the contact's surface. */
static inline vh_vec3 vh_point_at_range(const vh_ship *ship, const vh_contact *contact,
                                        double range)
{
    return vh_add_scaled(ship->self->position, contact->direction, contact->range - range);
}

#endif
