/* Computes a study's win rates, margins, battle lengths and example battles. */
#include "balance/report.h"

#include "support/bytes.h"
#include "support/json.h"
#include "system/process.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A battle's result is the index of the faction that won, or one of these. */
enum { RESULT_DRAW = VH_MAX_FACTIONS, RESULT_TIMEOUT, RESULT_COUNT };

typedef struct ranked {
    int64_t microseconds;
    uint32_t run, result;
} ranked;

typedef struct summary {
    const study *work;
    const variant *setup;
    ranked *battles; /* shortest first */
    uint32_t results[RESULT_COUNT];
} summary;

json_t *figure(double value)
{
    return json_real(floor(value * 1e6 + 0.5) / 1e6);
}

/* Null in JSON where there is nothing to divide by. */
static json_t *ratio(double part, double whole)
{
    return whole > 0 ? figure(part / whole) : json_null();
}

/* With Wilson's 95% interval, which stays sound for few battles and for rates near 0 or 1. */
json_t *rate_json(double count, double runs)
{
    const double z = NORMAL_95;
    double middle = (count + z * z / 2) / (runs + z * z);
    double half = z * sqrt(count * (runs - count) / runs + z * z / 4) / (runs + z * z);
    return json_pack("{si so so so}", "count", (int)count, "rate", figure(count / runs), "low",
                     figure(middle - half), "high", figure(middle + half));
}

json_t *margin_json(double mean, double error)
{
    return json_pack("{so so so}", "mean", figure(mean), "low", figure(fmax(mean - error, -1)),
                     "high", figure(fmin(mean + error, 1)));
}

static json_t *faction_margin(const summary *all, const tally_row *row)
{
    sample margins = tally_margins(row);
    return margins.count == all->setup->runs
               ? margin_json(sample_mean(margins), sample_error(margins))
               : json_null();
}

static json_t *losses_json(const timeline *line, double runs)
{
    size_t used = TIME_BINS;
    while (used > 0 && line->bins[used - 1] == 0)
        used--;
    json_t *counts = json_array();
    for (size_t i = 0; i < used; i++)
        counts = array_with(counts, ratio((double)line->bins[i], runs));
    return json_pack("{s{sf so}}", "losses_over_time", "step", timeline_bin_width(line), "losses",
                     counts);
}

static bool has_any_escaped(const tally *totals)
{
    for (size_t i = 0; i < totals->count; i++)
        if (totals->rows[i]->sums[SUM_ESCAPED])
            return true;
    return false;
}

static json_t *row_json(const summary *all, const tally_row *row)
{
    double sums[SUM_COUNT], runs = all->setup->runs;
    for (size_t i = 0; i < SUM_COUNT; i++)
        sums[i] = (double)row->sums[i];
    json_t *figures =
        json_pack("{ss ss}", "faction", faction_name(&all->setup->totals, row->key.faction), "name",
                  row->name);
    if (row->key.by == VH_STATS_BY_FACTION)
        figures = object_merged(figures, json_pack("{so so}", "wins",
                                                   rate_json(all->results[row->key.faction], runs),
                                                   "margin", faction_margin(all, row)));
    if (row->key.by != VH_STATS_BY_WEAPON)
        figures = object_merged(
            figures, json_pack("{so so so so so}", "ships", ratio(sums[SUM_SHIPS], runs), "losses",
                               ratio(sums[SUM_LOSSES], runs), "lost_at",
                               ratio(sums[SUM_LOSS_TIME] / 1000, sums[SUM_LOSSES]), "damage_taken",
                               ratio(sums[SUM_DAMAGE_TAKEN] / 1000, runs), "lock_changes",
                               ratio(sums[SUM_LOCK_CHANGES], runs)));
    figures =
        object_merged(figures, json_pack("{so so so so so}", "kills", ratio(sums[SUM_KILLS], runs),
                                         "damage_dealt", ratio(sums[SUM_DAMAGE_DEALT] / 1000, runs),
                                         "shots", ratio(sums[SUM_SHOTS], runs), "accuracy",
                                         ratio(sums[SUM_HITS], sums[SUM_SHOTS]), "friendly_hits",
                                         ratio(sums[SUM_FRIENDLY_HITS], runs)));
    if (row->key.by != VH_STATS_BY_FACTION)
        figures = object_merged(
            figures,
            json_pack("{so so so}", "time_in_range",
                      ratio(sums[SUM_SAMPLES_IN_RANGE], sums[SUM_SAMPLES]), "first_shot_at",
                      ratio(sums[SUM_FIRST_SHOT_TIME] / 1000, sums[SUM_FIRED]), "lost_unfired",
                      ratio(sums[SUM_LOST_UNFIRED], sums[SUM_ARMED])));
    return row->key.by == VH_STATS_BY_CLASS
               ? object_merged(figures, losses_json(&row->losses, runs))
               : figures;
}

