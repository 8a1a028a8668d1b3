#include "geometry.h"

#include "voidhelm/maths.h"

enum { SIM_MAX_ADVANCES = 40 };

vh_vec3 vhs_between_spines(const sim_pair *pair)
{
    vh_vec3 start = vh_add(vh_sub(pair->offset, pair->other_half_spine), pair->half_spine);
    return vh_between_segments(vh_scale(pair->half_spine, 2), start,
                               vh_scale(pair->other_half_spine, 2));
}

/* The gap between convex hulls is convex along a straight path, so Newton's steps reach its first
 * zero from before and never pass it. */
double vhs_sweep_pair(const sim_pair *pair, vh_vec3 step)
{
    double spines = vh_length(pair->half_spine) + vh_length(pair->other_half_spine);
    double share = sim_sweep_ball(step, pair->offset, pair->radii + spines);
    if (spines == 0)
        return share;
    sim_pair moved = *pair;
    for (int i = 0; i < SIM_MAX_ADVANCES && share <= 1; i++) {
        moved.offset = vh_add_scaled(pair->offset, step, -share);
        vh_vec3 between = vhs_between_spines(&moved);
        double distance = vh_length(between), closing = vh_dot(step, between);
        if (distance <= pair->radii * (1 + 1e-9))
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
    across = vh_length_squared(across) > 1e-20 ? vh_unit_or(across, side) : side;
    return vh_unit_or(vh_add_scaled(vh_scale(from, cosine), across, sine), from);
}

vh_vec3 vhs_beside(vh_vec3 v, vh_vec3 up)
{
    vh_vec3 side = vh_cross(up, v);
    /* No host has x as its up axis. */
    if (vh_length_squared(side) < 1e-12)
        side = vh_cross(vh_vec(1, 0, 0), v);
    return vh_unit_or(side, up);
}
