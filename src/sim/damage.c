/* Damage. A body that it destroys is only doomed: it fires, blocks shots and collides until the
 * tick is settled, so that coming first in an array is worth nothing. */
#include "builds.h"

enum { SIM_CONDITION_BATCH = 128 };

sim_source vhs_source_of(const vh_sim *sim, uint32_t body)
{
    if (body == SIM_NONE)
        return (sim_source){0, SIM_NONE, SIM_NONE};
    return (sim_source){sim->bodies.items[body].id, sim->records.items[body].tally, SIM_NONE};
}

/* The roster keeps room in `changed` for every body. */
void vhs_watch_condition(vh_sim *sim, uint32_t body)
{
    if (sim_is(sim, body, SIM_CHANGED))
        return;
    sim->roles.items[body].flags |= SIM_CHANGED;
    sim->changed.items[sim->changed.count++] = body;
}

void vhs_doom_body(vh_sim *sim, uint32_t body, vh_id by, uint32_t faction)
{
    if (sim_is(sim, body, SIM_DOOMED))
        return;
    if (!SIM_RESERVE(sim, sim->doomed, sim->doomed.count + 1)) {
        vhs_run_out_of_memory(sim);
        return;
    }
    sim->roles.items[body].flags |= SIM_DOOMED;
    sim->doomed.items[sim->doomed.count++] = (sim_doom){by, body, faction};
}

/* Returns how much shield and hull was really lost. */
static double wound(vh_sim *sim, uint32_t body, vh_vec3 offset, double damage, vh_id by,
                    uint32_t faction)
{
    if (damage <= 0 || !sim_is(sim, body, SIM_BREAKABLE))
        return 0;
    sim_record *record = &sim->records.items[body];
    double absorbed = vh_min(record->shield, damage);
    double pierced = damage - absorbed;
    bool is_built = sim_is(sim, body, SIM_BUILT);
    if (is_built)
        pierced = vhs_wound_parts(sim, body, offset, pierced, by);
    pierced = vh_min(record->hull, pierced);
    record->shield -= absorbed;
    record->hull -= pierced;
    vhs_watch_condition(sim, body);
    if (record->tally != SIM_NONE)
        sim->tallies.items[record->tally].damage_taken += absorbed + pierced;
    if (sim->verdict.last_damage >= 0)
        sim->verdict.last_damage = sim->now;
    if (record->hull <= 0 || (is_built && sim_parts_of(sim, body)->loss))
        vhs_doom_body(sim, body, by, faction);
    return absorbed + pierced;
}

/* From the victim's centre to its rim, on the side of the other. */
static vh_vec3 side_toward(const vh_sim *sim, uint32_t victim, uint32_t other)
{
    const vh_body *body = &sim->bodies.items[victim];
    vh_vec3 line = vh_sub(sim->bodies.items[other].position, body->position);
    return vh_scale(vh_unit_or(line, body->forward), sim->sweeps.items[victim].radius);
}

void vhs_dent(vh_sim *sim, uint32_t victim, uint32_t other, double damage)
{
    wound(sim, victim, side_toward(sim, victim, other), damage, sim->bodies.items[other].id,
          sim->records.items[other].faction);
}

void vhs_report_hits(vh_sim *sim)
{
    vhs_expect(sim, vh_world_report_hits(sim->world, sim->hits, sim->hit_count, sizeof(vh_hit)));
    sim->hit_count = 0;
}

static void attack(vh_sim *sim, uint32_t victim, const sim_blow *blow)
{
    if (sim->verdict.last_damage < 0)
        sim->verdict.last_damage = sim->now;
    uint32_t faction = sim_faction_of(sim, blow->source.tally);
    bool was_doomed = sim_is(sim, victim, SIM_DOOMED);
    double lost = wound(sim, victim, blow->offset, blow->damage, blow->source.ship, faction);
    if (sim_relation(sim, faction, sim->records.items[victim].faction) == VH_ENEMY) {
        const uint32_t tallies[] = {blow->source.tally, blow->source.weapon_tally};
        for (int i = 0; i < 2 && tallies[i] != SIM_NONE; i++) {
            sim->tallies.items[tallies[i]].damage_dealt += lost;
            sim->tallies.items[tallies[i]].kills += !was_doomed && sim_is(sim, victim, SIM_DOOMED);
        }
    }
    sim->hits[sim->hit_count++] =
        (vh_hit){sim->bodies.items[victim].id, blow->source.ship, blow->damage, blow->direction};
    if (sim->hit_count == SIM_HIT_BATCH)
        vhs_report_hits(sim);
}

void vhs_hit(vh_sim *sim, uint32_t victim, const sim_blow *blow)
{
    if (sim_is(sim, victim, SIM_JUMPING))
        return;
    /* A mere rock stops the shot, and that is all. */
    if (!sim_is(sim, victim, SIM_BREAKABLE) && sim->records.items[victim].faction == SIM_NONE)
        return;
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_HITS, VH_SIM_EVENT_HIT, victim);
    if (event) {
        uint32_t tally = blow->source.weapon_tally;
        event->other = blow->source.ship;
        event->amount = blow->damage;
        event->weapon = tally == SIM_NONE ? 0 : sim->tallies.items[tally].weapon;
        event->shot = blow->shot;
        event->position = blow->position;
        event->vector = blow->direction;
    }
    attack(sim, victim, blow);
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
    sim_blow blow = {.source = vhs_source_of(sim, rammer),
                     .damage = request->amount,
                     .offset = side_toward(sim, victim, rammer)};
    attack(sim, victim, &blow);
    vhs_report_hits(sim);
    vhs_doom_body(sim, rammer, 0, SIM_NONE);
    /* The ram stands for the collision that would follow. */
    sim->sweeps.items[rammer].radius = 0;
}

