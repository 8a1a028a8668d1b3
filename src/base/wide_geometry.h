/* Those of geometry.h that are also needed for several ships at once. */
#ifndef VH_BASE_WIDE_GEOMETRY_H
#define VH_BASE_WIDE_GEOMETRY_H

#include "base/geometry.h"
#include "wide.h"

VH_INLINE vhw_real vhw_ratio(vhw_real top, vhw_real bottom)
{
    vhw_mask is_finite = bottom * VH_ENDLESS > top;
    return vhw_pick(is_finite, vhw_divide(is_finite, top, bottom),
                    vhw_pick(top > 0, vhw_of(VH_ENDLESS), vhw_of(0)));
}

VH_INLINE vhw_real vhw_rough_angle(vhw_real cosine)
{
    vhw_real chord_squared = vhw_max(vhw_of(0), 2 - 2 * vhw_abs(cosine));
    vhw_real acute = vhw_sqrt(chord_squared) * VH_ARC_PER_CHORD(chord_squared);
    return vhw_pick(cosine >= 0, acute, VH_PI - acute);
}

/* The axes of ships. */
typedef struct vhw_frame {
    vhw_vec3 forward, port, up;
} vhw_frame;

VH_INLINE vhw_frame vhw_frame_of(vhw_vec3 forward, vhw_vec3 up)
{
    return (vhw_frame){forward, vhw_cross(up, forward), up};
}

VH_INLINE vhw_vec3 vhw_into_frame(const vhw_frame *frame, vhw_vec3 v)
{
    return vhw_vec(vhw_dot(v, frame->forward), vhw_dot(v, frame->port), vhw_dot(v, frame->up));
}

VH_INLINE vhw_real vhw_nearest_time(vhw_vec3 offset, vhw_vec3 relative, vhw_real horizon)
{
    vhw_real closing = vhw_max(0 - vhw_dot(offset, relative), vhw_of(0));
    return vhw_min(horizon, closing / vhw_max(vhw_length_squared(relative), vhw_of(1e-200)));
}

#endif
