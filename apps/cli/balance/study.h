/* A study is what `balance` and `roster` fight: the variants of a scenario, and the battles of
 * each. */
#ifndef VOIDHELM_CLI_BALANCE_STUDY_H
#define VOIDHELM_CLI_BALANCE_STUDY_H

#include "balance/tally.h"
#include "battle/battle.h"
#include "support/output.h"

#include <jansson.h>

enum { MAX_VARIANTS = 10000, MAX_BATTLES = 10000000 };

typedef struct battle_outcome {
    int64_t microseconds;
    uint32_t outcome; /* VH_SIM_RUNNING until it has been fought */
    uint32_t winner;  /* the faction's vh_id_index(), after a victory */
} battle_outcome;

typedef struct variant {
    json_t *about; /* its entry in the study's "variants" */
    tally totals;
    uint32_t runs;         /* the battles that it is to have: the study's, or fewer */
    vh_scenario *scenario; /* null in a merge, which also has no plan */
    battle_plan plan;      /* of its first battle */
} variant;

/* A zeroed one can be released. */
typedef struct study {
    /* What was asked, which every shard repeats: "scenario", "runs", "jitter", "version" and
     * "variants". Each of those has "values", "first_seed" (as text), "flags" (the words after the
     * seed in the command that replays one of its battles) and "fingerprint". */
    json_t *about;
    json_t *file;      /* the scenario's path, which may differ from one machine to the next */
    vh_scenario *base; /* before it is varied; null in a merge */
    double jitter;     /* what --jitter gives, or else the default for `base` */
    uint32_t runs, variant_count;
    variant *variants;
    battle_outcome *outcomes; /* room for `runs` of them for each variant in turn */
} study;

/* Shard `number` of `count` has every count-th battle, from the number-th on. */
typedef struct shard {
    uint32_t number, count;
} shard;

#define WHOLE_STUDY ((shard){1, 1})

/* Says so, and returns EXIT_FAILED. */
exit_status study_out_of_memory(void);

/* Makes room for so many variants, each of at most `runs` battles. */
exit_status study_allocate(study *work, uint32_t runs, uint32_t capacity);

/* Fights those of the shard's battles that have not been fought yet. */
exit_status study_run(study *work, shard part, uint32_t threads);

/* Opens a file for the study's results, unless it is one that the scenario is read from. */
exit_status study_open_output(const study *work, output *file, const char *path);

void study_release(study *work);

#endif
