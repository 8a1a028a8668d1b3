/* Compresses a replay into the form that apps/viewer/src/data decodes. */
#ifndef VOIDHELM_CLI_REPLAY_PACK_H
#define VOIDHELM_CLI_REPLAY_PACK_H

#include "replay/state.h"

/* `thinning` tells the viewer what was left out, and may be empty. False if there is no memory. */
bool replay_pack(const replay *state, const char *thinning, bytes *packed);

#endif
