/* Works out a length scale from the ships, for a world or a scenario that gives none. Each class
 * votes for a scale, and the median wins, so neither their order nor one odd hull matters. */
#ifndef VH_SHARED_LENGTH_SCALE_H
#define VH_SHARED_LENGTH_SCALE_H

#include "voidhelm/classes.h"

#include <stdbool.h>

/* The defaults of `light_second` and `cell_size`, at a length scale of 1. */
enum { VH_DEFAULT_LIGHT_SECOND = 10, VH_DEFAULT_CELL_SIZE = 2 };

/* Small ships are fast and large ones slow, so radius times top speed is near the square of this
 * for every class that the default distances were made for, from a drone to a cruiser. */
#define VH_USUAL_SIZE_AND_SPEED 12.0

/* A class within this factor of that is only an unusual ship, and no sign of another unit. */
#define VH_USUAL_SPREAD 5.0

/* So is a hull of any size that flies at the speeds of those classes. */
enum { VH_SLOWEST_USUAL_SPEED = 10, VH_FASTEST_USUAL_SPEED = 90 };

/* Scales are round numbers: the steps ... 0.5, 1, 2, 5, 10 ..., from 1e-9 to 1e9. */
enum { VH_STEP_OF_ONE = 27, VH_SCALE_STEPS = 2 * VH_STEP_OF_ONE + 1 };

typedef struct vh_scale_votes {
    uint32_t for_step[VH_SCALE_STEPS];
    uint32_t count;
} vh_scale_votes;

static inline double vh_scale_at(uint32_t step)
{
    double digits = step % 3 == 0 ? 1 : step % 3 == 1 ? 2 : 5;
    for (uint32_t decade = 0; decade < step / 3; decade++)
        digits *= 10;
    return digits / 1e9;
}

/* A class that cannot move has no vote: its size alone says too little. */
static inline void vh_vote_on_scale(vh_scale_votes *votes, const vh_class_def *def)
{
    if (def->max_speed <= 0)
        return;
    const double spread = VH_USUAL_SPREAD * VH_USUAL_SPREAD;
    double squared =
        def->radius * def->max_speed / (VH_USUAL_SIZE_AND_SPEED * VH_USUAL_SIZE_AND_SPEED);
    bool is_usual =
        (squared >= 1 / spread && squared <= spread) ||
        (def->max_speed >= VH_SLOWEST_USUAL_SPEED && def->max_speed <= VH_FASTEST_USUAL_SPEED);
    uint32_t step = is_usual ? VH_STEP_OF_ONE : 0;
    while (!is_usual && step + 1 < VH_SCALE_STEPS &&
           squared > vh_scale_at(step) * vh_scale_at(step + 1))
        step++;
    votes->for_step[step]++;
    votes->count++;
}

/* The median vote; of two middle ones, the scale between them that is nearest to 1. It is 0 if
 * there is no vote. */
static inline double vh_voted_scale(const vh_scale_votes *votes)
{
    uint32_t so_far = 0;
    for (uint32_t step = 0; votes->count > 0 && step < VH_SCALE_STEPS; step++) {
        so_far += votes->for_step[step];
        if (2 * so_far > votes->count || (2 * so_far == votes->count && step >= VH_STEP_OF_ONE))
            return vh_scale_at(step);
    }
    return 0;
}

#endif
