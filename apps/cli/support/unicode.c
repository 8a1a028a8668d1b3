/* Decodes UTF-8, and looks up the widths of characters. */
#include "support/unicode.h"

#include <stddef.h>

static const struct {
    uint32_t first, last;
    int width;
} unusual_widths[] = {
#include "support/unicode_widths.h"
};

static int width_of(uint32_t code)
{
    bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool breaks_line = code == 0x2028 || code == 0x2029;
    bool is_noncharacter = (code & 0xFFFE) == 0xFFFE;
    if (is_control || breaks_line || is_noncharacter)
        return -1;
    size_t count = sizeof unusual_widths / sizeof *unusual_widths;
    for (size_t i = 0; i < count && unusual_widths[i].first <= code; i++)
        if (code <= unusual_widths[i].last)
            return unusual_widths[i].width;
    return 1;
}

character read_character(const char *text)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *byte = (const unsigned char *)text;
    const character invalid = {false, byte[0], 1, -1};
    if (byte[0] < 0x80)
        return (character){true, byte[0], 1, width_of(byte[0])};
    if (byte[0] < 0xC0 || byte[0] >= 0xF8)
        return invalid;
    int length = byte[0] < 0xE0 ? 2 : byte[0] < 0xF0 ? 3 : 4;
    uint32_t code = byte[0] & (0x7Fu >> length);
    for (int i = 1; i < length; i++) {
        if ((byte[i] & 0xC0) != 0x80)
            return invalid;
        code = code << 6 | (byte[i] & 0x3Fu);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_of_length[length] || code > 0x10FFFF || is_surrogate)
        return invalid;
    return (character){true, code, length, width_of(code)};
}
