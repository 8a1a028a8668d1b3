/* Whether the tick jumps when many ships need a route at once. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdlib.h>

enum { TRAVELLERS = 1000 };

/* Each goal lies beyond the field's far side, so that nearly every straight way meets a rock. */
static void send_across(bench_scene *scene)
{
    double width = bench_melee_width(scene->ships);
    uint64_t random = vh_random_stream(3, 0);
    vh_id *fleet = bench_list_ships(scene);
    for (uint32_t i = 0; i < TRAVELLERS && i < scene->ships; i++) {
        vh_ship_def ship;
        bench_check(vh_ship_get(scene->world, fleet[i], &ship, sizeof ship),
                    vh_world_error(scene->world));
        vh_order order;
        vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
        order.position.x = width * vh_random(&random);
        order.position.y = width * vh_random(&random);
        order.position.z = ship.position.z < width / 2 ? width + 200 : -200;
        bench_give(scene, fleet[i], &order);
    }
    free(fleet);
}

static void print_fleet(uint32_t ships)
{
    bench_scene scenes[2];
    bench_plan plans[] = {BENCH_STEADY_FIGHT, BENCH_STEADY_FIGHT};
    bench_figures figures[2];
    plans[1].begin = send_across;
    for (int i = 0; i < 2; i++) {
        bench_open(&scenes[i], 3);
        bench_add_melee(&scenes[i], ships, vh_vec(0, 0, 0));
        bench_scatter(&scenes[i], VH_OBJECT_ASTEROID, ships / 4, 25);
    }
    bench_measure(scenes, plans, 2, figures);
    char label[32];
    snprintf(label, sizeof label, "%lu ships", (unsigned long)ships);
    bench_print_row(label, &figures[0], figures);
    bench_print_row("  with new goals", &figures[1], figures);
}

void bench_routes(uint32_t ships)
{
    bench_print_heading(
        "A melee among rocks, from 4 to 8 s; at 4 s, up to 1000 ships get new goals");
    if (!ships)
        print_fleet(TRAVELLERS);
    print_fleet(ships ? ships : BENCH_FLEET);
}
