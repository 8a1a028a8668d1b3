/* Reads a chunk's alarms, and sorts the ships whose alarms are due by what they have to do. Which
 * those are cannot be predicted, so the lists are filled without branches. */
#include "core/think/due_ships.h"

#include "core/think/keep_up.h"
#include "core/think/pace.h"

static void list_alarms(const vh_world *world, uint32_t first, uint32_t end, vh_slot_list *list)
{
    const vh_alarm *alarms = world->pacing.alarms.at;
    double now = world->time + VH_TICK_ROUNDING * world->last_dt;
    uint32_t count = 0;
    for (uint32_t slot = first; slot < end; slot++) {
        list->slots[count] = slot;
        count += alarms[slot].time <= now;
    }
    list->count = count;
}

static void fetch_ships(const vh_world *world, const vh_slot_list *list, size_t bytes_of_mind)
{
    for (const uint32_t *slot = list->slots; slot < list->slots + list->count; slot++) {
        vh_fetch_ahead(&world->minds.at[*slot], bytes_of_mind + VH_CACHE_LINE / 2, 0);
        vh_fetch_ahead(&world->attitudes.at[*slot], sizeof(vh_attitude), 0);
        VH_PREFETCH(&world->entities.at[*slot]);
    }
}

void vh_list_due_ships(const vh_world *world, uint32_t chunk, vh_due_ships *due)
{
    const vh_pacing *pacing = &world->pacing;
    uint32_t first = chunk * VH_CHUNK, end = first + VH_CHUNK;
    end = end < pacing->paces.count ? end : pacing->paces.count;
    /* A body cannot enter or leave play without a new revision. */
    for (uint32_t slot = first; pacing->checked_at != world->revision + 1 && slot < end; slot++)
        vh_wake_if_stale(world, slot);
    vh_slot_list rung = {.count = 0};
    list_alarms(world, first, end, &rung);
    for (uint32_t i = 0; i < rung.count; i++) {
        VH_PREFETCH(&pacing->paces.at[rung.slots[i]].flags);
        VH_PREFETCH(&world->entities.at[rung.slots[i]].flags);
    }
    uint32_t deferring = world->settings.think_budget > 0 ? VH_PACE_IS_DEFERRED : 0;
    vh_slot_list *lists[] = {&due->keeping_up, &due->deciding};
    due->deciding.count = due->keeping_up.count = 0;
    for (uint32_t i = 0; i < rung.count; i++) {
        const vh_pace *pace = &pacing->paces.at[rung.slots[i]];
        vh_slot_list *list = lists[vh_wants_to_decide(world, pace) && !(pace->flags & deferring)];
        list->slots[list->count] = rung.slots[i];
        list->count += vh_can_think(world, rung.slots[i]);
    }
    fetch_ships(world, &due->keeping_up, offsetof(vh_mind, helm));
    fetch_ships(world, &due->deciding, sizeof(vh_mind));
}
