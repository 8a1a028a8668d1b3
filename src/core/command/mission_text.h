/* Puts a mission's conditions, objectives and steps into English. */
#ifndef VH_COMMAND_MISSION_TEXT_H
#define VH_COMMAND_MISSION_TEXT_H

#include "core/base/text.h"
#include "core/world/world.h"

/* The first two take a number that exists. */
void vh_explain_condition(const vh_world *world, uint32_t condition, vh_text *text);
void vh_explain_objective(const vh_world *world, uint32_t objective, vh_text *text);
void vh_explain_mission(const vh_world *world, vh_text *text);

#endif
