/* Giving a world what a scenario says at its top level: settings, gravity and the arena. */
#ifndef VH_SCENARIO_POPULATE_HEADER_H
#define VH_SCENARIO_POPULATE_HEADER_H

#include "scenario/populate/instance.h"

/* Whatever neither this scenario nor the previous one gives stays as the host has set it. */
bool vhr_apply_header(vhr_instance *instance);

#endif
