/* Saves, loads, hashes, copies and frees a whole world, by its schema. */
#ifndef VH_SNAPSHOT_SNAPSHOT_H
#define VH_SNAPSHOT_SNAPSHOT_H

#include "core/world/world.h"
#include "shared/schema_read.h"

void vh_world_release(vh_world *world);
uint64_t vh_world_digest(const vh_world *world);

/* Returns the length of the chunk's payload; with a null `payload` it only measures. */
uint64_t vh_write_world(const vh_world *world, char *payload);

/* Each leaves the world as it was if it fails. A copy fails only if memory runs out. */
bool vh_read_world(vh_world *world, const char *payload, uint64_t length, vh_load_fault *fault);
bool vh_copy_world(vh_world *to, const vh_world *from);

#endif
