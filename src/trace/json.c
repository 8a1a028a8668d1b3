/* Writes JSON numbers and strings, the same in every locale. */
#include "trace/json.h"

#include <math.h>

/* Writes the digits backwards from `end`, and returns where they start. */
static char *digits_before(char *end, uint64_t value, int at_least)
{
    for (; value || at_least > 0; value /= 10, at_least--)
        *--end = (char)('0' + value % 10);
    return end;
}

void vht_integer(trace_buffer *out, const char *before, uint64_t value)
{
    char text[24];
    char *end = text + sizeof text, *start = digits_before(end, value, 1);
    vht_text(out, before);
    vht_append(out, start, (size_t)(end - start));
}

void vht_boolean(trace_buffer *out, const char *before, bool value)
{
    vht_text(out, before);
    vht_text(out, value ? "true" : "false");
}

/* A number of more than 18 digits may not fit a uint64_t, so it is written with an exponent. */
static void huge_number(trace_buffer *out, double value)
{
    double size = fabs(value);
    uint64_t exponent = 0;
    for (; size >= 1e18 && exponent < 300; exponent++)
        size /= 10;
    vht_integer(out, value < 0 ? "-" : "", size < 1e18 ? (uint64_t)size : 0);
    vht_integer(out, "e", exponent);
}

void vht_number(trace_buffer *out, const char *before, double value, int decimals)
{
    static const double powers[TRACE_MAX_DECIMALS + 1] = {1,   1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                                          1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
    vht_text(out, before);
    if (!(fabs(value) < 1e18)) {
        huge_number(out, value);
        return;
    }
    /* Scaling the fraction alone keeps large values exact. */
    uint64_t whole = (uint64_t)fabs(value);
    uint64_t fraction = (uint64_t)floor((fabs(value) - (double)whole) * powers[decimals] + 0.5);
    if (fraction == (uint64_t)powers[decimals]) {
        whole++;
        fraction = 0;
    }
    char text[40];
    char *end = text + sizeof text, *start = end;
    if (fraction) {
        for (; fraction % 10 == 0; fraction /= 10)
            decimals--;
        start = digits_before(start, fraction, decimals);
        *--start = '.';
    }
    start = digits_before(start, whole, 1);
    if (value < 0 && (whole || fraction))
        *--start = '-';
    vht_append(out, start, (size_t)(end - start));
}

void vht_triple(trace_buffer *out, const char *before, vh_vec3 value, int decimals)
{
    vht_text(out, before);
    vht_number(out, "[", value.x, decimals);
    vht_number(out, ",", value.y, decimals);
    vht_number(out, ",", value.z, decimals);
    vht_text(out, "]");
}

size_t vht_character_length(const char *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return 0;
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

/* The code of a character that must not stand bare, or 0. Beside what JSON demands, that is "<",
 * so that a trace is safe inside a script element, and all that some readers take for a line end
 * or a terminal takes for a command. */
static uint32_t code_to_escape(const unsigned char *bytes, size_t length)
{
    if (length == 0)
        return 0xFFFD;
    if (length == 1)
        return bytes[0] < 0x20 || bytes[0] == 0x7F || bytes[0] == '<' ? bytes[0] : 0;
    if (bytes[0] == 0xC2 && bytes[1] < 0xA0)
        return bytes[1];
    if (bytes[0] == 0xE2 && bytes[1] == 0x80 && (bytes[2] == 0xA8 || bytes[2] == 0xA9))
        return 0x2000U | (bytes[2] & 0x3FU);
    return 0;
}

void vht_character(trace_buffer *out, const char *text, size_t length)
{
    uint32_t code = code_to_escape((const unsigned char *)text, length);
    if (code) {
        vht_text(out, "\\u");
        for (int shift = 12; shift >= 0; shift -= 4)
            vht_append(out, &"0123456789abcdef"[code >> shift & 15], 1);
        return;
    }
    if (*text == '"' || *text == '\\')
        vht_text(out, "\\");
    vht_append(out, text, length);
}

void vht_string(trace_buffer *out, const char *before, const char *text)
{
    vht_text(out, before);
    vht_text(out, "\"");
    while (*text) {
        size_t length = vht_character_length(text);
        vht_character(out, text, length);
        text += length ? length : 1;
    }
    vht_text(out, "\"");
}

void vht_word(trace_buffer *out, const char *before, const char *word)
{
    if (word && *word) {
        vht_string(out, before, word);
    } else {
        vht_text(out, before);
        vht_text(out, "null");
    }
}

void vht_next_item(trace_buffer *out)
{
    if (out->length == 0 || !strchr("[{", ((const char *)out->data)[out->length - 1]))
        vht_text(out, ",");
}
