/* Whether the cost of a whole tick grows in step with the fleet. */
#include "bench.h"

#include <stdio.h>

static bench_figures measure_melee(uint32_t ships)
{
    bench_stage stage;
    bench_open(&stage, 3);
    bench_add_melee(&stage, ships, (vh_vec3){0, 0, 0});
    return bench_measure(&stage, 4, 4);
}

void bench_melee(uint32_t ships)
{
    const uint32_t fleets[] = {ships ? ships : 1000, 10000, 100000};
    bench_print_heading("A melee, from its 4th to its 8th second, at 60 Hz on one thread");
    bench_figures smallest = {0};
    for (int i = 0; i < (ships ? 1 : 3); i++) {
        bench_figures figures = measure_melee(fleets[i]);
        if (i == 0)
            smallest = figures;
        char label[32];
        snprintf(label, sizeof label, "%lu ships", (unsigned long)fleets[i]);
        bench_print_row(label, &figures, &smallest);
    }
}
