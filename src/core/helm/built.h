/* The steps that a built ship adds to the inertial helm. */
#ifndef VH_HELM_BUILT_H
#define VH_HELM_BUILT_H

#include "core/helm/input.h"

/* Before vh_drive_inertial(). */
void vh_level_course(const vh_ship *ship, vh_course *course);

/* Between that and vh_turn(). */
void vh_brake_built(const vh_ship *ship, const vh_course *course);
double vh_built_turn_rate(const vh_ship *ship, const vh_course *course);

/* After vh_turn(): the whole steering, in the terms of a vh_thruster's effect. */
vh_vec3 vh_effect_to_ask(const vh_ship *ship);

#endif
