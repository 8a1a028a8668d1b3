/* Text for the terminal: error messages, escaped names, and spelling suggestions. */
#ifndef VOIDHELM_CLI_SUPPORT_TEXT_H
#define VOIDHELM_CLI_SUPPORT_TEXT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT /* there, plain `printf` means Microsoft's older formats */
#define PRINTF_FORMATS __MINGW_PRINTF_FORMAT
#else
#define PRINTF_FORMATS printf
#endif
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_FORMATS, format_at, (format_at) + 1)))

/* A copy of the first `length` bytes, with a terminator. The caller frees it. */
char *copy_text(const char *text, size_t length);

/* Prints text from a user with its control characters as escapes, so that it cannot command the
 * terminal or forge a line. Returns the columns that it takes. A null stream only measures. */
size_t print_safely(FILE *stream, const char *text);

/* Prints "voidhelm: ", the message made safe, and a line end on standard error. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* "1 ship" or "2 ships". */
void print_count(uint64_t count, const char *one, const char *many);

/* Set `typed`, and offer each right word to suggest(). `best` stays null if none is near. */
typedef struct suggestion {
    const char *typed;
    const char *best;
    size_t edits;
} suggestion;

/* Dashes at the start of `word` do not count. */
void suggest(suggestion *nearest, const char *word);

#endif
