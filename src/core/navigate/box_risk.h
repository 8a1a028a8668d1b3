/* What collision avoidance needs to know of a box, for which a bounding sphere will not do. */
#ifndef VH_NAVIGATE_BOX_RISK_H
#define VH_NAVIGATE_BOX_RISK_H

#include "core/navigate/candidates.h"
#include "core/navigate/trajectory.h"

/* As vh_add_candidates() without a limit, for a search that may yield boxes. */
void vh_add_candidates_among_boxes(vh_candidates *candidates, vh_search *search);

/* Sets `squares` to the square of the least distance between the ship's spine and the box's core in
 * each step of the path. It is exact only below `near`. */
void vh_measure_box(const vh_ship *ship, const vh_neighbour *other, const vh_trajectory *path,
                    double step, double near, double *squares);

#endif
