/* The queue of events that the host has yet to read. */
#ifndef VH_WORLD_EVENTS_H
#define VH_WORLD_EVENTS_H

#include "core/world/world.h"

/* Fills in the time, and the ship's id and tag. */
void vh_emit(vh_world *world, uint32_t slot, vh_event event);

/* Fills in only the time: for an event that is not a ship's. */
void vh_emit_as_given(vh_world *world, vh_event event);

/* Null if there is none. Valid until the next emit. */
const vh_event *vh_take_event(vh_world *world);

void vh_log(const vh_world *world, uint32_t level, const char *message);

#endif
