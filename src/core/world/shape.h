/* Distances between hulls, which are spheres or capsules, and the frame of a ship. */
#ifndef VH_WORLD_SHAPE_H
#define VH_WORLD_SHAPE_H

#include "core/world/world.h"

/* The radius of the sphere that holds the whole hull. */
static inline double vh_extent(const vh_entity *entity)
{
    return entity->radius + entity->half_length;
}

/* From the centre to the fore end of the spine. */
static inline vh_vec3 vh_half_spine(const vh_world *world, const vh_entity *entity)
{
    if (entity->half_length == 0)
        return VH_ZERO;
    return vh_scale(vh_attitude_of(world, entity)->forward, entity->half_length);
}

/* From a point to the surface; negative inside. */
static inline double vh_gap_to(const vh_world *world, vh_vec3 point, const vh_entity *entity)
{
    vh_vec3 offset = vh_sub(point, entity->position);
    if (entity->half_length > 0) {
        vh_vec3 axis = vh_attitude_of(world, entity)->forward;
        double along = vh_clamp(vh_dot(offset, axis), -entity->half_length, entity->half_length);
        offset = vh_add_scaled(offset, axis, -along);
    }
    return vh_length(offset) - entity->radius;
}

/* From a segment to the surface. */
static inline double vh_gap_along(const vh_world *world, vh_vec3 start, vh_vec3 span,
                                  const vh_entity *entity)
{
    vh_vec3 offset = vh_sub(entity->position, start);
    if (entity->half_length == 0)
        return vh_length(vh_add_scaled(offset, span, -vh_nearest_share(span, offset))) -
               entity->radius;
    vh_vec3 half = vh_half_spine(world, entity);
    return vh_length(vh_between_segments(span, vh_sub(offset, half), vh_scale(half, 2))) -
           entity->radius;
}

/* From surface to surface. */
static inline double vh_gap_between(const vh_world *world, const vh_entity *one,
                                    const vh_entity *other)
{
    vh_vec3 half = vh_half_spine(world, one);
    return vh_gap_along(world, vh_sub(one->position, half), vh_scale(half, 2), other) - one->radius;
}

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
