/* The payload of a world's chunk. First comes a directory: for each form its name, and the name and
 * size of each of its fields. Then comes the world, field by field in that order; a run or an array
 * is a count and its elements. Nothing in it depends on the platform or on where things lay in
 * memory. */
#ifndef VH_THINK_SNAPSHOT_H
#define VH_THINK_SNAPSHOT_H

#include "core/world/forms.h"

/* save.c. Returns the length; with a null `payload` it only measures. */
uint64_t vh_write_world(const vh_world *world, char *payload);

typedef struct vh_reading {
    const char *at;
    uint64_t left;
    const char *fault, *place; /* once it has failed */
    bool lacks_memory;
} vh_reading;

/* load.c: fills an empty world, and checks each field by itself. */
bool vh_read_world(vh_world *world, vh_reading *reading);

/* audit.c: checks that the fields agree, and works out what was not saved. */
bool vh_audit_world(vh_world *world, vh_reading *reading);

/* audit_catalogue.c, audit_ships.c: each returns what is wrong, or null. */
const char *vh_audit_catalogue(vh_world *world);
const char *vh_audit_entity(vh_world *world, uint32_t slot);
bool vh_audit_layer(vh_world *world, vh_slice layer);

static inline bool vh_is_text(const vh_world *world, vh_slice name)
{
    return name.count == 0 || ((const char *)vh_pool_at(&world->pool, name))[name.count - 1] == 0;
}

static inline bool vh_reject(vh_reading *reading, const char *fault, const char *place)
{
    reading->fault = fault;
    reading->place = place;
    return false;
}

#endif
