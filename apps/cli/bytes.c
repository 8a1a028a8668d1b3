#include "bytes.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 10, MORE_FOLLOWS = 0x80 };

unsigned char *bytes_room(bytes *run, size_t more)
{
    if (run->failed)
        return NULL;
    if (run->capacity - run->length < more) {
        size_t capacity = run->length + run->length / 2 + more + 256;
        unsigned char *data = realloc(run->data, capacity);
        run->failed = !data;
        if (!data)
            return NULL;
        run->data = data;
        run->capacity = capacity;
    }
    return run->data + run->length;
}

void bytes_add(bytes *run, const void *data, size_t length)
{
    unsigned char *end = length ? bytes_room(run, length) : NULL;
    if (end) {
        memcpy(end, data, length);
        run->length += length;
    }
}

void bytes_release(bytes *run)
{
    free(run->data);
    *run = (bytes){0};
}

void bytes_add_number(bytes *run, int64_t number)
{
    unsigned char *end = bytes_room(run, LONGEST_NUMBER);
    if (!end)
        return;
    uint64_t rest = number < 0 ? (uint64_t)-number << 1 | 1 : (uint64_t)number << 1;
    for (; rest >= MORE_FOLLOWS; rest >>= 7)
        *end++ = (unsigned char)(rest | MORE_FOLLOWS);
    *end++ = (unsigned char)rest;
    run->length = (size_t)(end - run->data);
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
