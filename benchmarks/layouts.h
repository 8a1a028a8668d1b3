/* The battles that the tables time. */
#ifndef VOIDHELM_BENCH_LAYOUTS_H
#define VOIDHELM_BENCH_LAYOUTS_H

#include "bench.h"

/* One of the world's settings, or none if it has no name. A word goes before a value. */
typedef struct bench_setting {
    const char *name, *word;
    double value;
} bench_setting;

typedef struct bench_load {
    const char *name, *label; /* on the command line, and in a table */
    void (*lay_out)(bench_scene *scene, uint32_t ships);
    bench_setting setting;
    bench_plan plan;
} bench_load;

extern const bench_load BENCH_MELEE;

/* Each ends with a load that has no name. */
extern const bench_load BENCH_FEATURES[], BENCH_HARD_CASES[];

#endif
