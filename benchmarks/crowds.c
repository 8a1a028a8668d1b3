/* Crowds that change sides across a circle. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdio.h>

enum { TICK_RATE = 30 };

typedef struct circle {
    const char *label;
    uint32_t flight;
    double span, radius, speed, acceleration, turn_rate;
} circle;

typedef struct passage {
    uint32_t arrived, contacts;
    double last_arrival;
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
    while (result.arrived < ships && vh_sim_time(sim) < longest) {
        bench_check(vh_sim_step(sim), vh_sim_error(sim));
        for (vh_sim_event event; vh_sim_next_event(sim, &event, sizeof event);) {
            result.contacts += event.kind == VH_SIM_EVENT_COLLIDED;
            result.arrived +=
                event.kind == VH_EVENT_ORDER_ENDED && event.outcome == VH_OUTCOME_DONE;
        }
    }
    result.last_arrival = vh_sim_time(sim);
    vh_sim_destroy(sim);
    vh_world_destroy(scene.world);
    return result;
}

void bench_crowds(uint32_t ships)
{
    static const circle LAYOUTS[] = {
        {"Naval traders: radius 5, speed 20", VH_FLIGHT_NAVAL, 900, 5, 20, 8, 45},
        {"Inertial traders, without strafe", VH_FLIGHT_INERTIAL, 900, 5, 20, 10, 90},
        {"Naval, as in RVO2's example", VH_FLIGHT_NAVAL, 200, 1.5, 1, 1, 90},
        {"Inertial, as in RVO2's example", VH_FLIGHT_INERTIAL, 200, 1.5, 1, 1, 90}};
    ships = ships ? ships : 250;
    bench_print_heading("Crowds", "Ships | Circle | Arrived | Contacts | Last arrival");
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
        passage result = cross(&LAYOUTS[i], ships);
        double span = LAYOUTS[i].span * ships / 250;
        printf("| %s | %.0f | %lu | %lu | %.2f |\n", LAYOUTS[i].label, span,
               (unsigned long)result.arrived, (unsigned long)result.contacts,
               result.last_arrival / (2 * span / LAYOUTS[i].speed));
        fflush(stdout);
    }
}
