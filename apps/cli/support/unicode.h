/* Reads UTF-8 and measures its characters, alike on every system and in every locale. */
#ifndef VOIDHELM_CLI_SUPPORT_UNICODE_H
#define VOIDHELM_CLI_SUPPORT_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct character {
    bool is_valid; /* if not, it is one byte that is not UTF-8, and `code` is that byte */
    uint32_t code;
    int length; /* in bytes */
    int width;  /* in columns of a terminal; -1 if it is invalid or cannot be printed */
} character;

/* The first character of a text that is not empty. */
character read_character(const char *text);

#endif
