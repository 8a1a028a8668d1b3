/* The calls that set and read the bounds of the arena. */
#include "core/api/axes.h"
#include "core/api/checks.h"

/* A change of axes may mirror one, which swaps its two ends. */
static void sort_corners(vh_vec3 one, vh_vec3 other, vh_vec3 *low, vh_vec3 *high)
{
    *low = vh_vec(vh_min(one.x, other.x), vh_min(one.y, other.y), vh_min(one.z, other.z));
    *high = vh_vec(vh_max(one.x, other.x), vh_max(one.y, other.y), vh_max(one.z, other.z));
}

static bool check_corners(vh_check *check, const vh_vec3 *min, const vh_vec3 *max)
{
    if (!min || !max)
        return vh_fail(check, VH_ERROR_ARGUMENT, "give both min and max, or neither");
    if (!vh_check_vector(check, "min", *min) || !vh_check_vector(check, "max", *max))
        return false;
    const vh_world_def *def = &check->world->def;
    const double sizes[] = {max->x - min->x, max->y - min->y, max->z - min->z};
    uint32_t unused = def->dimensions == 3 ? 3 : def->up_axis == VH_UP_Y ? 1 : 2;
    for (uint32_t axis = 0; axis < 3; axis++)
        if (axis != unused && sizes[axis] <= 0)
            return vh_fail(check, VH_ERROR_ARGUMENT, "max must be above min along %c", "xyz"[axis]);
    return true;
}

vh_status vh_world_set_bounds(vh_world *world, const vh_vec3 *min, const vh_vec3 *max)
{
    vh_check check = vh_checking(world, "bounds");
    vh_arena arena = {.exists = min || max};
    if (!vh_check_pointer(&check, world) || (arena.exists && !check_corners(&check, min, max)))
        return check.status;
    if (min && max)
        sort_corners(vh_vector_in(world, *min), vh_vector_in(world, *max), &arena.low, &arena.high);
    world->arena = arena;
    return VH_OK;
}

vh_status vh_world_get_bounds(vh_world *world, vh_bounds *bounds, uint32_t size)
{
    vh_check check = vh_checking(world, "bounds");
    if (!vh_check_struct(&check, bounds, size))
        return check.status;
    vh_bounds whole = {.has_bounds = world->arena.exists};
    sort_corners(vh_vector_out(world, world->arena.low), vh_vector_out(world, world->arena.high),
                 &whole.min, &whole.max);
    vh_copy_out(bounds, size, &whole, sizeof whole);
    return VH_OK;
}
