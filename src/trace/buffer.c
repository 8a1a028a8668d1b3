/* Grows, frees and hashes the trace's buffers. */
#include "trace/buffer.h"

#include <stdlib.h>

/* Bytes added at each growth, so that a short line needs only one allocation. */
enum { SPARE_BYTES = 256 };

void *vht_reallocate(trace_memory *memory, void *block, size_t old_size, size_t new_size)
{
    void *moved = NULL;
    if (memory->allocate)
        moved = memory->allocate(memory->context, block, old_size, new_size);
    else if (new_size)
        moved = realloc(block, new_size);
    else
        free(block);
    if (new_size && !moved)
        memory->failed = true;
    return moved;
}

bool vht_grow(trace_buffer *buffer, size_t more)
{
    if (more > SIZE_MAX / 4 || buffer->length > SIZE_MAX / 4)
        buffer->memory->failed = true;
    if (buffer->memory->failed)
        return false;
    size_t capacity = buffer->length + buffer->length / 2 + more + SPARE_BYTES;
    void *data = vht_reallocate(buffer->memory, buffer->data, buffer->capacity, capacity);
    if (!data)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void vht_release(trace_buffer *buffer)
{
    if (buffer->data)
        vht_reallocate(buffer->memory, buffer->data, buffer->capacity, 0);
    *buffer = (trace_buffer){.memory = buffer->memory};
}

uint64_t vht_digest(const trace_buffer *buffer, size_t start)
{
    const unsigned char *bytes = buffer->data;
    uint64_t digest = 0xcbf29ce484222325U; /* FNV-1a */
    for (size_t i = start; i < buffer->length; i++)
        digest = (digest ^ bytes[i]) * 0x100000001b3U;
    return digest;
}
