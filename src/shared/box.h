/* The geometry of an oriented box, which the core, the simulator and the scenario reader share. */
#ifndef VH_SHARED_BOX_H
#define VH_SHARED_BOX_H

#include "voidhelm/vector.h"

#include <stdbool.h>

/* What a sweep returns when it hits nothing: a share of the span that is beyond its end. */
#define VH_BOX_MISSED 2.0

typedef struct vh_box {
    vh_vec3 centre;
    vh_vec3 axes[3]; /* unit, and square to each other */
    vh_vec3 half;    /* of the edge along each */
} vh_box;

/* A box in 2D is given more height than width, so that the nearest face is always a side. */
static inline vh_vec3 vh_box_half(vh_vec3 size, bool is_2d)
{
    return vh_scale(vh_vec(size.x, size.y, is_2d ? size.x + size.y : size.z), 0.5);
}

static inline double vh_box_least_half(vh_vec3 half)
{
    return vh_min(half.x, vh_min(half.y, half.z));
}

/* The radius of the sphere, or in 2D the circle, that holds the box. */
static inline double vh_box_extent(vh_vec3 half, bool is_2d)
{
    return vh_length(vh_vec(half.x, half.y, is_2d ? 0 : half.z));
}

static inline vh_box vh_box_at(vh_vec3 centre, vh_vec3 forward, vh_vec3 up, vh_vec3 half)
{
    return (vh_box){centre, {forward, vh_cross(up, forward), up}, half};
}

static inline vh_vec3 vh_into_box(const vh_box *box, vh_vec3 v)
{
    return vh_vec(vh_dot(v, box->axes[0]), vh_dot(v, box->axes[1]), vh_dot(v, box->axes[2]));
}

static inline vh_vec3 vh_out_of_box(const vh_box *box, vh_vec3 v)
{
    return vh_add_scaled(vh_add_scaled(vh_scale(box->axes[0], v.x), box->axes[1], v.y),
                         box->axes[2], v.z);
}

static inline vh_vec3 vh_magnitudes(vh_vec3 v)
{
    return vh_vec(fabs(v.x), fabs(v.y), fabs(v.z));
}

/* Half the axis-aligned box round it, but on no axis more than its bounding radius. */
static inline vh_vec3 vh_box_bounds(const vh_box *box, double extent)
{
    vh_box spread = *box;
    for (int i = 0; i < 3; i++)
        spread.axes[i] = vh_magnitudes(box->axes[i]);
    vh_vec3 half = vh_out_of_box(&spread, box->half);
    return vh_vec(vh_min(half.x, extent), vh_min(half.y, extent), vh_min(half.z, extent));
}

/* The step from the box to a point, both in the box's frame; zero inside. */
static inline vh_vec3 vh_beyond_box(vh_vec3 half, vh_vec3 point)
{
    return vh_sub(point,
                  vh_vec(vh_clamp(point.x, -half.x, half.x), vh_clamp(point.y, -half.y, half.y),
                         vh_clamp(point.z, -half.z, half.z)));
}

/* From a point to the surface; negative inside. */
static inline double vh_box_gap(const vh_box *box, vh_vec3 point)
{
    vh_vec3 local = vh_into_box(box, vh_sub(point, box->centre));
    double depth = vh_box_least_half(vh_sub(box->half, vh_magnitudes(local)));
    return depth > 0 ? -depth : vh_length(vh_beyond_box(box->half, local));
}

/* The direction in which the gap grows fastest from a point. */
static inline vh_vec3 vh_box_outward(const vh_box *box, vh_vec3 point)
{
    vh_vec3 local = vh_into_box(box, vh_sub(point, box->centre));
    vh_vec3 depths = vh_sub(box->half, vh_magnitudes(local));
    double least = vh_box_least_half(depths);
    vh_vec3 face = depths.x == least   ? vh_vec(local.x < 0 ? -1 : 1, 0, 0)
                   : depths.y == least ? vh_vec(0, local.y < 0 ? -1 : 1, 0)
                                       : vh_vec(0, 0, local.z < 0 ? -1 : 1);
    return vh_out_of_box(box, vh_unit_or(vh_beyond_box(box->half, local), face));
}

/* Narrows the shares of `step` to those within `half` of `middle`, and says whether any are left.
 */
