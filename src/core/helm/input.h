/* What the parts of the helm share. A flight model (naval, inertial or built) sets the throttles
 * and says where the bow should point; turn.c then turns the hull. */
#ifndef VH_HELM_INPUT_H
#define VH_HELM_INPUT_H

#include "core/flight/handling.h"
#include "core/world/intent.h"
#include "shared/simd.h"

/* The kernels pad a list of these to whole groups of lanes, so it needs room for VH_BATCH. */
typedef struct vh_helm_input {
    const vh_ship *ship;
    const vh_course *course;
    double turn_rate; /* the most to use */
} vh_helm_input;

/* An error of speed too small to spend thrust on, as a share of the top speed. Chasing it would end
 * in denormal numbers. */
#define VH_NEGLIGIBLE_SPEED 1e-9

#endif
