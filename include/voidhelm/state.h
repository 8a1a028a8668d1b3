/* Saving, loading and copying a world.
 *
 * A snapshot is a sequence of tagged, checksummed chunks, alike on every platform. The world is one
 * chunk and the simulator another, and a host may append its own. Every later version of the
 * library loads it; the battle then goes on with the same bits if vh_behaviour_version() is the
 * same. */
#ifndef VOIDHELM_STATE_H
#define VOIDHELM_STATE_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Writes the world as one chunk: every definition, ship, order, id, random stream and unread event.
 * `length` gets its size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null
 * `buffer` gets only the size. It changes nothing. */
VH_API vh_status vh_world_save(vh_world *world, void *buffer, uint64_t capacity, uint64_t *length);

/* Makes the world what the snapshot holds, all but its allocator, logger and parallel_for. A
 * snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and
 * the world stays as it was. vh_world_revision() goes back too, so read your tables again. */
VH_API vh_status vh_world_load(vh_world *world, const void *snapshot, uint64_t length);

/* Makes `to` equal to `from`, again all but its hooks: for rollback, and much quicker than saving.
 * It allocates only if `from` has ever held more than `to`: the first time, and after ships were
 * added. */
VH_API vh_status vh_world_copy(vh_world *to, const vh_world *from);

/* A chunk is a header of VH_CHUNK_HEAD bytes, a payload, up to 7 bytes of padding and a checksum. A
 * tag is four characters; those that begin with "VH" are the library's. */
enum { VH_CHUNK_HEAD = 24 };

/* The whole size of a chunk with that much payload. */
VH_API uint64_t vh_chunk_size(uint64_t payload_length);

/* Writes a whole chunk, of vh_chunk_size(payload_length) bytes. */
VH_API void vh_chunk_write(void *chunk, const char *tag, uint32_t version, const void *payload,
                           uint64_t payload_length);

/* Finishes a chunk whose payload already lies VH_CHUNK_HEAD bytes into `chunk`. */
VH_API void vh_chunk_seal(void *chunk, const char *tag, uint32_t version, uint64_t payload_length);

typedef struct vh_chunk {
    uint64_t offset; /* of its payload in the snapshot */
    uint64_t length; /* of its payload */
    uint32_t version;
    uint32_t reserved;
    char cause[96]; /* of a refusal */
} vh_chunk;

/* Checks every chunk of the snapshot, and finds the first with the tag. VH_ERROR_FORMAT if any is
 * damaged or cut short, or if there is none with the tag. */
VH_API vh_status vh_chunk_find(const void *snapshot, uint64_t length, const char *tag,
                               vh_chunk *chunk, uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
