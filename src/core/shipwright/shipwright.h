/* The shipwright: chooses which part a built ship should add next, and where. */
#ifndef VH_SHIPWRIGHT_SHIPWRIGHT_H
#define VH_SHIPWRIGHT_SHIPWRIGHT_H

#include "core/layout/layout.h"
#include "voidhelm/shipwright.h"

/* Scratch memory, kept only so that it need not be allocated for each choice. All zero is empty. */
typedef struct vh_shipwright_scratch {
    VH_ARRAY(uint64_t) words;
} vh_shipwright_scratch;

/* `kinds` lists every part of the catalogue, by which quantities are scaled. The layout must be
 * sound. False for want of memory. */
bool vh_choose_part(vh_shipwright_scratch *workshop, const vh_allocator *allocator,
                    const vh_slots *kinds, const vh_strategy *strategy, const vh_layout *layout,
                    const vh_id *offer, uint32_t offer_count, vh_build_step *step);

#endif
