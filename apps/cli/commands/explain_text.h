/* What all the answers of `voidhelm explain` are made of. */
#ifndef VOIDHELM_CLI_COMMANDS_EXPLAIN_TEXT_H
#define VOIDHELM_CLI_COMMANDS_EXPLAIN_TEXT_H

#include "support/command.h"
#include "support/text.h"

#include "voidhelm/base.h"

void print_name(const char *before, const vh_world *world, vh_id id);

/* Prints the reasons of a ship, a squad, a faction's commander or, for 0, the mission. */
exit_status print_reasons(vh_world *world, vh_id id);

/* Complains that there is no `noun` of that name among the ids of a VH_ID_* kind. */
exit_status refuse_unknown(vh_world *world, uint32_t kind, const char *noun, const char *name);

exit_status lack_memory_to_explain(void);

#endif
