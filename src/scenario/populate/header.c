/* Sets the world's own settings, its gravity, its arena and its points of interest. */
#include "scenario/populate/header.h"

#include "scenario/populate/settings.h"

#include "voidhelm/vector.h"

static bool is_same_vector(vh_vec3 one, vh_vec3 other)
{
    return one.x == other.x && one.y == other.y && one.z == other.z;
}

static vh_status put_gravity(const vhr_instance *instance, const vhr_header *was)
{
    const vhr_header *header = &instance->scenario->header;
    vh_vec3 gravity = vhr_to_world(instance, header->gravity);
    return is_same_vector(header->gravity, was->gravity)
               ? VH_OK
               : vh_world_set_gravity(instance->world, &gravity);
}

static vh_status put_bounds(const vhr_instance *instance, const vhr_header *was)
{
    const vhr_header *header = &instance->scenario->header;
    if (header->has_bounds == was->has_bounds &&
        is_same_vector(header->bounds_min, was->bounds_min) &&
        is_same_vector(header->bounds_max, was->bounds_max))
        return VH_OK;
    if (!header->has_bounds)
        return vh_world_set_bounds(instance->world, NULL, NULL);
    vh_vec3 one = vh_add(vhr_to_world(instance, header->bounds_min), instance->origin);
    vh_vec3 other = vh_add(vhr_to_world(instance, header->bounds_max), instance->origin);
    vh_vec3 low = vh_vec(one.x, vh_min(one.y, other.y), vh_min(one.z, other.z));
    vh_vec3 high = vh_vec(other.x, vh_max(one.y, other.y), vh_max(one.z, other.z));
    return vh_world_set_bounds(instance->world, &low, &high);
}

static vh_status put_points_of_interest(const vhr_instance *instance, const vhr_header *was)
{
    const vhr_header *header = &instance->scenario->header;
    vh_vec3 points[VH_MAX_POINTS_OF_INTEREST];
    bool is_same = header->point_count == was->point_count;
    for (uint32_t i = 0; i < header->point_count; i++) {
        vh_vec3 point = header->points_of_interest[i];
        is_same = is_same && is_same_vector(point, was->points_of_interest[i]);
        points[i] = vh_add(vhr_to_world(instance, point), instance->origin);
    }
    return is_same ? VH_OK
                   : vh_world_set_points_of_interest(
                         instance->world, header->point_count ? points : NULL, header->point_count);
}

bool vhr_apply_header(vhr_instance *instance)
{
    static const vhr_header nothing;
    const vhr_header *was = instance->previous ? &instance->previous->scenario->header : &nothing;
    return vhr_apply_ai(instance, VHR_NOWHERE, 0, instance->scenario->header.ai, was->ai) &&
           vhr_accepted(instance, VHR_NOWHERE, put_gravity(instance, was)) &&
           vhr_accepted(instance, VHR_NOWHERE, put_bounds(instance, was)) &&
           vhr_accepted(instance, VHR_NOWHERE, put_points_of_interest(instance, was));
}
