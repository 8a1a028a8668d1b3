/* What the benchmarks share. To add a kind, give it a file, declare it below and list it in main.c.
 */
#ifndef VOIDHELM_BENCH_H
#define VOIDHELM_BENCH_H

#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

/* What the library holds from the allocator. */
typedef struct bench_memory {
    uint64_t bytes, peak_bytes, allocations;
} bench_memory;

/* Two enemy factions, and two classes that cannot die, so that every tick has the whole fleet. */
typedef struct bench_stage {
    bench_memory memory;
    vh_world *world;
    vh_id factions[2];
    vh_id fighter, frigate;
    uint32_t ships;
} bench_stage;

/* Times are nanoseconds of processor time for each ship and tick. */
typedef struct bench_figures {
    double mean, median, worst;
    double bytes;         /* at the peak, for each ship: the world's and the simulator's */
    double hits;          /* for each ship and second, to show that there is a fight */
    uint64_t allocations; /* in the timed ticks */
} bench_figures;

/* Ends the program with the cause, unless the status is VH_OK. */
void bench_check(vh_status status, const char *cause);

/* The stage must stay where it is until bench_measure() has closed it. */
void bench_open(bench_stage *stage, uint32_t dimensions);
vh_id bench_add_ship(bench_stage *stage, vh_id ship_class, uint32_t side, vh_vec3 position);
void bench_give(bench_stage *stage, vh_id ship, const vh_order *order);

/* Squadrons of ten, one in five of frigates, mixed at one density whatever their number. */
void bench_add_melee(bench_stage *stage, uint32_t ships, vh_vec3 corner);

/* Objects all through a melee of the stage's ships, between the places of its squadrons. */
void bench_scatter(bench_stage *stage, uint32_t kind, uint32_t count, double radius);

vh_sim *bench_start_sim(const bench_stage *stage, double tick_rate, uint32_t report);

/* Plays `warm_up` seconds at 60 Hz, times the next `seconds`, and destroys the world. */
bench_figures bench_measure(bench_stage *stage, uint32_t warm_up, uint32_t seconds);

void bench_print_heading(const char *title);

/* `base` is the row to which the ratio of means refers. */
void bench_print_row(const char *label, const bench_figures *figures, const bench_figures *base);

/* `ships` is 0 for each benchmark's own sizes. */
void bench_melee(uint32_t ships);
void bench_traffic(uint32_t ships);
void bench_corners(uint32_t ships);
void bench_shipwright(uint32_t ships);

#endif
