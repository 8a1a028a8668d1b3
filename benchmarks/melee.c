/* Whether the cost of a tick grows in step with the fleet, and how much of it is the AI's. */
#include "bench.h"

bench_figures bench_measure_melee(uint32_t ships, bool ai_alone)
{
    bench_scene scene;
    bench_open(&scene, 3);
    bench_add_melee(&scene, ships, (vh_vec3){0, 0, 0});
    bench_plan plan = BENCH_STEADY_FIGHT;
    plan.ai_alone = ai_alone;
    bench_figures figures;
    bench_measure(&scene, &plan, 1, &figures);
    return figures;
}

static void print_fleet(uint32_t ships)
{
    char label[32];
    snprintf(label, sizeof label, "%lu ships", (unsigned long)ships);
    /* The AI has a scene of its own, because copying the world would disturb the other's caches. */
    bench_scene scenes[2];
    bench_plan plans[] = {BENCH_STEADY_FIGHT, BENCH_STEADY_FIGHT};
    bench_figures figures[2], *whole = figures, *ai = figures + 1;
    plans[1].ai_alone = true;
    for (int i = 0; i < 2; i++) {
        bench_open(&scenes[i], 3);
        bench_add_melee(&scenes[i], ships, (vh_vec3){0, 0, 0});
    }
    bench_measure(scenes, plans, 2, figures);
    bench_print_row(label, whole, whole);
    bench_print_row("  the AI", ai, whole);
    printf("%-18s %6.0f\n", "  the simulator", whole->cost.mean - ai->cost.mean);
}

void bench_melee(uint32_t ships)
{
    const uint32_t fleets[] = {ships ? ships : 1000, 10000, 100000};
    bench_print_heading("A melee, from 4 to 8 s, at 60 Hz on one thread");
    for (int i = 0; i < (ships ? 1 : 3); i++)
        print_fleet(fleets[i]);
}
