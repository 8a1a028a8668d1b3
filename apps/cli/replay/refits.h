/* Checks and keeps the changes to the layouts of built ships. */
#ifndef VOIDHELM_CLI_REPLAY_REFITS_H
#define VOIDHELM_CLI_REPLAY_REFITS_H

#include "replay/state.h"

/* `entry` is a class, or a ship in a frame. It need not have a layout. */
bool replay_check_layout(replay *state, const json_t *entry);
bool replay_take_layout(replay *state, const json_t *ship);
bool replay_take_part_event(replay *state, const json_t *event);

#endif
