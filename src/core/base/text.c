#include "core/base/text.h"

#include "core/base/geometry.h"

void vh_write_char(vh_text *text, char c)
{
    if (text->buffer && text->length < text->capacity)
        text->buffer[text->length] = c;
    text->length++;
}

void vh_write(vh_text *text, const char *words)
{
    while (*words)
        vh_write_char(text, *words++);
}

static double shifted(double number, int decimals)
{
    for (int i = 0; i < decimals; i++)
        number *= 10;
    return floor(fabs(number) + 0.5);
}

void vh_write_decimals(vh_text *text, double number, int decimals)
{
    char digits[24];
    int count = 0;
    if (!(shifted(number, decimals) < 1e18)) {
        vh_write(text, "no limit");
        return;
    }
    uint64_t rest = (uint64_t)shifted(number, decimals);
    if (number < 0 && rest > 0)
        vh_write_char(text, '-');
    for (; rest > 0 || count <= decimals; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count-- > 0) {
        vh_write_char(text, digits[count]);
        if (count == decimals && count > 0)
            vh_write_char(text, '.');
    }
}

void vh_write_number(vh_text *text, double number)
{
    int decimals = 0;
    while (decimals < 15 && shifted(number, decimals) < 100)
        decimals++;
    for (double digits = shifted(number, decimals); decimals > 0 && fmod(digits, 10) == 0;
         decimals--)
        digits /= 10;
    vh_write_decimals(text, number, decimals);
}

void vh_end_text(vh_text *text)
{
    if (!text->buffer || text->capacity == 0)
        return;
    uint32_t end = text->length;
    if (end >= text->capacity)
        for (end = text->capacity - 1; end > 0 && (text->buffer[end] & 0xc0) == 0x80;)
            end--;
    text->buffer[end] = '\0';
}
