/* How a battle ended, as JSON and as a report for people. */
#ifndef VOIDHELM_CLI_BATTLE_RESULT_H
#define VOIDHELM_CLI_BATTLE_RESULT_H

#include "battle/battle.h"
#include "support/json.h"

typedef struct stats_rows {
    vh_sim_stats *rows;
    uint32_t count;
} stats_rows;

typedef struct result {
    const battle *fight;
    double time; /* rounded to a microsecond */
    uint32_t outcome;
    vh_id winner;
    char hash[17];
    stats_rows factions, classes, weapons;
    json_t *reason, *notes; /* lists of sentences; the first has one */
} result;

/* The lines that a call such as vh_sim_notes() gives, as a list; null if there is no memory. */
json_t *read_sentences(vh_sim *sim, vh_status (*call)(vh_sim *, char *, uint32_t, uint32_t *));

/* Call result_release() whether or not this succeeds. */
exit_status result_read(result *ending, const battle *fight);
void result_release(result *ending);

/* One line without its end, which the caller frees; null, with a complaint, if there is no memory.
 * Unless `whole`, it leaves out the time, the outcome and the winner, which a trace writes itself.
 */
char *result_json(const result *ending, bool whole);

exit_status result_print_report(const result *ending);

#endif
