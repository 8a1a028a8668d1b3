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

#endif
