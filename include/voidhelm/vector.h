/* Vector arithmetic for hosts written in C. It is optional: voidhelm.h does not include it,
 * and no call needs it. */
#ifndef VOIDHELM_VECTOR_H
#define VOIDHELM_VECTOR_H

#include "voidhelm/base.h"

#include <math.h>

#define VH_PI 3.14159265358979323846

static inline double vh_radians(double degrees)
{
    return degrees * (VH_PI / 180);
}

/* With a constant argument, GCC compiles min and max to a branch, which a battle makes hard to
 * predict. The SSE instructions give the same results without one. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2_MATH__) && !defined(__AVX__)
#define VH_PICK(instruction, a, comparison, b)                                                     \
    __asm__(instruction " {%1, %0|%0, %1}" : "+x"(a) : "xm"(b))
#else
#define VH_PICK(instruction, a, comparison, b) ((a) = (a)comparison(b) ? (a) : (b))
#endif

static inline double vh_min(double a, double b)
{
    VH_PICK("minsd", a, <, b);
    return a;
}

static inline double vh_max(double a, double b)
{
    VH_PICK("maxsd", a, >, b);
    return a;
}

#undef VH_PICK

static inline double vh_clamp(double value, double low, double high)
{
    return vh_min(vh_max(value, low), high);
}

static inline vh_vec3 vh_vec(double x, double y, double z)
{
    vh_vec3 v = {x, y, z};
    return v;
}

static inline vh_vec3 vh_add(vh_vec3 a, vh_vec3 b)
{
    return vh_vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline vh_vec3 vh_sub(vh_vec3 a, vh_vec3 b)
{
    return vh_vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline vh_vec3 vh_scale(vh_vec3 v, double factor)
{
    return vh_vec(v.x * factor, v.y * factor, v.z * factor);
}

/* a + b x factor */
static inline vh_vec3 vh_add_scaled(vh_vec3 a, vh_vec3 b, double factor)
{
    return vh_add(a, vh_scale(b, factor));
}

static inline double vh_dot(vh_vec3 a, vh_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vh_vec3 vh_cross(vh_vec3 a, vh_vec3 b)
{
    return vh_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vh_length_squared(vh_vec3 v)
{
    return vh_dot(v, v);
}

static inline double vh_length(vh_vec3 v)
{
    return sqrt(vh_dot(v, v));
}

static inline double vh_distance(vh_vec3 a, vh_vec3 b)
{
    return vh_length(vh_sub(a, b));
}

/* The direction of `v`, or `fallback` if it has none. */
static inline vh_vec3 vh_unit_or(vh_vec3 v, vh_vec3 fallback)
{
    double squared = vh_dot(v, v);
    return squared > 1e-200 ? vh_scale(v, 1 / sqrt(squared)) : fallback;
}

/* `v`, shortened if it is longer than `most`. */
static inline vh_vec3 vh_limit(vh_vec3 v, double most)
{
    double squared = vh_dot(v, v);
    return squared > most * most ? vh_scale(v, most / sqrt(squared)) : v;
}

/* The part of `v` that is perpendicular to a unit axis. */
static inline vh_vec3 vh_across(vh_vec3 v, vh_vec3 axis)
{
    return vh_add_scaled(v, axis, -vh_dot(v, axis));
}

/* How far along `span`, from 0 to 1, a segment that starts at the origin is nearest to `point`. */
static inline double vh_nearest_share(vh_vec3 span, vh_vec3 point)
{
    double squared = vh_dot(span, span);
    return squared > 0 ? vh_clamp(vh_dot(point, span) / squared, 0, 1) : 0;
}

/* The shortest vector from the segment (origin, span) to the segment (start, other_span). */
static inline vh_vec3 vh_between_segments(vh_vec3 span, vh_vec3 start, vh_vec3 other_span)
{
    double both = vh_dot(span, other_span), other = vh_dot(other_span, other_span);
    double skew = vh_dot(span, span) * other - both * both;
    double share = vh_dot(start, span) * other - vh_dot(start, other_span) * both;
    vh_vec3 here = vh_scale(span, skew > 0 ? vh_clamp(share / skew, 0, 1) : 0);
    vh_vec3 there =
        vh_add_scaled(start, other_span, vh_nearest_share(other_span, vh_sub(here, start)));
    return vh_add_scaled(there, span, -vh_nearest_share(span, there));
}

#endif
