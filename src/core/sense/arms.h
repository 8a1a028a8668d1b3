/* A ship's knowledge of its own weapons. */
#ifndef VH_SENSE_ARMS_H
#define VH_SENSE_ARMS_H

#include "core/world/ship.h"

vh_arms vh_summarise_arms(const vh_world *world, uint32_t slot, const vh_settings *settings);

/* Surveys them again if ammunition, class or settings have changed. */
static inline void vh_keep_arms_current(const vh_ship *ship)
{
    if (ship->mind->arms.is_current)
        return;
    double before = ship->mind->arms.ideal_range;
    ship->mind->arms = vh_summarise_arms(ship->world, vh_index_of(ship->self->id), ship->settings);
    if (ship->mind->arms.ideal_range != before)
        ship->mind->plan.ends_at = 0;
}

#endif
