/* Snapshot files: the run's own chunk, and then the world's and the simulator's. */
#ifndef VOIDHELM_CLI_BATTLE_SNAPSHOT_H
#define VOIDHELM_CLI_BATTLE_SNAPSHOT_H

#include "battle/battle.h"
#include "support/output.h"

/* Writes the battle as it is now, and commits the file. */
exit_status snapshot_write(const battle *fight, output *file);

/* Makes the battle that the file holds; "-" is standard input. Of the plan it reads only `threads`.
 * Call battle_end() whether or not this succeeds. */
exit_status snapshot_resume(battle *fight, const char *path, const battle_plan *plan);

#endif
