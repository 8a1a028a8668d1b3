/* The calls that set the world's uniform gravity, and ask for the pull at a place. */
#include "core/world/gravity.h"
#include "core/api/axes.h"
#include "core/api/checks.h"

vh_status vh_world_set_gravity(vh_world *world, const vh_vec3 *gravity)
{
    vh_check check = vh_checking(world, "gravity");
    if (vh_check_pointer(&check, gravity) && vh_check_vector(&check, "the pull", *gravity))
        world->gravity.uniform = vh_vector_in(world, *gravity);
    return check.status;
}

vh_status vh_world_get_gravity(vh_world *world, vh_vec3 *gravity)
{
    vh_check check = vh_checking(world, "gravity");
    if (vh_check_pointer(&check, gravity))
        *gravity = vh_vector_out(world, world->gravity.uniform);
    return check.status;
}

vh_status vh_world_has_gravity(vh_world *world, vh_switch *has_gravity)
{
    vh_check check = vh_checking(world, "gravity");
    if (!vh_check_pointer(&check, has_gravity))
        return check.status;
    if (!vh_refresh_gravity(world))
        return vh_refuse_memory(world);
    *has_gravity = vh_has_gravity(world);
    return VH_OK;
}

vh_status vh_world_get_pull(vh_world *world, const vh_vec3 *position, vh_vec3 *pull)
{
    vh_check check = vh_checking(world, "gravity");
    if (!vh_check_pointer(&check, position) || !vh_check_pointer(&check, pull) ||
        !vh_check_vector(&check, "position", *position))
        return check.status;
    if (!world->gravity.is_listed && !vh_refresh_gravity(world))
        return vh_refuse_memory(world);
    *pull = vh_vector_out(world, vh_gravity_at(world, vh_vector_in(world, *position)));
    return VH_OK;
}
