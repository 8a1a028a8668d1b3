/* Prints tables of ticks, and ends the program when a call fails. */
#include "bench.h"

#include <inttypes.h>
#include <stdlib.h>

static _Noreturn void fail(vh_status status, const char *cause)
{
    fprintf(stderr, "voidhelm-bench: %s (%s)\n", cause, vh_status_text(status));
    exit(1);
}

void bench_check(vh_status status, const char *cause)
{
    if (status != VH_OK)
        fail(status, cause);
}

void *bench_allocate(uint64_t count, uint32_t size)
{
    void *block = count == (size_t)count ? calloc(count ? (size_t)count : 1, size) : NULL;
    if (!block)
        fail(VH_ERROR_MEMORY, "cannot hold the benchmark's own data");
    return block;
}

void bench_print_heading(const char *title)
{
    printf("\n%s\n%-18s%28s%7s%7s%8s%8s%8s%9s%7s\n", title, "", "ns a ship and tick", "ratio",
           "p99 /", "bytes", "alloc-", "hits a", "in", "on a");
    printf("%-18s%7s%7s%7s%7s%7s%7s%8s%8s%8s%9s%7s\n", "", "mean", "median", "p99", "worst", "",
           "median", "a ship", "ations", "ship, s", "reserve", "route");
    fflush(stdout);
}

void bench_print_row(const char *label, const bench_figures *figures, const bench_figures *base)
{
    const bench_spread *cost = &figures->cost;
    printf("%-18s %6.0f %6.0f %6.0f %6.0f", label, cost->mean, cost->median, cost->p99,
           cost->worst);
    printf(" %6.2f %6.2f %7.0f", cost->mean / base->cost.mean, cost->p99 / cost->median,
           figures->bytes);
    printf(" %7" PRIu64 " %7.2f %8" PRIu32 " %6" PRIu32 "\n", figures->allocations, figures->hits,
           figures->reserves, figures->routes);
    fflush(stdout);
}
