/* Deals a hit from a shot, a ram or the script: the damage, the statistics, the event and the
 * report to the world. */
#include "sim/weapons/hits.h"

#include "sim/physics/damage.h"
#include "sim/physics/shape.h"
#include "sim/state/condition.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"
#include "sim/weapons/versus.h"

sim_source vhs_source_of(const vh_sim *sim, uint32_t body)
{
    if (body == SIM_NONE)
        return (sim_source){0, SIM_NONE, SIM_NONE};
    return (sim_source){sim->bodies.at[body].id, sim->records.at[body].tally, SIM_NONE};
}

void vhs_report_hits(vh_sim *sim)
{
    vhs_expect(sim, vh_world_report_hits(sim->world, sim->hits, sim->hit_count, sizeof(vh_hit)));
    sim->hit_count = 0;
}

static vh_id weapon_of_hit(const vh_sim *sim, const sim_hit *hit)
{
    uint32_t tally = hit->source.weapon_tally;
    return tally == SIM_NONE ? 0 : sim->tallies.at[tally].weapon;
}

static void attack(vh_sim *sim, uint32_t victim, const sim_hit *hit)
{
    if (sim->outcome.last_damage < 0)
        sim->outcome.last_damage = sim->now;
    uint32_t faction = sim_faction_of(sim, hit->source.tally);
    bool was_dying = sim_is(sim, victim, SIM_DYING);
    double lost =
        vhs_apply_damage(sim, victim, hit->offset, hit->damage, hit->source.ship, faction);
    if (sim_relation(sim, faction, sim->records.at[victim].faction) == VH_ENEMY) {
        const uint32_t tallies[] = {hit->source.tally, hit->source.weapon_tally};
        for (int i = 0; i < 2 && tallies[i] != SIM_NONE; i++) {
            sim->tallies.at[tallies[i]].damage_dealt += lost;
            sim->tallies.at[tallies[i]].kills += !was_dying && sim_is(sim, victim, SIM_DYING);
        }
    }
    /* A hit by nobody is placed on the bow only so that a built ship has a part to lose. */
    sim->hits[sim->hit_count++] =
        (vh_hit){.victim = sim->bodies.at[victim].id,
                 .attacker = hit->source.ship,
                 .damage = hit->damage,
                 .direction = hit->direction,
                 .weapon = weapon_of_hit(sim, hit),
                 .offset = hit->source.ship ? hit->offset : (vh_vec3){0, 0, 0}};
    if (sim->hit_count == SIM_HIT_BATCH)
        vhs_report_hits(sim);
}

void vhs_deal_hit(vh_sim *sim, uint32_t victim, const sim_hit *shot)
{
    if (sim_is(sim, victim, SIM_JUMPING))
        return;
    /* An unbreakable body of no faction stops the shot, but there is no hit to report. */
    if (!sim_is(sim, victim, SIM_BREAKABLE) && sim->records.at[victim].faction == SIM_NONE)
        return;
    sim_hit dealt = *shot, *hit = &dealt;
    hit->damage = vhs_shot_damage(sim, weapon_of_hit(sim, hit), victim, hit->damage,
                                  vhs_shield_toward(sim, victim, hit->offset));
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_HITS, VH_SIM_EVENT_HIT, victim);
    if (event) {
        event->other = hit->source.ship;
        event->amount = hit->damage;
        event->weapon = weapon_of_hit(sim, hit);
        event->shot = hit->shot;
        event->position = hit->position;
        event->vector = hit->direction;
    }
    attack(sim, victim, hit);
}

void vhs_ram(vh_sim *sim, const vh_event *request)
{
    uint32_t rammer = sim_find(sim, request->ship), victim = sim_find(sim, request->other);
    if (rammer == SIM_NONE)
        return;
    bool is_there =
        victim != SIM_NONE && sim_is(sim, victim, SIM_IN_PLAY) && !sim_is(sim, victim, SIM_JUMPING);
    if (vh_ship_answer(sim->world, request->ship, is_there) || !is_there)
        return;
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_BODIES, VH_SIM_EVENT_RAMMED, rammer);
    if (event) {
        event->other = request->other;
        event->amount = request->amount;
    }
    sim_hit hit = {.source = vhs_source_of(sim, rammer),
                   .damage = request->amount,
                   .offset = vhs_side_toward(sim, victim, rammer)};
    attack(sim, victim, &hit);
    vhs_report_hits(sim);
    vhs_mark_dying(sim, rammer, 0, SIM_NONE);
    /* The ram has dealt the damage, so the two must not collide as well. */
    sim_make_intangible(sim, rammer);
}
