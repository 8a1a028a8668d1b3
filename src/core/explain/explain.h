/* Decisions in plain words. The words come from the record, never from a second look. */
#ifndef VH_EXPLAIN_EXPLAIN_H
#define VH_EXPLAIN_EXPLAIN_H

#include "core/base/text.h"
#include "core/world/world.h"

vh_decision vh_decision_of(const vh_world *world, uint32_t slot, uint32_t topic);
void vh_word_decision(const vh_world *world, const vh_decision *decision, vh_text *text);
void vh_explain(const vh_world *world, uint32_t slot, vh_text *text);

#endif
