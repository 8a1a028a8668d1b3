/* What comes of steering for a velocity in order to evade: how far the ship gets from its straight
 * course, and how much of its own fire it loses. */
#ifndef VH_TACTICS_EVASION_FLIGHT_H
#define VH_TACTICS_EVASION_FLIGHT_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

/* A change of velocity along one line, with more thrust once the hull has turned. */
typedef struct vh_push {
    vh_vec3 direction;
    double change;
    double early_thrust, late_thrust, turn_time;
} vh_push;

typedef struct vh_dodge {
    vh_vec3 velocity;
    bool burns;      /* the hull may turn for it */
    vh_vec3 heading; /* of the bow, once it has turned */
    double swing;    /* the radians by which it turns */
    /* An inertial hull pushes along its bow and across it. A naval one changes its speed by
     * `along`, while its velocity turns with the bow. */
    vh_push along, across;
    const vh_ship *ship;
} vh_dodge;

vh_dodge vh_plan_dodge(const vh_ship *ship, vh_vec3 velocity, bool burns);

/* Both are beside what the ship would have by keeping its velocity. */
vh_vec3 vh_displacement_after(const vh_dodge *dodge, double seconds);
vh_vec3 vh_velocity_gain_after(const vh_dodge *dodge, double seconds);

/* The damage that the ship does not do to its foe if it turns its bow to `heading`, and starts to
 * turn back after so many seconds. */
double vh_fire_lost(const vh_ship *ship, const vh_intent *intent, vh_vec3 heading, double seconds);

/* How much damage the ship must escape to make that loss worth while. */
double vh_price_of_fire(const vh_ship *ship, double lost);

/* Counts seconds for which evading keeps the guns off the foe, or leaves them on it. */
void vh_count_evading(const vh_ship *ship, bool loses_fire, double seconds);

/* Whether the ship can leave its plane. */
static inline bool vh_can_climb(const vh_ship *ship)
{
    return ship->world->def.dimensions == 3 && !(ship->self->flags & VH_IS_BUILT);
}

#endif
