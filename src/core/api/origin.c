/* Moves a world's origin, for a game that keeps its player near zero. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/snapshot/schema.h"
#include "shared/schema_shift.h"

static bool check_bodies_stay_in_range(vh_check *check, vh_vec3 origin)
{
    const vh_world *world = check->world;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *body = &world->entities.at[slot];
        if (body->id && !vh_check_vector(check, "a shifted position",
                                         vh_vector_out(world, vh_sub(body->position, origin))))
            return false;
    }
    return true;
}

vh_status vh_world_shift_origin(vh_world *world, const vh_vec3 *origin)
{
    vh_check check = vh_checking(world, "origin");
    if (!vh_check_pointer(&check, origin) || !vh_check_vector(&check, "the origin", *origin))
        return check.status;
    vh_vec3 shift = vh_vector_in(world, *origin);
    if (vh_is_zero(shift) || !check_bodies_stay_in_range(&check, shift))
        return check.status;
    vh_shift_state(&vh_world_schema, world, &world->pool, shift);
    vh_grid_rebuild(&world->ship_grid, world->has_avx2);
    vh_grid_rebuild(&world->object_grid, world->has_avx2);
    world->gravity.is_listed = false;
    world->plane.places = 0; /* those seen so far were measured from the old origin */
    world->revision++;
    return VH_OK;
}

vh_status vh_world_get_first_origin(vh_world *world, vh_vec3 *position)
{
    vh_check check = vh_checking(world, "origin");
    if (vh_check_pointer(&check, position))
        *position = vh_vector_out(world, world->first_origin);
    return check.status;
}
