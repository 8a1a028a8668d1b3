/* The enemy's shots that are about to pass near a ship. */
#ifndef VH_SENSE_INCOMING_H
#define VH_SENSE_INCOMING_H

#include "core/world/ship.h"

/* A pilot heeds only so many unguided shots at once. */
enum { VH_MOST_SHOTS_HEEDED = 6 };

typedef struct vh_incoming_shot {
    vh_vec3 offset, velocity; /* relative to the ship */
    double seconds;           /* until it passes, if both keep their velocities */
    double span;              /* the seconds of its flight that matter */
    double damage, radius;
} vh_incoming_shot;

/* A naval hull also accelerates by turning. */
static inline double vh_greatest_acceleration(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double turning = handling->is_naval ? handling->turn_rate * vh_length(ship->self->velocity) : 0;
    return vh_max(vh_forward_thrust(handling), turning);
}

/* How near the shot comes to the hull, if the ship is then `displacement` from its straight course.
 * Negative for a hit. */
static inline double vh_shot_gap(const vh_ship *ship, const vh_incoming_shot *shot,
                                 vh_vec3 displacement)
{
    vh_vec3 start = vh_sub(vh_add(ship->self->position, shot->offset), displacement);
    return vh_gap_along(ship->world, start, vh_scale(shot->velocity, shot->span), ship->self) -
           shot->radius;
}

/* Lists, the soonest first, the unguided shots that pass within `horizon` seconds and of which the
 * ship's engines can still make a hit or a miss by `margin`. Returns how many. */
uint32_t vh_find_incoming_shots(const vh_ship *ship, double horizon, double margin,
                                vh_incoming_shot *shots);

/* The guided shot that will reach the ship first, within `horizon` seconds; or null. The damage in
 * `shot` includes that of those which come with it. */
const vh_missile *vh_find_incoming_missile(const vh_ship *ship, double horizon,
                                           vh_incoming_shot *shot);

/* In radians a second. A pilot knows the weapons, and tells a guided shot by speed and damage. */
double vh_guess_turn_rate(const vh_world *world, const vh_missile *missile);

#endif
