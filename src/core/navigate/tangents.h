/* The successors in the route search: legs that just pass an obstacle. */
#ifndef VH_NAVIGATE_TANGENTS_H
#define VH_NAVIGATE_TANGENTS_H

#include "core/navigate/frontier.h"

/* Offers the legs from the end of `parent` that are tangent to the obstacle, once for each such
 * pair: two in 2D, and four in 3D, of which the first passes on the side of `lean`. */
void vh_offer_tangents(vh_planning *job, uint32_t parent, const vh_entity *obstacle, vh_vec3 lean);

/* In 3D, offers the two legs that are tangent to both obstacles. Going from one such pair to the
 * next leads to every visible hole in a wall. */
void vh_offer_common_tangents(vh_planning *job, uint32_t parent, vh_id grazed,
                              const vh_entity *blocker);

#endif
