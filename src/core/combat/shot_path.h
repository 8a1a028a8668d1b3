/* The path that a shot will fly, with the turn that a guided one makes after its launch. */
#ifndef VH_COMBAT_SHOT_PATH_H
#define VH_COMBAT_SHOT_PATH_H

#include "core/base/geometry.h"
#include "voidhelm/weapons.h"

/* Enough for a turn of three quarters of a circle, the corrections after it and the last run. */
enum { VH_MOST_LEGS = 16 };

/* Straight legs, of which the first starts at the muzzle. */
typedef struct vh_shot_path {
    uint32_t count;
    vh_vec3 ends[VH_MOST_LEGS];   /* from the muzzle */
    double seconds[VH_MOST_LEGS]; /* from the launch to each end */
    double bulge;                 /* the most by which the real curve strays from a leg */
} vh_shot_path;

/* What a guided shot is sent after: a point at `offset` from the muzzle. */
typedef struct vh_quarry {
    vh_vec3 offset, velocity;
    double tolerance; /* by which the shot may miss that point */
} vh_quarry;

/* For a launch along the unit vector `heading`. Returns false if the shot cannot turn tightly
 * enough, or is too slow, to meet its quarry. Its range is left to the caller. */
bool vh_plot_guided_shot(const vh_weapon_def *weapon, vh_vec3 heading, vh_quarry quarry,
                         vh_shot_path *path);

#endif
