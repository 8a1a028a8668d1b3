/* How many ships of a melee fit in a game's allowance for a frame. */
#include "bench.h"

enum { BUDGET_NANOSECONDS = 2000000, STEP = 100, TRIES = 4 };

static uint32_t ships_that_fit(double cost)
{
    double steps = BUDGET_NANOSECONDS / cost / STEP;
    return STEP * (steps < 1 ? 1 : (uint32_t)steps);
}

/* The cost of a ship changes only slowly with the fleet, so each try gives a better guess. */
static void print_fit(const char *label, uint32_t ships, bool ai_alone)
{
    bench_spread cost = bench_measure_melee(ships, ai_alone).cost;
    for (int i = 1; i < TRIES && ships_that_fit(cost.median) != ships; i++) {
        ships = ships_that_fit(cost.median);
        cost = bench_measure_melee(ships, ai_alone).cost;
    }
    printf("%-18s%8lu%8.2f%8.2f%8.2f\n", label, (unsigned long)ships, cost.median * ships / 1e6,
           cost.p99 * ships / 1e6, cost.worst * ships / 1e6);
    fflush(stdout);
}

void bench_budget(uint32_t ships)
{
    printf("\nThe melee whose median tick takes about %d ms on one thread\n%-18s%8s%8s%8s%8s\n",
           BUDGET_NANOSECONDS / 1000000, "", "ships", "median", "p99", "worst");
    print_fit("whole tick", ships ? ships : 3000, false);
    print_fit("the AI", ships ? ships : 3000, true);
}
