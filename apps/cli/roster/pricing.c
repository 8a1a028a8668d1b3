/* Seeks fair costs: a model proposes them from one round, and the next round tries them. */
#include "roster/pricing.h"

#include <math.h>
#include <stdlib.h>

/* A mean margin within this of 0 is even. It is what a few percent of cost make. */
static const double even_margin = 0.05;

/* A rout says only that the costs are far out. These keep the step that follows one finite. */
static const double most_margin = 0.97, most_step = 3;

/* Later rounds need only each class's mean, so they share about this many times --runs among its
 * matchups. */
enum { RUNS_FOR_A_CLASS = 3, LEAST_RUNS = 4 };

/* The search stops before a fleet passes this, or twice the first round's largest. Otherwise a
 * class that is worth nothing would be fielded in ever greater numbers. */
static const double search_fleet = 200;

enum { MODEL_ITERATIONS = 200, MOST_HALVINGS = 2, COST_DIGITS = 3 };

typedef struct price_search {
    const roster *all;
    pricing *fair;
    double margins[MAX_ROSTER];    /* each class's mean in the round before */
    uint32_t halvings[MAX_ROSTER]; /* of its step, since it overshot */
    matrix round;
} price_search;

/* The model is Bradley and Terry's, with (1 + margin) / (1 - margin) as the odds. `handicaps`
 * divide each class's strength. This returns the class's own odds against the field. */
static double modelled_odds(const price_search *search, const matrix *round,
                            const double *handicaps, uint32_t index)
{
    double ahead = 0, behind = 0;
    for (uint32_t k = 0; k < search->all->count; k++) {
        if (k == index || search->fair->costs[k] == 0)
            continue;
        double margin = sample_mean(round->cells[index][k].margins);
        margin = fmax(-most_margin, fmin(margin, most_margin));
        double own = (1 + margin) / handicaps[index], other = (1 - margin) / handicaps[k];
        ahead += own / (own + other);
        behind += other / (own + other);
    }
    return ahead / behind;
}

/* The factor by which the model would change each cost. It takes the odds to go with the fourth
 * power of the ratio of numbers. That agrees with Lanchester's square law at two to one, where the
 * winner keeps 87% of its ships. */
static void propose_steps(const price_search *search, const matrix *round, double *steps)
{
    uint32_t count = search->all->count;
    double handicaps[MAX_ROSTER];
    for (uint32_t i = 0; i < count; i++)
        handicaps[i] = 1;
    for (uint32_t pass = 0; pass < MODEL_ITERATIONS; pass++)
        for (uint32_t i = 0; i < count; i++)
            if (search->fair->costs[i] > 0)
                handicaps[i] *= sqrt(modelled_odds(search, round, handicaps, i));
    for (uint32_t i = 0; i < count; i++)
        steps[i] = fmax(1 / most_step, fmin(sqrt(sqrt(handicaps[i])), most_step));
}

static int by_size(const void *left, const void *right)
{
    double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

/* Only the ratios of costs matter. They are scaled so that the class with the median change keeps
 * its cost, which leaves most of a nearly fair roster alone. */
static void keep_median_cost(pricing *fair, const roster *all)
{
    double changes[MAX_ROSTER];
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->count; i++)
        if (fair->costs[i] > 0)
            changes[count++] = fair->costs[i] / all->classes[i].cost;
    qsort(changes, count, sizeof *changes, by_size);
    for (uint32_t i = 0; count && i < all->count; i++)
        fair->costs[i] = round_to_digits(fair->costs[i] / changes[(count - 1) / 2], COST_DIGITS);
}

/* A class whose margin changed sign was moved too far, so its steps shrink. They grow back while
 * the sign holds. */
static void adjust_costs(price_search *search, const matrix *round)
{
    double steps[MAX_ROSTER];
    propose_steps(search, round, steps);
    for (uint32_t i = 0; i < search->all->count; i++) {
        double margin = standing_of(round, search->all, i).margin;
        if (margin * search->margins[i] < 0)
            search->halvings[i] += search->halvings[i] < MOST_HALVINGS;
        else
            search->halvings[i] -= search->halvings[i] > 0;
        search->margins[i] = margin;
        for (uint32_t k = 0; k < search->halvings[i]; k++)
            steps[i] = sqrt(steps[i]);
        search->fair->costs[i] *= steps[i];
    }
    keep_median_cost(search->fair, search->all);
}

/* The file's own costs get the benefit of the doubt: they stand unless a class is clearly uneven.
 */
static bool is_even(pricing *fair, const roster *all, const matrix *round)
{
    bool even = true;
    fair->worst_margin = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        if (fair->costs[i] == 0)
            continue;
        standing place = standing_of(round, all, i);
        fair->worst_margin = fmax(fair->worst_margin, fabs(place.margin));
        even &= fabs(place.margin) <= fmax(even_margin, fair->rounds == 0 ? place.error : 0);
    }
    return even;
}

/* Returns the ships of the round's largest fleet. */
static double plan_next_round(price_search *search, const matrix *first, double budget)
{
    const roster *all = search->all;
    uint32_t combatants = 0;
    matrix_release(&search->round);
    search->round = (matrix){
        .budget = budget, .seed = first->seed + (uint64_t)first->runs * (search->fair->rounds + 1)};
    for (uint32_t i = 0; i < all->count; i++) {
        search->round.costs[i] = search->fair->costs[i];
        combatants += search->fair->costs[i] > 0;
    }
    /* An even number, so that each class has each side equally often. */
    double runs = 2 * ceil(RUNS_FOR_A_CLASS * first->runs / (combatants - 1.0) / 2);
    search->round.runs = (uint32_t)fmin(fmax(runs, LEAST_RUNS), first->runs);
    return matrix_plan(&search->round, all).ships;
}

static double most_ships(const roster *all, const matrix *first)
{
    double most = search_fleet;
    for (uint32_t i = 0; i < all->count; i++)
        for (uint32_t k = 0; k < all->count; k++)
            most = fmax(most, 2 * first->cells[i][k].ships);
    return fmin(most, MAX_FLEET);
}

exit_status find_fair_costs(pricing *fair, const roster *all, const matrix *first, double budget,
                            uint32_t most_rounds)
{
    *fair = (pricing){.end = PRICING_EVEN};
    for (uint32_t i = 0; i < all->count; i++)
        if (all->classes[i].role == ROLE_COMBATANT && standing_of(first, all, i).opponents)
            fair->costs[i] = all->classes[i].cost;
    price_search search = {.all = all, .fair = fair};
    exit_status status = EXIT_DONE;
    const matrix *latest = first;
    while (status == EXIT_DONE && fair->end == PRICING_EVEN && !is_even(fair, all, latest)) {
        adjust_costs(&search, latest);
        if (fair->rounds == most_rounds) {
            fair->end = PRICING_OUT_OF_ROUNDS;
        } else if (plan_next_round(&search, first, budget) > most_ships(all, first)) {
            fair->end = PRICING_TOO_MANY_SHIPS;
        } else {
            status = matrix_fight(&search.round, all);
            latest = &search.round;
            fair->rounds++;
        }
    }
    matrix_release(&search.round);
    return status;
}
