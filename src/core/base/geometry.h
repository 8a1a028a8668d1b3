/* The geometry that the rules share. Inside the library z is up and the axes are right-handed. */
#ifndef VH_BASE_GEOMETRY_H
#define VH_BASE_GEOMETRY_H

#include "core/base/exact.h"
#include "voidhelm/maths.h"
#include "voidhelm/vector.h"

#include <stdbool.h>

/* Stands in for infinity, which would turn into NaN when multiplied by zero. */
#define VH_ENDLESS 1e30

/* Squared sines under which two directions count as parallel: for a host's vectors, which may have
 * been floats, and for the library's own. */
#define VH_ROUGHLY_PARALLEL 1e-12
#define VH_PARALLEL 1e-18

/* Stands in for a squared speed of zero in a divisor. */
#define VH_LEAST_DIVISOR 1e-200

#define VH_ZERO vh_vec(0, 0, 0)
#define VH_WORLD_UP vh_vec(0, 0, 1)

static inline bool vh_is_zero(vh_vec3 v)
{
    return fabs(v.x) + fabs(v.y) + fabs(v.z) == 0;
}

static inline double vh_lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* A safe quotient of non-negative numbers: 0 / 0 is 0, and no result is over VH_ENDLESS. */
static inline double vh_ratio(double top, double bottom)
{
    if (bottom * VH_ENDLESS > top)
        return top / bottom;
    return top > 0 ? VH_ENDLESS : 0;
}

/* The cosine of an acute angle from its sine, or the other way round. */
static inline double vh_cos_from_sin(double leg)
{
    return sqrt(vh_max(0, 1 - leg * leg));
}

/* A fitted polynomial: an arc of the unit circle over its chord, from the chord's square. */
#define VH_ARC_PER_CHORD(squared) (1 + (squared) * (0.0405 + 0.00741 * (squared)))

/* An arc cosine good to a tenth of a degree and exact for small angles, at the cost of one root. */
static inline double vh_rough_angle(double cosine)
{
    double chord_squared = vh_max(0, 2 - 2 * fabs(cosine));
    double acute = sqrt(chord_squared) * VH_ARC_PER_CHORD(chord_squared);
    return cosine >= 0 ? acute : VH_PI - acute;
}

static inline vh_vec3 vh_heading(double degrees)
{
    vh_vec3 direction = VH_ZERO;
    vh_sin_cos(vh_radians(fmod(degrees, 360)), &direction.y, &direction.x);
    return direction;
}

/* The level unit vector to the right of a direction. */
static inline vh_vec3 vh_right_of(vh_vec3 direction)
{
    return vh_unit_or(vh_vec(direction.y, -direction.x, 0), vh_vec(0, -1, 0));
}

/* The unit vector square to `forward` that is as near to `up` as it can be. */
static inline vh_vec3 vh_upright(vh_vec3 forward, vh_vec3 up)
{
    vh_vec3 square = vh_across(up, forward);
    if (vh_length_squared(square) > VH_ROUGHLY_PARALLEL * vh_length_squared(up))
        return vh_unit_or(square, VH_WORLD_UP);
    return vh_cross(vh_right_of(forward), forward);
}

/* `from` turned toward `to` by the angle whose cosine and sine are given. Both are unit. */
static inline vh_vec3 vh_turn_toward(vh_vec3 from, vh_vec3 to, double cosine, double sine)
{
    vh_vec3 side = vh_across(to, from);
    side = vh_length_squared(side) > VH_PARALLEL ? vh_unit_or(side, to) : vh_right_of(from);
    return vh_add_scaled(vh_scale(from, cosine), side, sine);
}

/* When something that leaves the origin at `speed` can first meet a point that is now at `offset`
 * and moves at `velocity`. Negative if it never can. */
static inline double vh_intercept_time(vh_vec3 offset, vh_vec3 velocity, double speed)
{
    double opening = vh_dot(offset, velocity), squared = vh_length_squared(offset);
    double spare = speed * speed - vh_length_squared(velocity);
    double discriminant = opening * opening + spare * squared;
    if (squared == 0)
        return 0;
    if (discriminant < 0)
        return -1;
    double divisor = sqrt(discriminant) - opening;
    return divisor > 0 ? vh_ratio(squared, divisor) : -1;
}

/* When two bodies that keep their velocities are nearest, from now up to `horizon`. */
static inline double vh_nearest_time(vh_vec3 offset, vh_vec3 relative, double horizon)
{
    double closing = 0 - vh_dot(offset, relative);
    return vh_min(horizon,
                  vh_max(closing, 0) / vh_max(vh_length_squared(relative), VH_LEAST_DIVISOR));
}

#endif
