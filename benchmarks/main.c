/* The entry point of voidhelm-bench: it runs one benchmark by name, or all of them. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *meaning;
    void (*run)(uint32_t ships);
} benchmarks[] = {
    {"melee", "a battle of 1,000 to 100,000 ships: aces, threads and think_interval", bench_melee},
    {"features", "squads, commanders, walls and more, at one and ten times the fleet",
     bench_features},
    {"corners", "layouts that could cost the square of the fleet, beside a melee",
     bench_hard_cases},
    {"snapshots", "saving, loading, copying and hashing a world, beside a tick", bench_snapshots},
    {"crowds", "crowds that change sides", bench_crowds},
    {"shipwright", "a building step beside a tick, and duels against chance", bench_shipwright},
};
enum { BENCHMARK_COUNT = sizeof benchmarks / sizeof *benchmarks, LEAST_SHIPS = 20 };

static int usage(FILE *stream, int status)
{
    fprintf(stream, "usage: voidhelm-bench [NAME [SHIPS]]\n\nSHIPS is from %d to %d. NAME is:\n",
            LEAST_SHIPS, VH_MAX_SHIPS);
    for (int i = 0; i < BENCHMARK_COUNT; i++)
        fprintf(stream, "  %-14s%s\n", benchmarks[i].name, benchmarks[i].meaning);
    fputs("or one load alone:\n", stream);
    bench_list_loads(stream);
    return status;
}

int main(int argc, char **argv)
{
    if (argc == 2 && !strcmp(argv[1], "--help"))
        return usage(stdout, 0);
    char *end = NULL;
    long ships = argc > 2 ? strtol(argv[2], &end, 10) : 0;
    if (argc > 3 || (end && (*end || ships < LEAST_SHIPS || ships > VH_MAX_SHIPS)))
        return usage(stderr, 2);
    if (argc > 1 && bench_one_load(argv[1], (uint32_t)ships))
        return 0;
    int ran = 0;
    for (int i = 0; i < BENCHMARK_COUNT; i++) {
        if (argc == 1 || !strcmp(argv[1], benchmarks[i].name)) {
            benchmarks[i].run((uint32_t)ships);
            ran++;
        }
    }
    return ran ? 0 : usage(stderr, 2);
}
