/* The silhouette that a builder has in mind. A greedy builder without one makes wide bars, since
 * every gun and engine closes the column that it stands in. */
#ifndef VH_SHIPWRIGHT_OUTLINE_H
#define VH_SHIPWRIGHT_OUTLINE_H

#include "core/shipwright/shipwright.h"

enum { VH_OUTLINE_CORNERS = 6 };

typedef struct vh_outline {
    vh_vec3 keel;                        /* toward the nose; of length 1 */
    vh_vec3 corners[VH_OUTLINE_CORNERS]; /* of one half, nose to tail: x along the keel, y across */
    double stretch[4];                   /* by VH_DIRECTION_* */
    double radius;                       /* of a disc of its area, in cells */
    bool is_double_ended;
} vh_outline;

/* The strategy settles the shape, and `cells` only its size. */
vh_outline vh_draw_outline(const vh_strategy *strategy, double cells);

/* 0 at the core and 1 on the outline. */
double vh_remoteness(const vh_outline *outline, double x, double y);

#endif
