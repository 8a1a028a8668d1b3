/* The event queue. It is bounded, and counts what it has to drop in one VH_EVENT_LOST. */
#include "core/world/events.h"

#include <string.h>

void vh_log(const vh_world *world, uint32_t level, const char *message)
{
    if (world->def.log)
        world->def.log(world->def.context, level, message);
}

/* One place always stays spare, for the event that says that others were lost. */
static bool make_room(vh_world *world)
{
    uint32_t unread = world->events.count - world->events_read;
    if (world->events.count + 2 > world->events.capacity && world->events_read >= unread) {
        memmove(world->events.at, world->events.at + world->events_read,
                unread * sizeof *world->events.at);
        world->events.count = unread;
        world->events_read = 0;
    }
    return unread < world->def.max_events &&
           VH_RESERVE(&world->allocator, world->events, world->events.count + 2);
}

static void count_lost(vh_world *world)
{
    uint32_t count = world->events.count;
    if (count > world->events_read && world->events.at[count - 1].kind == VH_EVENT_LOST) {
        world->events.at[count - 1].amount++;
        return;
    }
    world->events.at[world->events.count++] =
        (vh_event){.kind = VH_EVENT_LOST, .time = world->time, .amount = 1};
    vh_log(world, VH_LOG_WARNING, "events are being lost: read them after every think");
}

void vh_emit_as_given(vh_world *world, vh_event event)
{
    if (!make_room(world)) {
        count_lost(world);
        return;
    }
    event.time = world->time;
    world->events.at[world->events.count++] = event;
}

void vh_emit(vh_world *world, uint32_t slot, vh_event event)
{
    event.ship = world->entities.at[slot].id;
    event.tag = world->tags.at[slot];
    vh_emit_as_given(world, event);
}

const vh_event *vh_take_event(vh_world *world)
{
    if (world->events_read == world->events.count)
        return NULL;
    const vh_event *event = &world->events.at[world->events_read++];
    if (world->events_read == world->events.count)
        world->events_read = world->events.count = 0;
    return event;
}
