/* The orders escort and follow: flying in a formation slot beside a leader. wings.c assigns the
 * slots. */
#ifndef VH_ORDERS_ESCORT_H
#define VH_ORDERS_ESCORT_H

#include "core/world/ship.h"

/* The direction that counts as ahead for the leader's formation. */
vh_vec3 vh_wing_heading(const vh_world *world, const vh_entity *leader);

/* The offset from the leader to an escort's slot. The order keeps the formation's forward axis in
 * `bearing`, and its left axis in `start`. */
static inline vh_vec3 vh_slot_offset(const vh_queued_order *queued)
{
    const vh_formation_slot *place = &queued->place;
    vh_vec3 level =
        vh_add_scaled(vh_scale(queued->bearing, place->ahead), queued->start, place->to_port);
    return vh_add_scaled(level, vh_cross(queued->bearing, queued->start), place->above);
}

#endif
