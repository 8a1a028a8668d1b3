/* What one ship can do now, where that differs from its class: its handling, and its boost. */
#ifndef VOIDHELM_HANDLING_H
#define VOIDHELM_HANDLING_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { VH_MAX_FACTOR = 1000 };

/* Multiplies the figures of a ship's class: for damage, cargo or a power-up. Each is from 0 to
 * VH_MAX_FACTOR, and 1 changes nothing. They outlast a change of class or layout. */
typedef struct vh_handling_factors {
    vh_id ship;
    double max_speed;    /* a min_speed above the result is lowered to it */
    double acceleration; /* of the main engine; of a built ship, its net force in any direction */
    double strafe;       /* also `reverse` and `lateral`; a built ship ignores it */
    double turn_rate;    /* also roll_rate and turn_acceleration; of a built ship, its net torque */
} vh_handling_factors;

/* Sets every factor to 1. */
VH_API void vh_handling_factors_init(vh_handling_factors *factors, uint32_t size);

/* The pilots plan by the new figures from the next think on, and the controls in their commands are
 * shares of them. One bad entry refuses the whole call. */
VH_API vh_status vh_world_set_handling(vh_world *world, const vh_handling_factors *factors,
                                       uint32_t count, uint32_t size);

/* Unless it refuses it changes nothing, so the host's own jobs may call it at the same time. */
VH_API vh_status vh_world_get_handling(vh_world *world, vh_id ship, vh_handling_factors *factors,
                                       uint32_t size);

/* Works the boost of a ship that has VH_HOST_HELM; any other ship's pilot does that. The control
 * stays as it is set, and while it is held the reserve does not refill. Each think counts the
 * reserve down or up, and vh_world_set_gauges() overrides the count. Under the simulator, use
 * vh_sim_steer() instead. */
VH_API vh_status vh_ship_hold_boost(vh_world *world, vh_id ship, vh_switch on);

/* Whether it boosts in the tick of the latest think: the control is on, and it has the reserve. */
VH_API vh_switch vh_ship_is_boosting(const vh_world *world, vh_id ship);

#ifdef __cplusplus
}
#endif
#endif
