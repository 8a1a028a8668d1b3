/* Works out a sample's mean and its interval, and rounds figures. */
#include "support/statistics.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void sample_add(sample *values, double value)
{
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

double sample_mean(sample values)
{
    return values.count > 0 ? values.sum / values.count : 0;
}

/* From a table, and then by Fisher's series, which is within 0.2% from there on. */
static double t_95(double degrees)
{
    static const double first[] = {12.706, 4.303, 3.182, 2.776};
    if (degrees <= 4)
        return first[(int)degrees - 1];
    return NORMAL_95 + (2.37227 + (2.82250 + 2.55585 / degrees) / degrees) / degrees;
}

double sample_error(sample values)
{
    if (values.count < 2)
        return INFINITY;
    double spread = fmax(0, values.squares - values.sum * sample_mean(values));
    return t_95(values.count - 1) * sqrt(spread / (values.count - 1) / values.count);
}

double round_to_digits(double value, int digits)
{
    char text[32];
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    return strtod(text, NULL);
}
