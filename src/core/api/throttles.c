/* The calls that work out the throttle of each engine and wheel of a built ship. */
#include "core/api/throttles.h"

#include "core/api/layouts.h"
#include "core/layout/figures.h"

vh_throttle_solution vh_throttles_of_ship(const vh_world *world, uint32_t slot)
{
    vh_drive drive = vh_drive_of(world, vh_build_of(world, &world->entities.at[slot]));
    return vh_solve_throttles(&drive, world->steerings.at[slot].effect);
}

/* Adds up the thrusters of one part, from `*next` on. */
static vh_throttle throttle_of_part(const vh_drive *drive, vh_throttle_solution trim, uint32_t part,
                                    uint32_t *next)
{
    vh_throttle throttle = {.part = part};
    for (; *next < drive->count && drive->thrusters[*next].part == part; ++*next) {
        const vh_thruster *thruster = &drive->thrusters[*next];
        if (thruster->wheel)
            throttle.torque += thruster->wheel * vh_throttle_of(thruster, trim);
        else
            throttle.thrust = vh_throttle_of(thruster, trim);
    }
    return throttle;
}

vh_status vh_layout_steer(vh_world *world, const vh_placement *layout, uint32_t count,
                          uint32_t size, const vh_vec3 *acceleration, double turn,
                          vh_throttle *throttles, uint32_t throttle_size)
{
    vh_check check = vh_checking(world, "layout");
    vh_layout_draft draft;
    if (!vh_check_pointer(&check, acceleration) ||
        !vh_check_array(&check, throttles, count, throttle_size) ||
        !vh_check_vector(&check, "acceleration", *acceleration) ||
        !vh_check_number(&check, "turn", turn) ||
        !vh_read_layout(&check, layout, count, size, &draft))
        return check.status;
    if (!VH_RESERVE(&world->allocator, world->thrusters, vh_count_thrusters(&draft.layout)))
        return vh_refuse_memory(world);
    vh_layout_figures body = vh_weigh_layout(&draft.layout);
    vh_drive drive = vh_list_thrusters(&draft.layout, &body, world->thrusters.at);
    vh_throttle_solution trim =
        vh_solve_throttles(&drive, vh_vec(acceleration->x, acceleration->y, turn * drive.lever));
    for (uint32_t part = 0, next = 0; part < count; part++) {
        vh_throttle throttle = throttle_of_part(&drive, trim, part, &next);
        VH_WRITE_ENTRY(throttles, part, throttle_size, throttle);
    }
    return VH_OK;
}

vh_status vh_world_read_throttles(vh_world *world, vh_throttle *throttles, uint32_t capacity,
                                  uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "throttles");
    if (!vh_check_list(&check, throttles, size, count))
        return check.status;
    uint32_t found = 0, wanted = VH_IS_BUILT | VH_HAS_THOUGHT;
    for (uint32_t slot = 0; world->part_ids.slots.count > 0 && slot < vh_slot_count(world);
         slot++) {
        const vh_entity *ship = &world->entities.at[slot];
        if ((ship->flags & (wanted | VH_HOST_STEERS)) != wanted)
            continue;
        vh_drive drive = vh_drive_of(world, vh_build_of(world, ship));
        vh_throttle_solution trim = throttles && found < capacity
                                        ? vh_throttles_of_ship(world, slot)
                                        : (vh_throttle_solution){VH_ZERO};
        for (uint32_t next = 0; next < drive.count; found++) {
            vh_throttle throttle =
                throttle_of_part(&drive, trim, drive.thrusters[next].part, &next);
            throttle.ship = ship->id;
            throttle.tag = world->tags.at[slot];
            if (throttles && found < capacity)
                VH_WRITE_ENTRY(throttles, found, size, throttle);
        }
    }
    *count = found;
    return vh_finish_list(&check, throttles, capacity, found);
}
