/* Swept tests and turning. All work on differences, so precision does not depend on the distance
 * from the origin. */
#ifndef VOIDHELM_SIM_PHYSICS_GEOMETRY_H
#define VOIDHELM_SIM_PHYSICS_GEOMETRY_H

#include "sim/state/state.h"

/* What a sweep returns when it hits nothing: a share of the step that is beyond its end. */
#define SIM_MISS 2.0

/* Two hulls, the first at the origin. A sphere or a point has no axis. */
typedef struct sim_pair {
    vh_vec3 offset;                     /* of the second's centre */
    vh_vec3 half_axis, other_half_axis; /* from each centre to an end */
    double radii;                       /* their sum */
} sim_pair;

/* The share of `step` after which a point that leaves the origin is within `radius` of `centre`: 0
 * if it starts there, and above 1 if it does not get there. */
static inline double sim_sweep_sphere(vh_vec3 step, vh_vec3 centre, double radius)
{
    double outside = vh_length_squared(centre) - radius * radius;
    if (outside <= 0)
        return 0;
    double toward = vh_dot(centre, step);
    if (toward <= 0)
        return SIM_MISS;
    /* The cross product keeps its digits when the sphere is tiny and far. */
    double inside =
        radius * radius * vh_length_squared(step) - vh_length_squared(vh_cross(centre, step));
    return inside < 0 ? SIM_MISS : outside / (toward + sqrt(inside));
}

/* The shortest step from the first axis to the second. */
vh_vec3 vhs_between_axes(const sim_pair *pair);

/* As sim_sweep_sphere(), for the first hull moving by `step`. */
double vhs_sweep_pair(const sim_pair *pair, vh_vec3 step);

/* The unit vector `from`, turned toward the unit `to` by at most `angle` radians. Straight astern
 * it turns toward `side`. */
vh_vec3 vhs_turn_toward(vh_vec3 from, vh_vec3 to, double angle, vh_vec3 side);

/* A unit vector square to the unit `v`, and square to `up` unless the two are parallel. */
vh_vec3 vhs_beside(vh_vec3 v, vh_vec3 up);

#endif
