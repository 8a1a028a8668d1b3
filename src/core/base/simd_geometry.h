/* SIMD versions of the functions of geometry.h and world/frame.h that the kernels need. */
#ifndef VH_BASE_SIMD_GEOMETRY_H
#define VH_BASE_SIMD_GEOMETRY_H

#include "core/base/geometry.h"
#include "shared/simd_double.h"

VH_INLINE vhd_real vhd_ratio(vhd_real top, vhd_real bottom)
{
    vhd_mask is_finite = bottom * VH_ENDLESS > top;
    return vhd_pick(is_finite, vhd_divide(is_finite, top, bottom),
                    vhd_pick(top > 0, vhd_of(VH_ENDLESS), vhd_of(0)));
}

VH_INLINE vhd_real vhd_rough_angle(vhd_real cosine)
{
    vhd_real chord_squared = vhd_max(vhd_of(0), 2 - 2 * vhd_abs(cosine));
    vhd_real acute = vhd_sqrt(chord_squared) * VH_ARC_PER_CHORD(chord_squared);
    return vhd_pick(cosine >= 0, acute, VH_PI - acute);
}

/* The axes of ships. */
typedef struct vhd_frame {
    vhd_vec3 forward, port, up;
} vhd_frame;

VH_INLINE vhd_frame vhd_frame_of(vhd_vec3 forward, vhd_vec3 up)
{
    return (vhd_frame){forward, vhd_cross(up, forward), up};
}

VH_INLINE vhd_vec3 vhd_into_frame(const vhd_frame *frame, vhd_vec3 v)
{
    return vhd_vec(vhd_dot(v, frame->forward), vhd_dot(v, frame->port), vhd_dot(v, frame->up));
}

VH_INLINE vhd_real vhd_nearest_time(vhd_vec3 offset, vhd_vec3 relative, vhd_real horizon)
{
    vhd_real closing = vhd_max(0 - vhd_dot(offset, relative), vhd_of(0));
    return vhd_min(horizon,
                   closing / vhd_max(vhd_length_squared(relative), vhd_of(VH_LEAST_DIVISOR)));
}

#endif
