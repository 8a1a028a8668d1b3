/* Giving a world a scenario's mission. */
#ifndef VH_SCENARIO_POPULATE_MISSION_H
#define VH_SCENARIO_POPULATE_MISSION_H

#include "scenario/populate/instance.h"

/* Its ships, objects and squads must be in the world. A scenario that is no mission adds nothing.
 */
bool vhr_add_mission(vhr_instance *instance);

#endif
