/* The questions about shapes that are not asked often enough to be inlined. */
#include "core/world/shape.h"

/* On a capsule the surface is found by stepping along the line, each time by the gap that is left.
 */
enum { SURFACE_STEPS = 8 };

/* Sides within this much of square to a long hull lie along its flanks, which so get most of them.
 * The rest are spread over its ends. */
static const double FLANK_STRETCH = 1.25, END_STRETCH = 4;

/* Without these margins, rounding would block a leg with the very obstacle that it grazes. */
static const double EXTENT_MARGIN = 1 + 1e-6, CLEARANCE_MARGIN = 1.01;

/* From within the clearance, the way round starts a little outward. */
static const double OUTWARD_COSINE = -0.01;

double vh_share_before_surface(const vh_world *world, vh_vec3 start, vh_vec3 span,
                               const vh_entity *entity)
{
    double length = vh_length(span), share = 0;
    if (length == 0)
        return 1;
    for (int step = 0; step < (vh_is_round(entity) ? 1 : SURFACE_STEPS); step++)
        share += vh_max(0, vh_gap_to(world, vh_add_scaled(start, span, share), entity)) / length;
    return share;
}

vh_vec3 vh_centre_nearest_to(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                             const vh_entity *entity)
{
    vh_vec3 half = vh_half_spine(world, entity), spine = vh_scale(half, 2);
    vh_vec3 stern = vh_sub(entity->position, half);
    double share = vh_nearest_share(vh_across(spine, direction), vh_sub(from, stern));
    return vh_add_scaled(stern, spine, share);
}

vh_vec3 vh_place_beside(const vh_world *world, const vh_entity *entity, vh_vec3 side, double apart)
{
    const vh_capsule *shape = &entity->shape;
    if (!(entity->flags & VH_IS_SHIP))
        return vh_add_scaled(entity->position, side, shape->radius + apart);
    double stretched = FLANK_STRETCH * side.x, along = vh_clamp(stretched, -1, 1);
    if (!vh_is_round(entity))
        side = vh_unit_or(vh_vec(END_STRETCH * (stretched - along), side.y, side.z), side);
    vh_vec3 offset =
        vh_add_scaled(vh_vec(along * shape->half_length, 0, 0), side, shape->radius + apart);
    return vh_add(entity->position, vh_out_of_ship_frame(vh_attitude_of(world, entity), offset));
}

vh_silhouette vh_silhouette_of(const vh_entity *obstacle, vh_vec3 from, double clearance)
{
    vh_vec3 offset = vh_sub(obstacle->position, from);
    double radius = EXTENT_MARGIN * vh_extent(obstacle) + CLEARANCE_MARGIN * clearance;
    double distance = vh_length(offset);
    double cosine = distance > radius ? vh_cos_from_sin(radius / distance) : OUTWARD_COSINE;
    return (vh_silhouette){.obstacle = obstacle,
                           .axis = vh_unit_or(offset, vh_vec(1, 0, 0)),
                           .distance = distance,
                           .radius = radius,
                           .cosine = cosine,
                           .sine = vh_cos_from_sin(cosine)};
}
