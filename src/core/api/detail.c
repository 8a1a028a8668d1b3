/* The calls for levels of detail: points of interest, and waking a ship. */
#include "core/api/axes.h"
#include "core/api/checks.h"

vh_status vh_world_set_points_of_interest(vh_world *world, const vh_vec3 *points, uint32_t count)
{
    vh_check check = vh_checking(world, "points of interest");
    if (!vh_check_array(&check, points, count, sizeof *points) ||
        !vh_check_range(&check, "count", count, 0, VH_MAX_POINTS_OF_INTEREST))
        return check.status;
    for (uint32_t i = 0; i < count; i++)
        if (!vh_check_vector(&check, "a point", points[i]))
            return check.status;
    vh_pacing *pacing = &world->pacing;
    if (!VH_RESERVE(&world->allocator, pacing->points_of_interest, count))
        return vh_refuse_memory(world);
    pacing->points_of_interest.count = count;
    for (uint32_t i = 0; i < count; i++)
        pacing->points_of_interest.at[i].position = vh_vector_in(world, points[i]);
    return VH_OK;
}

vh_status vh_world_get_points_of_interest(vh_world *world, vh_vec3 *points, uint32_t capacity,
                                          uint32_t *count)
{
    vh_check check = vh_checking(world, "points of interest");
    if (!vh_check_list(&check, points, sizeof *points, count))
        return check.status;
    *count = world->pacing.points_of_interest.count;
    for (uint32_t i = 0; points && i < *count && i < capacity; i++)
        points[i] = vh_vector_out(world, world->pacing.points_of_interest.at[i].position);
    return vh_finish_list(&check, points, capacity, *count);
}

vh_status vh_ship_wake(vh_world *world, vh_id ship)
{
    vh_check check = vh_checking(world, "wake");
    if (vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        vh_wake(world, vh_index_of(ship));
    return check.status;
}

vh_status vh_ship_get_decision_time(vh_world *world, vh_id ship, double *time)
{
    vh_check check = vh_checking(world, "decision time");
    if (!vh_check_pointer(&check, time) || !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    const vh_pace *pace = vh_pace_at(world, vh_index_of(ship));
    if (!(vh_entity_of(world, ship)->flags & VH_HAS_THOUGHT))
        *time = -1;
    else
        *time = pace ? pace->decided_at : vh_max(0, world->time - world->last_dt);
    return VH_OK;
}
