/* What the world keeps about forces other than thrust: gravity, and what ships have measured. */
#ifndef VH_WORLD_FORCES_H
#define VH_WORLD_FORCES_H

#include "shared/array.h"
#include "voidhelm/base.h"

#include <stdbool.h>

/* An object that has gravity. */
typedef struct vh_well {
    vh_vec3 position;
    double strength; /* the pull times the square of the distance */
    double radius;
    uint32_t slot, reserved;
} vh_well;

/* A group of wells in a tree, which is stored depth first. From afar it pulls as one. */
typedef struct vh_well_node {
    vh_vec3 centre;
    double strength;
    double reach;        /* from the centre to the furthest surface */
    uint32_t begin, end; /* its run of `order` */
    uint32_t next;       /* the node after all of its own */
    uint32_t reserved;
} vh_well_node;

typedef struct vh_gravity {
    vh_vec3 uniform;
    VH_ARRAY(vh_well) wells; /* by rising slot */
    VH_ARRAY(uint32_t) order;
    VH_ARRAY(vh_well_node) nodes;
    uint64_t is_listed; /* `wells` has every object with gravity */
} vh_gravity;

/* What one ship expected of a tick, to be compared with what the host did. */
typedef struct vh_force_sample {
    vh_id ship;
    double taken_at;
    vh_vec3 velocity, thrust;
    vh_vec3 expected;  /* acceleration, from the thrust and the declared forces */
    vh_vec3 residual;  /* the acceleration that the tick before left unexplained */
    double steady_for; /* seconds, in which the residual has made no jump */
} vh_force_sample;

/* A running least-squares fit of: residual = push - drag * velocity + gain * thrust. */
typedef struct vh_force_estimate {
    vh_force_sample sample;
    double weight;
    vh_vec3 mean_residual, mean_velocity, mean_thrust;
    double vv, vt, tt, rv, rt; /* covariances, by the initials of those three */
    vh_vec3 push;
    double drag, gain;
} vh_force_estimate;

#endif
