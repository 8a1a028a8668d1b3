/* The shape of a ship or an object: a sphere, a capsule whose spine runs from stern to bow, or a
 * box. Rules ask their questions here and never read `entity->shape`, so that a new kind of shape
 * changes only this module. tools/lint.sh checks that. */
#ifndef VH_WORLD_SHAPE_H
#define VH_WORLD_SHAPE_H

#include "core/world/boxes.h"

/* With a `length` of 0 it is a sphere. */
static inline void vh_set_capsule(vh_entity *entity, double radius, double length)
{
    entity->shape = (vh_capsule){radius, length / 2};
}

/* Its edges are those of the object's definition. */
static inline void vh_set_box(vh_entity *object, vh_vec3 half, bool is_2d)
{
    double least = vh_box_least_half(half);
    object->shape = (vh_capsule){least, vh_box_extent(half, is_2d) - least};
}

/* The radius of the sphere that holds the whole body. */
static inline double vh_extent(const vh_entity *entity)
{
    return entity->shape.radius + entity->shape.half_length;
}

/* From the centre to the nearest point of the surface. Margins are measured in these. */
static inline double vh_half_width(const vh_entity *entity)
{
    return entity->shape.radius;
}

/* How much further than that the body reaches, fore and aft. */
static inline double vh_overhang(const vh_entity *entity)
{
    return entity->shape.half_length;
}

/* Whether it looks the same from every side. */
static inline bool vh_is_round(const vh_entity *entity)
{
    return entity->shape.half_length == 0;
}

static inline bool vh_is_box(const vh_entity *entity)
{
    return !vh_is_round(entity) && !(entity->flags & VH_IS_SHIP);
}

/* The half width and the overhang for a group of SIMD lanes. `entity` is the member that points to
 * each. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define VHD_HALF_WIDTH(items, entity) VHD_GET(items, entity->shape.radius)
#define VHD_OVERHANG(items, entity) VHD_GET(items, entity->shape.half_length)
/* NOLINTEND(bugprone-macro-parentheses) */

/* From the centre to the fore end of the spine. */
static inline vh_vec3 vh_half_spine(const vh_world *world, const vh_entity *entity)
{
    if (vh_is_round(entity))
        return VH_ZERO;
    return vh_scale(vh_attitude_of(world, entity)->forward, entity->shape.half_length);
}

/* From a point to the surface; negative inside. */
static inline double vh_gap_to(const vh_world *world, vh_vec3 point, const vh_entity *entity)
{
    vh_vec3 offset = vh_sub(point, entity->position);
    if (!vh_is_round(entity)) {
        if (vh_is_box(entity))
            return vh_gap_to_box(world, point, entity);
        vh_vec3 axis = vh_attitude_of(world, entity)->forward;
        double most = entity->shape.half_length;
        offset = vh_add_scaled(offset, axis, -vh_clamp(vh_dot(offset, axis), -most, most));
    }
    return vh_length(offset) - entity->shape.radius;
}

/* From a segment to the surface: negative if something that moves along it would hit. */
static inline double vh_gap_along(const vh_world *world, vh_vec3 start, vh_vec3 span,
                                  const vh_entity *entity)
{
    vh_vec3 offset = vh_sub(entity->position, start);
    if (vh_is_round(entity))
        return vh_length(vh_add_scaled(offset, span, -vh_nearest_share(span, offset))) -
               entity->shape.radius;
    if (vh_is_box(entity))
        return vh_gap_along_box(world, start, span, entity);
    vh_vec3 half = vh_half_spine(world, entity);
    return vh_length(vh_between_segments(span, vh_sub(offset, half), vh_scale(half, 2))) -
           entity->shape.radius;
}

/* From surface to surface. Only the second may be a box. */
static inline double vh_gap_between(const vh_world *world, const vh_entity *one,
                                    const vh_entity *other)
{
    vh_vec3 half = vh_half_spine(world, one);
    return vh_gap_along(world, vh_sub(one->position, half), vh_scale(half, 2), other) -
           one->shape.radius;
}

/* How far a ray runs before it comes within `clearance` of the body. VH_ENDLESS if it passes clear
 * or leads away; negative if it starts that near. `direction` is a unit vector. */
static inline double vh_ray_entry(vh_vec3 from, vh_vec3 direction, const vh_entity *entity,
                                  double clearance)
{
    vh_vec3 offset = vh_sub(entity->position, from);
    double along = vh_dot(offset, direction), radius = vh_extent(entity) + clearance;
    double inside = radius * radius - vh_length_squared(vh_across(offset, direction));
    return along <= 0 || inside <= 0 ? VH_ENDLESS : along - sqrt(inside);
}

/* The point on the body's centre line that is nearest to a line. `direction` is a unit vector. */
vh_vec3 vh_centre_nearest_to(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                             const vh_entity *entity);

/* The aim point that is nearest to a line, or to `from` if `direction` is zero and not a unit
 * vector. Aim points are those of the spine, or the middles of a built ship's parts. */
vh_vec3 vh_aim_point_near(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                          const vh_entity *entity);

/* How far the turning of a level body carries one of its points in that time. */
vh_vec3 vh_swing_of(const vh_world *world, vh_vec3 point, double seconds, const vh_entity *entity);

/* How far a shot may pass from an aim point and still hit. */
static inline double vh_aim_radius(const vh_world *world, const vh_entity *entity)
{
    return entity->flags & VH_IS_BUILT ? world->def.cell_size / 2 : entity->shape.radius;
}

/* From an aim point to the surface that covers it, along the unit vector `outward`. */
double vh_depth_of(const vh_world *world, vh_vec3 aim_point, vh_vec3 outward,
                   const vh_entity *entity);

/* How far behind the surface that ranges go by a shot may first meet something solid. */
static inline double vh_hollow_depth(const vh_entity *entity)
{
    return entity->flags & VH_IS_BUILT ? 2 * entity->shape.radius : 0;
}

/* The point that is `apart` from the surface, on that side. `side` is a unit vector: in the body's
 * own frame if it is a ship, else in the world's. */
vh_vec3 vh_place_beside(const vh_world *world, const vh_entity *entity, vh_vec3 side, double apart);

/* The cone of lines from a point that just keep their clearance from a body. The corners of a route
 * round the body lie on it. */
typedef struct vh_silhouette {
    const vh_entity *obstacle;
    vh_vec3 axis;
    double distance, radius; /* of the sphere that the lines graze */
    double cosine, sine;     /* of the angle from the axis to those lines */
} vh_silhouette;

vh_silhouette vh_silhouette_of(const vh_entity *obstacle, vh_vec3 from, double clearance);

#endif
