/* Predicts where a ship would really go over the avoidance horizon, if it steered for a
 * velocity. */
#ifndef VH_NAVIGATE_TRAJECTORY_H
#define VH_NAVIGATE_TRAJECTORY_H

#include "core/navigate/neighbours.h"

enum { VH_TRAJECTORY_STEPS = 8 };

/* The ship's place after each step, relative to where it is now, with an array for each axis. */
typedef struct vh_trajectory {
    double x[VH_TRAJECTORY_STEPS + 1], y[VH_TRAJECTORY_STEPS + 1], z[VH_TRAJECTORY_STEPS + 1];
    vh_vec3 velocity, heading;             /* that the ship steers for, and that its bow turns to */
    vh_vec3 bows[VH_TRAJECTORY_STEPS + 1]; /* predicted only for a long hull */
    uint32_t known_steps; /* after these the ship turns for its route's next point */
} vh_trajectory;

static inline vh_vec3 vh_trajectory_point(const vh_trajectory *path, uint32_t step)
{
    return vh_vec(path->x[step], path->y[step], path->z[step]);
}

/* A coarse model of the helm. */
typedef struct vh_helm_model {
    const vh_ship *ship;
    double step;                         /* seconds */
    double turn, turn_cosine, turn_sine; /* the angle that it can turn in one step */
    double speed;
} vh_helm_model;

vh_helm_model vh_model_helm(const vh_neighbourhood *nearby);
void vh_predict_trajectory(const vh_helm_model *model, const vh_course *course,
                           vh_trajectory *path);

/* The same for several paths at once, each with its own `velocity` in place of the course's. */
void vh_predict_trajectories(const vh_helm_model *model, const vh_course *course,
                             vh_trajectory *paths, uint32_t count);

/* The trajectory of a ship that keeps its present velocity and heading. */
void vh_coast(const vh_helm_model *model, vh_trajectory *path);

/* Cuts the path short where the ship will have stopped at its goal, or turned for the next. */
void vh_end_trajectory_at_goal(const vh_neighbourhood *nearby, const vh_helm_model *model,
                               vh_trajectory *path);

#endif
