/* The parts of the helm. Each flight model sets the throttles, and says where the bow should point.
 * Lists have room for VH_BATCH. */
#ifndef VH_HELM_MODELS_H
#define VH_HELM_MODELS_H

#include "core/helm/helm.h"
#include "shared/simd.h"

typedef struct vh_helm_input {
    const vh_ship *ship;
    const vh_course *course;
    double turn_rate; /* the most to use */
} vh_helm_input;

/* An error of speed too small to spend thrust on, as a share of the top speed. Chasing it would end
 * in denormal numbers. */
#define VH_NEGLIGIBLE_SPEED 1e-9

void vh_drive_naval(const vh_ship *ship, const vh_course *course);
void vh_drive_inertial(vh_helm_input *helms, uint32_t count);
VH_DECLARE_AVX2(vh_drive_inertial);

/* built.c. A built ship is driven as an inertial one, between the first two. The last gives, once
 * the rest of the steering is set, the same in the terms of a vh_thruster. */
void vh_level_course(const vh_ship *ship, vh_course *course);
void vh_brake_built(const vh_ship *ship, const vh_course *course);
double vh_built_turn_rate(const vh_ship *ship, const vh_course *course);
vh_vec3 vh_effect_to_ask(const vh_ship *ship);

/* turn.c */
void vh_turn(vh_helm_input *helms, uint32_t count);
VH_DECLARE_AVX2(vh_turn);

#endif
