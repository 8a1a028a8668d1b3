/* Rivals are scripted pilots to measure Voidhelm's own against. They fly as a player does, through
 * the host's helm and triggers, and see only what a player could: bodies, classes and health. */
#ifndef VOIDHELM_CLI_RIVALS_RIVALS_H
#define VOIDHELM_CLI_RIVALS_RIVALS_H

#include "support/command.h"

#include "voidhelm/sim.h"

/* The row of --rival in a command's flags. */
#define RIVAL_FLAG                                                                                 \
    {                                                                                              \
        "rival", FLAG_LIST, "FACTION=NAME",                                                        \
            .meaning = "Fly a faction by script: charge, focus, kite, jink or bait"                \
    }

typedef struct rivals rivals;

/* Null past the last. */
const char *rival_name(uint32_t index);

/* Each choice is "FACTION=NAME". Call rivals_destroy() whether or not this succeeds. */
exit_status rivals_create(vh_sim *sim, const char *const *choices, size_t count, rivals **made);

/* Gives one more faction to the rival of this name, which must be a rival_name(). */
void rivals_assign(rivals *all, vh_id faction, const char *name);

/* Sets the controls of the scripted ships for the next step. */
vh_status rivals_fly(rivals *all);

/* Accepts null. */
void rivals_destroy(rivals *all);

#endif
