/* Adds the lines of a trace to a replay. */
#ifndef VOIDHELM_CLI_REPLAY_LINES_H
#define VOIDHELM_CLI_REPLAY_LINES_H

#include "replay/state.h"

/* Returns false, with the fault noted in the replay, if the line is refused. */
bool replay_take_line(replay *state, json_t *line);

#endif
