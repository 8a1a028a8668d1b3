/* Where a ship would really go if it steered for a velocity. */
#ifndef VH_NAVIGATE_TRAJECTORY_H
#define VH_NAVIGATE_TRAJECTORY_H

#include "core/navigate/neighbours.h"

enum { VH_TRAJECTORY_STEPS = 8 };

/* Its places are kept axis by axis, from the present one, which is the origin, on. */
typedef struct vh_trajectory {
    double x[VH_TRAJECTORY_STEPS + 1], y[VH_TRAJECTORY_STEPS + 1], z[VH_TRAJECTORY_STEPS + 1];
    vh_vec3 bows[VH_TRAJECTORY_STEPS + 1]; /* only of a long hull */
    uint32_t known_steps; /* after these a route takes over, and sees to the objects */
} vh_trajectory;

static inline vh_vec3 vh_place_on(const vh_trajectory *path, uint32_t step)
{
    return vh_vec(path->x[step], path->y[step], path->z[step]);
}

/* The helm, coarsely. */
typedef struct vh_helm_model {
    const vh_ship *ship;
    double step; /* seconds */
    double turn, turn_cosine, turn_sine;
    double speed;
} vh_helm_model;

vh_helm_model vh_model_helm(const vh_neighbourhood *nearby);
void vh_predict(const vh_helm_model *model, const vh_course *course, vh_trajectory *path);
void vh_coast(const vh_helm_model *model, vh_trajectory *path);

/* Cuts the path short where the ship will have stopped at its goal, or turned for the next. */
void vh_end_trajectory_at_goal(const vh_neighbourhood *nearby, const vh_helm_model *model,
                               vh_trajectory *path);

#endif
