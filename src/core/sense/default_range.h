/* The sensor range of a class whose host gave none. */
#ifndef VH_SENSE_DEFAULT_RANGE_H
#define VH_SENSE_DEFAULT_RANGE_H

#include "core/world/world.h"

/* Works it out again, after the class or one of its weapons has changed. */
void vh_fit_default_sensors(const vh_world *world, vh_class *ship_class);

#endif
