/* A commander's decisions, as records and in plain words. */
#ifndef VH_EXPLAIN_EXPLAIN_COMMANDER_H
#define VH_EXPLAIN_EXPLAIN_COMMANDER_H

#include "core/base/text.h"
#include "core/world/world.h"

/* For that squad, or for the whole fleet if it is 0. */
vh_decision vh_decision_of_commander(const vh_world *world, vh_id faction, vh_id squad);

/* Writes a line for the fleet, and one for each squad. */
void vh_explain_commander(const vh_world *world, vh_id faction, vh_text *text);

#endif
