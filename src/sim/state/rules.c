/* Checks a vh_sim_def, and reads the world's own definition. */
#include "sim/state/rules.h"

#include "sim/state/errors.h"

enum { SIM_MAX_TICK_RATE = 10000 };

const char *vhs_check_rules(const vh_sim *sim, const vh_sim_def *def)
{
    if (def->tick_rate == 0 || def->max_events == 0)
        return "tick_rate and max_events must be at least 1; if the struct was zeroed, start from "
               "vh_sim_def_init()";
    if (!vhs_is_number(def->tick_rate, 1, SIM_MAX_TICK_RATE))
        return "tick_rate must be from 1 to 10,000";
    if (sim->tick && def->tick_rate != sim->def.tick_rate)
        return "tick_rate cannot change after the first step";
    if (!vhs_is_number(def->duration, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE))
        return "duration must be at most 1e12, or negative for no end";
    if (!vhs_is_number(def->stalemate, 0, VH_MAX_MAGNITUDE))
        return "stalemate must be from 0 to 1e12";
    if (!vhs_is_number(def->collision_damage, 0, VH_MAX_MAGNITUDE))
        return "collision_damage must be from 0 to 1e12";
    if (!vhs_is_number(def->repair_rate, 0, VH_MAX_MAGNITUDE) ||
        !vhs_is_number(def->rearm_time, 0, VH_MAX_MAGNITUDE) ||
        !vhs_is_number(def->wreck_time, 0, VH_MAX_MAGNITUDE))
        return "repair_rate, rearm_time and wreck_time must be from 0 to 1e12";
    if (def->until > VH_UNTIL_OBJECTIVES)
        return "until is not one of VH_UNTIL_*";
    if (def->report > VH_SIM_REPORT_ALL)
        return "report has flags that are not VH_SIM_REPORT_*";
    return NULL;
}

void vhs_read_host(vh_sim *sim)
{
    vh_world_get(sim->world, &sim->host, sizeof sim->host);
    sim->allocator = (vh_allocator){sim->host.allocate, sim->host.context};
    sim->up = sim->host.up_axis == VH_UP_Y ? vh_vec(0, 1, 0) : vh_vec(0, 0, 1);
    sim->handedness = sim->host.handedness == VH_LEFT_HANDED ? -1 : 1;
}
