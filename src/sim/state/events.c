/* The queue of events that the host reads. */
#include "sim/state/events.h"

#include "sim/state/errors.h"

#include <string.h>

static vh_sim_event *push_event(vh_sim *sim, uint32_t kind)
{
    uint32_t unread = sim->events.count - sim->events_read;
    if (sim->events_read && sim->events_read >= unread) {
        memmove(sim->events.at, sim->events.at + sim->events_read, unread * sizeof(vh_sim_event));
        sim->events.count = unread;
        sim->events_read = 0;
    }
    if (!VH_RESERVE(&sim->allocator, sim->events, (uint64_t)sim->events.count + 1)) {
        vhs_run_out_of_memory(sim);
        return NULL;
    }
    vh_sim_event *event = &sim->events.at[sim->events.count++];
    *event = (vh_sim_event){.kind = kind, .time = sim->now};
    return event;
}

static void count_lost_event(vh_sim *sim)
{
    vh_sim_event *last = &sim->events.at[sim->events.count - 1];
    if (last->kind != VH_EVENT_LOST) {
        last = push_event(sim, VH_EVENT_LOST);
        if (sim->host.log)
            sim->host.log(sim->host.context, VH_LOG_WARNING,
                          "the simulator is dropping events: max_events are unread");
    }
    if (last)
        last->amount += 1;
}

vh_sim_event *vhs_emit(vh_sim *sim, uint32_t report, uint32_t kind, uint32_t body)
{
    if (!(sim->def.report & report))
        return NULL;
    if (sim->events.count - sim->events_read >= sim->def.max_events) {
        count_lost_event(sim);
        return NULL;
    }
    vh_sim_event *event = push_event(sim, kind);
    if (event && body != SIM_NONE) {
        event->ship = sim->bodies.at[body].id;
        event->tag = vh_world_tag(sim->world, event->ship);
        event->position = sim->bodies.at[body].position;
        event->vector = sim->bodies.at[body].velocity;
    }
    return event;
}

vh_sim_event *vhs_emit_for_shot(vh_sim *sim, uint32_t kind, const sim_shot *shot)
{
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_SHOTS, kind, SIM_NONE);
    if (event) {
        uint32_t shooter = sim_find(sim, shot->source.ship);
        event->ship = shot->source.ship;
        event->tag = shooter == SIM_NONE ? 0 : vh_world_tag(sim->world, shot->source.ship);
        event->weapon = sim->tallies.at[shot->source.weapon_tally].weapon;
        event->shot = shot->key;
    }
    return event;
}
