/* Adds up totals and time histograms. */
#include "balance/tally.h"

#include "voidhelm/sim.h"

#include <stdlib.h>
#include <string.h>

/* In seconds. A power of two, so that every doubled width is exact. */
static const double first_bin_width = 0.25;

/* Above this, an amount in thousandths would overflow 64 bits. */
static const double max_amount = 9e15;

enum { MILLION = 1000000 };

static int64_t capped_sum(int64_t one, int64_t other)
{
    return one > INT64_MAX - other ? INT64_MAX : one + other;
}

double timeline_bin_width(const timeline *line)
{
    return (double)(UINT64_C(1) << line->doublings) * first_bin_width;
}

static void widen(timeline *line)
{
    for (size_t i = 0; i < TIME_BINS; i++)
        line->bins[i] =
            i < TIME_BINS / 2 ? capped_sum(line->bins[2 * i], line->bins[2 * i + 1]) : 0;
    line->doublings++;
}

void timeline_note(timeline *line, double time)
{
    while (time >= timeline_bin_width(line) * TIME_BINS)
        widen(line);
    line->bins[(size_t)(time / timeline_bin_width(line))]++;
}

static void timeline_add(timeline *line, timeline part)
{
    while (line->doublings != part.doublings)
        widen(line->doublings < part.doublings ? line : &part);
    for (size_t i = 0; i < TIME_BINS; i++)
        line->bins[i] = capped_sum(line->bins[i], part.bins[i]);
}

static bool precedes(tally_key one, tally_key other)
{
    if (one.by != other.by)
        return one.by < other.by;
    return one.faction != other.faction ? one.faction < other.faction : one.item < other.item;
}

static size_t place_of(const tally *totals, tally_key key)
{
    size_t low = 0, high = totals->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (precedes(totals->rows[middle]->key, key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

tally_row *tally_find(const tally *totals, tally_key key)
{
    size_t at = place_of(totals, key);
    return at < totals->count && !precedes(key, totals->rows[at]->key) ? totals->rows[at] : NULL;
}

tally_row *tally_row_for(tally *totals, tally_key key, const char *name)
{
    tally_row *row = tally_find(totals, key);
    if (row)
        return row;
    tally_row **rows = realloc(totals->rows, (totals->count + 1) * sizeof(tally_row *));
    if (!rows)
        return NULL;
    totals->rows = rows;
    size_t name_size = strlen(name) + 1;
    row = calloc(1, sizeof *row + name_size);
    if (!row)
        return NULL;
    row->key = key;
    row->name = memcpy(row + 1, name, name_size);
    size_t at = place_of(totals, key);
    memmove(rows + at + 1, rows + at, (totals->count++ - at) * sizeof(tally_row *));
    rows[at] = row;
    return row;
}

void tally_count(tally_row *row, sum_kind sum, int64_t amount)
{
    row->sums[sum] = capped_sum(row->sums[sum], amount);
}

void tally_count_thousandths(tally_row *row, sum_kind sum, double amount)
{
    tally_count(row, sum, amount < max_amount ? (int64_t)(amount * 1000 + 0.5) : INT64_MAX);
}

void tally_count_margin(tally_row *row, double margin)
{
    int64_t raised = (int64_t)((margin + 1) * MILLION + 0.5), millionths = raised - MILLION;
    tally_count(row, SUM_MARGINS, 1);
    tally_count(row, SUM_MARGIN, raised);
    tally_count(row, SUM_MARGIN_SQUARES, millionths * millionths / 2);
}

sample tally_margins(const tally_row *row)
{
    if (!row)
        return (sample){0};
    double count = (double)row->sums[SUM_MARGINS];
    return (sample){count, ((double)row->sums[SUM_MARGIN] - count * MILLION) / MILLION,
                    2 * (double)row->sums[SUM_MARGIN_SQUARES] / MILLION / MILLION};
}

const tally_row *faction_row(const tally *totals, uint32_t faction)
{
    return tally_find(totals, (tally_key){VH_STATS_BY_FACTION, faction, faction});
}

const char *faction_name(const tally *totals, uint32_t faction)
{
    const tally_row *row = faction_row(totals, faction);
    return row ? row->name : "";
}

bool tally_add_row(tally *totals, const tally_row *part)
{
    tally_row *row = tally_row_for(totals, part->key, part->name);
    if (!row)
        return false;
    for (sum_kind sum = 0; sum < SUM_COUNT; sum++)
        tally_count(row, sum, part->sums[sum]);
    timeline_add(&row->losses, part->losses);
    return true;
}

bool tally_add(tally *totals, const tally *part)
{
    for (size_t i = 0; i < part->count; i++)
        if (!tally_add_row(totals, part->rows[i]))
            return false;
    return true;
}

void tally_release(tally *totals)
{
    for (size_t i = 0; i < totals->count; i++)
        free(totals->rows[i]);
    free(totals->rows);
    *totals = (tally){0};
}
