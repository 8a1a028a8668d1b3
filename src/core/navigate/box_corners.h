/* The successors in the route search that lead round a box. */
#ifndef VH_NAVIGATE_BOX_CORNERS_H
#define VH_NAVIGATE_BOX_CORNERS_H

#include "core/navigate/frontier.h"

/* Offers the legs from the end of `parent` that just pass the box's edges. `lean` leads from there
 * to where the ship would like to go. */
void vh_offer_box_corners(vh_planning *job, uint32_t parent, const vh_entity *obstacle,
                          vh_vec3 lean, bool is_in_plane);

/* A route that squeezes through one door is tight at every corner. This moves a corner that lies by
 * a box outward while that gains room: in a door, to the middle. It must not be an end of the
 * route.
 */
void vh_widen_corner(vh_planning *job, vh_route_point *corner);

#endif
