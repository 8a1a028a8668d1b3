/* A growable byte buffer, and variable-length integers. */
#ifndef VOIDHELM_CLI_SUPPORT_BYTES_H
#define VOIDHELM_CLI_SUPPORT_BYTES_H

#include "support/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed one is empty. `failed` stays set once memory has run out, so it can be checked late. */
typedef struct bytes {
    unsigned char *data;
    size_t length, capacity;
    bool failed;
} bytes;

/* The end of the buffer, with room for `more` (above 0); null if there is no memory. */
unsigned char *bytes_room(bytes *buffer, size_t more);
void bytes_add(bytes *buffer, const void *data, size_t length);

/* Adds formatted text. A terminator follows it, which `length` does not count. */
void bytes_print(bytes *buffer, const char *format, ...) PRINTF_LIKE(2);

void bytes_release(bytes *buffer);

/* The sign is the lowest bit and the magnitude follows, seven bits a byte, low bits first. */
void bytes_add_number(bytes *buffer, int64_t number);

/* Reads what bytes_add_number() wrote, and moves past it. */
int64_t bytes_take_number(const unsigned char **at);

#endif
