/* The grid cells that a built ship and its parts cover. */
#ifndef VOIDHELM_CLI_BUILD_CELLS_H
#define VOIDHELM_CLI_BUILD_CELLS_H

#include "build/designs.h"

/* A rectangle of cells, given by its lowest x and y and its size. */
typedef struct cell_box {
    int32_t x, y, length, width;
} cell_box;

cell_box box_of_part(const build_job *job, const design *ship, uint32_t step);

/* Which part lies in each cell of a ship. The caller frees `steps`. */
typedef struct cell_map {
    cell_box box;
    int32_t *steps;
} cell_map;

cell_box box_of_ship(const build_job *job, const design *ship);
bool cell_map_make(cell_map *map, const build_job *job, const design *ship);

/* The step that filled a cell, or -1. */
int32_t cell_map_at(const cell_map *map, int32_t x, int32_t y);

#endif
