/* Ray casts and distance queries against what routes must keep clear of. Unlike other searches
 * these never give up early: they count their work, for the planner's budget. */
#ifndef VH_NAVIGATE_OBSTACLES_H
#define VH_NAVIGATE_OBSTACLES_H

#include "core/world/shape.h"
#include "core/world/spatial_index.h"

typedef struct vh_obstacles {
    const vh_world *world;
    const vh_grid *objects;
    vh_id ignored;
    vh_id among_ships; /* the asking ship, if ships at rest count as obstacles; else 0 */
    uint64_t work;
} vh_obstacles;

/* Whether the grid has any body in the categories. */
static inline bool vh_grid_holds(const vh_grid *grid, uint64_t categories)
{
    return grid->order.count > 0 && ((grid->small_root != VH_NO_INDEX &&
                                      (grid->nodes.at[grid->small_root].categories & categories)) ||
                                     (grid->large_root != VH_NO_INDEX &&
                                      (grid->nodes.at[grid->large_root].categories & categories)));
}

/* Whether `other` is so long and slow a hull that `ship` has to find a route round it. Dodging
 * looks only at the nearest part of a hull, and so cannot tell where it ends. */
bool vh_is_barrier(const vh_world *world, const vh_entity *ship, const vh_entity *other);

/* Whether a line must end with full clearance, or may end near an obstacle that lies beyond its
 * end. It may always start within an obstacle's clearance, if it leads away. */
typedef enum vh_ending { VH_END_CLEAR, VH_END_ANYWHERE } vh_ending;

/* The first obstacle that the line comes within `clearance` of; or null. */
const vh_entity *vh_first_blocker(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to,
                                  double clearance, vh_ending ending);

/* How far along the line that is, if only boxes count and it may end anywhere; or VH_ENDLESS. */
double vh_first_box(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double clearance);

/* The obstacle that is nearest to the segment, if one is within `gap`, which it then lowers. */
const vh_entity *vh_nearest_obstacle(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 span,
                                     double *gap);

enum { VH_MOST_STRETCHES = 32 };

/* Parts of a line, as distances from its start. */
typedef struct vh_stretches {
    struct {
        double start, end;
    } at[VH_MOST_STRETCHES];
    uint32_t count;
} vh_stretches;

/* The parts of the line that are `clearance` from every obstacle, or as many of them as fit. */
vh_stretches vh_free_stretches(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double clearance);

/* The distance between the line and the nearest obstacle, up to `most`. */
double vh_least_gap(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double most);

/* Moves `goal`, by no more than `tolerance`, to where it is `clearance` from every object, or
 * failing that `least`. False if there is no such spot. */
bool vh_find_free_spot(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 *goal, double clearance,
                       double least, double tolerance);

#endif
