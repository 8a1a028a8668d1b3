/* Shares a budget out into fleets, fights every matchup as one study, and gathers the results. */
#include "roster/matrix.h"

#include "balance/report.h"
#include "roster/ground.h"
#include "support/json.h"

#include <math.h>

/* The default budget buys two of the dearest class and a dozen of the cheapest, so that the battles
 * are between fleets. To keep them quick it buys no more than a hundred, if it can help it. */
static const double least_dearest = 2, least_cheapest = 12, most_cheapest = 100;

/* Lets a budget of 0.3 buy three ships at 0.1, although neither number is exact. */
static const double rounding_slack = 1e-9;

static double default_budget(const matrix *round, uint32_t count)
{
    double cheapest = INFINITY, dearest = 0;
    for (uint32_t i = 0; i < count; i++) {
        cheapest = round->costs[i] > 0 ? fmin(cheapest, round->costs[i]) : cheapest;
        dearest = fmax(dearest, round->costs[i]);
    }
    double wanted = fmax(least_dearest * dearest, least_cheapest * cheapest);
    return fmax(dearest, fmin(wanted, most_cheapest * cheapest));
}

static bool is_fought(const matrix *round, const roster *all, uint32_t one, uint32_t other)
{
    return one != other && round->costs[one] > 0 && round->costs[other] > 0 &&
           (all->classes[one].role == ROLE_COMBATANT || all->classes[other].role == ROLE_COMBATANT);
}

/* The dearer class buys what whole ships it can, and at least one. The other spends just as much:
 * for 3.4 ships, it has a fourth in 4 battles of 10. */
static double ships_of(const matrix *round, uint32_t index, uint32_t opponent)
{
    double dearer = fmax(round->costs[index], round->costs[opponent]);
    double spent = dearer * fmax(1, floor(round->budget / dearer + rounding_slack));
    return floor(spent / round->costs[index] * round->runs + 0.5) / round->runs;
}

largest_fleet matrix_plan(matrix *round, const roster *all)
{
    largest_fleet largest = {0};
    if (round->budget == 0)
        round->budget = default_budget(round, all->count);
    for (uint32_t i = 0; i < all->count; i++) {
        for (uint32_t k = 0; k < all->count; k++) {
            double ships = is_fought(round, all, i, k) ? ships_of(round, i, k) : 0;
            round->cells[i][k].ships = ships;
            if (ships > largest.ships)
                largest = (largest_fleet){i, k, ships};
        }
    }
    return largest;
}

/* Which classes a variant has. */
typedef struct pairing {
    uint32_t blue, red;
} pairing;

typedef struct round_study {
    study work;
    pairing pairings[MAX_ROSTER * MAX_ROSTER / 2 * MATCHUP_VARIANTS];
} round_study;

/* Adds the battles in which `pair.blue` is blue: half of the matchup's, with the odd one going to
 * the earlier class. */
static exit_status add_half(round_study *plan, const matrix *round, const roster *all, pairing pair)
{
    double blue = round->cells[pair.blue][pair.red].ships;
    double red = round->cells[pair.red][pair.blue].ships;
    uint32_t odd = pair.blue < pair.red, runs = (round->runs + odd) / 2;
    double fraction = fmax(blue - floor(blue), red - floor(red));
    uint32_t rounded_up = ((uint32_t)(fraction * round->runs + 0.5) + odd) / 2;

    flag_value seed = {.given = true, .whole = round->seed + (odd ? 0 : round->runs - runs)};
    study_request request = all->request;
    request.seed = &seed;
    for (int is_up = 0; is_up < 2; is_up++) {
        uint32_t battles = is_up ? rounded_up : runs - rounded_up;
        uint32_t index = plan->work.variant_count;
        if (battles == 0)
            continue;
        exit_status status = add_matchup_variant(
            &plan->work, all, &request,
            (roster_fleet){&all->classes[pair.blue], (uint32_t)(is_up ? ceil(blue) : blue)},
            (roster_fleet){&all->classes[pair.red], (uint32_t)(is_up ? ceil(red) : red)});
        if (status != EXIT_DONE)
            return status;
        plan->work.variants[index].runs = battles;
        plan->pairings[index] = pair;
        seed.whole += battles;
    }
    return EXIT_DONE;
}

/* `faction` is 0 for blue, and 1 for red. */
static void gather_side(matchup *cell, const study *work, uint32_t index, uint32_t faction)
{
    const variant *setup = &work->variants[index];
    sample margins = tally_margins(faction_row(&setup->totals, faction));
    cell->margins.count += margins.count;
    cell->margins.sum += margins.sum;
    cell->margins.squares += margins.squares;
    for (uint32_t run = 0; run < setup->runs; run++) {
        const battle_outcome *end = &work->outcomes[index * work->runs + run];
        cell->wins += end->outcome == VH_SIM_VICTORY && end->winner == faction;
        cell->losses += end->outcome == VH_SIM_VICTORY && end->winner != faction;
    }
    if (cell->command)
        return;
    json_t *figures = variant_json(work, index);
    cell->command = json_incref(json_object_get(json_object_get(figures, "typical"), "command"));
    json_decref(figures);
}

exit_status matrix_fight(matrix *round, const roster *all)
{
    round_study plan = {0};
    study_request request = all->request;
    request.runs = round->runs;
    exit_status status =
        open_study(&plan.work, &request, all->count * (all->count - 1) / 2 * MATCHUP_VARIANTS);
    for (uint32_t i = 0; i < all->count; i++)
        for (uint32_t k = 0; status == EXIT_DONE && k < all->count; k++)
            if (is_fought(round, all, i, k))
                status = add_half(&plan, round, all, (pairing){i, k});
    if (status == EXIT_DONE)
        status = study_run(&plan.work, WHOLE_STUDY, all->threads);
    for (uint32_t i = 0; status == EXIT_DONE && i < plan.work.variant_count; i++) {
        pairing pair = plan.pairings[i];
        gather_side(&round->cells[pair.blue][pair.red], &plan.work, i, 0);
        gather_side(&round->cells[pair.red][pair.blue], &plan.work, i, 1);
    }
    study_release(&plan.work);
    return status;
}

void matrix_release(matrix *round)
{
    for (uint32_t i = 0; i < MAX_ROSTER; i++)
        for (uint32_t k = 0; k < MAX_ROSTER; k++)
            json_decref(round->cells[i][k].command);
}

standing standing_of(const matrix *round, const roster *all, uint32_t index)
{
    double sum = 0, squared_errors = 0;
    uint32_t opponents = 0;
    for (uint32_t k = 0; k < all->count; k++) {
        sample margins = round->cells[index][k].margins;
        if (all->classes[k].role != ROLE_COMBATANT || margins.count == 0)
            continue;
        opponents++;
        sum += sample_mean(margins);
        squared_errors += sample_error(margins) * sample_error(margins);
    }
    return opponents ? (standing){sum / opponents, sqrt(squared_errors) / opponents, opponents}
                     : (standing){0};
}
