/* What routes have to keep clear of. Unlike other searches, these never give up early: they count
 * their work instead. */
#ifndef VH_NAVIGATE_OBSTACLES_H
#define VH_NAVIGATE_OBSTACLES_H

#include "core/world/shape.h"
#include "core/world/spatial_index.h"

typedef struct vh_obstacles {
    const vh_world *world;
    const vh_grid *objects;
    vh_id ignored;
    vh_id among_ships; /* a ship for which others at rest are obstacles too; or 0 */
    uint64_t work;
} vh_obstacles;

static inline bool vh_grid_holds(const vh_grid *grid, uint64_t categories)
{
    return grid->order.count > 0 && ((grid->small_root != VH_NO_INDEX &&
                                      (grid->nodes.at[grid->small_root].categories & categories)) ||
                                     (grid->large_root != VH_NO_INDEX &&
                                      (grid->nodes.at[grid->large_root].categories & categories)));
}

/* A line may always start within the berth of an obstacle, if it leads away. */
typedef enum vh_ending { VH_END_CLEAR, VH_END_ANYWHERE } vh_ending;

/* The first obstacle that the line comes within `clearance` of; or null. */
const vh_entity *vh_first_blocker(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to,
                                  double clearance, vh_ending ending);

/* Between the line and the nearest obstacle, up to `most`. */
double vh_least_gap(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double most);

/* Moves `goal`, by no more than `tolerance`, to where it is `clearance` from every object, or
 * failing that `least`. False if there is no such spot. */
bool vh_find_free_spot(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 *goal, double clearance,
                       double least, double tolerance);

#endif
