/* Text for the terminal: error messages, escaped names, and spelling suggestions. */
#ifndef VOIDHELM_CLI_SUPPORT_TEXT_H
#define VOIDHELM_CLI_SUPPORT_TEXT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Call once, first. Characters become UTF-8; numbers stay as in the C locale. */
void text_start(void);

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
