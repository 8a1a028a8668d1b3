/* The throttles with which a drive gives a wanted acceleration and turn. */
#ifndef VH_LAYOUT_THROTTLES_H
#define VH_LAYOUT_THROTTLES_H

#include "core/layout/drive.h"

/* A solution: three Lagrange multipliers, from which every throttle follows. */
typedef struct vh_throttle_solution {
    vh_vec3 multipliers;
} vh_throttle_solution;

/* `wanted` is in the terms of a thruster's effect. */
vh_throttle_solution vh_solve_throttles(const vh_drive *drive, vh_vec3 wanted);
vh_vec3 vh_effect_of(const vh_drive *drive, vh_throttle_solution trim);

static inline double vh_throttle_of(const vh_thruster *thruster, vh_throttle_solution trim)
{
    return vh_clamp(vh_ratio(vh_max(0, vh_dot(thruster->effect, trim.multipliers)),
                             vh_length(thruster->effect)),
                    0, 1);
}

#endif