static inline bool vh_clip_to_slab(double step, double middle, double half, double *first,
                                   double *last)
{
    if (step == 0)
        return fabs(middle) <= half;
    double one = (middle - half) / step, other = (middle + half) / step;
    *first = vh_max(*first, vh_min(one, other));
    *last = vh_min(*last, vh_max(one, other));
    return *first <= *last;
}

/* The same for the box with each face moved out by `margin`. */
static inline bool vh_clip_to_box(const vh_box *box, vh_vec3 start, vh_vec3 span, double margin,
                                  double *first, double *last)
{
    vh_vec3 middle = vh_into_box(box, vh_sub(box->centre, start)), step = vh_into_box(box, span);
    return vh_clip_to_slab(step.x, middle.x, box->half.x + margin, first, last) &&
           vh_clip_to_slab(step.y, middle.y, box->half.y + margin, first, last) &&
           vh_clip_to_slab(step.z, middle.z, box->half.z + margin, first, last);
}

/* From a point inside to the surface, along a unit vector. */
static inline double vh_box_exit(const vh_box *box, vh_vec3 point, vh_vec3 direction)
{
    double first = 0, last = 2 * vh_length(box->half);
    return vh_clip_to_box(box, point, direction, 0, &first, &last) ? last : 0;
}

/* The share of a segment at which it is nearest to the box; or the middle of what lies inside. The
 * slope of the squared gap rises along the segment, and is linear between the planes of the faces.
 */
static inline double vh_box_nearest_share(const vh_box *box, vh_vec3 start, vh_vec3 span)
{
    double low = 0, high = 1;
    if (vh_clip_to_box(box, start, span, 0, &low, &high))
        return (low + high) / 2;
    vh_vec3 from = vh_into_box(box, vh_sub(start, box->centre)), step = vh_into_box(box, span);
    double falling = vh_dot(vh_beyond_box(box->half, from), step);
    double rising = vh_dot(vh_beyond_box(box->half, vh_add(from, step)), step);
    if (falling >= 0 || rising <= 0)
        return falling >= 0 ? 0 : 1;
    const double slabs[3][3] = {{from.x, step.x, box->half.x},
                                {from.y, step.y, box->half.y},
                                {from.z, step.z, box->half.z}};
    low = 0;
    high = 1;
    for (int face = 0; face < 6; face++) {
        const double *slab = slabs[face / 2];
        double share = slab[1] == 0 ? 0 : ((face % 2 ? slab[2] : -slab[2]) - slab[0]) / slab[1];
        if (share <= low || share >= high)
            continue;
        double slope = vh_dot(vh_beyond_box(box->half, vh_add_scaled(from, step, share)), step);
        *(slope < 0 ? &low : &high) = share;
        *(slope < 0 ? &falling : &rising) = slope;
    }
    return low + (high - low) * falling / (falling - rising);
}

/* From a segment to the surface; negative if it passes through. */
static inline double vh_box_gap_along(const vh_box *box, vh_vec3 start, vh_vec3 span)
{
    return vh_box_gap(box, vh_add_scaled(start, span, vh_box_nearest_share(box, start, span)));
}

/* The share of `step` after which a capsule first touches the box: 0 if it does already. The gap is
 * convex along a straight path, so Newton's steps reach its first zero and never pass it. */
static inline double vh_box_sweep(const vh_box *box, vh_vec3 centre, vh_vec3 half_spine,
                                  double radius, vh_vec3 step)
{
    const int most_advances = 40;
    const double rounding = 1e-9;
    double share = 0, last = 1, touching = radius + rounding * (radius + box->half.x + box->half.y);
    if (!vh_clip_to_box(box, centre, step, radius + vh_length(half_spine), &share, &last))
        return VH_BOX_MISSED;
    vh_vec3 tail = vh_sub(centre, half_spine), spine = vh_scale(half_spine, 2);
    for (int i = 0; i < most_advances && share <= 1; i++) {
        vh_vec3 point = vh_add_scaled(tail, step, share);
        if (vh_length_squared(spine) > 0)
            point = vh_add_scaled(point, spine, vh_box_nearest_share(box, point, spine));
        double gap = vh_box_gap(box, point);
        if (gap <= touching)
            return share;
        double closing = -vh_dot(step, vh_box_outward(box, point));
        if (closing <= 0)
            return VH_BOX_MISSED;
        share += (gap - radius) / closing;
    }
    return vh_min(share, VH_BOX_MISSED);
}

#endif
