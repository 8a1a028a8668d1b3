/* Turns triggers into shots. */
#include "sim/weapons/firing.h"

#include "sim/physics/geometry.h"
#include "sim/physics/shape.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"
#include "sim/state/tallies.h"
#include "sim/weapons/hits.h"

/* A guided shot has no size: point defence destroys it from this share of the weapon's range. */
static const double fuse_share = 0.05;

/* Rounding must not leave a shot just short of a target that is exactly in range. */
static const double reach_tolerance = 1e-9;

/* A projectile's first search runs this many ticks past the time at which it should hit. */
enum { SIM_DUE_SLACK_TICKS = 2 };

/* The world visits each shooter three times, so it is told of as many as stay in the cache. */
enum { SIM_SHOT_BATCH = 64 };

/* Evenly over the cone, or over the arc in 2D. */
static vh_vec3 scatter(const vh_sim *sim, vh_vec3 direction, double spread, uint64_t *random)
{
    double half = vh_min(spread / 2, VH_PI), sine = 0, cosine = 0;
    vh_vec3 side = vhs_beside(direction, sim->up);
    vh_vec3 port = vh_scale(side, sim->handedness);
    if (sim->host.dimensions == 2) {
        vh_sin_cos(half * (2 * vh_random(random) - 1), &sine, &cosine);
        return vh_add_scaled(vh_scale(direction, cosine), port, sine);
    }
    vh_sin_cos(2 * VH_PI * vh_random(random), &sine, &cosine);
    vh_vec3 outward = vh_add_scaled(vh_scale(port, cosine), vh_cross(direction, side), sine);
    vh_sin_cos(half / 2, &sine, &cosine);
    double drop = 2 * sine * sine * vh_random(random);
    return vh_add_scaled(vh_scale(direction, 1 - drop), outward, sqrt(drop * (2 - drop)));
}

/* How far the shot flies. A built ship is in range once its bounds are, though its parts lie
 * deeper. */
static double reach_of(const vh_sim *sim, const vh_aim *aim, const sim_weapon *weapon,
                       uint32_t target)
{
    double reach = weapon->range * (1 + reach_tolerance);
    if (target >= sim->builds.count || !sim_is(sim, target, SIM_BUILT))
        return reach;
    double radius = sim_bounding_radius(sim, target);
    bool is_in_range = vh_distance(aim->muzzle, sim->bodies.at[target].position) <= reach + radius;
    return is_in_range ? reach + 2 * radius : reach;
}

/* The ticks that a projectile should need to reach its target, with some to spare. */
static uint16_t ticks_until_due(const vh_sim *sim, const sim_shot *shot, uint32_t target)
{
    const vh_body *body = &sim->bodies.at[target];
    double distance = vh_distance(shot->position, body->position);
    double step = vh_distance(shot->velocity, body->velocity) * sim->dt;
    return step > 0 ? (uint16_t)vh_min(distance / step + SIM_DUE_SLACK_TICKS, UINT16_MAX) : 0;
}

static void launch(vh_sim *sim, const vh_aim *aim, uint32_t shooter, sim_shot *shot)
{
    const sim_weapon *weapon = &sim->weapons.at[vh_id_index(aim->weapon)];
    uint32_t target = sim_find(sim, aim->target);
    double reach = reach_of(sim, aim, weapon, target);
    vh_vec3 direction = aim->direction;
    if (weapon->spread > 0)
        direction = scatter(sim, direction, weapon->spread, &sim->records.at[shooter].random);
    shot->kind = (uint8_t)weapon->kind;
    shot->damage = weapon->damage;
    shot->blast_radius = weapon->blast_radius;
    shot->velocity = vh_scale(direction, weapon->kind == VH_WEAPON_BEAM ? reach : weapon->speed);
    shot->fuse_radius = vh_max(weapon->blast_radius, fuse_share * weapon->range);
    if (weapon->kind == VH_WEAPON_BEAM)
        return;
    shot->life = reach / weapon->speed;
    if (weapon->kind == VH_WEAPON_GUIDED) {
        shot->turn_rate = weapon->turn_rate;
        shot->hull = weapon->hull;
        return;
    }
    if (weapon->inherits_velocity)
        shot->velocity = vh_add(shot->velocity, sim->bodies.at[shooter].velocity);
    if (target != SIM_NONE)
        shot->due_ticks = ticks_until_due(sim, shot, target);
}

