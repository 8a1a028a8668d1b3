/* The state of a replay page while it is being made.
 *
 * Lines of a trace (lines.c) become rows of rounded numbers (rows.c), which are kept in thinned
 * logs. What later lines build on, such as definitions, is kept as lines. At the end both are
 * compressed (pack.c) and put into the page (replay.c). */
#ifndef VOIDHELM_CLI_REPLAY_STATE_H
#define VOIDHELM_CLI_REPLAY_STATE_H

#include "replay/thinned_log.h"
#include "support/json.h"
#include "support/output.h"
#include "support/text.h"

enum { FRAME_LOG, FIRE_LOG, DECISION_LOG, MILESTONE_LOG, LOG_COUNT };

typedef struct replay {
    output page;
    const char *source;
    size_t size_limit; /* of the page, in bytes */

    bytes line; /* the part of the current line that has come so far */
    uint64_t line_number;
    exit_status status;
    size_t fault_column;
    char fault[512];

    bool has_header, has_result;
    bytes kept;          /* the lines that are never thinned, as the text of a trace */
    json_t *definitions; /* the header's six lists, each as a set of names */
    json_t *names;       /* each name's number */
    json_t *changed;     /* the latest state of each object that has ever changed, by name */
    json_t *refitted;    /* the ships that have had a part's event since their last frame */
    size_t fixed_size;   /* about what those take, which no thinning reduces */
    double length_scale, time;
    bool lacks_events; /* the trace has reported lost events since the last frame */

    bytes record; /* being composed */
    thinned_log logs[LOG_COUNT];
} replay;

/* Each notes the first fault, and returns false. */
bool replay_refuse(replay *state, const char *format, ...) PRINTF_LIKE(2);
bool replay_lacks_memory(replay *state);

/* Adds a line to `kept`. Takes over `line`, which may be null for want of memory. */
bool replay_keep(replay *state, json_t *line);

/* Refuses unless the entry's `key` names something in that list of definitions. */
bool replay_check_defined(replay *state, const char *list, const json_t *entry, const char *key);

#endif
