/* Narrows a range down to where the lead changes sides. */
#include "balance/crossing.h"

#include "support/statistics.h"

#include <float.h>
#include <math.h>

/* A lead is clear at this many standard deviations. It is above the usual 1.96 because each value
 * is judged several times as its battles mount up, and each time is a chance to be misled. */
static const double clear_deviations = 2.4;

/* A gap at the edge of the interval is split until it is at most this share of the interval. */
static const double gap_share = 1.0 / 3;

/* A real value is sought to this share of itself or of the range, whichever is less. The floor, a
 * share of the range, ends a search that closes in on 0. */
static const double resolution = 0.01, resolution_floor = 1e-6;

/* Ends that differ by more than this factor are split by ratio. That suits counts and strengths,
 * and tries the small, quick battles first. */
static const double wide_ratio = 4;

int probe_leader(const probe *tried)
{
    double lead = (double)tried->wins - tried->losses;
    bool is_clear = fabs(lead) > clear_deviations * sqrt(tried->wins + tried->losses);
    return is_clear ? (lead > 0) - (lead < 0) : 0;
}

probe *crossing_add(crossing *search, double value)
{
    probe *place = search->probes + search->count;
    for (; place > search->probes && place[-1].value > value; place--)
        *place = place[-1];
    *place = (probe){.value = value, .variant = search->count++};
    return place;
}

static crossing_estimate bracket(const crossing *search)
{
    const probe *first = search->probes, *last = first + search->count - 1;
    int change = probe_leader(last) - probe_leader(first);
    crossing_estimate found = {(change > 0) - (change < 0), first, last, 0};
    for (const probe *tried = first; found.direction && tried < found.high; tried++) {
        if (probe_leader(tried) == -found.direction)
            found.low = tried;
        else if (probe_leader(tried) == found.direction)
            found.high = tried;
    }
    return found;
}

/* The number of fewest digits near the middle, since people will read it. */
static double split(double low, double high, bool is_whole)
{
    double middle = low > 0 && high > wide_ratio * low ? sqrt(low * high) : (low + high) / 2;
    if (is_whole)
        return floor(middle + 0.5);
    for (int digits = 1; digits < DBL_DIG; digits++) {
        double rounded = round_to_digits(middle, digits);
        if (fabs(rounded - middle) <= (middle - low) / 4)
            return rounded;
    }
    return middle;
}

static double least_gap(const crossing *search, double low, double high)
{
    if (search->is_whole)
        return 1;
    double range = search->probes[search->count - 1].value - search->probes[0].value;
    double size = fmin(fmax(fabs(low), fabs(high)), range);
    return fmax(resolution * size, resolution_floor * range);
}

bool crossing_next(const crossing *search, double *value)
{
    crossing_estimate found = bracket(search);
    if (!found.direction || search->count == MAX_PROBES)
        return false;
    const probe *low = found.low, *high = found.high;
    const probe *gap = low[1].value - low->value >= high->value - high[-1].value ? low : high - 1;
    double from = gap[0].value, to = gap[1].value;
    *value = split(from, to, search->is_whole);
    return to - from > fmax(least_gap(search, from, to), gap_share * (high->value - low->value));
}

/* Neighbouring probes taken together. Divide the sums by `battles` for their means. */
typedef struct pooled {
    double battles, value, lead;
} pooled;

/* Isotonic regression: neighbours are pooled until the lead rises from each pool to the next. */
static uint32_t pool_probes(const crossing_estimate *found, pooled *pools)
{
    uint32_t count = 0;
    for (const probe *tried = found->low; tried <= found->high; tried++) {
        pooled next = {tried->battles, tried->value * tried->battles,
                       found->direction * ((double)tried->wins - tried->losses)};
        for (;
             count && pools[count - 1].lead * next.battles >= next.lead * pools[count - 1].battles;
             count--) {
            next.battles += pools[count - 1].battles;
            next.value += pools[count - 1].value;
            next.lead += pools[count - 1].lead;
        }
        pools[count++] = next;
    }
    return count;
}

crossing_estimate crossing_result(const crossing *search)
{
    crossing_estimate found = bracket(search);
    if (!found.direction)
        return found;
    pooled pools[MAX_PROBES];
    uint32_t count = pool_probes(&found, pools), above = 0;
    while (above < count && pools[above].lead <= 0)
        above++;
    if (above == 0 || above == count) {
        found.value = above ? found.high->value : found.low->value;
        return found;
    }
    const pooled *one = &pools[above - 1], *other = &pools[above];
    double behind = -one->lead / one->battles, ahead = other->lead / other->battles;
    found.value = (ahead * one->value / one->battles + behind * other->value / other->battles) /
                  (ahead + behind);
    return found;
}
