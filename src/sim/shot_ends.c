/* What the traced shots do: hits, blasts and their events. The rest fly on. */
#include "geometry.h"
#include "phases.h"
#include "shots.h"
#include "tree.h"

typedef struct sim_impact {
    vh_sim *sim;
    const sim_shot *shot;
    sim_blow blow;
    uint32_t faction;   /* the shooter's */
    uint32_t relations; /* a bit for each VH_ENEMY or VH_FRIEND that it has struck */
} sim_impact;

static void strike(sim_impact *impact, uint32_t body)
{
    vh_sim *sim = impact->sim;
    impact->relations |= 1U << sim_relation(sim, impact->faction, sim->records.items[body].faction);
    const sim_sweep *sweep = &sim->sweeps.items[body];
    impact->blow.offset = vh_add_scaled(vh_sub(impact->blow.position, sweep->start), sweep->step,
                                        -sim_shot_moment(impact->shot, impact->shot->share));
    vhs_hit(sim, body, &impact->blow);
}

static void visit_in_blast(sim_search *search, const sim_ball *ball)
{
    sim_impact *impact = search->context;
    const sim_shot *shot = impact->shot;
    const sim_sweep *sweep = &impact->sim->sweeps.items[ball->body];
    if (ball->body == shot->struck || sweep->radius == 0)
        return;
    vh_vec3 centre = vh_add_scaled(sweep->start, sweep->step, sim_shot_moment(shot, shot->share));
    sim_pair pair = {.offset = vh_sub(centre, search->start),
                     .other_half_spine = sim_half_spine(impact->sim, ball->body)};
    vh_vec3 outward = vhs_between_spines(&pair);
    if (vh_length(outward) > shot->blast_radius + sweep->radius)
        return;
    impact->blow.direction = vh_unit_or(outward, impact->blow.direction);
    strike(impact, ball->body);
}

static void burst(sim_impact *impact)
{
    const sim_shot *shot = impact->shot;
    vh_sim_event *event = vhs_emit_for_shot(impact->sim, VH_SIM_EVENT_BLAST, shot);
    if (event) {
        event->position = impact->blow.position;
        event->amount = shot->blast_radius;
    }
    sim_search search = {.start = impact->blow.position,
                         .radius = shot->blast_radius,
                         .ticks = 1,
                         .last_share = 1,
                         .visit = visit_in_blast,
                         .context = impact};
    VH_DISPATCH(impact->sim->has_avx2, vhs_search_tree)(impact->sim, &search, 1);
}

static void land(vh_sim *sim, const sim_shot *shot, vh_vec3 position)
{
    vh_vec3 direction = vh_unit_or(shot->velocity, vh_vec(0, 0, 0));
    sim_impact impact = {
        .sim = sim,
        .shot = shot,
        .blow = {shot->source, shot->key, shot->damage, position, direction, {0, 0, 0}},
        .faction = sim_faction_of(sim, shot->source.tally)};
    if (shot->struck == SIM_NONE)
        impact.relations = 1U << VH_ENEMY; /* it met a guided shot */
    else
        strike(&impact, shot->struck);
    if (shot->blast_radius > 0)
        burst(&impact);
    const uint32_t tallies[] = {shot->source.tally, shot->source.weapon_tally};
    for (int i = 0; i < 2; i++) {
        sim->tallies.items[tallies[i]].hits += impact.relations >> VH_ENEMY & 1;
        sim->tallies.items[tallies[i]].friendly_hits += impact.relations >> VH_FRIEND & 1;
    }
}

static void end_shot(vh_sim *sim, const sim_shot *shot)
{
    vh_vec3 position = vh_add_scaled(shot->position, sim_shot_step(sim, shot), shot->share);
    vh_sim_event *event =
        shot->kind == VH_WEAPON_BEAM ? NULL : vhs_emit_for_shot(sim, VH_SIM_EVENT_SHOT_ENDED, shot);
    if (event) {
        event->detail = shot->ending;
        event->other = shot->struck == SIM_NONE ? 0 : sim->bodies.items[shot->struck].id;
        event->position = position;
        event->vector = shot->velocity;
    }
    if (shot->ending == VH_SHOT_STRUCK)
        land(sim, shot, position);
    sim->guided_count -= shot->kind == VH_WEAPON_GUIDED;
    sim->interceptor_count -= shot->is_interceptor;
}

static void fetch_victim(const vh_sim *sim, const sim_shot *shot)
{
    if (shot->struck == SIM_NONE)
        return;
    sim_fetch_body(sim, shot->struck);
    VH_PREFETCH(&sim->sweeps.items[shot->struck].start);
    VH_PREFETCH(&sim->sweeps.items[shot->struck].radius);
    VH_PREFETCH(&sim->records.items[shot->struck].hull);
    VH_PREFETCH(&sim->records.items[shot->struck].tally);
}

void vhs_end_shots(vh_sim *sim)
{
    enum { AHEAD = 16 };
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.items[i];
        if (i + AHEAD < sim->shots.count)
            fetch_victim(sim, shot + AHEAD);
        for (size_t at = 0; i + 2 * AHEAD < sim->shots.count && at < sizeof *shot; at += 64)
            VH_CLAIM((const char *)&sim->shots.items[i + 2 * AHEAD] + at);
        if (shot->ending) {
            end_shot(sim, shot);
            continue;
        }
        sim_shot *moved = &sim->shots.items[kept++];
        *moved = *shot;
        moved->position = vh_add_scaled(shot->position, shot->velocity, sim->dt);
        moved->life -= sim->dt;
    }
    sim->shots.count = kept;
    vhs_report_hits(sim);
}

static vh_id pursued_by(const sim_shot *shot)
{
    return shot->kind == VH_WEAPON_GUIDED && !shot->is_interceptor ? shot->target : 0;
}

void vhs_publish_guided_shots(vh_sim *sim)
{
    if (!sim->guided_count && !sim->has_published_guided)
        return;
    /* Room for every shot, so that this list grows only when theirs does. */
    if (!SIM_RESERVE(sim, sim->guided, sim->shots.capacity)) {
        vhs_run_out_of_memory(sim);
        return;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < sim->shots.count && count < VH_MAX_GUIDED_SHOTS; i++) {
        const sim_shot *shot = &sim->shots.items[i];
        if (shot->kind != VH_WEAPON_GUIDED || sim_faction_of(sim, shot->source.tally) == SIM_NONE)
            continue;
        sim->guided.items[count++] = (vh_guided_shot){
            .key = shot->key,
            .faction = sim->tallies.items[shot->source.tally].faction,
            .target = pursued_by(shot),
            .position = sim_within_bounds(shot->position),
            .velocity = sim_within_bounds(shot->velocity),
            .damage = shot->damage,
        };
    }
    sim->has_published_guided = count > 0;
    vhs_expect(sim, vh_world_set_guided_shots(sim->world, sim->guided.items, count,
                                              sizeof(vh_guided_shot)));
}

vh_status vh_sim_read_shots(vh_sim *sim, vh_sim_shot *shots, uint32_t capacity, uint32_t size,
                            uint32_t *count)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    vh_status status =
        vhs_check_list(sim, __func__, shots, capacity, size, sim->shots.count, count);
    for (uint32_t i = 0; !status && shots && i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.items[i];
        const vh_sim_stats *tally = &sim->tallies.items[shot->source.weapon_tally];
        vh_sim_shot entry = {shot->key,        shot->source.ship, tally->faction, tally->weapon,
                             pursued_by(shot), shot->position,    shot->velocity};
        vhs_copy_out(shots, i, size, &entry, sizeof entry);
    }
    return status;
}
