/* --set for a resumed battle, in which only the AI settings can still change. */
#ifndef VOIDHELM_CLI_COMMANDS_RESUME_SETTINGS_H
#define VOIDHELM_CLI_COMMANDS_RESUME_SETTINGS_H

#include "support/command.h"

#include "voidhelm/base.h"

/* `edit` is "ai.SETTING=VALUE", with "factions.NAME.", "classes.NAME." or "ships.NAME." in front
 * for a narrower scope. */
exit_status set_resumed_setting(vh_world *world, const char *edit);

#endif
