/* Noticing that neither side is fighting, so that a pilot with `finishing` goes in. */
#ifndef VH_COMBAT_STALEMATE_H
#define VH_COMBAT_STALEMATE_H

#include "core/world/pilot.h"
#include "core/world/ship.h"

/* For a pilot that is free to fight, on a scan. */
void vh_watch_for_stalemate(const vh_ship *ship);

/* Whether the pilot has waited long enough, and now takes a fight that it would not choose. */
static inline bool vh_is_pressing(const vh_ship *ship)
{
    return ship->pilot && ship->settings->finishing &&
           ship->now < ship->pilot->finishing.presses_until;
}

/* Whether a capital or a bomber goes after small craft for want of anything else. */
bool vh_turns_on_small_craft(const vh_ship *ship);

#endif
