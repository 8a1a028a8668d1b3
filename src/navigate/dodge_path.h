/* Where a ship would really go if it steered for a velocity, and how near that is to the others. */
#ifndef VH_NAVIGATE_DODGE_PATH_H
#define VH_NAVIGATE_DODGE_PATH_H

#include "base/quad.h"
#include "navigate/look.h"

enum { VH_PATH_STEPS = 8 };

typedef struct vh_path {
    vh_vec3 places[VH_PATH_STEPS + 1], bows[VH_PATH_STEPS + 1];
    float rough[3][VH_PATH_STEPS + 1]; /* the places again, axis by axis */
    double step;                       /* seconds */
    double length;                     /* at most */
    uint32_t known_steps;              /* after these a route takes over, and sees to the objects */
} vh_path;

/* The helm, coarsely. */
typedef struct vh_helm_model {
    const vh_ship *ship;
    double step, turn, turn_cosine, turn_sine;
    double longest; /* path that the ship could fly */
} vh_helm_model;

vh_helm_model vh_model_helm(const vh_look *look);
void vh_foresee(const vh_helm_model *model, const vh_course *course, vh_path *path);
void vh_coast(const vh_helm_model *model, vh_path *path);

/* Cuts the path short where the ship will have stopped at its goal, or turned for the next. */
void vh_end_path_at_goal(const vh_look *look, vh_path *path);

typedef struct vh_risk {
    double cost;    /* 0 if it keeps its margin; about 1 is as bad as having to stop */
    double seconds; /* until it first comes too near */
} vh_risk;

vh_risk vh_risk_of(const vh_look *look, const vh_path *path, const vh_neighbour *neighbour);

#endif
