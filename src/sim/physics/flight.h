/* The inertial and naval flight models, for several ships at once. Controls are held to the class's
 * limits here, whoever gave them. */
#ifndef VOIDHELM_SIM_PHYSICS_FLIGHT_H
#define VOIDHELM_SIM_PHYSICS_FLIGHT_H

#include "shared/simd.h"
#include "sim/state/state.h"

enum { SIM_FLIGHT_BATCH = 16 };

typedef struct sim_flyer {
    vh_body *body;
    sim_sweep *sweep;
    const sim_class *ship_class;
    const sim_controls *controls;
} sim_flyer;

/* Moves `count` ships through the tick. The list has room for SIM_FLIGHT_BATCH. `has_forces` says
 * that there is gravity, or that some may have drag or uneven thrusters. */
void vhs_fly(const vh_sim *sim, sim_flyer *flyers, uint32_t count, bool has_forces);
VH_DECLARE_AVX2(vhs_fly);

#endif
