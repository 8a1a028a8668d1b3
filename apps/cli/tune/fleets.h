/* The scenarios that `voidhelm tune` fights on, each with the sides that the tuned pilot takes. */
#ifndef VOIDHELM_CLI_TUNE_FLEETS_H
#define VOIDHELM_CLI_TUNE_FLEETS_H

#include "battle/battle.h"

typedef struct fleet {
    vh_scenario *scenario;
    battle_plan plan;
    vh_id sides[2]; /* the tuned pilot flies each in turn; they are equal under --faction */
} fleet;

/* A zeroed one is empty. */
typedef struct fleet_list {
    fleet *at;
    uint32_t count;
} fleet_list;

typedef struct fleet_request {
    const char *faction; /* or null */
    const flag_value *duration, *jitter, *set;
} fleet_request;

exit_status add_fleet_file(fleet_list *list, const char *path, const fleet_request *request);

/* Two fleets of hulls that `seed` and `number` decide. */
exit_status add_random_fleet(fleet_list *list, uint64_t seed, uint32_t number,
                             const fleet_request *request);

void release_fleets(fleet_list *list);

#endif
