/* Converts between the host's axes and the library's, which are z-up and right-handed. Components
 * only swap or change sign, so nothing is rounded. `x + 0` and `0 - x` keep negative zero out. */
#ifndef VH_API_AXES_H
#define VH_API_AXES_H

#include "core/world/world.h"

/* Whether the level axis that is not x points the other way for the host. */
static inline bool vh_flips_y(const vh_world *world)
{
    return (world->def.up_axis == VH_UP_Y) != (world->def.handedness == VH_LEFT_HANDED);
}

static inline vh_vec3 vh_axes_in(const vh_world *world, vh_vec3 v)
{
    if (world->def.up_axis == VH_UP_Y)
        v = vh_vec(v.x, v.z, v.y);
    return vh_vec(v.x + 0, vh_flips_y(world) ? 0 - v.y : v.y + 0, v.z + 0);
}

static inline vh_vec3 vh_vector_in(const vh_world *world, vh_vec3 v)
{
    v = vh_axes_in(world, v);
    return vh_vec(v.x, v.y, world->def.dimensions == 2 ? 0 : v.z);
}

static inline vh_vec3 vh_vector_out(const vh_world *world, vh_vec3 v)
{
    double y = vh_flips_y(world) ? 0 - v.y : v.y;
    return world->def.up_axis == VH_UP_Y ? vh_vec(v.x, v.z, y) : vh_vec(v.x, y, v.z);
}

/* A spin changes sign in a mirror. */
static inline vh_vec3 vh_mirror_spin(const vh_world *world, vh_vec3 spin)
{
    return world->def.handedness == VH_LEFT_HANDED ? vh_sub(VH_ZERO, spin) : spin;
}

static inline vh_vec3 vh_spin_out(const vh_world *world, vh_vec3 spin)
{
    return vh_vector_out(world, vh_mirror_spin(world, spin));
}

/* Axes that are orthonormal to within this error are only off by rounding. */
#define VH_AXES_ROUNDING 1e-13

/* Sets the attitude from the host's `forward` and `up`, which may be zero, of any length or not
 * square. Orthonormal ones are taken as they are, which saves two square roots a ship. */
static inline void vh_orient(const vh_world *world, vh_attitude *attitude, vh_vec3 forward,
                             vh_vec3 up)
{
    forward = vh_vector_in(world, forward);
    up = world->def.dimensions == 2 ? VH_WORLD_UP : vh_axes_in(world, up);
    double error = fabs(vh_length_squared(forward) - 1) + fabs(vh_length_squared(up) - 1) +
                   fabs(vh_dot(forward, up));
    if (error > VH_AXES_ROUNDING) {
        forward = vh_unit_or(forward, vh_vec(1, 0, 0));
        up = vh_upright(forward, vh_unit_or(up, VH_WORLD_UP));
    }
    attitude->forward = forward;
    attitude->up = up;
}

#endif
