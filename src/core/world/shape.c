/* The questions about shapes that are not asked often enough to be inlined. */
#include "core/world/shape.h"

#include "core/layout/figures.h"
#include "core/world/built.h"

/* Sides within this much of square to a long hull lie along its flanks, which so get most of them.
 * The rest are spread over its ends. */
static const double FLANK_STRETCH = 1.25, END_STRETCH = 4;

/* Without these margins, rounding would block a leg with the very obstacle that it grazes. */
static const double EXTENT_MARGIN = 1 + 1e-6, CLEARANCE_MARGIN = 1.01;

/* Of parts that are equally near but for rounding, the first is taken, so that the aim is steady.
 */
static const double TIE_MARGIN = 0.999;

/* The face on which a point lies is judged from this much further out, against rounding. */
static const double JUST_OUTSIDE = 1 + 1e-6;

/* From within the clearance, the way round starts a little outward. */
static const double OUTWARD_COSINE = -0.01;

static vh_vec3 nearest_part(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                            const vh_entity *ship)
{
    vh_layout layout = vh_layout_of(world, vh_build_of(world, ship));
    vh_vec3 centre = vh_weigh_layout(&layout).centre, nearest = ship->position;
    vh_vec3 bow = vh_bow_for_forward(world, ship, vh_attitude_of(world, ship)->forward);
    vh_attitude frame = {.forward = bow, .up = VH_WORLD_UP};
    double least = VH_ENDLESS;
    for (uint32_t i = 0; i < layout.count; i++) {
        vh_vec3 offset = vh_out_of_ship_frame(&frame, vh_sub(vh_middle_of(&layout, i), centre));
        vh_vec3 middle = vh_add(ship->position, offset);
        double squared = vh_length_squared(vh_across(vh_sub(middle, from), direction));
        if (squared < least * TIE_MARGIN) {
            least = squared;
            nearest = middle;
        }
    }
    return nearest;
}

vh_vec3 vh_centre_nearest_to(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                             const vh_entity *entity)
{
    if (vh_is_box(entity)) {
        vh_box box = vh_box_of(world, entity);
        return vh_box_core_near(&box, from, direction);
    }
    vh_vec3 half = vh_half_spine(world, entity), spine = vh_scale(half, 2);
    vh_vec3 stern = vh_sub(entity->position, half);
    double share = vh_nearest_share(vh_across(spine, direction), vh_sub(from, stern));
    return vh_add_scaled(stern, spine, share);
}

vh_vec3 vh_aim_point_near(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                          const vh_entity *entity)
{
    return entity->flags & VH_IS_BUILT ? nearest_part(world, from, direction, entity)
                                       : vh_centre_nearest_to(world, from, direction, entity);
}

vh_vec3 vh_swing_of(const vh_world *world, vh_vec3 point, double seconds, const vh_entity *entity)
{
    vh_vec3 arm = vh_sub(point, entity->position);
    vh_vec3 turn = vh_heading(vh_attitude_of(world, entity)->spin.z * seconds / vh_radians(1));
    return vh_add_scaled(vh_scale(arm, turn.x - 1), vh_cross(VH_WORLD_UP, arm), turn.y);
}

double vh_depth_of(const vh_world *world, vh_vec3 aim_point, vh_vec3 outward,
                   const vh_entity *entity)
{
    double radius = vh_aim_radius(world, entity);
    if (vh_is_round(entity))
        return radius;
    if (vh_is_box(entity)) {
        vh_box box = vh_box_of(world, entity);
        return vh_box_exit(&box, aim_point, outward);
    }
    vh_vec3 axis = vh_attitude_of(world, entity)->forward;
    double along = vh_dot(outward, axis), cosine = fabs(along), sine = vh_cos_from_sin(along);
    double passed = vh_dot(vh_sub(aim_point, entity->position), axis);
    double to_end = entity->shape.half_length - (along < 0 ? -passed : passed);
    bool leaves_by_side = radius * cosine < to_end * sine;
    if (leaves_by_side)
        return radius / sine;
    return to_end * cosine + radius * vh_cos_from_sin(vh_ratio(to_end * sine, radius));
}

vh_vec3 vh_place_beside(const vh_world *world, const vh_entity *entity, vh_vec3 side, double apart)
{
    const vh_capsule *shape = &entity->shape;
    if (vh_is_box(entity)) {
        vh_box box = vh_box_of(world, entity);
        double depth = vh_box_exit(&box, box.centre, side);
        vh_vec3 face = vh_box_outward(&box, vh_add_scaled(box.centre, side, JUST_OUTSIDE * depth));
        return vh_add_scaled(vh_add_scaled(box.centre, side, depth), face, apart);
    }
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
