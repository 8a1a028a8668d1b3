/* Prints messages and users' text safely, and suggests corrections to misspelt words. */
#include "support/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <locale.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

void text_start(void)
{
    /* Scenarios are UTF-8 whatever the user's locale is, and systems name that differently. */
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8", ""};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (setlocale(LC_CTYPE, names[i]))
            return;
}

/* Line and paragraph separators, and the marks that reverse the text after them. */
static bool rearranges_text(wchar_t character)
{
    return (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

size_t print_safely(FILE *stream, const char *text)
{
    size_t columns = 0;
    for (const char *end = text + strlen(text); text < end;) {
        wchar_t character = 0;
        mbstate_t state = {0};
        size_t length = mbrtowc(&character, text, (size_t)(end - text), &state);
        bool valid = length <= (size_t)(end - text);
        int width = valid && !rearranges_text(character) ? wcwidth(character) : -1;
        char shown[16];
        if (width >= 0)
            snprintf(shown, sizeof shown, "%.*s", (int)length, text);
        else if (valid && character >= 0x80)
            width = snprintf(shown, sizeof shown, "\\u%04x", (unsigned)character);
        else
            width = snprintf(shown, sizeof shown, "\\x%02x", (unsigned char)*text);
        if (stream)
            fputs(shown, stream);
        columns += (size_t)width;
        text += valid ? length : 1;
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
}

void print_count(uint64_t count, const char *one, const char *many)
{
    printf("%" PRIu64 " %s", count, count == 1 ? one : many);
}

enum { LONGEST_WORD = 31 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static size_t edits_between(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t change = tolower((unsigned char)a[i - 1]) != b[j - 1];
            cost[i][j] =
                least(cost[i - 1][j - 1] + change, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

void suggest(suggestion *nearest, const char *word)
{
    const char *bare = word + strspn(word, "-");
    size_t typed = strlen(nearest->typed), length = strlen(bare);
    if (typed == 0 || typed > LONGEST_WORD || length > LONGEST_WORD)
        return;
    size_t edits = edits_between(nearest->typed, typed, bare, length);
    bool near = edits <= (length + 2) / 3 || strncasecmp(nearest->typed, bare, typed) == 0;
    if (near && (!nearest->best || edits < nearest->edits)) {
        nearest->best = word;
        nearest->edits = edits;
    }
}
