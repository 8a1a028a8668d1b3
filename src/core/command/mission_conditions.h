/* Tests the conditions that are about ships and time. */
#ifndef VH_COMMAND_MISSION_CONDITIONS_H
#define VH_COMMAND_MISSION_CONDITIONS_H

#include "core/world/world.h"

/* Whether the world's clock is at or past `time`. */
bool vh_has_time_come(const vh_world *world, double time);

/* Sets `holds` and `share` of a condition whose kind comes before VH_WHEN_OBJECTIVE. It needs
 * vh_reserve_mission(). Returns false if memory runs out. */
bool vh_test_condition(vh_world *world, vh_condition_state *condition);

#endif
