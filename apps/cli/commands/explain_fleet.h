/* Prints a squad, a commander's plan or the mission for `voidhelm explain`. */
#ifndef VOIDHELM_CLI_COMMANDS_EXPLAIN_FLEET_H
#define VOIDHELM_CLI_COMMANDS_EXPLAIN_FLEET_H

#include "support/command.h"

#include "voidhelm/base.h"

/* The first two refuse a name that the world does not have at this time. */
exit_status print_squad(vh_world *world, const char *name, double time);
exit_status print_commander(vh_world *world, const char *faction_name, double time);
exit_status print_mission(vh_world *world, double time);

#endif
