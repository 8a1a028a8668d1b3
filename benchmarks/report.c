/* Begins tables, and ends the program when a call fails. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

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

void bench_print_heading(const char *title, const char *columns)
{
    printf("\n%s\n\n| %s |\n|---|", title, columns);
    for (const char *bar = columns; (bar = strchr(bar, '|')); bar++)
        fputs("--:|", stdout);
    putchar('\n');
    fflush(stdout);
}