static bool is_regaining(const vh_sim *sim, uint32_t body)
{
    if (!sim_is(sim, body, SIM_SHIP) || !sim_is(sim, body, SIM_IN_PLAY))
        return false;
    const sim_class *hull = sim_class_of(sim, body);
    return hull->shield_regen > 0 && sim->records.items[body].shield < hull->shield;
}

void vhs_regain_shields(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        uint32_t body = sim->changed.items[i];
        if (!is_regaining(sim, body))
            continue;
        const sim_class *hull = sim_class_of(sim, body);
        double *shield = &sim->records.items[body].shield;
        *shield = vh_min(hull->shield, *shield + hull->shield_regen * sim->dt);
    }
}

static bool is_station(const vh_sim *sim, uint32_t body)
{
    return sim->records.items[body].object_kind == VH_OBJECT_STATION;
}

/* Returns whether the world has, or is about to have, something new for the roster. */
static bool add_remains(vh_sim *sim, uint32_t body)
{
    const sim_record *record = &sim->records.items[body];
    bool falls = sim_is(sim, body, SIM_SHIP) && sim_is(sim, body, SIM_IN_PLAY) &&
                 !sim_is(sim, body, SIM_JUMPING);
    bool spills = falls && record->cargo > 0, is_built = sim_is(sim, body, SIM_BUILT);
    if (falls && is_built)
        vhs_scatter_parts(sim, body);
    if (spills)
        vhs_leave_wreck(sim, body);
    if (record->line)
        vhs_add_heir(sim, body);
    return spills || is_built || record->line || is_station(sim, body);
}

static void remove_doomed(vh_sim *sim, const sim_doom *doom)
{
    const vh_body *body = &sim->bodies.items[doom->body];
    vh_id id = body->id;
    bool is_ship = sim_is(sim, doom->body, SIM_SHIP), jumps = sim_is(sim, doom->body, SIM_JUMPING);
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_BODIES,
                                   jumps ? VH_SIM_EVENT_GATED : VH_SIM_EVENT_DESTROYED, doom->body);
    if (event) {
        event->other = doom->by;
        event->amount =
            is_ship ? sim_class_of(sim, doom->body)->radius : sim->sweeps.items[doom->body].radius;
    }
    if (id == sim->def.until_target && doom->faction != SIM_NONE)
        sim->verdict.killer_faction = sim->factions.items[doom->faction].id;
    if (id == sim->def.until_target && jumps)
        sim->verdict.target_gate = doom->by;
    if (id == sim->def.until_target)
        sim->verdict.target_has_fallen = true;
    if (is_station(sim, doom->body)) {
        vhs_wreck_station(sim, doom->body);
        return;
    }
    vhs_forget(sim, doom->body, !jumps);
    vhs_expect(sim, is_ship ? vh_ship_remove(sim->world, id) : vh_object_remove(sim->world, id));
}

static void publish_conditions(vh_sim *sim)
{
    vh_condition batch[SIM_CONDITION_BATCH];
    uint32_t filled = 0, kept = 0;
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        uint32_t body = sim->changed.items[i];
        const sim_record *record = &sim->records.items[body];
        if (sim_is(sim, body, SIM_CHANGED))
            batch[filled++] = (vh_condition){sim->bodies.items[body].id, record->hull,
                                             record->shield, record->cargo};
        if (is_regaining(sim, body))
            sim->changed.items[kept++] = body;
        else
            sim->roles.items[body].flags &= ~(uint32_t)SIM_CHANGED;
        if (filled == SIM_CONDITION_BATCH || (filled && i + 1 == sim->changed.count)) {
            vhs_expect(sim, vh_world_set_conditions(sim->world, batch, filled, sizeof *batch));
            filled = 0;
        }
    }
    sim->changed.count = kept;
}

void vhs_settle_damage(vh_sim *sim)
{
    /* Additions come first: one that took a freed slot would erase the name that events need. */
    bool has_news = vhs_break_ships(sim);
    for (uint32_t i = 0; i < sim->doomed.count; i++)
        has_news |= add_remains(sim, sim->doomed.items[i].body);
    has_news |= vhs_fit_parts(sim);
    for (uint32_t i = 0; i < sim->doomed.count; i++)
        remove_doomed(sim, &sim->doomed.items[i]);
    sim->doomed.count = 0;
    publish_conditions(sim);
    if (!has_news)
        sim->revision = vh_world_revision(sim->world);
    else if (vhs_follow_world(sim, __func__))
        vhs_run_out_of_memory(sim);
    /* Whoever was docked with the dead is now free. */
    vhs_hear_world(sim);
}
