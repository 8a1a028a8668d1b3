/* The calls that save, load and copy a world. */
#include "core/api/checks.h"
#include "core/snapshot/snapshot.h"

static const char WORLD_TAG[] = "VHWD";

/* Goes up only when an older library could misread the chunk. New fields need no new number. */
enum { WORLD_FORMAT = 1 };

vh_status vh_world_save(vh_world *world, void *buffer, uint64_t capacity, uint64_t *length)
{
    vh_check check = vh_checking(world, "save");
    if (!vh_check_pointer(&check, length))
        return check.status;
    uint64_t payload = vh_write_world(world, NULL);
    *length = vh_chunk_size(payload);
    if (!buffer)
        return VH_OK;
    if (*length > capacity)
        return vh_refuse(world, VH_ERROR_CAPACITY,
                         "save: it takes %.0f bytes, but there is room for only %.0f",
                         (double)*length, (double)capacity);
    vh_write_world(world, (char *)buffer + VH_CHUNK_HEAD);
    vh_chunk_seal(buffer, WORLD_TAG, WORLD_FORMAT, payload);
    return VH_OK;
}

vh_status vh_world_load(vh_world *world, const void *snapshot, uint64_t length)
{
    vh_check check = vh_checking(world, "snapshot");
    vh_chunk chunk;
    if (!vh_check_pointer(&check, length ? snapshot : world))
        return check.status;
    if (vh_chunk_find(snapshot, length, WORLD_TAG, &chunk, sizeof chunk) != VH_OK)
        return vh_refuse(world, VH_ERROR_FORMAT, "snapshot: %s", chunk.cause);
    if (chunk.version < 1 || chunk.version > WORLD_FORMAT)
        return vh_refuse(
            world, VH_ERROR_FORMAT,
            "snapshot: it has format %u, and needs a newer library: this one reads up to %d",
            (unsigned)chunk.version, WORLD_FORMAT);
    vh_load_fault fault = {NULL, NULL};
    if (vh_read_world(world, (const char *)snapshot + chunk.offset, chunk.length, &fault))
        return VH_OK;
    return fault.cause
               ? vh_refuse(world, VH_ERROR_FORMAT, "snapshot: %s (%s)", fault.cause, fault.place)
               : vh_refuse_memory(world);
}

vh_status vh_world_copy(vh_world *to, const vh_world *from)
{
    vh_check check = vh_checking(to, "copy");
    if (!vh_check_pointer(&check, from))
        return check.status;
    return to == from || vh_copy_world(to, from) ? VH_OK : vh_refuse_memory(to);
}
