/* Crowds that change sides across a circle, and what avoidance adds to a battle. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdio.h>
#include <time.h>

enum { TICK_RATE = 30 };

typedef struct circle {
    const char *label;
    uint32_t flight;
    double span, radius, speed, acceleration, turn_rate;
} circle;

typedef struct passage {
    uint32_t arrived, contacts;
    double last_arrival, nanoseconds;
} passage;

static void lay_out_circle(bench_scene *scene, const circle *layout, uint32_t ships)
{
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.flight = layout->flight;
    def.radius = layout->radius;
    def.hull = 1e6;
    def.max_speed = layout->speed;
    def.acceleration = layout->acceleration;
    def.turn_rate = layout->turn_rate;
    vh_id hull = 0;
    bench_check(vh_class_add(scene->world, &def, sizeof def, &hull), vh_world_error(scene->world));
    for (uint32_t i = 0; i < ships; i++) {
        vh_order order;
        vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
        vh_sin_cos(2 * VH_PI * i / ships, &order.position.y, &order.position.x);
        order.position = vh_scale(order.position, layout->span * ships / 250);
        order.radius = layout->radius;
        bench_give(scene, bench_add_ship(scene, hull, 0, vh_scale(order.position, -1)), &order);
    }
}

static passage cross(const circle *layout, uint32_t ships)
{
    bench_scene scene;
    bench_open(&scene, 2);
    lay_out_circle(&scene, layout, ships);
    vh_sim *sim = bench_start_sim(&scene, TICK_RATE, VH_SIM_REPORT_BODIES | VH_SIM_REPORT_MINDS);
    passage result = {0};
    double longest = 10 * layout->span * ships / 250 / layout->speed + 100;
    clock_t start = clock();
    while (result.arrived < ships && vh_sim_time(sim) < longest) {
        bench_check(vh_sim_step(sim), vh_sim_error(sim));
        for (vh_sim_event event; vh_sim_next_event(sim, &event, sizeof event);) {
            result.contacts += event.kind == VH_SIM_EVENT_COLLIDED;
            result.arrived +=
                event.kind == VH_EVENT_ORDER_ENDED && event.outcome == VH_OUTCOME_DONE;
        }
    }
    result.last_arrival = vh_sim_time(sim);
    result.nanoseconds = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / ships /
                         (result.last_arrival * TICK_RATE);
    vh_sim_destroy(sim);
    vh_world_destroy(scene.world);
    return result;
}

static void print_circles(uint32_t ships)
{
    static const circle LAYOUTS[] = {{"traders, naval", VH_FLIGHT_NAVAL, 900, 5, 20, 8, 45},
                                     {"traders, inertial", VH_FLIGHT_INERTIAL, 900, 5, 20, 10, 90},
                                     {"RVO2's, naval", VH_FLIGHT_NAVAL, 200, 1.5, 1, 1, 90},
                                     {"RVO2's, inertial", VH_FLIGHT_INERTIAL, 200, 1.5, 1, 1, 90}};
    printf("\n%lu ships change sides across a circle, in 2D at %d Hz\n%-20s%10s%10s%12s%14s%20s\n",
           (unsigned long)ships, TICK_RATE, "", "arrived", "contacts", "last, s", "of straight",
           "ns a ship and tick");
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
        passage result = cross(&LAYOUTS[i], ships);
        double straight = 2 * LAYOUTS[i].span * ships / 250 / LAYOUTS[i].speed;
        printf("%-20s%10lu%10lu%12.0f%14.2f%20.0f\n", LAYOUTS[i].label,
               (unsigned long)result.arrived, (unsigned long)result.contacts, result.last_arrival,
               result.last_arrival / straight, result.nanoseconds);
        fflush(stdout);
    }
}

static void print_battles(uint32_t ships, uint32_t rocks)
{
    bench_scene scenes[2];
    const bench_plan plans[] = {BENCH_STEADY_FIGHT, BENCH_STEADY_FIGHT};
    bench_figures figures[2];
    for (int avoids = 0; avoids < 2; avoids++) {
        bench_scene *scene = &scenes[avoids];
        bench_open(scene, 3);
        bench_check(vh_setting_set(scene->world, 0, "avoid_collisions", avoids),
                    vh_world_error(scene->world));
        bench_add_melee(scene, ships, vh_vec(0, 0, 0));
        bench_scatter(scene, VH_OBJECT_ASTEROID, rocks, 25);
    }
    bench_measure(scenes, plans, 2, figures);
    bench_print_row(rocks ? "among rocks, off" : "open space, off", &figures[0], figures);
    bench_print_row(rocks ? "among rocks, on" : "open space, on", &figures[1], figures);
}

void bench_traffic(uint32_t ships)
{
    print_circles(ships && ships < 250 ? ships : 250);
    ships = ships ? ships : BENCH_FLEET;
    bench_print_heading("What avoidance and routes add to a melee, from its 4th to its 8th second");
    print_battles(ships, 0);
    print_battles(ships, ships / 10);
}
