/* Shares `think_budget` among the ships that want to decide. They take turns in the order of their
 * slots, from where the last tick stopped, so that none is passed over twice. */
#include "core/think/budget.h"

#include "core/think/due_ships.h"
#include "core/think/pace.h"

/* A ship that has just entered play has no command to go on with, and a player's cannot wait. */
static bool asks_for_turn(const vh_world *world, uint32_t slot)
{
    return vh_wants_to_decide(world, &world->pacing.paces.at[slot]) && vh_can_think(world, slot) &&
           (world->entities.at[slot].flags & (VH_HAS_THOUGHT | VH_HOST_STEERS)) == VH_HAS_THOUGHT;
}

/* Returns how many ships want to decide. */
static uint32_t defer_all(const vh_world *world)
{
    uint32_t waiting = 0;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        vh_pace *pace = &world->pacing.paces.at[slot];
        bool asks = asks_for_turn(world, slot);
        pace->flags =
            (uint8_t)((pace->flags & ~VH_PACE_IS_DEFERRED) | (asks ? VH_PACE_IS_DEFERRED : 0));
        waiting += asks;
    }
    return waiting;
}

/* Gives turns to deferred ships that have all of `flags`, from `*slot` on, and leaves that after
 * the last of them. Returns how many it gave. */
static uint32_t give_turns(const vh_world *world, uint32_t *slot, uint32_t flags, uint32_t most)
{
    uint32_t given = 0, slots = vh_slot_count(world);
    for (uint32_t seen = 0; seen < slots && given < most; seen++) {
        *slot = *slot < slots ? *slot : 0;
        vh_pace *pace = &world->pacing.paces.at[(*slot)++];
        if ((pace->flags & flags) == flags) {
            pace->flags &= (uint8_t)~VH_PACE_IS_DEFERRED;
            given++;
        }
    }
    return given;
}

/* Woken ships go first, but with only half of the budget, or they could starve the others. */
void vh_share_budget(vh_world *world)
{
    vh_pacing *pacing = &world->pacing;
    uint32_t budget = world->settings.think_budget;
    pacing->ticks_waited = 0;
    if (budget == 0)
        return;
    uint32_t waiting = defer_all(world), slot = pacing->next_slot;
    uint32_t woken = give_turns(world, &slot, VH_PACE_IS_DEFERRED | VH_PACE_IS_WOKEN, budget / 2);
    give_turns(world, &pacing->next_slot, VH_PACE_IS_DEFERRED, budget - woken);
    pacing->ticks_waited = waiting > 0 ? (waiting - 1) / budget : 0;
}
