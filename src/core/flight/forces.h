/* The forces on one ship in this tick, and what they leave of its thrust. Only a ship with gravity,
 * drag, a measured force or uneven thrusters has any: `ship->forces` is null for the rest. */
#ifndef VH_FLIGHT_FORCES_H
#define VH_FLIGHT_FORCES_H

#include "core/world/gravity.h"
#include "core/world/ship.h"

/* An undeclared force counts from this share of the ship's thrust. */
#define VH_LEAST_FORCE 0.005

typedef struct vh_forces {
    const vh_handling *full; /* what the engines give */
    /* What they have to spare after the pull. While the ship plans, `ship->handling` is this, so a
     * rule that knows nothing of gravity is still safe. */
    vh_handling spare;
    vh_vec3 pull;       /* gravity and any measured push */
    vh_vec3 pull_ahead; /* the strongest between here and where it could stop */
    double drag;        /* declared and measured */
    vh_vec3 curve;      /* the acceleration of the path that it follows; or zero */
    vh_deep_well well;  /* that it keeps out of now; its object may be null */
    bool aims;          /* it needs its bow for its guns */
    bool must_burn;     /* but it has no room to fall now */
    bool only_turns;    /* it is under orders to face a heading, whatever that costs */
} vh_forces;

/* Whether any ship may feel more than its own class declares. */
static inline bool vh_world_has_forces(const vh_world *world)
{
    return vh_has_gravity(world) || world->force_estimates.count > 0;
}

/* The declared gravity that acts on the ship at a place, in the plane that it can move in. */
vh_vec3 vh_gravity_on(const vh_ship *ship, vh_vec3 position);

/* Fills `forces` and points the ship at it, if any act on it. */
void vh_feel_forces(vh_ship *ship, vh_forces *forces);

/* What the ship has measured; null if that is nothing that counts. */
const vh_force_estimate *vh_measured_forces(const vh_ship *ship);

/* The acceleration that the ship would have with its engines off. */
static inline vh_vec3 vh_net_force(const vh_ship *ship)
{
    return vh_add_scaled(ship->forces->pull, ship->self->velocity, -ship->forces->drag);
}

/* The pull of a well from which the ship can be sure to climb out. */
double vh_strongest_safe_pull(const vh_ship *ship);

/* What the ship is allowing for, as a reason for a course that is otherwise clear. */
vh_decision_record vh_explain_forces(const vh_ship *ship);

#endif
