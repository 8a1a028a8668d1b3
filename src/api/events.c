#include "world/events.h"
#include "api/checks.h"
#include "world/profiles.h"

uint32_t vh_world_next_event(vh_world *world, vh_event *event, uint32_t size)
{
    vh_check check = vh_checking(world, "event");
    const vh_event *next = vh_check_struct(&check, event, size) ? vh_take_event(world) : NULL;
    if (next)
        vh_copy_out(event, size, next, sizeof *next);
    return next != NULL;
}

vh_status vh_ship_answer(vh_world *world, vh_id ship, uint32_t confirmed)
{
    vh_check check = vh_checking(world, "answer");
    if (!vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    vh_memory *memory = &world->memories.at[vh_index_of(ship)];
    if (!memory->request || world->time > memory->request_until + world->last_dt)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "answer: the ship has no open request");
    memory->request = 0;
    vh_settings settings;
    vh_resolve_settings(world, ship, &settings);
    memory->request_until = confirmed ? 0 : world->time + settings.request_timeout;
    return VH_OK;
}
