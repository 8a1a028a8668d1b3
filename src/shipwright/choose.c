#include "shipwright/shipwright.h"

bool vh_choose_part(vh_workshop *workshop, const vh_allocator *allocator, const vh_slots *kinds,
                    const vh_strategy *strategy, const vh_layout *layout, const vh_id *offer,
                    uint32_t offer_count, vh_build_step *step)
{
    (void)workshop, (void)allocator, (void)kinds, (void)strategy, (void)layout, (void)offer,
        (void)offer_count;
    *step = (vh_build_step){.part = 0};
    return true;
}
