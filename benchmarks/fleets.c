/* Places the ships of a melee, and the objects among them. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdlib.h>

enum { CELL = 200 };

static vh_vec3 cell_of(uint32_t place, uint32_t side)
{
    uint32_t row = place / side, layer = row / side;
    return vh_vec(place % side, row % side, layer);
}

/* The side of the smallest cube that has this many cells. */
static uint32_t side_for(uint32_t cells)
{
    uint32_t side = 1;
    while (side * side * side < cells)
        side++;
    return side;
}

void bench_scatter(bench_scene *scene, uint32_t kind, uint32_t count, double radius)
{
    uint32_t side = side_for(scene->ships / BENCH_SQUADRON);
    uint64_t random = vh_random_stream(2, count);
    for (uint32_t i = 0; i < count; i++) {
        vh_vec3 position =
            vh_scale(cell_of((uint32_t)(vh_random(&random) * side * side * side), side), CELL);
        position.x += CELL * vh_random(&random);
        position.y += CELL * vh_random(&random);
        position.z += 120;
        bench_add_object(scene, kind, position, radius);
    }
}

double bench_melee_width(uint32_t ships)
{
    return (double)CELL * side_for((ships + BENCH_SQUADRON - 1) / BENCH_SQUADRON);
}

void bench_add_melee(bench_scene *scene, uint32_t ships, vh_vec3 corner)
{
    uint32_t squadrons = (ships + BENCH_SQUADRON - 1) / BENCH_SQUADRON, side = side_for(squadrons);
    uint32_t cells = side * side * side, *places = bench_allocate(cells, sizeof *places);
    /* Shuffled, so that neighbours in space are not neighbours in memory. */
    uint64_t random = vh_random_stream(1, scene->ships);
    for (uint32_t i = 0; i < cells; i++) {
        uint32_t other = (uint32_t)(vh_random(&random) * (i + 1));
        places[i] = other < i ? places[other] : i;
        places[other] = i;
    }
    for (uint32_t i = 0; i < ships; i++) {
        uint32_t squadron = i / BENCH_SQUADRON;
        vh_vec3 centre = vh_add_scaled(corner, cell_of(places[squadron], side), CELL);
        bench_add_ship(scene, squadron % 5 ? scene->fighter : scene->frigate, squadron % 2,
                       vh_add_scaled(centre, cell_of(i % BENCH_SQUADRON, 3), 40));
    }
    free(places);
}
