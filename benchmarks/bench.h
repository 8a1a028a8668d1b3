/* What the benchmarks share. To add a kind, give it a file, declare it below and list it in main.c.
 */
#ifndef VOIDHELM_BENCH_H
#define VOIDHELM_BENCH_H

#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

#include <stdbool.h>
#include <stdio.h>

enum { BENCH_TICK_RATE = 60, BENCH_FLEET = 10000, BENCH_SQUADRON = 10 };

/* What the library holds from the allocator. */
typedef struct bench_memory {
    uint64_t bytes, peak_bytes, allocations;
} bench_memory;

/* Two enemy factions, and two classes that cannot die, so that every tick has the whole fleet. */
typedef struct bench_scene {
    bench_memory memory;
    void *workers;         /* for the parallel_for hook, whose context is the scene */
    double (*clock)(void); /* in nanoseconds */
    vh_world *world;
    vh_id factions[2];
    vh_id cannon, fighter, frigate;
    uint32_t ships;
} bench_scene;

/* Which ticks to time, and what of each. */
typedef struct bench_plan {
    double from, until;                /* seconds of the battle */
    bool ai_alone;                     /* time vh_world_think(), and not the whole step */
    void (*begin)(bench_scene *scene); /* runs, untimed, before the first timed tick; or null */
} bench_plan;

/* By then the ships of a melee have found their targets and closed with them. */
#define BENCH_STEADY_FIGHT                                                                         \
    {                                                                                              \
        .from = 4, .until = 7                                                                      \
    }

typedef struct bench_spread {
    double mean, median, p99, worst;
} bench_spread;

/* The last three show that a layout does what its name says. */
typedef struct bench_figures {
    bench_spread cost;    /* nanoseconds for each ship and tick */
    double bytes;         /* at the peak, for each ship: the world's and the simulator's */
    uint64_t allocations; /* in the timed ticks */
    double hits;          /* for each ship and second */
    uint32_t shots;       /* in flight, at the end */
    uint32_t reserves;    /* ships that wait for a target, at the end */
} bench_figures;

/* Ends the program with the cause, unless the status is VH_OK. */
void bench_check(vh_status status, const char *cause);

/* As calloc(), but it ends the program rather than fail. */
void *bench_allocate(uint64_t count, uint32_t size);

/* The scene must stay where it is for as long as its world lives. */
void bench_open(bench_scene *scene, uint32_t dimensions);
void bench_open_hooked(bench_scene *scene, uint32_t dimensions, vh_parallel_for_fn parallel_for);

/* The scene runs on the program's own pool, and is timed by the wall clock. */
void bench_open_on_two_threads(bench_scene *scene);
void bench_stop_threads(bench_scene *scene);

void bench_make_peace(bench_scene *scene);
void bench_set_sensors(bench_scene *scene, double range);

/* A wall is a square plate that reaches `radius` from its middle. */
void bench_add_object(bench_scene *scene, uint32_t kind, vh_vec3 position, double radius);
vh_id bench_add_ship(bench_scene *scene, vh_id ship_class, uint32_t side, vh_vec3 position);
void bench_give(bench_scene *scene, vh_id ship, const vh_order *order);

/* Squadrons of ten, one in five of frigates, mixed at one density whatever their number. */
void bench_add_melee(bench_scene *scene, uint32_t ships, vh_vec3 corner);

/* Objects all through a melee of the scene's ships, between the places of its squadrons. */
void bench_scatter(bench_scene *scene, uint32_t kind, uint32_t count, double radius);

/* The side of the cube that a melee of so many ships fills. */
double bench_melee_width(uint32_t ships);

/* A projectile weapon. `spread` is in degrees. */
vh_id bench_add_gun(vh_world *world, double damage, double reload, double range, double spread);

/* The ids of the scene's ships, for the caller to free. */
vh_id *bench_list_ships(const bench_scene *scene);

vh_sim *bench_start_sim(const bench_scene *scene, double tick_rate, uint32_t report);
void bench_play(vh_sim *sim, double seconds);
double bench_processor_nanoseconds(void);

/* Sorts the samples. */
bench_spread bench_summarise(double *samples, uint32_t count);

/* Plays each scene by its plan several times, takes each tick at its quickest, and destroys the
 * worlds. Scenes that are to be compared go in one call. */
void bench_measure(bench_scene *scenes, const bench_plan *plans, uint32_t count,
                   bench_figures *figures);

/* Begins a table in Markdown, as the manual has it. `columns` is as "Load | Cost". */
void bench_print_heading(const char *title, const char *columns);

/* `ships` is 0 for each benchmark's own sizes. */
void bench_melee(uint32_t ships);
void bench_hard_cases(uint32_t ships);
void bench_features(uint32_t ships);
void bench_snapshots(uint32_t ships);
void bench_crowds(uint32_t ships);
void bench_shipwright(uint32_t ships);

/* Runs one load of a table alone, for a profiler. False if none has that name. */
bool bench_one_load(const char *name, uint32_t ships);
void bench_list_loads(FILE *stream);

#endif
