/* Checks that the members of a loaded world agree with each other. Whatever passes cannot make a
 * later call read out of bounds or loop for ever. */
#ifndef VH_SNAPSHOT_AUDIT_H
#define VH_SNAPSHOT_AUDIT_H

#include "core/world/world.h"
#include "shared/schema_read.h"

/* It also works out the members that are not stored. */
bool vh_audit_world(vh_world *world, vh_load_fault *fault);

#endif
