/* Layouts that defeat a plain grid, each beside a melee of as many ships. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdio.h>

static void lay_out_melee(bench_stage *stage, uint32_t ships)
{
    bench_add_melee(stage, ships, vh_vec(0, 0, 0));
}

static void lay_out_far_apart(bench_stage *stage, uint32_t ships)
{
    bench_add_melee(stage, ships / 2, vh_vec(-1e10, 0, 0));
    bench_add_melee(stage, ships - ships / 2, vh_vec(1e10, 1e9, 0));
}

static void lay_out_planets(bench_stage *stage, uint32_t ships)
{
    lay_out_melee(stage, ships);
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_PLANET;
    def.radius = 1e5;
    const double centre = -def.radius - 100;
    const vh_vec3 places[] = {{centre, 0, 0}, {0, centre, 0}, {0, 0, centre}};
    for (int i = 0; i < 3; i++) {
        vh_id planet = 0;
        def.position = places[i];
        bench_check(vh_object_add(stage->world, &def, sizeof def, &planet),
                    vh_world_error(stage->world));
    }
}

static void lay_out_one_point(bench_stage *stage, uint32_t ships)
{
    for (uint32_t i = 0; i < ships; i++)
        bench_add_ship(stage, i % 5 ? stage->fighter : stage->frigate, i % 2, vh_vec(0, 0, 0));
}

void bench_corners(uint32_t ships)
{
    static const struct {
        const char *label;
        void (*lay_out)(bench_stage *stage, uint32_t ships);
    } corners[] = {{"melee", lay_out_melee},
                   {"fleets far apart", lay_out_far_apart},
                   {"among planets", lay_out_planets},
                   {"all at one point", lay_out_one_point}};
    ships = ships ? ships : 10000;
    char title[80];
    snprintf(title, sizeof title, "Awkward layouts of %lu ships, from the 1st to the 3rd second",
             (unsigned long)ships);
    bench_print_heading(title);
    bench_figures melee = {0};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        bench_stage stage;
        bench_open(&stage, 3);
        corners[i].lay_out(&stage, ships);
        bench_figures figures = bench_measure(&stage, 1, 2);
        if (i == 0)
            melee = figures;
        bench_print_row(corners[i].label, &figures, &melee);
    }
}
