/* Prints the settings that a search found, and how they did in the check. */
#include "tune/yaml.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>

static void write_record(FILE *out, const record *against)
{
    char results[40];
    snprintf(results, sizeof results, "%u:%u:%u", against->wins, against->losses,
             against->undecided);
    fprintf(out, " %16s %+6.2f +-%.2f", results, sample_mean(against->margins),
            fmin(sample_error(against->margins), 2));
}

static void write_check(FILE *out, const search_plan *plan, const search_result *result)
{
    fprintf(out, "# Checked in %u battles before and %u after, with other seeds and ",
            result->check_pairs, result->check_pairs);
    if (plan->held_out.count)
        fprintf(out, "%u held-out scenario%s.\n", plan->held_out.count,
                plan->held_out.count == 1 ? "" : "s");
    else
        fputs("the same scenarios.\n", out);
    fprintf(out, "#\n# %-8s %16s %13s %16s %13s\n", "Against", "Before", "Margin", "After",
            "Margin");
    for (uint32_t i = 0; i < plan->rules.opponent_count; i++) {
        const record *before = &result->before[i];
        const opponent *row = &plan->rules.opponents[i];
        if (before->wins + before->losses + before->undecided == 0)
            continue;
        fprintf(out, "# %-8s", row->kind == OPPONENT_EARLIER ? "start" : row->name);
        write_record(out, before);
        write_record(out, &result->after[i]);
        fputc('\n', out);
    }
    fprintf(out,
            "#\n# Results are won:lost:undecided, and the margin of victory with its 95%% "
            "interval.\n# The score changed by %+.3f (95%% interval %+.3f to %+.3f).\n",
            result->gain, result->gain - result->gain_error, result->gain + result->gain_error);
}

static const char *verdict(const league *rules, const search_result *result)
{
    if (!result->is_checked)
        return "Interrupted: these are the best settings so far, and they have NOT been checked.";
    if (gain_holds(result))
        return "The gain holds.";
    for (uint32_t i = 0; i < rules->space.count; i++)
        if (result->best.values[i] != rules->start.values[i])
            return "The gain does not hold, so these are the starting settings.";
    return "The search found nothing better, so these are the starting settings.";
}

static void write_settings(FILE *out, const league *rules, const search_result *result,
                           const char *indent)
{
    bool keeps_start = result->is_checked && !gain_holds(result);
    fprintf(out, "%sai:\n%s  pilot: %s\n", indent, indent, rules->pilot);
    for (uint32_t i = 0; i < rules->space.count; i++) {
        double start = rules->start.values[i], best = result->best.values[i];
        fprintf(out, "%s  %s: %.15g", indent, rules->space.settings[i].name,
                keeps_start ? start : best);
        if (best != start)
            fprintf(out, keeps_start ? "  # tried %.15g" : "  # was %.15g",
                    keeps_start ? best : start);
        fputc('\n', out);
    }
}

/* A JSON string is also one in YAML, whatever the name holds. */
static bool write_faction_key(FILE *out, const char *faction)
{
    json_t *name = json_string(faction);
    char *quoted = json_dumps(name, JSON_ENCODE_ANY);
    json_decref(name);
    bool is_made = quoted != NULL;
    if (is_made)
        fprintf(out, "factions:\n  %s:\n", quoted);
    free(quoted);
    return is_made;
}

bool write_tuned_yaml(FILE *out, const search_plan *plan, const search_result *result,
                      const char *faction)
{
    fprintf(out,
            "# voidhelm tune: %s, searched in %u battles on %u scenario%s from seed %" PRIu64 ".\n",
            plan->rules.pilot, result->search_battles, plan->fleets.count,
            plan->fleets.count == 1 ? "" : "s", plan->seed);
    if (result->is_checked)
        write_check(out, plan, result);
    fprintf(out, "# %s\n", verdict(&plan->rules, result));
    if (faction && !write_faction_key(out, faction))
        return false;
    write_settings(out, &plan->rules, result, faction ? "    " : "");
    return true;
}
