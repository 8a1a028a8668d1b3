/* Applies the hits and blasts of the shots that end in this tick, and moves the rest on. */
#include "sim/weapons/shot_ends.h"

#include "shared/simd.h"
#include "sim/physics/bvh_search.h"
#include "sim/physics/shape.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"
#include "sim/weapons/hits.h"
#include "sim/weapons/shots.h"

typedef struct sim_impact {
    vh_sim *sim;
    const sim_shot *shot;
    sim_hit hit;
    uint32_t faction;   /* the shooter's */
    uint32_t relations; /* a bit for each VH_ENEMY or VH_FRIEND that it has struck */
} sim_impact;

static void strike(sim_impact *impact, uint32_t body)
{
    vh_sim *sim = impact->sim;
    impact->relations |= 1U << sim_relation(sim, impact->faction, sim->records.at[body].faction);
    const sim_sweep *sweep = &sim->sweeps.at[body];
    impact->hit.offset = vh_add_scaled(vh_sub(impact->hit.position, sweep->start), sweep->step,
                                       -sim_shot_moment(impact->shot, impact->shot->share));
    vhs_deal_hit(sim, body, &impact->hit);
}

static void visit_in_blast(sim_search *search, const sim_sphere *sphere)
{
    sim_impact *impact = search->context;
    const sim_shot *shot = impact->shot;
    const sim_sweep *sweep = &impact->sim->sweeps.at[sphere->body];
    if (sphere->body == shot->struck || !sim_is_solid(impact->sim, sphere->body))
        return;
    vh_vec3 centre = vh_add_scaled(sweep->start, sweep->step, sim_shot_moment(shot, shot->share));
    vh_vec3 outward;
    if (!vhs_is_within_range(impact->sim, sphere->body, vh_sub(centre, search->start),
                             shot->blast_radius, &outward) ||
        vhs_is_behind_wall(impact->sim, sphere->body, search->start, outward))
        return;
    impact->hit.direction = vh_unit_or(outward, impact->hit.direction);
    strike(impact, sphere->body);
}

static void burst(sim_impact *impact)
{
    const sim_shot *shot = impact->shot;
    vh_sim_event *event = vhs_emit_for_shot(impact->sim, VH_SIM_EVENT_BLAST, shot);
    if (event) {
        event->position = impact->hit.position;
        event->amount = shot->blast_radius;
    }
    sim_search search = {.start = impact->hit.position,
                         .radius = shot->blast_radius,
                         .ticks = 1,
                         .last_share = 1,
                         .visit = visit_in_blast,
                         .context = impact};
    VH_DISPATCH(impact->sim->has_avx2, vhs_search_bvh)(impact->sim, &search, 1);
}

static void land(vh_sim *sim, const sim_shot *shot, vh_vec3 position)
{
    vh_vec3 direction = vh_unit_or(shot->velocity, vh_vec(0, 0, 0));
    sim_impact impact = {
        .sim = sim,
        .shot = shot,
        .hit = {shot->source, shot->key, shot->damage, position, direction, {0, 0, 0}},
        .faction = sim_faction_of(sim, shot->source.tally)};
    if (shot->struck == SIM_NONE)
        impact.relations = 1U << VH_ENEMY; /* it met a guided shot */
    else
        strike(&impact, shot->struck);
    if (shot->blast_radius > 0)
        burst(&impact);
    const uint32_t tallies[] = {shot->source.tally, shot->source.weapon_tally};
    for (int i = 0; i < 2; i++) {
        sim->tallies.at[tallies[i]].hits += impact.relations >> VH_ENEMY & 1;
        sim->tallies.at[tallies[i]].friendly_hits += impact.relations >> VH_FRIEND & 1;
    }
}

static void end_shot(vh_sim *sim, const sim_shot *shot)
{
    vh_vec3 position = vh_add_scaled(shot->position, sim_shot_step(sim, shot), shot->share);
    vh_sim_event *event =
        shot->kind == VH_WEAPON_BEAM ? NULL : vhs_emit_for_shot(sim, VH_SIM_EVENT_SHOT_ENDED, shot);
    if (event) {
        event->detail = shot->ending;
        event->other = shot->struck == SIM_NONE ? 0 : sim->bodies.at[shot->struck].id;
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
    sim_fetch_sweep(sim, shot->struck);
    VH_PREFETCH(&sim->records.at[shot->struck].hull);
    VH_PREFETCH(&sim->records.at[shot->struck].tally);
}

void vhs_end_shots(vh_sim *sim)
{
    enum { PREFETCH_DISTANCE = 32 };
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        if (i + PREFETCH_DISTANCE < sim->shots.count)
            fetch_victim(sim, shot + PREFETCH_DISTANCE);
        vh_claim_ahead(shot, sizeof *shot, (size_t)2 * PREFETCH_DISTANCE);
        if (shot->ending) {
            end_shot(sim, shot);
            continue;
        }
        sim_shot *moved = &sim->shots.at[kept++];
        *moved = *shot;
        moved->position = vh_add_scaled(shot->position, shot->velocity, sim->dt);
        moved->life -= sim->dt;
    }
    sim->shots.count = kept;
    vhs_report_hits(sim);
}

void vhs_publish_guided_shots(vh_sim *sim)
{
    if (!sim->guided_count && !sim->has_published_guided)
        return;
    /* Room for every shot, so that this list grows only when theirs does. */
    if (!VH_RESERVE(&sim->allocator, sim->guided, sim->shots.capacity)) {
        vhs_run_out_of_memory(sim);
        return;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < sim->shots.count && count < VH_MAX_GUIDED_SHOTS; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        if (shot->kind != VH_WEAPON_GUIDED || sim_faction_of(sim, shot->source.tally) == SIM_NONE)
            continue;
        sim->guided.at[count++] = (vh_guided_shot){
            .key = shot->key,
            .faction = sim->tallies.at[shot->source.tally].faction,
            .target = sim_pursued_by(shot),
            .position = sim_within_bounds(shot->position),
            .velocity = sim_within_bounds(shot->velocity),
            .damage = shot->damage,
            .hull = shot->hull,
            .weapon = sim->tallies.at[shot->source.weapon_tally].weapon,
        };
    }
    sim->has_published_guided = count > 0;
    vhs_expect(
        sim, vh_world_set_guided_shots(sim->world, sim->guided.at, count, sizeof(vh_guided_shot)));
}

void vhs_publish_unguided_shots(vh_sim *sim)
{
    if (!vh_world_wants_unguided_shots(sim->world))
        return;
    if (!VH_RESERVE(&sim->allocator, sim->unguided, sim->shots.capacity)) {
        vhs_run_out_of_memory(sim);
        return;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < sim->shots.count && count < VH_MAX_UNGUIDED_SHOTS; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        if (shot->kind != VH_WEAPON_PROJECTILE ||
            sim_faction_of(sim, shot->source.tally) == SIM_NONE)
            continue;
        sim->unguided.at[count++] = (vh_unguided_shot){
            .faction = sim->tallies.at[shot->source.tally].faction,
            .position = sim_within_bounds(shot->position),
            .velocity = sim_within_bounds(shot->velocity),
            .damage = shot->damage,
            .life = vh_clamp(shot->life, 0, VH_MAX_MAGNITUDE),
        };
    }
    vhs_expect(sim, vh_world_set_unguided_shots(sim->world, sim->unguided.at, count,
                                                sizeof(vh_unguided_shot)));
}
