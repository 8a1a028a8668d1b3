/* The ships that `voidhelm build` designs from a scenario's pile of parts. */
#ifndef VOIDHELM_CLI_BUILD_DESIGNS_H
#define VOIDHELM_CLI_BUILD_DESIGNS_H

#include "battle/battle.h"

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
    uint32_t *kinds;      /* for each step */
    uint32_t count;
} design;

typedef struct build_job {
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
} build_job;

/* Refuses a pile that cannot give a working ship. Call build_job_close() whether or not it
 * succeeds. */
exit_status build_job_open(build_job *job, const vh_scenario *scenario);

/* Each ship has the whole pile, and the seed after that of the one before. */
exit_status build_job_run(build_job *job, uint64_t seed, uint32_t count);
void build_job_close(build_job *job);

typedef struct ship_name {
    char text[VH_MAX_NAME + 16];
} ship_name;

ship_name build_job_ship_name(const build_job *job, const design *ship);

#endif
