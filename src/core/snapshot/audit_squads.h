/* Checking the squads and groups of a loaded world. */
#ifndef VH_SNAPSHOT_AUDIT_SQUADS_H
#define VH_SNAPSHOT_AUDIT_SQUADS_H

#include "core/world/world.h"

/* The ids and the entities must be sound already. */
bool vh_audit_squads(const vh_world *world);

#endif
