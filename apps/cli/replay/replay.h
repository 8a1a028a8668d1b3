/* Makes the viewer's page from the text of a trace, which may come in pieces of any size. What it
 * holds in memory is in proportion to the page's size limit, however long the trace is. */
#ifndef VOIDHELM_CLI_REPLAY_REPLAY_H
#define VOIDHELM_CLI_REPLAY_REPLAY_H

#include "support/output.h"

typedef struct replay replay;

/* The flag that sets `megabytes`, for each command that writes a page. */
#define REPLAY_SIZE_FLAG                                                                           \
    {                                                                                              \
        "html-size", FLAG_NUMBER, "MB", "Thin the replay to at most this size (default 20)",       \
            .lowest = 1, .highest = 200                                                            \
    }

/* `source` is what errors call the trace; 0 `megabytes` is the default. Call replay_release()
 * whether or not this succeeds. */
exit_status replay_open(replay **state, const char *page_path, const char *source,
                        double megabytes);

/* Returns false, and prints nothing, once it has failed. */
bool replay_read(replay *state, const void *text, size_t length);

/* Puts the page in place, or says why replay_read() failed or why the trace is incomplete. */
exit_status replay_finish(replay *state);

const output *replay_output(const replay *state);

/* Leaves no file behind unless it was finished. Accepts null. */
void replay_release(replay *state);

#endif