static json_t *rows_json(const summary *all, uint32_t by)
{
    bool shows_escaped = by != VH_STATS_BY_WEAPON && has_any_escaped(&all->setup->totals);
    json_t *rows = json_array();
    for (size_t i = 0; i < all->setup->totals.count; i++) {
        const tally_row *row = all->setup->totals.rows[i];
        if (row->key.by != by)
            continue;
        json_t *figures = row_json(all, row);
        if (shows_escaped)
            figures = object_with(figures, "escaped",
                                  ratio((double)row->sums[SUM_ESCAPED], all->setup->runs));
        rows = array_with(rows, figures);
    }
    return rows;
}

static double seconds_of(const ranked *entry)
{
    return (double)entry->microseconds / 1e6;
}

static json_t *quantile(const summary *all, double share)
{
    double place = share * (all->setup->runs - 1);
    double low = seconds_of(&all->battles[(size_t)floor(place)]);
    double high = seconds_of(&all->battles[(size_t)ceil(place)]);
    return figure(low + (high - low) * (place - floor(place)));
}

static json_t *length_json(const summary *all)
{
    timeline line = {0};
    double total = 0;
    for (uint32_t i = 0; i < all->setup->runs; i++) {
        total += seconds_of(&all->battles[i]);
        timeline_note(&line, seconds_of(&all->battles[i]));
    }
    json_t *counts = json_array();
    for (int64_t i = 0, left = all->setup->runs; left > 0; left -= line.bins[i++])
        counts = array_with(counts, json_integer(line.bins[i]));
    return json_pack("{so so so so so so s{sf so}}", "mean", ratio(total, all->setup->runs), "min",
                     quantile(all, 0), "p10", quantile(all, 0.1), "median", quantile(all, 0.5),
                     "p90", quantile(all, 0.9), "max", quantile(all, 1), "histogram", "step",
                     timeline_bin_width(&line), "battles", counts);
}

static void add_word(bytes *line, const char *before, const char *word)
{
    char *quoted = quote_for_shell(word ? word : "");
    if (quoted)
        bytes_print(line, "%s%s", before, quoted);
    else
        line->failed = true;
    free(quoted);
}

static json_t *replay_command(const summary *all, uint64_t seed)
{
    bytes line = {0};
    const char *file = json_string_value(all->work->file);
    add_word(&line, *file == '-' ? "voidhelm run ./" : "voidhelm run ", file);
    bytes_print(&line, " --seed %" PRIu64, seed);
    const json_t *flags = json_object_get(all->setup->about, "flags");
    for (size_t i = 0; i < json_array_size(flags); i++)
        add_word(&line, " ", json_string_value(json_array_get(flags, i)));
    json_t *text = line.failed ? NULL : json_string((const char *)line.data);
    bytes_release(&line);
    return text;
}

