/* The calls that read events, shots and the outcome. */
#include "shared/sized.h"
#include "sim/state/errors.h"
#include "sim/weapons/shots.h"

uint32_t vh_sim_next_event(vh_sim *sim, vh_sim_event *event, uint32_t size)
{
    if (!sim)
        return 0;
    if (!event || !vhs_is_size(size)) {
        vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "event is null, or size is not that of one");
        return 0;
    }
    if (sim->events_read == sim->events.count)
        return 0;
    vh_copy_out(event, size, &sim->events.at[sim->events_read++], sizeof *event);
    /* Emptying the queue spares snapshots and copies the events that have been read. */
    if (sim->events_read == sim->events.count)
        sim->events.count = sim->events_read = 0;
    return 1;
}

vh_status vh_sim_read_shots(vh_sim *sim, vh_sim_shot *shots, uint32_t capacity, uint32_t size,
                            uint32_t *count)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    vh_status status =
        vhs_check_list(sim, __func__, shots, capacity, size, sim->shots.count, count);
    for (uint32_t i = 0; !status && shots && i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        const vh_sim_stats *tally = &sim->tallies.at[shot->source.weapon_tally];
        vh_sim_shot entry = {shot->key,     shot->source.ship,    tally->faction,
                             tally->weapon, sim_pursued_by(shot), shot->position,
                             shot->velocity};
        VH_WRITE_ENTRY(shots, i, size, entry);
    }
    return status;
}

uint32_t vh_sim_outcome(const vh_sim *sim)
{
    return sim ? sim->outcome.kind : VH_SIM_RUNNING;
}

vh_id vh_sim_winner(const vh_sim *sim)
{
    return sim ? sim->outcome.winner : 0;
}

const char *vh_sim_outcome_name(uint32_t outcome)
{
    static const char *const names[] = {"running", "victory", "draw", "timeout"};
    return outcome <= VH_SIM_TIMEOUT ? names[outcome] : "";
}
