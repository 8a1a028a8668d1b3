/* Works out which of a mission's conditions hold, and how its objectives stand. */
#ifndef VH_COMMAND_MISSION_H
#define VH_COMMAND_MISSION_H

#include "core/world/world.h"

/* Returns false if memory runs out. */
bool vh_judge_mission(vh_world *world);

/* Whether either condition, which may be 0, depends on the objective. */
bool vh_leads_to_objective(vh_world *world, uint32_t one, uint32_t other, uint32_t objective);

/* As vh_mission_faction_state(). */
uint32_t vh_state_of_faction(const vh_mission *mission, vh_id faction);

#endif