static bool fire(vh_sim *sim, const vh_aim *aim)
{
    uint32_t shooter = sim_find(sim, aim->ship);
    sim_source source = vhs_source_of(sim, shooter);
    source.weapon_tally = vhs_tally(sim, sim->tallies.at[source.tally].faction, 0, aim->weapon);
    if (source.weapon_tally == SIM_NONE ||
        !VH_RESERVE(&sim->allocator, sim->shots, (uint64_t)sim->shots.count + aim->shots))
        return false;
    sim->tallies.at[source.tally].shots += aim->shots;
    sim->tallies.at[source.weapon_tally].shots += aim->shots;
    for (uint32_t i = 0; i < aim->shots; i++) {
        sim_shot *shot = &sim->shots.at[sim->shots.count++];
        *shot = (sim_shot){
            .position = aim->muzzle,
            .hardpoint = (uint8_t)aim->hardpoint,
            .is_interceptor = aim->guided_shot != 0,
            .key = ++sim->last_key,
            .target = aim->guided_shot ? aim->guided_shot : aim->target,
            .source = source,
        };
        launch(sim, aim, shooter, shot);
        sim->guided_count += shot->kind == VH_WEAPON_GUIDED;
        sim->interceptor_count += shot->is_interceptor;
    }
    return true;
}

static void fetch_both_ends(const vh_sim *sim, const vh_aim *aim)
{
    uint32_t shooter = vh_id_index(aim->ship);
    sim_fetch_motion(sim, shooter);
    VH_CLAIM(&sim->records.at[shooter].tally);
    sim_fetch_motion(sim, vh_id_index(aim->target));
}

static void fire_all(vh_sim *sim, const vh_aim *aims, uint32_t count)
{
    enum { PREFETCH_DISTANCE = 8 };
    for (uint32_t i = 0; i < count; i++) {
        if (i + PREFETCH_DISTANCE < count)
            fetch_both_ends(sim, &aims[i + PREFETCH_DISTANCE]);
        if (!fire(sim, &aims[i])) {
            vhs_run_out_of_memory(sim);
            return;
        }
    }
}

static void report_shots(vh_sim *sim, const vh_aim *aims, uint32_t count)
{
    for (uint32_t first = 0; first < count && !sim->failure; first += SIM_SHOT_BATCH) {
        uint32_t some = count - first < SIM_SHOT_BATCH ? count - first : SIM_SHOT_BATCH;
        vhs_expect(sim, vh_world_report_shots(sim->world, (const vh_shot *)(aims + first), some,
                                              sizeof *aims));
    }
}

void vhs_fire_triggers(vh_sim *sim)
{
    uint32_t count = 0;
    if (!vhs_expect(sim, vh_world_read_triggers(sim->world, sim->triggers.at,
                                                sim->triggers.capacity, sizeof(vh_aim), &count)))
        return;
    fire_all(sim, sim->triggers.at, count);
    report_shots(sim, sim->triggers.at, count);
    fire_all(sim, sim->player_triggers.at, sim->player_triggers.count);
    /* A player's shots from a weapon with limits were counted when the trigger was checked. */
    for (uint32_t i = 0; i < sim->player_triggers.count; i++)
        if (!sim->weapons.at[vh_id_index(sim->player_triggers.at[i].weapon)].is_limited)
            report_shots(sim, &sim->player_triggers.at[i], 1);
    sim->player_triggers.count = 0;
}

void vhs_announce_shots(vh_sim *sim, uint32_t first)
{
    if (!(sim->def.report & VH_SIM_REPORT_SHOTS))
        return;
    for (uint32_t i = first; i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        vh_sim_event *event = vhs_emit_for_shot(sim, VH_SIM_EVENT_FIRED, shot);
        if (!event)
            continue;
        event->detail = shot->hardpoint;
        event->other = shot->is_interceptor ? 0 : shot->target;
        event->position = shot->position;
        event->vector = shot->kind == VH_WEAPON_BEAM
                            ? vh_add_scaled(shot->position, shot->velocity, shot->share)
                            : shot->velocity;
    }
}
