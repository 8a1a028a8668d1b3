/* Grows byte buffers, and encodes variable-length integers. */
#include "support/bytes.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 10, MORE_FOLLOWS = 0x80 };

unsigned char *bytes_room(bytes *buffer, size_t more)
{
    if (buffer->failed)
        return NULL;
    if (buffer->capacity - buffer->length < more) {
        size_t capacity = buffer->length + buffer->length / 2 + more + 256;
        unsigned char *data = realloc(buffer->data, capacity);
        buffer->failed = !data;
        if (!data)
            return NULL;
        buffer->data = data;
        buffer->capacity = capacity;
    }
    return buffer->data + buffer->length;
}

void bytes_add(bytes *buffer, const void *data, size_t length)
{
    unsigned char *end = length ? bytes_room(buffer, length) : NULL;
    if (end) {
        memcpy(end, data, length);
        buffer->length += length;
    }
}

void bytes_print(bytes *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *end = (char *)bytes_room(buffer, length + 1);
    if (!end)
        return;
    va_start(values, format);
    vsnprintf(end, length + 1, format, values);
    va_end(values);
    buffer->length += length;
}

void bytes_release(bytes *buffer)
{
    free(buffer->data);
    *buffer = (bytes){0};
}

void bytes_add_number(bytes *buffer, int64_t number)
{
    unsigned char *end = bytes_room(buffer, LONGEST_NUMBER);
    if (!end)
        return;
    uint64_t rest = number < 0 ? (uint64_t)-number << 1 | 1 : (uint64_t)number << 1;
    for (; rest >= MORE_FOLLOWS; rest >>= 7)
        *end++ = (unsigned char)(rest | MORE_FOLLOWS);
    *end++ = (unsigned char)rest;
    buffer->length = (size_t)(end - buffer->data);
}

int64_t bytes_take_number(const unsigned char **at)
{
    uint64_t coded = 0;
    unsigned char byte = MORE_FOLLOWS;
    for (unsigned shift = 0; byte & MORE_FOLLOWS; shift += 7) {
        byte = *(*at)++;
        coded |= (uint64_t)(byte & (MORE_FOLLOWS - 1)) << shift;
    }
    return coded & 1 ? -(int64_t)(coded >> 1) : (int64_t)(coded >> 1);
}
