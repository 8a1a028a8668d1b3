/* Advances the simulator by one tick: the order of its phases is here. */
#include "shared/simd.h"
#include "sim/api/origin.h"
#include "sim/physics/bvh.h"
#include "sim/physics/contacts.h"
#include "sim/physics/damage.h"
#include "sim/physics/movement.h"
#include "sim/physics/neighbours.h"
#include "sim/report/ending.h"
#include "sim/report/unfired.h"
#include "sim/script/script.h"
#include "sim/services/docking.h"
#include "sim/services/regrowth.h"
#include "sim/services/removal.h"
#include "sim/services/requests.h"
#include "sim/services/sync.h"
#include "sim/services/wrecks.h"
#include "sim/state/errors.h"
#include "sim/state/outcome.h"
#include "sim/state/parallel.h"
#include "sim/weapons/firing.h"
#include "sim/weapons/player_fire.h"
#include "sim/weapons/shot_ends.h"
#include "sim/weapons/shot_flight.h"

/* So many bodies fit in the first-level cache. */
enum { SIM_BODY_BATCH = 128 };

/* Where a run of moving bodies ends, at `limit` at the latest. */
static uint32_t end_of_run(const vh_sim *sim, uint32_t begin, uint32_t limit)
{
    uint32_t end = begin;
    while (end < limit && sim_is(sim, end, SIM_MOVES))
        end += sim->summaries.at[end / SIM_CHUNK].all_move ? SIM_CHUNK - end % SIM_CHUNK : 1;
    return end < limit ? end : limit;
}

/* Each run of moving bodies goes to the world straight from the array that holds them. The world
 * reads a run twice, so one thread cuts it into pieces that stay in the cache meanwhile. */
static void publish_bodies(vh_sim *sim)
{
    uint32_t count = sim->bodies.count, longest = sim->host.parallel_for ? count : SIM_BODY_BATCH;
    for (uint32_t begin = 0; begin < count;) {
        uint32_t end = end_of_run(sim, begin, count - begin < longest ? count : begin + longest);
        if (end > begin)
            vhs_expect(sim, vh_world_set_bodies(sim->world, sim->bodies.at + begin, end - begin,
                                                sizeof(vh_body)));
        begin = end + (end == begin);
    }
}

/* The first half of a tick. Its events carry the time of the tick's start. */
static void decide_and_move(vh_sim *sim)
{
    if (vhs_update_bvh(sim) && sim->def.collisions)
        vhs_for_chunks(sim, sim->bvh.nodes.count, VH_DISPATCH(sim->has_avx2, vhs_find_neighbours));
    vhs_check_player_triggers(sim);
    if (sim->failure || !vhs_expect(sim, vh_world_think(sim->world, sim->dt)))
        return;
    vhs_read_world_events(sim);
    uint32_t first_new_shot = sim->shots.count;
    vhs_fire_triggers(sim);
    vhs_mark_shooters(sim, first_new_shot);
    vhs_move(sim);
    vhs_hold_docked(sim);
    vhs_trace_shots(sim);
    vhs_announce_shots(sim, first_new_shot);
}

/* The second half. Its events carry the time of the tick's end. */
static void strike_and_settle(vh_sim *sim)
{
    sim->now = (double)(sim->tick + 1) / sim->def.tick_rate;
    vhs_recharge_shields(sim);
    vhs_service_docked(sim);
    vhs_regrow(sim);
    vhs_end_shots(sim);
    if (sim->def.collisions) {
        vhs_collide(sim);
        vhs_hold_docked(sim);
    }
    publish_bodies(sim);
    vhs_read_world_events(sim);
    vhs_note_departures(sim);
    vhs_settle_damage(sim);
    vhs_update_mission(sim);
    vhs_publish_guided_shots(sim);
    vhs_publish_unguided_shots(sim);
    sim->tick++;
    vhs_update_outcome(sim);
}

vh_status vh_sim_step(vh_sim *sim)
{
    vhs_follow_origin(sim);
    vh_status status = sim ? vhs_sync_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status || sim->outcome.kind != VH_SIM_RUNNING)
        return status;
    vhs_clear_wrecks(sim);
    vhs_update_mission(sim);
    status = vhs_sync_world(sim, __func__);
    if (!status)
        vhs_play_script(sim);
    if (!status && !sim->failure)
        decide_and_move(sim);
    if (!status && !sim->failure)
        strike_and_settle(sim);
    return sim->failure ? sim->failure : status;
}

double vh_sim_time(const vh_sim *sim)
{
    return sim ? sim_elapsed(sim) : 0;
}
