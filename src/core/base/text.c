/* Writes words and numbers into a bounded buffer, without printf, whose output depends on the
 * locale. */
#include "core/base/text.h"

#include "core/base/geometry.h"

/* The digits have to fit in 64 bits. A larger number can only be VH_ENDLESS or come from it. */
static const double TOO_LARGE = 1e18;

/* Decimals are added until the number has three significant digits. */
static const double THREE_DIGITS = 100;

/* A double holds no more. */
enum { MOST_DECIMALS = 15 };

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
    if (!(shifted(number, decimals) < TOO_LARGE)) {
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
    while (decimals < MOST_DECIMALS && shifted(number, decimals) < THREE_DIGITS)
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
