/* A growing block of memory from the world's allocator. */
#ifndef VH_TRACE_BUFFER_H
#define VH_TRACE_BUFFER_H

#include "voidhelm/world.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* `failed` stays set, so that a whole line can be composed and checked once. */
typedef struct trace_memory {
    vh_allocate_fn allocate;
    void *context;
    bool failed;
} trace_memory;

typedef struct trace_buffer {
    trace_memory *memory;
    void *data;
    size_t length, capacity; /* in bytes */
} trace_buffer;

/* As vh_allocate_fn, with the C library's allocator if the world has none. */
void *vht_reallocate(trace_memory *memory, void *block, size_t old_size, size_t new_size);

bool vht_grow(trace_buffer *buffer, size_t more);
void vht_release(trace_buffer *buffer);

/* The end of the buffer, with room for `more` bytes (above 0); null if there is no memory. */
static inline void *vht_room(trace_buffer *buffer, size_t more)
{
    if (buffer->capacity - buffer->length < more && !vht_grow(buffer, more))
        return NULL;
    return (char *)buffer->data + buffer->length;
}

static inline void vht_append(trace_buffer *buffer, const void *bytes, size_t length)
{
    void *end = length ? vht_room(buffer, length) : NULL;
    if (end) {
        memcpy(end, bytes, length);
        buffer->length += length;
    }
}

static inline void vht_text(trace_buffer *buffer, const char *text)
{
    vht_append(buffer, text, strlen(text));
}

/* A digest of the bytes from `start` to the end. */
uint64_t vht_digest(const trace_buffer *buffer, size_t start);

#endif
