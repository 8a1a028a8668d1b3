/* Prints messages and users' text safely, and suggests corrections to misspelt words. */
#include "support/text.h"

#include "support/unicode.h"

#include "voidhelm/scenario.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

char *copy_text(const char *text, size_t length)
{
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

/* The marks that reverse the text after them. */
static bool rearranges_text(uint32_t code)
{
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

size_t print_safely(FILE *stream, const char *text)
{
    size_t columns = 0;
    while (*text) {
        character next = read_character(text);
        int width = rearranges_text(next.code) ? -1 : next.width;
        char shown[16];
        if (width >= 0)
            snprintf(shown, sizeof shown, "%.*s", next.length, text);
        else if (next.is_valid && next.code >= 0x80)
            width = snprintf(shown, sizeof shown, "\\u%04x", next.code);
        else
            width = snprintf(shown, sizeof shown, "\\x%02x", next.code);
        if (stream)
            fputs(shown, stream);
        columns += (size_t)width;
        text += next.length;
    }
    return columns;
}

void complain(const char *format, ...)
{
    char message[8192];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fputs("voidhelm: ", stderr);
    print_safely(stderr, message);
    fputc('\n', stderr);
    fflush(stderr);
}

void print_count(uint64_t count, const char *one, const char *many)
{
    printf("%" PRIu64 " %s", count, count == 1 ? one : many);
}

/* With more mistakes than one in this many letters, it is another word and not a misspelling. */
enum { LETTERS_PER_TYPO = 3 };

void suggest(suggestion *nearest, const char *word)
{
    const char *bare = word + strspn(word, "-");
    size_t typed = strlen(nearest->typed), length = strlen(bare);
    if (typed == 0)
        return;
    size_t edits = vh_scenario_edit_distance(nearest->typed, bare);
    bool near = edits <= (length + LETTERS_PER_TYPO - 1) / LETTERS_PER_TYPO ||
                strncasecmp(nearest->typed, bare, typed) == 0;
    if (near && (!nearest->best || edits < nearest->edits)) {
        nearest->best = word;
        nearest->edits = edits;
    }
}
