/* The figures that orders fly, for the orders themselves and for drawing them. */
#ifndef VH_ORDERS_PATTERNS_H
#define VH_ORDERS_PATTERNS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* circle.c: the nearest that a ship will fly to the centre of what it goes round. */
double vh_least_orbit(const vh_ship *ship, const vh_entity *centre);

/* The half axes point to the periapsis, and a quarter turn on from there. */
typedef struct vh_ellipse {
    vh_vec3 major, minor;
    double size, eccentricity;
} vh_ellipse;

/* kepler.c */
vh_ellipse vh_ellipse_of(const vh_ship *ship, const vh_queued_order *queued,
                         const vh_entity *centre);

/* From the focus, by the sine and cosine of the eccentric anomaly. */
static inline vh_vec3 vh_on_ellipse(const vh_ellipse *ellipse, double sine, double cosine)
{
    return vh_add_scaled(vh_scale(ellipse->major, cosine - ellipse->eccentricity), ellipse->minor,
                         sine);
}

/* escort.c: the direction from which the bearings of slots are measured. */
vh_vec3 vh_wing_heading(const vh_world *world, const vh_entity *leader);

/* escort.c: after the order has had its say, tells why a leader is slow. */
void vh_tell_of_waiting(const vh_ship *ship, const vh_intent *intent);

/* From the leader to an escort's slot. Its order keeps the wing's heading in `bearing`, and the
 * direction of its port side in `start`. */
static inline vh_vec3 vh_slot_offset(const vh_queued_order *queued)
{
    return vh_add_scaled(vh_scale(queued->bearing, queued->place.ahead), queued->start,
                         queued->place.to_port);
}

#endif
