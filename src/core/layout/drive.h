/* What the engines and wheels of a layout can do, and the throttles that do it. */
#ifndef VH_LAYOUT_DRIVE_H
#define VH_LAYOUT_DRIVE_H

#include "core/layout/layout.h"

/* An error of turn counts as one of acceleration at this many radii of gyration from the centre. */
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

/* figures.c: all of them. It lists the thrusters on the way, for which there must be room. */
vh_layout_figures vh_measure_layout(const vh_layout *layout, vh_thruster *thrusters,
                                    vh_drive *drive);

/* throttles.c. The answer to the whole problem is three numbers, from which each throttle follows.
 */
typedef struct vh_trim {
    vh_vec3 price;
} vh_trim;

/* `wanted` is in the terms of a thruster's effect. */
vh_trim vh_trim_for(const vh_drive *drive, vh_vec3 wanted);
vh_vec3 vh_effect_of(const vh_drive *drive, vh_trim trim);

static inline double vh_throttle_of(const vh_thruster *thruster, vh_trim trim)
{
    return vh_clamp(
        vh_ratio(vh_max(0, vh_dot(thruster->effect, trim.price)), vh_length(thruster->effect)), 0,
        1);
}

#endif
