/* Levels of detail: ships that are far from what the player sees can decide less often. The
 * settings in the group "Detail" say how far and how seldom; docs/how-to/speed-up.md has the rest.
 */
#ifndef VOIDHELM_DETAIL_H
#define VOIDHELM_DETAIL_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { VH_MAX_POINTS_OF_INTEREST = 64 };

/* Names the places that matter, such as the game's cameras, in place of those named before. A ship
 * decides by its `think_interval` near one, and by its `far_think_interval` far from all. With
 * none, as at first, every ship counts as near. It is cheap enough to call in every tick. */
VH_API vh_status vh_world_set_points_of_interest(vh_world *world, const vh_vec3 *points,
                                                 uint32_t count);

VH_API vh_status vh_world_get_points_of_interest(vh_world *world, vh_vec3 *points,
                                                 uint32_t capacity, uint32_t *count);

/* Has the ship decide in the next think, for a reason that only the game knows of. */
VH_API vh_status vh_ship_wake(vh_world *world, vh_id ship);

/* The world's time at the start of the think in which the ship last decided; -1 if it has not since
 * it entered play. */
VH_API vh_status vh_ship_get_decision_time(vh_world *world, vh_id ship, double *time);

#ifdef __cplusplus
}
#endif
#endif
