/* A coarse model of the helm, which flies a ship toward several velocities at once. */
#ifndef VH_NAVIGATE_HELM_MODEL_H
#define VH_NAVIGATE_HELM_MODEL_H

#include "core/navigate/trajectory.h"
#include "shared/simd.h"

/* The error of velocity above which the helm burns. A burn goes on until the error is well within
 * the slack. */
static inline double vh_error_to_burn_at(const vh_ship *ship, const vh_course *course)
{
    const double burn_end_share = 0.2;
    return course->slack * (ship->mind->is_burning ? burn_end_share : 1);
}

/* Fills in the places and the heading of each path, for a ship on which no force acts. */
void vh_fly_model(const vh_helm_model *model, const vh_course *course, vh_trajectory *paths,
                  uint32_t count);
VH_DECLARE_AVX2(vh_fly_model);

#endif
