/* Casts a ray against a capsule: the spheres at its ends, and the cylinder between them. */
#include "core/world/capsule.h"

/* VH_ENDLESS if the ray misses the cylinder, or enters it beyond the ends of the spine. */
static double flank_entry(vh_vec3 offset, vh_vec3 direction, vh_vec3 half_spine, double radius)
{
    vh_vec3 axis = vh_unit_or(half_spine, VH_ZERO);
    vh_vec3 inward = vh_across(offset, axis), sideways = vh_across(direction, axis);
    double along = vh_dot(inward, sideways), squared = vh_length_squared(sideways);
    double inside = along * along - squared * (vh_length_squared(inward) - radius * radius);
    if (inside <= 0 || squared < VH_PARALLEL)
        return VH_ENDLESS;
    double entry = (along - sqrt(inside)) / squared;
    double height = entry * vh_dot(direction, axis) - vh_dot(offset, axis);
    return height * height <= vh_length_squared(half_spine) ? entry : VH_ENDLESS;
}

double vh_hull_entry(const vh_world *world, vh_vec3 from, vh_vec3 direction,
                     const vh_entity *entity, double clearance)
{
    if (vh_is_box(entity)) {
        vh_box box = vh_box_of(world, entity);
        return vh_box_entry(&box, from, direction, VH_ENDLESS, clearance);
    }
    vh_entity passed = vh_section_at(entity, vh_centre_passed(world, from, direction, entity));
    double entry = vh_ray_entry(from, direction, &passed, clearance);
    if (entry == VH_ENDLESS || vh_is_round(entity))
        return entry;
    vh_vec3 half = vh_half_spine(world, entity);
    for (int end = -1; end <= 1; end += 2) {
        vh_entity cap = vh_section_at(entity, vh_add_scaled(entity->position, half, end));
        entry = vh_min(entry, vh_ray_entry(from, direction, &cap, clearance));
    }
    return vh_min(entry, flank_entry(vh_sub(entity->position, from), direction, half,
                                     vh_half_width(entity) + clearance));
}
