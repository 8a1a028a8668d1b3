/* Trigonometry, the exponential and random streams. They use only + - * / and sqrt, because the C
 * library's versions differ between platforms. */
#include "core/base/geometry.h"
#include "shared/digest.h"

/* Each constant is split into a short head and a tail, so that whole multiples of the head are
 * exact when an argument is reduced. */
static const double QUARTER_TURN_HEAD = 0x1.921fb54p0, QUARTER_TURN_TAIL = 0x1.10b4611a62633p-30;
static const double LN2_HEAD = 0x1.62e42fep-1, LN2_TAIL = 0x1.f473de6af278fp-30;

/* 1 - x^2 / (n (n + 1)) x (1 - x^2 / ((n + 2) (n + 3)) x ...): the cosine's series from n = 1, and
 * that of the sine over x from n = 2. */
static double alternating_series(double squared, int first)
{
    double sum = 1;
    for (int n = first + 12; n >= first; n -= 2)
        sum = 1 - squared * sum * (1.0 / (n * (n + 1)));
    return sum;
}

void vh_sin_cos(double radians, double *sine, double *cosine)
{
    if (!(fabs(radians) < 1e15)) {
        *sine = *cosine = NAN;
        return;
    }
    double quarters = floor(radians * (2 / VH_PI) + 0.5);
    double x = radians - quarters * QUARTER_TURN_HEAD - quarters * QUARTER_TURN_TAIL;
    double s = x * alternating_series(x * x, 2), c = alternating_series(x * x, 1);
    const double by_quadrant[] = {s, c, -s, -c, s};
    uint64_t quadrant = (uint64_t)(int64_t)quarters & 3;
    *sine = by_quadrant[quadrant];
    *cosine = by_quadrant[quadrant + 1];
}

/* For 0 to 1. Halving the angle twice makes the series short. */
static double arc_tangent(double tangent)
{
    for (int i = 0; i < 2; i++)
        tangent /= 1 + sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int n = 19; n >= 1; n -= 2)
        sum = 1.0 / n - tangent * tangent * sum;
    return 4 * tangent * sum;
}

double vh_atan2(double y, double x)
{
    double across = fabs(y), along = fabs(x);
    if (across == 0 && along == 0)
        return 0;
    double angle =
        across <= along ? arc_tangent(across / along) : VH_PI / 2 - arc_tangent(along / across);
    if (x < 0)
        angle = VH_PI - angle;
    return y < 0 ? -angle : angle;
}

double vh_exp(double x)
{
    if (!(x > -746))
        return x < 0 ? 0 : x;
    if (x > 710)
        return INFINITY;
    double doublings = floor(x / (LN2_HEAD + LN2_TAIL) + 0.5);
    double rest = x - doublings * LN2_HEAD - doublings * LN2_TAIL, sum = 1;
    for (int n = 12; n >= 1; n--)
        sum = 1 + rest * sum * (1.0 / n);
    return ldexp(sum, (int)doublings);
}

uint64_t vh_random_stream(uint64_t seed, uint64_t stream)
{
    return vh_scramble(vh_scramble(seed + VH_GOLDEN_STEP) + stream);
}

/* A counter put through a scrambler (the SplitMix construction): eight bytes of state a ship. */
double vh_random(uint64_t *stream)
{
    *stream += VH_GOLDEN_STEP;
    return (double)(vh_scramble(*stream) >> 11) * 0x1p-53;
}
