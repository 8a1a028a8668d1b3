/* Where on a dock a ship's port lies. A side is a unit direction from the dock's centre: in the
 * dock's own frame if that is a ship, so that it turns with the hull. */
#ifndef VH_WORLD_PORT_SIDES_H
#define VH_WORLD_PORT_SIDES_H

#include "core/world/shape.h"

/* The side of the dock that faces the ship. */
vh_vec3 vh_side_toward(const vh_world *world, const vh_entity *ship, const vh_entity *dock);

/* Gives the claim a free side near its ship, leaving room for `capacity` such ships if they can
 * fit. Returns false, and changes nothing, if there is none. */
bool vh_choose_side(const vh_world *world, vh_claim *claim, uint32_t capacity);

/* Whether a solid object lies too near the claim's side for its ship to fit. */
bool vh_is_side_obstructed(const vh_world *world, const vh_claim *claim);

#endif
