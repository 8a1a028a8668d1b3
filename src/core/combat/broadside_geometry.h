/* Where a broadside ship stands in its manoeuvre, and how it holds its bow so that a flank bears.
 */
#ifndef VH_COMBAT_BROADSIDE_GEOMETRY_H
#define VH_COMBAT_BROADSIDE_GEOMETRY_H

#include "core/sense/contact.h"

/* The phases of the style. A ship is hemmed in when an obstacle lies across its circle. */
enum { VH_CLOSING, VH_ENGAGED, VH_HEMMED_IN };

/* Circling may use this share of the turn rate. The rest is for corrections. */
#define VH_CIRCLING_TURN 0.5

/* Where the ship stands in its manoeuvre, measured anew in each tick. */
typedef struct vh_broadside {
    vh_vec3 along, over; /* unit vectors round the target and over it */
    double excess;       /* how far it is beyond the planned range */
    double climb;        /* the altitude that it has still to gain */
    double arc_left;     /* the distance round the circle to the station */
    double reach;        /* of the aiming gun on the presented flank */
    double fastest;      /* the circling speed at which the lead would leave the arc */
    double lean, tilt;   /* the bow's component toward the target is `lean` +/- `tilt` */
    bool is_narrow;      /* the arc leaves less tilt than the ship would like */
} vh_broadside;

void vh_measure_broadside(const vh_ship *ship, const vh_contact *foe, vh_broadside *side);

/* `inward` and `upward` are the bow's components toward the target and over it. */
void vh_point_bow(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                  double inward, double upward, vh_motion *motion);

/* The nearest value of `inward` at which the guns bear. */
double vh_within_arc(const vh_broadside *side, double inward);

#endif
