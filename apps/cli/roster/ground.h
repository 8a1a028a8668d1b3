/* Where two fleets start, so that neither is favoured. */
#ifndef VOIDHELM_CLI_ROSTER_GROUND_H
#define VOIDHELM_CLI_ROSTER_GROUND_H

#include "roster/roster.h"

typedef struct roster_fleet {
    const roster_class *of;
    uint32_t count;
} roster_fleet;

/* Adds a variant in which the two face each other. */
exit_status add_matchup_variant(study *work, const roster *all, const study_request *request,
                                roster_fleet blue, roster_fleet red);

#endif
