/* Prepares a file's bytes for libyaml, which checks the characters themselves. libyaml could read
 * UTF-16 too, but the repairs below and the syntax hints need the text as UTF-8. */
#include "scenario/yaml/encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MALFORMED = 0x110000, PAIR_LENGTH = 12 /* of two `\uXXXX` escapes */ };

/* libyaml compares each %TAG directive with all before it, and gives no event until the last. */
enum { MOST_DIRECTIVES = 64 };

static uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    if (high >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10)
        return MALFORMED;
    return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

static char *put_utf8(char *out, uint32_t c)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    *out++ = (char)(leads[more] | c >> 6 * more);
    while (more--)
        *out++ = (char)(0x80 | (c >> 6 * more & 0x3F));
    return out;
}

/* A document starts with a byte-order mark or an ASCII character, and either shows the order. */
static bool is_utf16(const unsigned char *b, size_t length, bool big_endian)
{
    if (length < 2)
        return false;
    unsigned high = b[!big_endian], low = b[big_endian];
    return (high == 0xFE && low == 0xFF) || (!high && low);
}

/* A lone surrogate or an odd last byte becomes bad UTF-8, which libyaml reports with its place. */
static char *from_utf16(const unsigned char *b, size_t length, bool big_endian, char *out)
{
    uint32_t previous = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        uint32_t unit = (uint32_t)b[i + !big_endian] << 8 | b[i + big_endian];
        uint32_t joined = join_surrogates(previous, unit);
        /* The first half of a pair has just been written, as three bytes. */
        out = joined == MALFORMED ? put_utf8(out, unit) : put_utf8(out - 3, joined);
        previous = unit;
    }
    if (length % 2)
        *out++ = '\xFF';
    return out;
}

/* Makes every line end "\n", and drops a byte-order mark at the start of any line, where joining
 * files leaves one. */
static void normalise_lines(vhr_text *text)
{
    char *out = text->bytes;
    for (const char *at = text->bytes; at < text->bytes + text->length; at++) {
        if ((out == text->bytes || out[-1] == '\n') && !strncmp(at, "\xEF\xBB\xBF", 3))
            at += 2;
        else if (*at != '\r')
            *out++ = *at;
        else if (at[1] != '\n')
            *out++ = '\n';
    }
    *out = 0;
    text->length = (size_t)(out - text->bytes);
}

/* The value of a `\uXXXX`. */
static uint32_t escaped_unit(const char *at)
{
    char digits[5] = "";
    if (at[0] != '\\' || at[1] != 'u')
        return MALFORMED;
    memcpy(digits, at + 2, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return MALFORMED;
    return (uint32_t)strtoul(digits, NULL, 16);
}

static void rewrite_surrogate_pairs(char *line, const char *end)
{
    bool quoted = false;
    for (char *at = line; end - at >= PAIR_LENGTH; at++) {
        quoted ^= *at == '"';
        if (!quoted || *at != '\\')
            continue;
        uint32_t c = join_surrogates(escaped_unit(at), escaped_unit(at + PAIR_LENGTH / 2));
        if (c != MALFORMED) {
            char escape[PAIR_LENGTH + 1];
            (void)snprintf(escape, sizeof escape, "\\U%08X\\0", (unsigned)c);
            memcpy(at, escape, PAIR_LENGTH);
        }
        at++;
    }
}

/* YAML allows tabs on a line that is blank or only a comment; libyaml does not. */
static void blank_out_tabs(char *line)
{
    size_t indent = strspn(line, " \t");
    if (line[indent] == '\n' || line[indent] == '#' || !line[indent])
        memset(line, ' ', indent);
}

static bool prepare_lines(vhr_fault *fault, const char *file, const vhr_text *text)
{
    char *last = text->bytes + text->length;
    uint32_t number = 1, directives = 0;
    for (char *line = text->bytes; line < last; number++) {
        if (*line == '%' && ++directives > MOST_DIRECTIVES)
            return VHR_TOO_MUCH(fault, (vhr_place){file, number, 1}, "more than %d `%%` directives",
                                MOST_DIRECTIVES);
        char *end = memchr(line, '\n', (size_t)(last - line));
        end = end ? end : last;
        blank_out_tabs(line);
        rewrite_surrogate_pairs(line, end);
        line = end + 1;
    }
    return true;
}

bool vhr_decode(vhr_fault *fault, const char *file, const void *bytes, size_t length,
                vhr_text *text)
{
    bool big_endian = is_utf16(bytes, length, true);
    bool is_wide = big_endian || is_utf16(bytes, length, false);
    /* Two bytes of UTF-16 can take three in UTF-8. */
    *text = (vhr_text){malloc(length + (is_wide ? length / 2 : 0) + 1), length};
    if (!text->bytes)
        return VHR_NO_MEMORY(fault);
    if (is_wide)
        text->length = (size_t)(from_utf16(bytes, length, big_endian, text->bytes) - text->bytes);
    else
        memcpy(text->bytes, bytes, length);
    text->bytes[text->length] = 0;
    normalise_lines(text);
    return prepare_lines(fault, file, text);
}
