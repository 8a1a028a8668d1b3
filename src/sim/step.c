/* One tick, from the script to the verdict. */
#include "neighbours.h"
#include "phases.h"
#include "tree.h"

/* Each run of moving bodies goes to the world straight from the array that holds them. The world
 * reads a run twice, so one thread cuts it into pieces that stay in the cache meanwhile. */
static void publish_bodies(vh_sim *sim)
{
    uint32_t count = sim->bodies.count, longest = sim->host.parallel_for ? count : 128;
    for (uint32_t begin = 0; begin < count;) {
        uint32_t end = begin;
        while (end < count && end - begin < longest && sim_is(sim, end, SIM_MOVES))
            end++;
        if (end > begin)
            vhs_expect(sim, vh_world_set_bodies(sim->world, sim->bodies.items + begin, end - begin,
                                                sizeof(vh_body)));
        begin = end + (end == begin);
    }
}

/* All that belongs to the start of the tick. */
static void decide_and_move(vh_sim *sim)
{
    if (vhs_fit_tree(sim) && sim->def.collisions)
        vhs_for_chunks(sim, sim->tree.nodes.count, VH_DISPATCH(sim->has_avx2, vhs_find_neighbours));
    vhs_check_pulls(sim);
    if (sim->failure || !vhs_expect(sim, vh_world_think(sim->world, sim->dt)))
        return;
    vhs_hear_world(sim);
    uint32_t first_new_shot = sim->shots.count;
    vhs_fire_triggers(sim);
    vhs_move(sim);
    vhs_hold_docked(sim);
    vhs_trace_shots(sim);
    vhs_announce_shots(sim, first_new_shot);
}

/* All that is dated at its end. */
static void strike_and_settle(vh_sim *sim)
{
    sim->now = (double)(sim->tick + 1) / sim->def.tick_rate;
    vhs_regain_shields(sim);
    vhs_serve_docked(sim);
    vhs_regrow(sim);
    vhs_end_shots(sim);
    if (sim->def.collisions) {
        vhs_collide(sim);
        vhs_hold_docked(sim);
    }
    publish_bodies(sim);
    vhs_hear_world(sim);
    vhs_settle_damage(sim);
    vhs_publish_guided_shots(sim);
    sim->tick++;
    vhs_judge(sim);
}

vh_status vh_sim_step(vh_sim *sim)
{
    vh_status status = sim ? vhs_follow_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status || sim->verdict.outcome != VH_SIM_RUNNING)
        return status;
    vhs_clear_wrecks(sim);
    status = vhs_follow_world(sim, __func__);
    if (!status)
        status = vhs_play_script(sim);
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
