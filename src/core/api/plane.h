/* Notices a 2D game that lies in another plane than its world, such as one in XY that named y as
 * its up axis. Heights are legal in 2D, so this only warns: in the log, and in explanations. */
#ifndef VH_API_PLANE_H
#define VH_API_PLANE_H

#include "core/world/world.h"

/* False once the answer is known, so that a tick then pays for nothing but this. */
static inline bool vh_watches_plane(const vh_world *world)
{
    return world->def.dimensions == 2 && world->plane.verdict == VH_PLANE_UNKNOWN;
}

/* Takes note of where the host put an entity, and which way it faces, in the host's axes. */
void vh_watch_place(vh_world *world, vh_id id, vh_vec3 position, vh_vec3 forward);

/* The same for a point to which the host sends a ship. */
void vh_watch_goal(vh_world *world, vh_id ship, vh_vec3 goal);

/* What is wrong, and the cure. */
const char *vh_wrong_plane_text(const vh_world *world);

#endif
