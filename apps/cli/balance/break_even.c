/* Fights the values that the search asks for, and words its result. */
#include "balance/break_even.h"

#include "balance/report.h"
#include "support/json.h"

#include "voidhelm/voidhelm.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_number(const char *text, size_t length, double *number)
{
    char digits[64], *end;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    *number = strtod(digits, &end);
    return length > 0 && end == digits + length && fabs(*number) <= VH_MAX_MAGNITUDE;
}

static exit_status read_range(break_even *goal, const char *text, double *low, double *high)
{
    const char *equals = strrchr(text, '='), *dots = equals ? strstr(equals, "..") : NULL;
    if (!dots || equals == text || dots[2] == '.' ||
        !read_number(equals + 1, (size_t)(dots - equals - 1), low) ||
        !read_number(dots + 2, strlen(dots + 2), high) || *low >= *high) {
        complain("--break-even takes PATH=LOW..HIGH, two numbers with the lower first, such as "
                 "ships.wing.count=1..40, not '%s'",
                 text);
        return EXIT_BAD_INPUT;
    }
    json_t *checked = json_string(text);
    json_decref(checked);
    if (!checked) {
        complain("--break-even '%s' is not UTF-8", text);
        return EXIT_BAD_INPUT;
    }
    goal->path = copy_text(text, (size_t)(equals - text));
    return goal->path ? EXIT_DONE : out_of_memory();
}

/* How the range is written does not tell, as with a reload of 1..3, but the reader knows. */
static bool takes_fractions(const study_request *request, const char *path, double low)
{
    size_t count = request->set->count;
    json_t *edit = json_sprintf("%s=%.1f", path, low + 0.5);
    const char **edits = calloc(count + 1, sizeof *edits);
    vh_scenario *scenario = NULL;
    if (edit && edits) {
        for (size_t i = 0; i < count; i++)
            edits[i] = request->set->items[i];
        edits[count] = json_string_value(edit);
        vh_scenario_load_file_edited(request->file, edits, (uint32_t)count + 1, &scenario, NULL, 0);
    }
    bool loaded = scenario != NULL;
    vh_scenario_destroy(scenario);
    json_decref(edit);
    free(edits);
    return loaded;
}

static exit_status add_value(break_even *goal, study *work, const study_request *request,
                             double value)
{
    crossing_add(&goal->search, value);
    json_t *values = object_with(json_object(), goal->path, json_sprintf("%.15g", value));
    return add_variant(work, request, values, work->jitter);
}

/* A friend's victory counts for the first side, and that of any of its enemies for the second. */
static void note_sides(break_even *goal, vh_world *world, const vh_id sides[2])
{
    vh_id factions[VH_MAX_FACTIONS];
    uint32_t count = 0;
    vh_world_list(world, VH_ID_FACTION, factions, VH_MAX_FACTIONS, &count);
    for (uint32_t i = 0; i < count; i++)
        goal->favour[vh_id_index(factions[i])] = (int8_t)favour_of(world, sides[0], factions[i]);
    goal->sides[0] = vh_id_index(sides[0]);
    goal->sides[1] = vh_id_index(sides[1]);
}

/* A side may have no ships at one end of the range, so either end will do. */
static exit_status choose_sides(break_even *goal, const study *work)
{
    for (const variant *end = work->variants; end < work->variants + 2; end++) {
        battle fight;
        vh_id sides[2];
        exit_status status = battle_start(&fight, end->scenario, &end->plan);
        bool found = status == EXIT_DONE && find_opposed_factions(&fight, 0, sides);
        if (found)
            note_sides(goal, fight.world, sides);
        battle_end(&fight);
        if (found || status != EXIT_DONE)
            return status;
    }
    complain("--break-even needs two enemy factions with ships, and '%s' has none",
             text_at(work->about, "scenario"));
    return EXIT_BAD_INPUT;
}

exit_status plan_break_even(break_even *goal, study *work, const study_request *request,
                            const char *text)
{
    if (request->runs < FIRST_BATTLES || request->runs > MAX_BATTLES / MAX_PROBES) {
        complain("with --break-even, --runs is the most battles at one value: from %d to %d",
                 FIRST_BATTLES, MAX_BATTLES / MAX_PROBES);
        return EXIT_BAD_INPUT;
    }
    double low = 0, high = 0;
    exit_status status = read_range(goal, text, &low, &high);
    if (status == EXIT_DONE)
        status = open_study(work, request, MAX_PROBES);
    if (status == EXIT_DONE)
        status = add_value(goal, work, request, low);
    if (status == EXIT_DONE)
        status = add_value(goal, work, request, high);
    if (status != EXIT_DONE)
        return status;
    goal->search.is_whole =
        low == floor(low) && high == floor(high) && !takes_fractions(request, goal->path, low);
    return choose_sides(goal, work);
}

static void count_wins(const break_even *goal, const study *work, probe *tried)
{
    for (; tried->battles < work->variants[tried->variant].runs; tried->battles++) {
        const battle_outcome *end = &work->outcomes[tried->variant * work->runs + tried->battles];
        int favour = end->outcome == VH_SIM_VICTORY ? goal->favour[end->winner] : 0;
        tried->wins += favour > 0;
        tried->losses += favour < 0;
    }
}

