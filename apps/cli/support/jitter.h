/* Shifts the ships' starts at random, so that many battles do not all open alike. */
#ifndef VOIDHELM_CLI_SUPPORT_JITTER_H
#define VOIDHELM_CLI_SUPPORT_JITTER_H

#include "voidhelm/world.h"

/* Moves each ship that can move by up to `distance`, as the world's seed decides, but never into
 * another hull or a solid object. Call it after populating, and before making the simulator. */
vh_status jitter_starts(vh_world *world, double distance);

/* A distance that varies a battle without changing its set-up: a tenth of the longest range of a
 * ship's weapon, or a twentieth of the span of the ships if that is less, to two digits. */
vh_status jitter_default(vh_world *world, double *distance);

#endif
