/* Checks the settings, factions, weapons, parts and classes of a loaded world. */
#ifndef VH_SNAPSHOT_AUDIT_CATALOGUE_H
#define VH_SNAPSHOT_AUDIT_CATALOGUE_H

#include "core/world/world.h"

/* Returns what is wrong, or null. */
const char *vh_audit_catalogue(vh_world *world);

/* Checks one layer of settings, and puts it in this version's order. */
bool vh_audit_layer(vh_world *world, vh_slice layer);

static inline bool vh_is_text(const vh_world *world, vh_slice name)
{
    return name.count == 0 || ((const char *)vh_pool_at(&world->pool, name))[name.count - 1] == 0;
}

#endif
