/* Measuring steady forces that the host has not declared. */
#ifndef VH_HELM_MEASURE_H
#define VH_HELM_MEASURE_H

#include "core/world/ship.h"

/* Revises the ship's estimate, after its helm has decided. The world must have estimates. */
void vh_measure_forces(const vh_ship *ship);

/* Tests one ship a tick for such a force, after all have decided. */
void vh_probe_for_forces(vh_world *world);

/* Gives every ship an estimate, once the probe has found a force. False if there is no memory. */
bool vh_reserve_estimates(vh_world *world);

#endif
