/* Layouts that could cost the square of the fleet, each beside a melee of as many ships. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdlib.h>
#include <string.h>

static const double whole_map = 1e9;

static void lay_out_melee(bench_stage *stage, uint32_t ships)
{
    bench_add_melee(stage, ships, vh_vec(0, 0, 0));
}

static void lay_out_idle(bench_stage *stage, uint32_t ships)
{
    bench_make_peace(stage);
    bench_set_sensors(stage, whole_map);
    lay_out_melee(stage, ships);
}

static void lay_out_reserves(bench_stage *stage, uint32_t ships)
{
    bench_set_sensors(stage, whole_map);
    /* Off the squadrons' own places, so that the target starts clear of them. */
    double corner = 50 - bench_melee_width(ships) / 2;
    bench_add_melee(stage, ships - 1, vh_vec(corner, corner, corner));
    vh_id *fleet = bench_list_ships(stage);
    for (uint32_t i = 0; i < stage->ships; i++)
        bench_check(vh_ship_set_faction(stage->world, fleet[i], stage->factions[0]),
                    vh_world_error(stage->world));
    free(fleet);
    bench_add_ship(stage, stage->frigate, 1, vh_vec(0, 0, 0));
}

static void lay_out_far_apart(bench_stage *stage, uint32_t ships)
{
    bench_add_melee(stage, ships / 2, vh_vec(-1e10, 0, 0));
    bench_add_melee(stage, ships - ships / 2, vh_vec(1e10, 1e9, 0));
}

/* Six rocks on the axes overlap, and seal a hollow of radius 80 between them. */
static const vh_vec3 hollow = {-1500, 0, 0};

static void lay_out_no_route(bench_stage *stage, uint32_t ships)
{
    bench_make_peace(stage);
    lay_out_melee(stage, ships);
    bench_scatter(stage, VH_OBJECT_ASTEROID, ships / 10, 25);
    const vh_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 6; i++)
        bench_add_object(stage, VH_OBJECT_ASTEROID,
                         vh_add_scaled(hollow, axes[i / 2], i % 2 ? 600 : -600), 520);
}

/* Each to a point of its own, so that no ship can use another's answer. */
static void send_into_hollow(bench_stage *stage)
{
    vh_id *fleet = bench_list_ships(stage);
    for (uint32_t i = 0; i < stage->ships; i++) {
        vh_order order;
        vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
        order.position = vh_add_scaled(hollow, vh_vec(20, 0, 0), (double)i / stage->ships);
        bench_give(stage, fleet[i], &order);
    }
    free(fleet);
}

static void lay_out_wrecks(bench_stage *stage, uint32_t ships)
{
    lay_out_melee(stage, ships);
    bench_scatter(stage, VH_OBJECT_WRECK, ships, 4);
}

static void lay_out_planets(bench_stage *stage, uint32_t ships)
{
    lay_out_melee(stage, ships);
    const double radius = 1e5, centre = -radius - 100;
    const vh_vec3 places[] = {{centre, 0, 0}, {0, centre, 0}, {0, 0, centre}};
    for (int i = 0; i < 3; i++)
        bench_add_object(stage, VH_OBJECT_PLANET, places[i], radius);
}

static void lay_out_one_point(bench_stage *stage, uint32_t ships)
{
    for (uint32_t i = 0; i < ships; i++)
        bench_add_ship(stage, i % 5 ? stage->fighter : stage->frigate, i % 2, vh_vec(0, 0, 0));
}

typedef struct corner {
    const char *name, *meaning;
    void (*lay_out)(bench_stage *stage, uint32_t ships);
    bench_plan plan;
} corner;

/* Reserves are timed as they gather, and cost less later. The heap is timed before it has spread,
 * and again when one of 10,000 costs most: its hulls have just parted, and every ship is dodging.
 */
static const corner corners[] = {
    {"plain", "the melee to which the corners are compared", lay_out_melee, BENCH_STEADY_FIGHT},
    {"idle", "a fleet at peace whose sensors cover the map", lay_out_idle, BENCH_STEADY_FIGHT},
    {"reserves", "the whole fleet against one ship", lay_out_reserves, {.from = 1, .until = 5}},
    {"far-apart", "two melees 2e10 apart", lay_out_far_apart, BENCH_STEADY_FIGHT},
    {"no-route",
     "every ship sent into a sealed hollow",
     lay_out_no_route,
     {.from = 1, .until = 5, .begin = send_into_hollow}},
    {"wrecks", "a melee among as many wrecks as ships", lay_out_wrecks, BENCH_STEADY_FIGHT},
    {"planets", "a melee beside three huge planets", lay_out_planets, BENCH_STEADY_FIGHT},
    {"one-point", "both fleets start at one point", lay_out_one_point, {.from = 0.1, .until = 3.1}},
    {"packed", "the same, as a packed crowd", lay_out_one_point, {.from = 25, .until = 29}},
};
enum { CORNER_COUNT = sizeof corners / sizeof *corners };

/* The ratios refer to the first. */
static void print_corners(const corner *first, uint32_t count, uint32_t ships)
{
    ships = ships ? ships : BENCH_FLEET;
    char title[80];
    snprintf(title, sizeof title, "Awkward layouts of %lu ships", (unsigned long)ships);
    bench_print_heading(title);
    bench_stage stages[CORNER_COUNT];
    bench_plan plans[CORNER_COUNT];
    bench_figures figures[CORNER_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        bench_open(&stages[i], 3);
        first[i].lay_out(&stages[i], ships);
        plans[i] = first[i].plan;
    }
    bench_measure(stages, plans, count, figures);
    for (uint32_t i = 0; i < count; i++)
        bench_print_row(first[i].name, &figures[i], figures);
}

void bench_corners(uint32_t ships)
{
    print_corners(corners, CORNER_COUNT, ships);
}

bool bench_one_corner(const char *name, uint32_t ships)
{
    for (int i = 0; i < CORNER_COUNT; i++) {
        if (!strcmp(name, corners[i].name)) {
            print_corners(&corners[i], 1, ships);
            return true;
        }
    }
    return false;
}

void bench_list_corners(FILE *stream)
{
    for (int i = 0; i < CORNER_COUNT; i++)
        fprintf(stream, "  %-12s%s\n", corners[i].name, corners[i].meaning);
}
