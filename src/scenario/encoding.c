#include "encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, MALFORMED = 0x110000, PAIR_LENGTH = 12 };

/* libyaml compares each %TAG directive with all before it, and gives no event until the last. */
enum { MOST_DIRECTIVES = 64 };

typedef struct decoder {
    const unsigned char *at, *end;
    size_t unit; /* bytes: 1, 2 or 4 */
    bool big_endian;
} decoder;

/* A document starts with a byte-order mark or an ASCII character, and either shows the encoding. */
static decoder detect_encoding(const unsigned char *b, size_t length)
{
    decoder d = {b, b + length, 1, false};
    if (length >= 4 && !b[0] && !b[1] && (b[2] == 0xFE || (!b[2] && b[3]))) {
        d.unit = 4;
        d.big_endian = true;
    } else if (length >= 4 && b[0] && (!b[1] || b[1] == 0xFE) && !b[2] && !b[3]) {
        d.unit = 4;
    } else if (length >= 2 && ((b[0] == 0xFE && b[1] == 0xFF) || (!b[0] && b[1]))) {
        d.unit = 2;
        d.big_endian = true;
    } else if (length >= 2 && ((b[0] == 0xFF && b[1] == 0xFE) || (b[0] && !b[1]))) {
        d.unit = 2;
    }
    return d;
}

static uint32_t next_unit(decoder *d)
{
    if ((size_t)(d->end - d->at) < d->unit)
        return MALFORMED;
    uint32_t value = 0;
    for (size_t i = 0; i < d->unit; i++)
        value = value << 8 | d->at[d->big_endian ? i : d->unit - 1 - i];
    d->at += d->unit;
    return value;
}

static uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    if (high >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10)
        return MALFORMED;
    return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

static uint32_t next_utf8(decoder *d)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = *d->at++;
    if (lead < 0x80)
        return lead;
    int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (!more || lead > 0xF4 || d->end - d->at < more)
        return MALFORMED;
    uint32_t value = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        if ((*d->at & 0xC0) != 0x80)
            return MALFORMED;
        value = value << 6 | (*d->at++ & 0x3FU);
    }
    return value < least[more] ? MALFORMED : value;
}

static uint32_t next_character(decoder *d)
{
    uint32_t value = d->unit == 1 ? next_utf8(d) : next_unit(d);
    if (value < 0xD800 || value > 0xDFFF)
        return value;
    return d->unit == 2 ? join_surrogates(value, next_unit(d)) : MALFORMED;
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

static bool is_allowed(uint32_t c)
{
    if (c < 0x7F)
        return c >= ' ' || c == '\n' || c == '\r' || c == '\t';
    return c >= 0xA0 && c < MALFORMED && c != 0xFFFE && c != 0xFFFF;
}

static bool refuse_character(vhr_fault *fault, vhr_place place, const decoder *d, uint32_t c)
{
    if (c >= MALFORMED)
        return VHR_MISTAKE(fault, place, "this is not valid UTF-%d text; save the file as UTF-8",
                           (int)d->unit * 8);
    if (!c)
        return VHR_MISTAKE(fault, place, "a NUL byte: this is not a text file, or it is damaged");
    return VHR_MISTAKE(fault, place, "the control character U+%04X is not allowed", (unsigned)c);
}

static bool transcode(vhr_fault *fault, const char *file, decoder *d, vhr_text *text)
{
    vhr_place place = {file, 1, 1};
    char *out = text->bytes;
    uint32_t previous = 0;
    while (d->at < d->end) {
        uint32_t c = next_character(d);
        if (!is_allowed(c))
            return refuse_character(fault, place, d, c);
        bool skipped =
            (c == '\n' && previous == '\r') || (c == BYTE_ORDER_MARK && place.column == 1);
        previous = c;
        if (skipped)
            continue;
        if (c == '\n' || c == '\r') {
            *out++ = '\n';
            place = (vhr_place){file, place.line + 1, 1};
        } else {
            out = put_utf8(out, c);
            place.column++;
        }
    }
    *out = 0;
    text->length = (size_t)(out - text->bytes);
    return true;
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
static void soften_idle_tabs(char *line)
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
        soften_idle_tabs(line);
        rewrite_surrogate_pairs(line, end);
        line = end + 1;
    }
    return true;
}

bool vhr_decode(vhr_fault *fault, const char *file, const void *bytes, size_t length,
                vhr_text *text)
{
    decoder d = detect_encoding(bytes, length);
    /* Two bytes of UTF-16 can take three in UTF-8. */
    *text = (vhr_text){malloc(length + (d.unit == 2 ? length / 2 : 0) + 1), 0};
    if (!text->bytes)
        return VHR_NO_MEMORY(fault);
    if (!transcode(fault, file, &d, text))
        return false;
    return prepare_lines(fault, file, text);
}
