/* Grows back the cargo of objects such as ore asteroids. */
#include "sim/services/regrowth.h"

#include "sim/state/condition.h"

/* Rounding must not hold a whole unit back for a tick. */
static const double growth_tolerance = 1e-9;

/* Cargo comes a whole unit at a time, or a miner would never find a rock empty. */
void vhs_regrow(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->regrowths.count; i++) {
        sim_regrowth *regrowth = &sim->regrowths.at[i];
        uint32_t body = sim_find(sim, regrowth->id);
        if (body == SIM_NONE || sim->records.at[body].cargo >= regrowth->most)
            continue;
        regrowth->grown += regrowth->rate * sim->dt;
        double units = floor(regrowth->grown + growth_tolerance),
               *cargo = &sim->records.at[body].cargo;
        if (units < 1)
            continue;
        regrowth->grown -= units;
        *cargo = vh_min(regrowth->most, *cargo + units);
        vhs_mark_changed(sim, body);
    }
}
