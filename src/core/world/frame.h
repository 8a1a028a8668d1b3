/* Converting vectors between the world's axes and a ship's own: x ahead, y to port, z up. */
#ifndef VH_WORLD_FRAME_H
#define VH_WORLD_FRAME_H

#include "core/world/world.h"

static inline vh_vec3 vh_port_of(const vh_attitude *attitude)
{
    return vh_cross(attitude->up, attitude->forward);
}

static inline vh_vec3 vh_into_ship_frame(const vh_attitude *attitude, vh_vec3 v)
{
    return vh_vec(vh_dot(v, attitude->forward), vh_dot(v, vh_port_of(attitude)),
                  vh_dot(v, attitude->up));
}

static inline vh_vec3 vh_out_of_ship_frame(const vh_attitude *attitude, vh_vec3 v)
{
    vh_vec3 level = vh_add_scaled(vh_scale(attitude->forward, v.x), vh_port_of(attitude), v.y);
    return vh_add_scaled(level, attitude->up, v.z);
}

#endif
