/* The container of snapshots: a series of chunks, each a head, a padded payload and a checksum. The
 * simulator and hosts write their own chunks through these calls too. */
#include "core/api/checks.h"
#include "shared/digest.h"

#include <stdio.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "snapshots and hashes take the processor to be little-endian"
#endif

typedef struct chunk_head {
    char mark[4], tag[4];
    uint32_t version, reserved;
    uint64_t length;
} chunk_head;
_Static_assert(sizeof(chunk_head) == VH_CHUNK_HEAD, "the head's size is part of the format");

static const char CHUNK_MARK[4] = {'\x89', 'V', 'H', '\n'};

uint64_t vh_chunk_size(uint64_t payload_length)
{
    return VH_CHUNK_HEAD + (payload_length + 7) / 8 * 8 + sizeof(uint64_t);
}

static uint64_t checksum_of(const char *chunk, uint64_t size)
{
    vh_lanes lanes = vh_open_lanes();
    vh_feed(&lanes, chunk, (size_t)(size - sizeof(uint64_t)));
    return vh_close_lanes(&lanes);
}

static void copy_tag(char copy[4], const char *tag)
{
    for (int i = 0; i < 4; i++)
        copy[i] = (char)(*tag ? *tag++ : ' ');
}

void vh_chunk_seal(void *chunk, const char *tag, uint32_t version, uint64_t payload_length)
{
    if (!chunk || !tag)
        return;
    char *bytes = chunk;
    chunk_head head = {.version = version, .length = payload_length};
    uint64_t size = vh_chunk_size(payload_length), end = VH_CHUNK_HEAD + payload_length;
    memcpy(head.mark, CHUNK_MARK, sizeof head.mark);
    copy_tag(head.tag, tag);
    memcpy(bytes, &head, sizeof head);
    memset(bytes + end, 0, (size_t)(size - end));
    uint64_t checksum = checksum_of(bytes, size);
    memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);
}

void vh_chunk_write(void *chunk, const char *tag, uint32_t version, const void *payload,
                    uint64_t payload_length)
{
    if (!chunk || !tag || (!payload && payload_length > 0))
        return;
    if (payload)
        memmove((char *)chunk + VH_CHUNK_HEAD, payload, (size_t)payload_length);
    vh_chunk_seal(chunk, tag, version, payload_length);
}

/* Null if the chunk at `offset` is sound. */
static const char *fault_of_chunk(const char *snapshot, uint64_t length, uint64_t offset,
                                  chunk_head *head)
{
    uint64_t left = length - offset, checksum;
    if (left >= sizeof CHUNK_MARK && memcmp(snapshot + offset, CHUNK_MARK, sizeof CHUNK_MARK) != 0)
        return offset ? "it is damaged: a chunk has lost its mark"
                      : "it is not a Voidhelm snapshot";
    if (left < vh_chunk_size(0))
        return "it is cut short";
    memcpy(head, snapshot + offset, sizeof *head);
    if (head->length > left || vh_chunk_size(head->length) > left)
        return "it is cut short";
    uint64_t size = vh_chunk_size(head->length);
    memcpy(&checksum, snapshot + offset + size - sizeof checksum, sizeof checksum);
    return checksum == checksum_of(snapshot + offset, size)
               ? NULL
               : "it is damaged: a checksum does not match";
}

vh_status vh_chunk_find(const void *snapshot, uint64_t length, const char *tag, vh_chunk *chunk,
                        uint32_t size)
{
    if ((!snapshot && length > 0) || !tag || !chunk)
        return VH_ERROR_ARGUMENT;
    vh_chunk found = {.offset = 0};
    const char *fault = length ? NULL : "it is empty";
    chunk_head head = {.length = 0};
    char wanted[5] = "";
    copy_tag(wanted, tag);
    for (uint64_t offset = 0; !fault && offset < length; offset += vh_chunk_size(head.length)) {
        fault = fault_of_chunk(snapshot, length, offset, &head);
        if (!fault && !found.offset && memcmp(head.tag, wanted, sizeof head.tag) == 0)
            found = (vh_chunk){
                .offset = offset + VH_CHUNK_HEAD, .length = head.length, .version = head.version};
    }
    if (fault)
        snprintf(found.cause, sizeof found.cause, "%s", fault);
    else if (!found.offset)
        snprintf(found.cause, sizeof found.cause, "it has no chunk '%s', and may be cut short",
                 wanted);
    vh_copy_out(chunk, size, &found, sizeof found);
    return *found.cause ? VH_ERROR_FORMAT : VH_OK;
}
