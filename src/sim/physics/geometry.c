/* Swept tests and turning. */
#include "sim/physics/geometry.h"

/* Newton's method needs only a few steps, unless the hulls barely graze each other. */
enum { SIM_MAX_ADVANCES = 40 };

/* The steps never quite reach the surface, so this relative gap counts as touching. */
static const double touch_tolerance = 1e-9;

/* Below these squared lengths, the direction of a vector is only rounding error. */
static const double least_across_squared = 1e-20;
static const double least_side_squared = 1e-12;

vh_vec3 vhs_between_axes(const sim_pair *pair)
{
    vh_vec3 start = vh_add(vh_sub(pair->offset, pair->other_half_axis), pair->half_axis);
    return vh_between_segments(vh_scale(pair->half_axis, 2), start,
                               vh_scale(pair->other_half_axis, 2));
}

/* The gap between convex hulls is convex along a straight path, so Newton's steps reach its first
 * zero from before and never pass it. */
double vhs_sweep_pair(const sim_pair *pair, vh_vec3 step)
{
    double half_lengths = vh_length(pair->half_axis) + vh_length(pair->other_half_axis);
    double share = sim_sweep_sphere(step, pair->offset, pair->radii + half_lengths);
    if (half_lengths == 0)
        return share;
    sim_pair moved = *pair;
    for (int i = 0; i < SIM_MAX_ADVANCES && share <= 1; i++) {
        moved.offset = vh_add_scaled(pair->offset, step, -share);
        vh_vec3 between = vhs_between_axes(&moved);
        double distance = vh_length(between), closing = vh_dot(step, between);
        if (distance <= pair->radii * (1 + touch_tolerance))
            return share;
        if (closing <= 0)
            return SIM_MISS;
        share += (distance - pair->radii) * distance / closing;
    }
    return share;
}

vh_vec3 vhs_turn_toward(vh_vec3 from, vh_vec3 to, double angle, vh_vec3 side)
{
    double sine = 0, cosine = 0;
    vh_sin_cos(vh_min(angle, VH_PI), &sine, &cosine);
    if (vh_dot(from, to) >= cosine)
        return to;
    vh_vec3 across = vh_across(to, from);
    across = vh_length_squared(across) > least_across_squared ? vh_unit_or(across, side) : side;
    return vh_unit_or(vh_add_scaled(vh_scale(from, cosine), across, sine), from);
}

vh_vec3 vhs_beside(vh_vec3 v, vh_vec3 up)
{
    vh_vec3 side = vh_cross(up, v);
    /* No host has x as its up axis. */
    if (vh_length_squared(side) < least_side_squared)
        side = vh_cross(vh_vec(1, 0, 0), v);
    return vh_unit_or(side, up);
}