/* Doubles the battles at each value that has no clear lead yet. Returns whether there is one. */
static bool ask_for_battles(break_even *goal, study *work)
{
    bool wants_more = false;
    for (uint32_t i = 0; i < goal->search.count; i++) {
        const probe *tried = &goal->search.probes[i];
        if (probe_leader(tried) || tried->battles == work->runs)
            continue;
        uint32_t runs = tried->battles ? 2 * tried->battles : FIRST_BATTLES;
        work->variants[tried->variant].runs = runs < work->runs ? runs : work->runs;
        wants_more = true;
    }
    return wants_more;
}

exit_status run_break_even(break_even *goal, study *work, const study_request *request,
                           uint32_t threads)
{
    exit_status status = EXIT_DONE;
    while (status == EXIT_DONE) {
        double value;
        if (ask_for_battles(goal, work)) {
            status = study_run(work, WHOLE_STUDY, threads);
            for (uint32_t i = 0; i < goal->search.count; i++)
                count_wins(goal, work, &goal->search.probes[i]);
        } else if (crossing_next(&goal->search, &value)) {
            status = add_value(goal, work, request, value);
        } else {
            break;
        }
    }
    return status;
}

/* `leader` is as from probe_leader(), and not 0. */
static const char *side_name(const break_even *goal, const study *work, int leader)
{
    return faction_name(&work->variants[0].totals, goal->sides[leader < 0]);
}

/* Why there is no break-even; null if there is one. */
static json_t *why_none(const break_even *goal, const study *work, const crossing_estimate *found)
{
    const probe *first = goal->search.probes, *last = first + goal->search.count - 1;
    int leader = probe_leader(first);
    if (!found->direction && leader)
        return json_sprintf("No break-even: %s wins more often at both %.15g and %.15g.",
                            side_name(goal, work, leader), first->value, last->value);
    if (!found->direction && first->wins + first->losses + last->wins + last->losses == 0)
        return json_sprintf("No break-even: no battle was decided at %.15g or at %.15g.",
                            first->value, last->value);
    if (!found->direction)
        return json_sprintf("No break-even: neither side clearly wins more often at %.15g or at "
                            "%.15g. The value may not matter; try a wider range, or more --runs.",
                            first->value, last->value);
    /* Draws alone are no even fight: the side that should lead at each end must win something. */
    const probe *helped = found->direction > 0 ? found->high : found->low;
    const probe *hindered = found->direction > 0 ? found->low : found->high;
    if (helped->wins && hindered->losses)
        return NULL;
    return json_sprintf("No break-even: %s never clearly wins more often, and wins no battle at "
                        "%.15g.",
                        side_name(goal, work, helped->wins ? -1 : 1),
                        (helped->wins ? hindered : helped)->value);
}

/* To a tenth of the interval or finer, since more digits would only be noise. */
static double rounded_value(const crossing_estimate *found)
{
    double scale = 1;
    while ((found->high->value - found->low->value) * scale < 10)
        scale *= 10;
    double rounded = floor(found->value * scale + 0.5) / scale;
    return fmin(fmax(rounded, found->low->value), found->high->value);
}

static json_t *describe_found(const break_even *goal, const study *work,
                              const crossing_estimate *found)
{
    bool has_low = probe_leader(found->low), has_high = probe_leader(found->high);
    return json_sprintf("Break-even: %s=%.15g (95%% interval %.15g%s to %.15g%s). Higher values "
                        "favour %s, and lower ones %s.",
                        goal->path, rounded_value(found), found->low->value,
                        has_low ? "" : " or less", found->high->value, has_high ? "" : " or more",
                        side_name(goal, work, found->direction),
                        side_name(goal, work, -found->direction));
}

static json_t *bound_json(const probe *end, bool exists)
{
    return exists && probe_leader(end) ? json_real(end->value) : json_null();
}

static json_t *answer_json(const break_even *goal, const study *work)
{
    crossing_estimate found = crossing_result(&goal->search);
    json_t *reason = why_none(goal, work, &found);
    bool exists = !reason;
    json_int_t battles = 0;
    for (uint32_t i = 0; i < goal->search.count; i++)
        battles += goal->search.probes[i].battles;
    return json_pack("{so s{ss so so sb sI so}}", "break_even",
                     exists ? json_real(rounded_value(&found)) : json_null(), "break_even_search",
                     "path", goal->path, "low", bound_json(found.low, exists), "high",
                     bound_json(found.high, exists), "whole", goal->search.is_whole, "battles",
                     battles, "reason", exists ? describe_found(goal, work, &found) : reason);
}

json_t *break_even_report(const break_even *goal, const study *work)
{
    json_t *report = study_report(work), *sorted = json_array();
    for (uint32_t i = 0; i < goal->search.count; i++)
        sorted = array_with(
            sorted, json_incref(item_at(report, "variants", goal->search.probes[i].variant)));
    return object_merged(object_with(report, "variants", sorted), answer_json(goal, work));
}

void break_even_release(break_even *goal)
{
    free(goal->path);
    goal->path = NULL;
}
