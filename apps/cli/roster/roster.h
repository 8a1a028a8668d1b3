/* A roster: the priced classes of a scenario, and what is needed to set up a fight between two. */
#ifndef VOIDHELM_CLI_ROSTER_ROSTER_H
#define VOIDHELM_CLI_ROSTER_ROSTER_H

#include "balance/variants.h"

enum { MAX_ROSTER = 32 };

/* Only a combatant's worth shows in a fight, so the others get no fair cost. */
typedef enum class_role { ROLE_COMBATANT, ROLE_UNARMED, ROLE_PASSIVE } class_role;

typedef struct roster_class {
    char name[VH_MAX_NAME + 1];
    double cost;
    double size;  /* its whole length */
    double range; /* of its longest weapon */
    double sensor_range;
    bool moves;
    class_role role;
} roster_class;

/* Set `request` and `threads`, and zero the rest. */
typedef struct roster {
    study_request request;
    uint32_t threads;
    study survey;  /* never fought: its one variant has a ship of each class */
    json_t *edits; /* path to value: all that a matchup changes in the file, but for its ships */
    uint32_t dimensions, count;
    roster_class classes[MAX_ROSTER];
} roster;

/* Takes the classes that `wanted` lists, or else all that have a cost. Call roster_release()
 * whether or not this succeeds. */
exit_status roster_read(roster *all, const flag_value *wanted);
void roster_release(roster *all);

/* Adds a variant in which this list of ships, which it takes, is alone in open space. The factions
 * are the enemies "blue" and "red". */
exit_status add_ships_variant(study *work, const roster *all, const study_request *request,
                              json_t *ships, double jitter);

#endif
