/* Prints messages and users' text safely, and suggests corrections to misspelt words. */
#include "support/text.h"

#include "voidhelm/scenario.h"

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
