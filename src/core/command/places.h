/* The places to which a commander sends a squad. */
#ifndef VH_COMMAND_PLACES_H
#define VH_COMMAND_PLACES_H

#include "core/command/targets.h"

/* Its place round the rally point. */
vh_vec3 vh_place_in_fleet(const vh_world *world, const vh_commander *commander,
                          const vh_assignment *squad);

/* The end of its next leg as a scout, where it is number `rank` of so many scouts. */
vh_vec3 vh_place_to_scout(const vh_world *world, const vh_commander *commander,
                          const vh_assignment *squad, uint32_t rank, uint32_t scouts);

/* The enemy that covers the squad's straight way to its match, and in `place` the way round that
 * one; 0 if the way is clear. */
vh_id vh_find_way_round(const vh_world *world, const vh_commander *commander,
                        const vh_assignment *squad, const vh_match *match, vh_vec3 *place);

#endif