/* The battle of median length among those with this result. */
static json_t *example_json(const summary *all, uint32_t result)
{
    if (result == RESULT_COUNT)
        return json_null();
    const ranked *pick = all->battles;
    for (uint32_t skip = all->results[result] / 2; pick->result != result || skip-- > 0;)
        pick++;
    const char *first = json_string_value(json_object_get(all->setup->about, "first_seed"));
    uint64_t seed = (first ? strtoull(first, NULL, 10) : 0) + pick->run;
    uint32_t outcome = result == RESULT_DRAW ? VH_SIM_DRAW : VH_SIM_TIMEOUT;
    bool won = result < RESULT_DRAW;
    /* The seed is text, because many readers of JSON would round a large one. */
    return json_pack("{so ss ss? so so}", "seed", json_sprintf("%" PRIu64, seed), "outcome",
                     vh_sim_outcome_name(won ? VH_SIM_VICTORY : outcome), "winner",
                     won ? faction_name(&all->setup->totals, result) : NULL, "time",
                     figure(seconds_of(pick)), "command", replay_command(all, seed));
}

static uint32_t commonest_result(const summary *all)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i < RESULT_COUNT; i++)
        if (all->results[i] > all->results[best])
            best = i;
    return best;
}

/* The rarest other victory, or failing that a draw or a timeout; RESULT_COUNT if there is none. */
static uint32_t upset_result(const summary *all)
{
    uint32_t usual = commonest_result(all), best = RESULT_COUNT;
    for (uint32_t i = 0; i < RESULT_COUNT; i++)
        if (i != usual && all->results[i] > 0 &&
            (best == RESULT_COUNT || (i < RESULT_DRAW && all->results[i] < all->results[best])))
            best = i;
    return best;
}

/* No two are equal, so every C library's qsort gives the same order. */
static int by_length(const void *left, const void *right)
{
    const ranked *one = left, *other = right;
    if (one->microseconds != other->microseconds)
        return one->microseconds < other->microseconds ? -1 : 1;
    return (one->run > other->run) - (one->run < other->run);
}

json_t *variant_json(const study *work, uint32_t index)
{
    uint32_t runs = work->variants[index].runs;
    summary all = {work, &work->variants[index], calloc(runs, sizeof(ranked)), {0}};
    if (!all.battles)
        return NULL;
    for (uint32_t run = 0; run < runs; run++) {
        const battle_outcome *end = &work->outcomes[index * work->runs + run];
        uint32_t undecided = end->outcome == VH_SIM_DRAW ? RESULT_DRAW : RESULT_TIMEOUT;
        uint32_t result = end->outcome == VH_SIM_VICTORY ? end->winner : undecided;
        all.battles[run] = (ranked){end->microseconds, run, result};
        all.results[result]++;
    }
    qsort(all.battles, runs, sizeof(ranked), by_length);
    json_t *figures = json_pack(
        "{sO sO si so so so so so so so so}", "values", json_object_get(all.setup->about, "values"),
        "first_seed", json_object_get(all.setup->about, "first_seed"), "runs", (int)runs, "draws",
        rate_json(all.results[RESULT_DRAW], runs), "timeouts",
        rate_json(all.results[RESULT_TIMEOUT], runs), "length", length_json(&all), "typical",
        example_json(&all, commonest_result(&all)), "upset", example_json(&all, upset_result(&all)),
        "factions", rows_json(&all, VH_STATS_BY_FACTION), "classes",
        rows_json(&all, VH_STATS_BY_CLASS), "weapons", rows_json(&all, VH_STATS_BY_WEAPON));
    free(all.battles);
    return figures;
}

static json_t *notes_json(const json_t *variants)
{
    const json_t *first = item_at(json_array_get(variants, 0), "factions", 0);
    if (!json_is_null(json_object_get(first, "margin")))
        return json_array();
    return json_pack("[s]", "There is no margin of victory, since the version that wrote these "
                            "shards did not measure it. Fight them again to get it.");
}

json_t *study_report(const study *work)
{
    json_t *variants = json_array();
    for (uint32_t i = 0; variants && i < work->variant_count; i++)
        variants = array_with(variants, variant_json(work, i));
    json_t *report = object_with(json_copy(work->about), "notes", notes_json(variants));
    return object_with(report, "variants", variants);
}
