/* One tick, from the script to the verdict. */
#include "phases.h"
#include "tree.h"

/* Each run of moving bodies goes to the world straight from the array that holds them. */
static void publish_bodies(vh_sim *sim)
{
    uint32_t count = sim->bodies.count;
    for (uint32_t begin = 0; begin < count; begin++) {
        uint32_t end = begin;
        while (end < count && sim_is(sim, end, SIM_MOVES))
            end++;
        if (end > begin)
            sim_expect(sim, vh_world_set_bodies(sim->world, sim->bodies.items + begin, end - begin,
                                                sizeof(vh_body)));
        begin = end;
    }
}

/* All that belongs to the start of the tick. */
static void decide_and_move(vh_sim *sim)
{
    if (sim_fit_tree(sim) && sim->def.collisions)
        sim_find_neighbours(sim);
    sim_check_pulls(sim);
    if (sim->failure || !sim_expect(sim, vh_world_think(sim->world, sim->dt)))
        return;
    sim_hear_world(sim);
    uint32_t first_new_shot = sim->shots.count;
    sim_fire_triggers(sim);
    sim_move(sim);
    sim_trace_shots(sim);
    sim_announce_shots(sim, first_new_shot);
}

/* All that is dated at its end. */
static void strike_and_settle(vh_sim *sim)
{
    sim->now = (double)(sim->tick + 1) / sim->def.tick_rate;
    sim_regain_shields(sim);
    sim_end_shots(sim);
    if (sim->def.collisions)
        sim_collide(sim);
    publish_bodies(sim);
    sim_hear_world(sim);
    sim_settle_damage(sim);
    sim_publish_guided_shots(sim);
    sim->tick++;
    sim_judge(sim);
}

vh_status vh_sim_step(vh_sim *sim)
{
    vh_status status = sim ? sim_follow_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status || sim->verdict.outcome != VH_SIM_RUNNING)
        return status;
    status = sim_play_script(sim);
    if (!status && !sim->failure)
        decide_and_move(sim);
    if (!status && !sim->failure)
        strike_and_settle(sim);
    return sim->failure ? sim->failure : status;
}

double vh_sim_time(const vh_sim *sim)
{
    return sim ? (double)sim->tick / sim->def.tick_rate : 0;
}
