/* The ammunition and readiness that a host gives a hardpoint, in place of the library's count. */
#ifndef VH_WORLD_MAGAZINES_H
#define VH_WORLD_MAGAZINES_H

#include "core/world/world.h"

/* An empty hardpoint that is not ready yet is being reloaded, and counts as armed. */
void vh_set_hardpoint_state(vh_world *world, const vh_hardpoint_state *state);
vh_hardpoint_state vh_hardpoint_state_of(const vh_world *world, vh_id ship, uint32_t hardpoint);

/* Whether the mount is waiting out a time that the host gave. */
bool vh_host_times_reload(const vh_world *world, const vh_mount *mount);

/* After each tick: a hardpoint that is still empty well after its reload is spent. */
void vh_end_overdue_reloads(vh_world *world);

#endif
