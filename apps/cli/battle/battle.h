/* Turns a scenario file into a simulator that is ready to step. */
#ifndef VOIDHELM_CLI_BATTLE_BATTLE_H
#define VOIDHELM_CLI_BATTLE_BATTLE_H

#include "rivals/rivals.h"
#include "support/command.h"
#include "support/pool.h"

#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"

exit_status load_scenario(const char *path, vh_scenario **scenario);

/* The row of --set in a command's flags. Its `items` and `count` are the edits. */
#define SET_FLAG                                                                                   \
    {                                                                                              \
        "set", FLAG_LIST, "PATH=VALUE", .meaning = "Change one value of the scenario; may repeat"  \
    }

/* Each edit is "PATH=VALUE", as --set takes it; they apply in order. */
exit_status load_edited_scenario(const char *path, const char *const *edits, size_t edit_count,
                                 vh_scenario **scenario);

/* The same for YAML in memory; `name` is for messages. */
exit_status load_scenario_text(const char *name, const char *text, const char *const *edits,
                               size_t edit_count, vh_scenario **scenario);

/* The same for the embedded catalogue of parts. */
exit_status load_standard_parts(const char *const *edits, size_t edit_count,
                                vh_scenario **scenario);

/* A world with the scenario's contents and no simulator. Destroy it whether or not this succeeds.
 */
exit_status create_populated_world(const vh_scenario *scenario, vh_world **world);

/* Refuses an output path that leads to the scenario's file or to one that it includes. */
exit_status protect_inputs(const vh_scenario *scenario, const char *output_path);

/* The latest simulated time that a flag may give: about 32 years. */
#define MAX_SECONDS 1e9

/* The rows of --duration and --jitter in the flags of a command that fights many battles. */
#define EACH_DURATION_FLAG                                                                         \
    {                                                                                              \
        "duration", FLAG_NUMBER, "S", "Stop each battle after S simulated seconds",                \
            .highest = MAX_SECONDS                                                                 \
    }
#define DEFAULT_JITTER_FLAG                                                                        \
    {                                                                                              \
        "jitter", FLAG_NUMBER, "D",                                                                \
            "Move each ship's start by up to D (default from the scenario)",                       \
            .highest = VH_MAX_MAGNITUDE                                                            \
    }

/* The value of that --jitter, or else the default for the scenario. */
exit_status choose_jitter(const vh_scenario *scenario, const flag_value *given, double *jitter);

typedef struct battle_plan {
    const char *name;
    uint64_t seed;
    double duration;
    double jitter; /* the farthest that a ship's start is moved */
    uint32_t threads;
    uint32_t report;           /* VH_SIM_REPORT_* flags */
    const char *const *rivals; /* each "FACTION=NAME", as --rival takes it */
    size_t rival_count;
} battle_plan;

/* The scenario's own name, seed and duration, on one thread and without events. A scenario with no
 * name is called after `path`. */
battle_plan plan_battle(const vh_scenario *scenario, const char *path);

typedef struct battle {
    battle_plan plan;
    pool *workers;
    vh_world *world;
    vh_sim *sim;
    rivals *scripted; /* null if there are none */
    char *own_name;   /* the plan's, when no scenario holds it */
} battle;

/* Call battle_end() whether or not this succeeds. */
exit_status battle_start(battle *fight, const vh_scenario *scenario, const battle_plan *plan);

/* Plays one tick, in which the rivals fly too. */
vh_status battle_step(const battle *fight);

/* 1 if `other` is the faction or its friend, -1 if it is its enemy, and else 0. */
int favour_of(vh_world *world, vh_id faction, vh_id other);

/* Finds the first faction with ships, or `wanted` unless that is 0, and its first enemy with ships.
 */
bool find_opposed_factions(const battle *fight, vh_id wanted, vh_id sides[2]);

/* Gives the plan a copy of the name, so that the battle can outlive where that came from. */
exit_status battle_take_name(battle *fight, const char *name, size_t length);

void battle_end(battle *fight);

/* Two steps of a start: an empty world on the plan's threads, and giving the simulator the plan's
 * duration and events. */
exit_status battle_create_world(battle *fight, const vh_world_def *wanted);
exit_status battle_follow_plan(const battle *fight);

#endif
