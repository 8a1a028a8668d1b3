/* The corners of the box round two points. */
#ifndef VH_SHARED_BOUNDS_H
#define VH_SHARED_BOUNDS_H

#include "voidhelm/vector.h"

static inline vh_vec3 vh_low_corner(vh_vec3 a, vh_vec3 b)
{
    return vh_vec(vh_min(a.x, b.x), vh_min(a.y, b.y), vh_min(a.z, b.z));
}

static inline vh_vec3 vh_high_corner(vh_vec3 a, vh_vec3 b)
{
    return vh_vec(vh_max(a.x, b.x), vh_max(a.y, b.y), vh_max(a.z, b.z));
}

#endif
