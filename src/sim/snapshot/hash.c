/* The hash of a simulator's state. It leaves out the BVH and other caches, and members that follow
 * from the rest, so it does not go by the schema. */
#include "shared/digest.h"
#include "shared/field_tables.h"
#include "sim/state/builds.h"

#include <string.h>

/* Words go to four lanes by turns, so that none waits for the last one's multiplication. */
typedef struct sim_digest {
    uint64_t first, second, third, fourth;
} sim_digest;

static inline void mix_word(sim_digest *hash, uint64_t word)
{
    *hash =
        (sim_digest){hash->second, hash->third, hash->fourth, vh_digest_word(hash->first, word)};
}

static inline void mix_number(sim_digest *hash, double number)
{
    uint64_t word = 0;
    memcpy(&word, &number, sizeof word);
    mix_word(hash, word);
}

static inline void mix_vector(sim_digest *hash, vh_vec3 v)
{
    mix_number(hash, v.x);
    mix_number(hash, v.y);
    mix_number(hash, v.z);
}

static void mix_body(sim_digest *hash, const vh_sim *sim, uint32_t index)
{
    const vh_body *body = &sim->bodies.at[index];
    const sim_record *record = &sim->records.at[index];
    const sim_neighbours *list = &sim->neighbours.at[index];
    mix_word(hash, body->id);
    mix_vector(hash, body->position);
    mix_vector(hash, body->velocity);
    mix_vector(hash, body->forward);
    mix_vector(hash, body->up);
    mix_vector(hash, body->spin);
    mix_vector(hash, vh_vec(record->hull, record->shield, record->cargo));
    mix_word(hash, record->random);
    mix_word(hash, (uint64_t)record->next_place << 32 | record->respawn);
    if (sim->outcome.closing_checks) {
        mix_number(hash, (double)record->enemy_gap);
        mix_word(hash, record->approach);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->touching >> i & 1)
            mix_word(hash, list->bodies[i]);
    }
}

static void mix_shots(sim_digest *hash, const vh_sim *sim)
{
    mix_word(hash, sim->last_key);
    for (uint32_t i = 0; i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        mix_word(hash, shot->key);
        mix_word(hash, shot->source.ship);
        mix_word(hash, shot->target);
        mix_vector(hash, shot->position);
        mix_vector(hash, shot->velocity);
        mix_vector(hash, vh_vec(shot->life, shot->damage, shot->blast_radius));
    }
}

static void mix_players(sim_digest *hash, const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->player_controls.count; i++) {
        const sim_controls *controls = &sim->player_controls.at[i];
        if (!controls->ship)
            continue;
        mix_word(hash, controls->ship);
        mix_number(hash, controls->throttle);
        mix_vector(hash, controls->strafe);
        mix_vector(hash, vh_vec(controls->yaw, controls->pitch, controls->roll));
    }
    for (uint32_t i = 0; i < sim->player_triggers.count; i++) {
        const vh_aim *trigger = &sim->player_triggers.at[i];
        mix_word(hash, trigger->ship);
        mix_word(hash, trigger->hardpoint);
        mix_word(hash, trigger->target);
        mix_word(hash, trigger->guided_shot);
        mix_vector(hash, trigger->direction);
    }
}

/* `duration` and `speed` are left for the end, where the hash has always had them. */
static void mix_parameter(sim_digest *hash, const vh_order *order, size_t offset, size_t size)
{
    if (offset == offsetof(vh_order, duration) || offset == offsetof(vh_order, speed))
        return;
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)order + offset + at, size < sizeof word ? size : sizeof word);
        mix_word(hash, word);
    }
}

#define MIX_PARAMETER(field, ...)                                                                  \
    mix_parameter(hash, order, offsetof(vh_order, field), sizeof order->field);

static void mix_order(sim_digest *hash, const sim_order *kept)
{
    const vh_order *order = &kept->order;
    mix_word(hash, order->kind);
    VH_ORDER_FIELDS(MIX_PARAMETER)
    mix_number(hash, order->duration);
    mix_number(hash, order->speed);
    mix_word(hash, (uint64_t)kept->first_waypoint << 32 | kept->waypoint_count);
}

static void mix_script(sim_digest *hash, const sim_script *script)
{
    for (uint32_t i = 0; i < script->cues.count; i++) {
        const sim_cue *cue = &script->cues.at[i];
        mix_word(hash, cue->action);
        mix_word(hash, cue->how);
        mix_word(hash, cue->subject);
        mix_word(hash, cue->other);
        mix_number(hash, cue->time);
        mix_number(hash, cue->damage);
        mix_word(hash, (uint64_t)cue->first_order << 32 | cue->order_count);
    }
    for (uint32_t i = 0; i < script->orders.count; i++)
        mix_order(hash, &script->orders.at[i]);
    for (uint32_t i = 0; i < script->waypoints.count; i++) {
        mix_word(hash, script->waypoints.at[i].id);
        mix_vector(hash, script->waypoints.at[i].position);
    }
}

static void mix_docks(sim_digest *hash, const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->docks.count; i++) {
        const sim_dock *dock = &sim->docks.at[i];
        mix_word(hash, dock->host);
        mix_word(hash, (uint64_t)dock->is_rearmed << 32 | dock->ship);
        mix_vector(hash, dock->offset);
        mix_number(hash, dock->since);
    }
}

static void mix_wrecks_and_respawns(sim_digest *hash, const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->wrecks.count; i++)
        mix_number(hash, sim->wrecks.at[i].until);
    for (uint32_t i = 0; i < sim->regrowths.count; i++) {
        const sim_regrowth *regrowth = &sim->regrowths.at[i];
        mix_word(hash, regrowth->id);
        mix_vector(hash, vh_vec(regrowth->rate, regrowth->most, regrowth->grown));
    }
    for (uint32_t i = 0; i < sim->respawns.count; i++) {
        const sim_respawn *respawn = &sim->respawns.at[i];
        mix_word(hash, respawn->latest);
        mix_word(hash, respawn->host);
        mix_vector(hash, respawn->start.position);
        mix_number(hash, respawn->delay);
        mix_word(hash, (uint64_t)respawn->first_order << 32 | respawn->order_count);
    }
}

/* The layouts are the world's, and in its digest. */
static void mix_builds(sim_digest *hash, const vh_sim *sim)
{
    for (uint32_t ship = 0; ship < sim->builds.count; ship++) {
        for (uint32_t i = 0; i < sim->builds.at[ship].count; i++)
            mix_number(hash, sim_parts_of(sim, ship)[i].hull);
    }
    for (uint32_t i = 0; i < sim->part_requests.count; i++) {
        mix_word(hash, sim->part_requests.at[i].ship);
        mix_word(hash, sim->part_requests.at[i].scrap);
    }
}

uint64_t vh_sim_hash(const vh_sim *sim)
{
    if (!sim)
        return 0;
    sim_digest hash = {vh_world_hash(sim->world), 1, 2, 3};
    mix_word(&hash, sim->tick);
    mix_word(&hash, sim->outcome.kind);
    mix_number(&hash, sim->outcome.last_damage);
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim->bodies.at[body].id)
            mix_body(&hash, sim, body);
    }
    mix_shots(&hash, sim);
    mix_players(&hash, sim);
    mix_docks(&hash, sim);
    mix_wrecks_and_respawns(&hash, sim);
    mix_builds(&hash, sim);
    mix_script(&hash, &sim->script);
    const uint64_t lanes[] = {hash.first, hash.second, hash.third, hash.fourth};
    return vh_digest(0, lanes, sizeof lanes);
}
