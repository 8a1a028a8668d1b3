/* The checks on a loaded snapshot's commanders. */
#ifndef VH_SNAPSHOT_AUDIT_COMMANDERS_H
#define VH_SNAPSHOT_AUDIT_COMMANDERS_H

#include "core/world/world.h"

bool vh_are_commanders_sound(const vh_world *world);

#endif
