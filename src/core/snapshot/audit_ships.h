/* Checks one ship or object of a loaded world, and adds it to the world's counts. */
#ifndef VH_SNAPSHOT_AUDIT_SHIPS_H
#define VH_SNAPSHOT_AUDIT_SHIPS_H

#include "core/world/world.h"

/* Returns what is wrong, or null. */
const char *vh_audit_entity(vh_world *world, uint32_t slot);

bool vh_is_order_sound(const vh_queued_order *queued);

#endif
