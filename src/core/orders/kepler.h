/* The orders orbit_exact and orbit_patrol. There is no gravity: the ship uses thrust to follow the
 * point where a body in a Kepler orbit would be. */
#ifndef VH_ORDERS_KEPLER_H
#define VH_ORDERS_KEPLER_H

#include "core/world/ship.h"

typedef struct vh_ellipse {
    vh_vec3 major, minor; /* the semi-axes: toward the periapsis, and a quarter turn on from it */
    double size;          /* the length of `major` */
    double eccentricity;
} vh_ellipse;

/* The order's ellipse, enlarged if its periapsis would not clear the centre. */
vh_ellipse vh_ellipse_of(const vh_ship *ship, const vh_queued_order *queued,
                         const vh_entity *centre);

/* A point's offset from the focus, given the sine and cosine of its eccentric anomaly. */
static inline vh_vec3 vh_on_ellipse(const vh_ellipse *ellipse, double sine, double cosine)
{
    return vh_add_scaled(vh_scale(ellipse->major, cosine - ellipse->eccentricity), ellipse->minor,
                         sine);
}

#endif
