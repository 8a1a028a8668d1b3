/* The engines of an inertial or built ship that has forces on it, or uneven thrusters. */
#ifndef VH_HELM_FORCED_H
#define VH_HELM_FORCED_H

#include "core/helm/input.h"

/* Sets the throttle and the thrusters, and says where the bow should point. */
void vh_drive_forced(const vh_ship *ship, const vh_course *course);

#endif
