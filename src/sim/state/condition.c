/* Lists the bodies whose condition has changed in this tick, and those that are to be removed. */
#include "sim/state/condition.h"

#include "sim/state/errors.h"

/* `changed` always has room for every body. */
void vhs_mark_changed(vh_sim *sim, uint32_t body)
{
    if (sim_is(sim, body, SIM_CHANGED))
        return;
    sim->roles.at[body].flags |= SIM_CHANGED;
    sim->changed.at[sim->changed.count++] = body;
}

void vhs_mark_dying(vh_sim *sim, uint32_t body, vh_id by, uint32_t faction)
{
    if (sim_is(sim, body, SIM_DYING))
        return;
    if (!VH_RESERVE(&sim->allocator, sim->dying, sim->dying.count + 1)) {
        vhs_run_out_of_memory(sim);
        return;
    }
    sim->roles.at[body].flags |= SIM_DYING;
    sim->dying.at[sim->dying.count++] = (sim_death){by, body, faction};
}
