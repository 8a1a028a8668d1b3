/* Times battles whose cost could grow with the square of the fleet, each beside a melee of as many
 * ships. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdlib.h>
#include <string.h>

static const double whole_map = 1e9;

static void lay_out_melee(bench_scene *scene, uint32_t ships)
{
    bench_add_melee(scene, ships, vh_vec(0, 0, 0));
}

static void lay_out_idle(bench_scene *scene, uint32_t ships)
{
    bench_make_peace(scene);
    bench_set_sensors(scene, whole_map);
    lay_out_melee(scene, ships);
}

static void lay_out_reserves(bench_scene *scene, uint32_t ships)
{
    bench_set_sensors(scene, whole_map);
    /* Off the squadrons' own places, so that the target starts clear of them. */
    double corner = 50 - bench_melee_width(ships) / 2;
    bench_add_melee(scene, ships - 1, vh_vec(corner, corner, corner));
    vh_id *fleet = bench_list_ships(scene);
    for (uint32_t i = 0; i < scene->ships; i++)
        bench_check(vh_ship_set_faction(scene->world, fleet[i], scene->factions[0]),
                    vh_world_error(scene->world));
    free(fleet);
    bench_add_ship(scene, scene->frigate, 1, vh_vec(0, 0, 0));
}

static void lay_out_far_apart(bench_scene *scene, uint32_t ships)
{
    bench_add_melee(scene, ships / 2, vh_vec(-1e10, 0, 0));
    bench_add_melee(scene, ships - ships / 2, vh_vec(1e10, 1e9, 0));
}

/* Six rocks on the axes overlap, and seal a hollow of radius 80 between them. */
static const vh_vec3 hollow = {-1500, 0, 0};

static void lay_out_no_route(bench_scene *scene, uint32_t ships)
{
    bench_make_peace(scene);
    lay_out_melee(scene, ships);
    bench_scatter(scene, VH_OBJECT_ASTEROID, ships / 10, 25);
    const vh_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 6; i++)
        bench_add_object(scene, VH_OBJECT_ASTEROID,
                         vh_add_scaled(hollow, axes[i / 2], i % 2 ? 600 : -600), 520);
}

/* Each to a point of its own, so that no ship can use another's answer. */
static void send_into_hollow(bench_scene *scene)
{
    vh_id *fleet = bench_list_ships(scene);
    for (uint32_t i = 0; i < scene->ships; i++) {
        vh_order order;
        vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
        order.position = vh_add_scaled(hollow, vh_vec(20, 0, 0), (double)i / scene->ships);
        bench_give(scene, fleet[i], &order);
    }
    free(fleet);
}

static void lay_out_wrecks(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    bench_scatter(scene, VH_OBJECT_WRECK, ships, 4);
}

static void lay_out_planets(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    const double radius = 1e5, centre = -radius - 100;
    const vh_vec3 places[] = {{centre, 0, 0}, {0, centre, 0}, {0, 0, centre}};
    for (int i = 0; i < 3; i++)
        bench_add_object(scene, VH_OBJECT_PLANET, places[i], radius);
}

static void lay_out_one_point(bench_scene *scene, uint32_t ships)
{
    for (uint32_t i = 0; i < ships; i++)
        bench_add_ship(scene, i % 5 ? scene->fighter : scene->frigate, i % 2, vh_vec(0, 0, 0));
}

typedef struct corner_case {
    const char *name, *meaning;
    void (*lay_out)(bench_scene *scene, uint32_t ships);
    bench_plan plan;
} corner_case;

/* Reserves are timed as they gather, and cost less later. Fleets that start at one point are timed
 * before they spread, and again when 10,000 ships cost most: the hulls have just parted, and every
 * ship is avoiding a collision.
 */
static const corner_case corner_cases[] = {
    {"plain", "the melee to which the corner cases are compared", lay_out_melee,
     BENCH_STEADY_FIGHT},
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
enum { CASE_COUNT = sizeof corner_cases / sizeof *corner_cases };

/* The ratios refer to the first. */
static void print_cases(const corner_case *first, uint32_t count, uint32_t ships)
{
    ships = ships ? ships : BENCH_FLEET;
    char title[80];
    snprintf(title, sizeof title, "Awkward layouts of %lu ships", (unsigned long)ships);
    bench_print_heading(title);
    bench_scene scenes[CASE_COUNT];
    bench_plan plans[CASE_COUNT];
    bench_figures figures[CASE_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        bench_open(&scenes[i], 3);
        first[i].lay_out(&scenes[i], ships);
        plans[i] = first[i].plan;
    }
    bench_measure(scenes, plans, count, figures);
    for (uint32_t i = 0; i < count; i++)
        bench_print_row(first[i].name, &figures[i], figures);
}

void bench_corner_cases(uint32_t ships)
{
    print_cases(corner_cases, CASE_COUNT, ships);
}

bool bench_one_corner_case(const char *name, uint32_t ships)
{
    for (int i = 0; i < CASE_COUNT; i++) {
        if (!strcmp(name, corner_cases[i].name)) {
            print_cases(&corner_cases[i], 1, ships);
            return true;
        }
    }
    return false;
}

void bench_list_corner_cases(FILE *stream)
{
    for (int i = 0; i < CASE_COUNT; i++)
        fprintf(stream, "  %-12s%s\n", corner_cases[i].name, corner_cases[i].meaning);
}
