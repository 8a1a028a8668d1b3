/* Judges each class, and gathers a roster's results as JSON. */
#include "roster/report.h"

#include "balance/report.h"

#include <string.h>

/* A class is too strong or too weak if its fair cost differs from its own by this factor. It is
 * useless if it is worth under this share of its cost, and comes out ahead against nothing. */
static const double unfair_factor = 1.15, useless_share = 0.5;

/* After the last round of pricing, a mean margin beyond this is more than noise. */
static const double unsettled_margin = 0.15;

enum { MAX_STALEMATES_NAMED = 5 };

static bool beats_a_combatant(const roster *all, const matrix *round, uint32_t index)
{
    for (uint32_t k = 0; k < all->count; k++)
        if (all->classes[k].role == ROLE_COMBATANT && round->cells[index][k].margins.sum > 0)
            return true;
    return false;
}

static const char *verdict_of(const roster *all, const matrix *round, const pricing *fair,
                              uint32_t index)
{
    const roster_class *entry = &all->classes[index];
    double worth = fair->costs[index] / entry->cost;
    if (entry->role != ROLE_COMBATANT)
        return entry->role == ROLE_UNARMED ? "unarmed" : "passive";
    if (worth == 0)
        return "unopposed";
    if (worth < useless_share && !beats_a_combatant(all, round, index))
        return "useless";
    if (worth * unfair_factor < 1)
        return "too_weak";
    return worth > unfair_factor ? "too_strong" : "fair";
}

static json_t *standing_json(const roster *all, const matrix *round, const pricing *fair,
                             uint32_t index)
{
    standing place = standing_of(round, all, index);
    return json_pack("{ss sf so ss so}", "name", all->classes[index].name, "cost",
                     all->classes[index].cost, "margin",
                     place.opponents ? margin_json(place.margin, place.error) : json_null(),
                     "verdict", verdict_of(all, round, fair, index), "fair_cost",
                     fair->costs[index] > 0 ? json_real(fair->costs[index]) : json_null());
}

/* With no battles, a class is even with itself, and two that would not fight are undecided. */
static json_t *cell_json(const matchup *cell, bool is_itself)
{
    double battles = cell->margins.count, mean = sample_mean(cell->margins);
    if (battles == 0)
        return json_pack("{sf sf sf si}", "wins", is_itself ? 0.5 : 0.0, "margin", 0.0, "undecided",
                         is_itself ? 0.0 : 1.0, "runs", 0);
    json_t *wins = rate_json(cell->wins, battles);
    json_t *margin = margin_json(mean, sample_error(cell->margins));
    json_t *figures = json_pack(
        "{sO sO so si so sO sO sO sO sO}", "wins", json_object_get(wins, "rate"), "margin",
        json_object_get(margin, "mean"), "undecided",
        figure((battles - cell->wins - cell->losses) / battles), "runs", (int)battles, "ships",
        figure(cell->ships), "wins_low", json_object_get(wins, "low"), "wins_high",
        json_object_get(wins, "high"), "margin_low", json_object_get(margin, "low"), "margin_high",
        json_object_get(margin, "high"), "command", cell->command);
    json_decref(wins);
    json_decref(margin);
    return figures;
}

static json_t *note_dear_classes(json_t *notes, const roster *all, const matrix *round)
{
    for (const roster_class *entry = all->classes; entry < all->classes + all->count; entry++)
        if (entry->cost > round->budget)
            notes = array_with(notes, json_sprintf("One %s costs more than the budget, so its "
                                                   "battles are fought for %.15g or more.",
                                                   entry->name, entry->cost));
    return notes;
}

static json_t *note_stalemates(json_t *notes, const roster *all, const matrix *round)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        for (uint32_t k = i + 1; k < all->count; k++) {
            const matchup *cell = &round->cells[i][k];
            double undecided = cell->margins.count - cell->wins - cell->losses;
            if (2 * undecided > cell->margins.count && found++ < MAX_STALEMATES_NAMED)
                notes = array_with(
                    notes, json_sprintf("%s against %s: %.0f of %.0f battles ended in a draw or a "
                                        "timeout, and count by what was left.",
                                        all->classes[i].name, all->classes[k].name, undecided,
                                        cell->margins.count));
        }
    }
    if (found <= MAX_STALEMATES_NAMED)
        return notes;
    return array_with(
        notes, json_sprintf("Other matchups mostly undecided: %u.", found - MAX_STALEMATES_NAMED));
}

static const char *pricing_advice(const pricing *fair)
{
    if (fair->end == PRICING_TOO_MANY_SHIPS)
        return " Another round would need too many ships, so they are rough: leave out the "
               "cheapest or the dearest class, or lower --budget.";
    if (fair->end == PRICING_OUT_OF_ROUNDS && fair->worst_margin > unsettled_margin)
        return " They have not settled: apply them, and run this again.";
    return "";
}

static json_t *pricing_note(const pricing *fair)
{
    if (fair->rounds == 0 && fair->end == PRICING_EVEN)
        return json_string("These battles give no clear reason to change a cost.");
    if (fair->rounds == 0)
        return json_sprintf("The fair costs are estimates, and were not tried in battle.%s",
                            fair->end == PRICING_TOO_MANY_SHIPS ? pricing_advice(fair) : "");
    return json_sprintf("The fair costs come from %u more round%s. In the last, every class's mean "
                        "margin was within %.2f of even.%s",
                        fair->rounds, fair->rounds == 1 ? "" : "s", fair->worst_margin,
                        pricing_advice(fair));
}

json_t *roster_report(const roster *all, const matrix *round, const pricing *fair)
{
    json_t *names = json_array(), *rows = json_array(), *standings = json_array();
    for (uint32_t i = 0; i < all->count; i++) {
        json_t *row = json_array();
        for (uint32_t k = 0; k < all->count; k++)
            row = array_with(row, cell_json(&round->cells[i][k], i == k));
        rows = array_with(rows, row);
        names = array_with(names, json_string(all->classes[i].name));
        standings = array_with(standings, standing_json(all, round, fair, i));
    }
    json_t *notes = array_with(json_array(), pricing_note(fair));
    notes = note_stalemates(note_dear_classes(notes, all, round), all, round);
    const json_t *about = all->survey.about;
    return json_pack("{ss ss sf si si so so so so}", "scenario", text_at(about, "scenario"),
                     "version", text_at(about, "version"), "budget", round->budget, "runs",
                     (int)round->runs, "rounds", (int)fair->rounds, "classes", names, "matrix",
                     rows, "standings", standings, "notes", notes);
}

const char *roster_name(const json_t *report, size_t index)
{
    return json_string_value(item_at(report, "classes", index));
}

const json_t *roster_cell(const json_t *report, size_t row, size_t opponent)
{
    return json_array_get(item_at(report, "matrix", row), opponent);
}

phrase roster_phrase(const json_t *report)
{
    return say("%.0f battles for each pair, at equal cost, with a budget of %.15g",
               number_at(report, "runs"), number_at(report, "budget"));
}

phrase fair_cost_phrase(const json_t *entry)
{
    double cost = number_at(entry, "fair_cost");
    return cost > 0 ? say("%.15g", cost) : say("-");
}

const char *verdict_words(const json_t *entry)
{
    static const char *const words[][2] = {
        {"too_strong", "too strong"}, {"too_weak", "too weak"}, {"passive", "starts no fight"}};
    const char *verdict = text_at(entry, "verdict");
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strcmp(verdict, words[i][0]) == 0)
            return words[i][1];
    return verdict;
}
