/* The drive of a layout: its engines and reaction wheels, as a list of thrusters. */
#ifndef VH_LAYOUT_DRIVE_H
#define VH_LAYOUT_DRIVE_H

#include "core/layout/layout.h"

/* Sets the drive's `lever`, which makes turn comparable with acceleration: an error of turn counts
 * as the error of acceleration at this many radii of gyration from the centre. */
#define VH_TURN_WEIGHT 3.0

/* One engine, or one wheel in one of its two ways round, at full throttle. */
typedef struct vh_thruster {
    vh_vec3 effect; /* x and y are its acceleration, and z its turn times the drive's lever */
    uint32_t part;
    int32_t wheel; /* 1 or -1; 0 for an engine */
} vh_thruster;

typedef struct vh_drive {
    const vh_thruster *thrusters;
    uint32_t count;
    double lever;
} vh_drive;

uint32_t vh_count_thrusters(const vh_layout *layout);

/* `body` needs its mass, centre and inertia. */
vh_drive vh_list_thrusters(const vh_layout *layout, const vh_layout_figures *body,
                           vh_thruster *thrusters);

/* The most acceleration along a direction that leaves the ship's spin as it is. */
double vh_straight_thrust(const vh_drive *drive, vh_vec3 direction);

#endif
