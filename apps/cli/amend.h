/* --set for a battle that is under way, in which only the settings can still change. */
#ifndef VOIDHELM_CLI_AMEND_H
#define VOIDHELM_CLI_AMEND_H

#include "command.h"

#include "voidhelm/base.h"

/* `edit` is "ai.SETTING=VALUE", with "factions.NAME.", "classes.NAME." or "ships.NAME." in front
 * for a narrower scope. */
exit_status amend_setting(vh_world *world, const char *edit);

#endif
