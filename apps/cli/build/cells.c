/* Works out which part lies in each cell of a built ship. */
#include "build/cells.h"

#include <stdlib.h>

cell_box box_of_part(const build_job *job, const design *ship, uint32_t step)
{
    const vh_build_step *placed = &ship->steps[step];
    const vh_part_def *def = &job->kinds[ship->kinds[step]].def;
    bool sideways = placed->facing % 180 != 0;
    return (cell_box){placed->x, placed->y, (int32_t)(sideways ? def->across : def->along),
                      (int32_t)(sideways ? def->along : def->across)};
}

static void widen(int32_t *start, int32_t *extent, int32_t other_start, int32_t other_extent)
{
    int32_t end = *start + *extent, other_end = other_start + other_extent;
    *start = *start < other_start ? *start : other_start;
    *extent = (end > other_end ? end : other_end) - *start;
}

cell_box box_of_ship(const build_job *job, const design *ship)
{
    cell_box all = box_of_part(job, ship, 0);
    for (uint32_t i = 1; i < ship->count; i++) {
        cell_box part = box_of_part(job, ship, i);
        widen(&all.x, &all.length, part.x, part.length);
        widen(&all.y, &all.width, part.y, part.width);
    }
    return all;
}

static size_t index_of(cell_box box, int32_t x, int32_t y)
{
    return (size_t)(x - box.x) * (size_t)box.width + (size_t)(y - box.y);
}

/* Steps are stored from 1, so that a zeroed plan is empty. */
bool cell_map_make(cell_map *map, const build_job *job, const design *ship)
{
    map->box = box_of_ship(job, ship);
    map->steps = calloc((size_t)map->box.length * (size_t)map->box.width, sizeof *map->steps);
    for (uint32_t i = 0; map->steps && i < ship->count; i++) {
        cell_box part = box_of_part(job, ship, i);
        for (int32_t x = part.x; x < part.x + part.length; x++)
            for (int32_t y = part.y; y < part.y + part.width; y++)
                map->steps[index_of(map->box, x, y)] = (int32_t)i + 1;
    }
    return map->steps != NULL;
}

int32_t cell_map_at(const cell_map *map, int32_t x, int32_t y)
{
    cell_box box = map->box;
    if (x < box.x || x >= box.x + box.length || y < box.y || y >= box.y + box.width)
        return -1;
    return map->steps[index_of(box, x, y)] - 1;
}
