/* What navigation asks about a long hull. Each answer is reduced to the spheres that make it up. */
#ifndef VH_WORLD_CAPSULE_H
#define VH_WORLD_CAPSULE_H

#include "core/world/shape.h"

/* A sphere of the body's width at `centre`, which keeps the body's id. */
static inline vh_entity vh_section_at(const vh_entity *entity, vh_vec3 centre)
{
    vh_entity section = *entity;
    section.position = centre;
    vh_set_capsule(&section, vh_half_width(entity), 0);
    return section;
}

/* The point of a body's centre line that a ray passes nearest. `direction` is a unit vector. */
static inline vh_vec3 vh_centre_passed(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                                       const vh_entity *entity)
{
    return vh_is_round(entity) ? entity->position
                               : vh_centre_nearest_to(world, from, direction, entity);
}

/* The direction to a point from the nearest part of a body's centre line, or else `fallback`. */
static inline vh_vec3 vh_away_from(const vh_world *world, const vh_entity *entity, vh_vec3 point,
                                   vh_vec3 fallback)
{
    if (vh_is_box(entity))
        return vh_away_from_box(world, point, entity);
    vh_vec3 half = vh_half_spine(world, entity), span = vh_scale(half, 2);
    vh_vec3 offset = vh_add(vh_sub(point, entity->position), half);
    return vh_unit_or(vh_add_scaled(offset, span, -vh_nearest_share(span, offset)), fallback);
}

/* As vh_ray_entry(), but for the hull itself, and not for the sphere that holds it. */
double vh_hull_entry(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                     const vh_entity *entity, double clearance);

#endif
