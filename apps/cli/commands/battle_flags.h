/* The flags that several commands share, so that equal flags give the same battle. */
#ifndef VOIDHELM_CLI_COMMANDS_BATTLE_FLAGS_H
#define VOIDHELM_CLI_COMMANDS_BATTLE_FLAGS_H

#include "battle/battle.h"
#include "support/text.h"

#define SEED_FLAG                                                                                  \
    {                                                                                              \
        "seed", FLAG_WHOLE, "N", "Use this seed in place of the scenario's", .most = UINT64_MAX    \
    }

#define DURATION_FLAG                                                                              \
    {                                                                                              \
        "duration", FLAG_NUMBER, "S", "Stop after S simulated seconds at the latest",              \
            .highest = MAX_SECONDS                                                                 \
    }

#define JITTER_FLAG                                                                                \
    {                                                                                              \
        "jitter", FLAG_NUMBER, "D", "Move each ship's start by up to D, as balance does",          \
            .highest = VH_MAX_MAGNITUDE                                                            \
    }

/* In seconds. A time such as 0.1 is inexact, and without this could be reached one tick late. */
static const double time_slack = 1e-9;

static inline void adjust_plan(battle_plan *plan, const flag_value *seed,
                               const flag_value *duration, const flag_value *jitter)
{
    plan->seed = seed->given ? seed->whole : plan->seed;
    plan->duration = duration->given ? duration->number : plan->duration;
    plan->jitter = jitter->number;
}

/* Says why vh_sim_step() failed. */
static inline exit_status explain_stop(const battle *fight)
{
    complain("the battle stopped at %.2f s: %s", vh_sim_time(fight->sim), vh_sim_error(fight->sim));
    return EXIT_FAILED;
}

#endif
