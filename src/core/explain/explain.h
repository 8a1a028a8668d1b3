/* Puts a ship's decisions into plain words. The words come from what was logged at the time, never
 * from the world's present state. */
#ifndef VH_EXPLAIN_EXPLAIN_H
#define VH_EXPLAIN_EXPLAIN_H

#include "core/base/text.h"
#include "core/world/world.h"

/* The ship's latest decision on a topic. */
vh_decision vh_decision_of(const vh_world *world, vh_id id, uint32_t topic);

/* Writes one decision as a sentence. */
void vh_write_decision(const vh_world *world, const vh_decision *decision, vh_text *text);

/* Writes a line, with its time, for each of the ship's latest decisions that still matters. */
void vh_explain(const vh_world *world, vh_id id, vh_text *text);

#endif
