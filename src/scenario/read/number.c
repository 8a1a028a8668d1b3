/* Reads and writes decimal numbers without the locale, rounding correctly. */
#include "scenario/read/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No double needs more than 768 digits to be rounded rightly; of the rest it matters only whether
 * any is not zero. */
enum { MOST_DIGITS = 800, EXACT_DIGITS = 15, EXACT_POWER = 22, HUGE_EXPONENT = 100000000 };

/* digits x 10^exponent */
typedef struct decimal {
    char digits[MOST_DIGITS + 32];
    int count;
    long exponent;
    bool any, inexact;
} decimal;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* An underscore may stand between digits, as in 1_000. */
static const char *after_digit(const char *at)
{
    return at + (at[1] == '_' && is_digit(at[2]) ? 2 : 1);
}

static const char *scan_sign(const char *at, bool *negative)
{
    static const char typographic_minus[] = "\xE2\x88\x92";
    if (!strncmp(at, typographic_minus, 3)) {
        *negative = true;
        return at + 3;
    }
    *negative = *at == '-';
    return at + (*at == '-' || *at == '+');
}

static const char *scan_run(const char *at, decimal *d, bool is_fraction)
{
    for (; is_digit(*at); at = after_digit(at)) {
        d->any = true;
        d->exponent -= is_fraction;
        if (d->count == MOST_DIGITS) {
            d->exponent++;
            d->inexact |= *at != '0';
        } else if (d->count || *at != '0') {
            d->digits[d->count++] = *at;
        }
    }
    return at;
}

static const char *scan_exponent(const char *start, decimal *d)
{
    bool negative = false;
    const char *at = *start == 'e' || *start == 'E' ? scan_sign(start + 1, &negative) : start;
    if (at == start || !is_digit(*at))
        return start;
    long exponent = 0;
    for (; is_digit(*at); at++)
        if (exponent < HUGE_EXPONENT)
            exponent = exponent * 10 + (*at - '0');
    d->exponent += negative ? -exponent : exponent;
    return at;
}

static double nearest_double(decimal *d)
{
    if (d->count <= EXACT_DIGITS && labs(d->exponent) <= EXACT_POWER) {
        /* Both are exact, so the one operation on them rounds rightly. */
        double whole = 0, power = 1;
        for (int i = 0; i < d->count; i++)
            whole = whole * 10 + (d->digits[i] - '0');
        for (long i = labs(d->exponent); i > 0; i--)
            power *= 10;
        return d->exponent < 0 ? whole / power : whole * power;
    }
    /* Without a decimal point, strtod() has nothing to read by the locale. */
    (void)snprintf(d->digits + d->count, sizeof d->digits - (size_t)d->count, "%de%ld", d->inexact,
                   d->exponent - 1);
    return strtod(d->digits, NULL);
}

const char *vhr_scan_number(const char *text, double *value)
{
    decimal d;
    d.count = 0;
    d.exponent = 0;
    d.any = d.inexact = false;
    bool negative = false;
    const char *at = scan_run(scan_sign(text + strspn(text, " "), &negative), &d, false);
    if (*at == '.')
        at = scan_run(at + 1, &d, true);
    if (!d.any)
        return NULL;
    at = scan_exponent(at, &d);
    double size = nearest_double(&d);
    /* -0 would equal 0 and yet hash differently. */
    *value = negative && size != 0 ? -size : size;
    return at + strspn(at, " ");
}

bool vhr_scan_digits(const char *text, uint64_t *value)
{
    const char *at = text;
    for (*value = 0; is_digit(*at); at = after_digit(at)) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (*value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return at != text && !*at;
}

vhr_numeral vhr_numeral_of(double value)
{
    vhr_numeral numeral;
    (void)snprintf(numeral.text, sizeof numeral.text, "%.10g", value);
    static const char symbols[] = "0123456789+-e";
    char *point = numeral.text + strspn(numeral.text, symbols);
    if (*point) {
        const char *rest = point + strcspn(point, symbols);
        *point = '.';
        memmove(point + 1, rest, strlen(rest) + 1);
    }
    return numeral;
}
