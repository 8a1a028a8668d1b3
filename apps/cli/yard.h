/* Building ships from a scenario's pile, and the forms in which `voidhelm build` writes them. */
#ifndef VOIDHELM_CLI_YARD_H
#define VOIDHELM_CLI_YARD_H

#include "battle.h"

#include <stdio.h>

typedef struct part_kind {
    vh_id id;
    const char *name;
    vh_part_def def;
    uint32_t stock; /* in the pile */
    bool used;      /* by any ship */
} part_kind;

typedef struct design {
    uint64_t seed;
    vh_strategy strategy;
    vh_layout_figures figures;
    vh_build_step *steps; /* the core first; they serve as its layout */
    uint32_t *kinds;      /* beside the steps */
    uint32_t count;
} design;

typedef struct yard {
    const vh_scenario *scenario;
    vh_scenario_yard rules;
    vh_world *world;
    vh_world_def scale;
    part_kind *kinds; /* the core first */
    uint32_t kind_count;
    design *ships;
    uint32_t ship_count;
    const char *name; /* of the ship; several are NAME-1, NAME-2 and so on */
    bool with_motives;
} yard;

/* Refuses a pile that cannot give a working ship. Call yard_close() whether or not it succeeds. */
exit_status yard_open(yard *site, const vh_scenario *scenario);

/* Each ship has the whole pile, and the seed after that of the one before. */
exit_status yard_build(yard *site, uint64_t seed, uint32_t count);
void yard_close(yard *site);

typedef struct ship_name {
    char text[VH_MAX_NAME + 16];
} ship_name;

ship_name yard_ship_name(const yard *site, const design *ship);

/* Cells from the lowest x and y on. */
typedef struct cell_box {
    int32_t x, y, length, width;
} cell_box;

cell_box box_of_part(const yard *site, const design *ship, uint32_t step);

/* Which part lies in each cell of a ship. The caller frees `steps`. */
typedef struct deck_plan {
    cell_box box;
    int32_t *steps;
} deck_plan;

cell_box box_of_ship(const yard *site, const design *ship);
bool deck_plan_make(deck_plan *deck, const yard *site, const design *ship);

/* The step that filled a cell, or -1. */
int32_t deck_plan_at(const deck_plan *deck, int32_t x, int32_t y);

/* Each returns false if memory ran out. */
bool write_ships_as_text(FILE *stream, const yard *site);
bool write_ships_as_json(FILE *stream, const yard *site);
bool write_ships_as_yaml(FILE *stream, const yard *site);
bool write_ships_as_svg(FILE *stream, const yard *site);

#endif
