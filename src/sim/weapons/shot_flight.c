/* Finds where each shot gets to in this tick, and what stops it. */
#include "sim/weapons/shot_flight.h"

#include "shared/simd.h"
#include "sim/physics/bvh.h"
#include "sim/physics/bvh_search.h"
#include "sim/physics/geometry.h"
#include "sim/physics/shape.h"
#include "sim/state/parallel.h"
#include "sim/weapons/shots.h"

/* After trying this many bodies, a search goes on only among much larger ones. */
enum { SIM_SHOT_BUDGET = 256 };

/* A shot with too many candidates searches afresh each tick, for this long. */
enum { SIM_CROWDED_TICKS = 3 };

/* In ticks: rounding must not drop a body that the shot meets on a tick's boundary. */
static const double chord_margin = 1e-6;

typedef struct sim_tracing {
    const vh_sim *sim;
    sim_shot *shot;
    vh_vec3 step;
    uint32_t tried;
} sim_tracing;

/* A shot, and a body that it may strike in this tick. */
typedef struct sim_meeting {
    uint32_t shot, body;
} sim_meeting;

/* The index is compared first, so that few bodies have to be read. */
static bool is_shooter(const sim_tracing *tracing, uint32_t body)
{
    vh_id shooter = tracing->shot->source.ship;
    return body == vh_id_index(shooter) && body == sim_find(tracing->sim, shooter);
}

/* The guided shot of that key, if it is still in flight. */
static sim_shot *find_guided_shot(const vh_sim *sim, uint64_t key)
{
    uint32_t low = 0, high = sim->shots.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (sim->shots.at[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    sim_shot *shot = sim->shots.at + low;
    return low < sim->shots.count && shot->key == key && shot->kind == VH_WEAPON_GUIDED ? shot
                                                                                        : NULL;
}

/* Toward where a shot of that speed meets the target; toward the target if it cannot. */
static vh_vec3 lead(vh_vec3 offset, vh_vec3 velocity, double speed, vh_vec3 heading)
{
    vh_vec3 line = vh_unit_or(offset, heading), crossing = vh_across(velocity, line);
    double spare = speed * speed - vh_length_squared(crossing);
    return spare > 0 ? vh_unit_or(vh_add_scaled(crossing, line, sqrt(spare)), line) : line;
}

static void pursue(const vh_sim *sim, sim_shot *shot, vh_vec3 position, vh_vec3 velocity)
{
    double speed = vh_length(shot->velocity);
    vh_vec3 heading = vh_unit_or(shot->velocity, vh_vec(1, 0, 0));
    vh_vec3 wanted = lead(vh_sub(position, shot->position), velocity, speed, heading);
    vh_vec3 port = vh_scale(vhs_beside(heading, sim->up), sim->handedness);
    shot->velocity =
        vh_scale(vhs_turn_toward(heading, wanted, shot->turn_rate * sim->dt, port), speed);
}

static void guide(const vh_sim *sim, sim_shot *shot)
{
    uint32_t target = sim_find(sim, shot->target);
    if (target == SIM_NONE || !sim_is(sim, target, SIM_IN_PLAY))
        return;
    vh_vec3 centre = sim->sweeps.at[target].start;
    vh_vec3 offset = sim_homing_offset(sim, target, vh_sub(shot->position, centre));
    pursue(sim, shot, vh_add(centre, offset), sim->bodies.at[target].velocity);
}

static void try_body(const sim_tracing *tracing, uint32_t body)
{
    const sim_sweep *sweep = &tracing->sim->sweeps.at[body];
    sim_shot *shot = tracing->shot;
    vh_vec3 offset = vh_sub(sweep->start, shot->position);
    vh_vec3 step = vh_add_scaled(tracing->step, sweep->step, -sim_shot_moment(shot, 1));
    double share = sim_sweep_point(tracing->sim, body, step, offset, shot->share);
    if (share < shot->share || (share == shot->share && body < shot->struck)) {
        shot->share = share;
        shot->struck = body;
        shot->ending = VH_SHOT_STRUCK;
    }
}

static void visit_to_strike(sim_search *search, const sim_sphere *sphere)
{
    sim_tracing *tracing = search->context;
    if (!is_shooter(tracing, sphere->body))
        try_body(tracing, sphere->body);
    if (tracing->shot->struck != SIM_NONE)
        search->last_share = tracing->shot->share > 0 ? tracing->shot->share : -1;
    if (!sim_is_box(tracing->sim, sphere->body) && ++tracing->tried % SIM_SHOT_BUDGET == 0)
        search->least_radius = 2 * sphere->radius;
}

static void search_first_hit(sim_tracing *tracing)
{
    const sim_shot *shot = tracing->shot;
    /* Trying the target first shortens the search, and finds it even if the budget runs out. */
    uint32_t target = shot->is_interceptor ? SIM_NONE : sim_find(tracing->sim, shot->target);
    if (target != SIM_NONE && !is_shooter(tracing, target))
        try_body(tracing, target);
    sim_search search = {.start = shot->position,
                         .span = tracing->step,
                         .ticks = 1,
                         .last_share = shot->share,
                         .visit = visit_to_strike,
                         .context = tracing};
    VH_DISPATCH(tracing->sim->has_avx2, vhs_search_bvh)(tracing->sim, &search, 1);
}

/* A full list keeps the earliest candidates, and is then valid only until the dropped one is due.
 */
static void add_candidate(sim_shot *shot, sim_candidate candidate)
{
    if (shot->candidate_count < SIM_MAX_CANDIDATES) {
        shot->candidates[shot->candidate_count++] = candidate;
        return;
    }
    for (uint32_t i = 0; i < SIM_MAX_CANDIDATES; i++) {
        sim_candidate held = shot->candidates[i];
        if (held.first > candidate.first) {
            shot->candidates[i] = candidate;
            candidate = held;
        }
    }
    if (candidate.first == 0)
        shot->candidate_count++;
    else if (candidate.first < shot->known_ticks)
        shot->known_ticks = candidate.first;
}

/* Finds the ticks in which the shot may be within reach of the body. The second round narrows the
 * first, since the body's movement after the shot has passed does not matter. */
static void visit_to_list(sim_search *search, const sim_sphere *sphere)
{
    sim_tracing *tracing = search->context;
    const vh_sim *sim = tracing->sim;
    sim_shot *shot = tracing->shot;
    if (is_shooter(tracing, sphere->body))
        return;
    vh_vec3 offset = vh_sub(sphere->centre, shot->position);
    double per_squared = 1 / vh_max(vh_length_squared(tracing->step), SIM_LEAST_LENGTH_SQUARED);
    double abeam = vh_dot(offset, tracing->step) * per_squared;
    double aside = vh_length_squared(vh_add_scaled(offset, tracing->step, -abeam));
    double age = (double)(sim->tick - sim->bvh.fitted), first = 0, last = search->ticks;
    for (int round = 0; round < 2; round++) {
        double reach = search->radius + sphere->radius + sphere->speed * sim->dt * (age + last);
        if (reach * reach < aside)
            return;
        double half_chord = sqrt((reach * reach - aside) * per_squared) + chord_margin;
        first = vh_max(first, abeam - half_chord);
        last = vh_min(last, abeam + half_chord);
        if (first > last || first >= shot->known_ticks)
            return;
    }
    if (sim_is_box(sim, sphere->body) &&
        vhs_path_gap_to_box(sim, sphere->body, offset, search->span) >
            search->radius + sphere->speed * sim->dt * (age + search->ticks))
        return;
    add_candidate(shot, (sim_candidate){sphere->body, (uint16_t)first, (uint16_t)last});
    search->last_share = (double)shot->known_ticks / search->ticks;
    if (shot->candidate_count > SIM_MAX_CANDIDATES) {
        shot->known_ticks = (uint16_t)vh_min(shot->known_ticks, SIM_CROWDED_TICKS);
        search->last_share = -1;
    }
}

/* One search serves many ticks. A guided shot's is wider by as much as it can swerve. */
static sim_search begin_listing(sim_tracing *tracing)
{
    const vh_sim *sim = tracing->sim;
    sim_shot *shot = tracing->shot;
    uint16_t ticks = (uint16_t)vh_min(vhs_lookahead_ticks(sim), shot->life / sim->dt + 1);
    if (shot->due_ticks && shot->due_ticks < ticks)
        ticks = shot->due_ticks;
    sim_search search = {.start = shot->position,
                         .span = vh_scale(tracing->step, ticks),
                         .ticks = ticks,
                         .last_share = 1,
                         .visit = visit_to_list,
                         .context = tracing};
    if (shot->kind == VH_WEAPON_GUIDED) {
        double turn = shot->turn_rate * (ticks + 1) * sim->dt;
        search.radius = vh_length(search.span) * vh_min(2, turn / 2);
    }
    if (shot->used_ticks == 0) /* a new shot starts within its shooter's sphere */
        sim_fetch_motion(sim, vh_id_index(shot->source.ship));
    shot->known_ticks = ticks;
    shot->used_ticks = shot->candidate_count = 0;
    return search;
}

static sim_tracing tracing_of(const vh_sim *sim, sim_shot *shot)
{
    return (sim_tracing){.sim = sim, .shot = shot, .step = sim_shot_step(sim, shot)};
}

static void list_candidates(const vh_sim *sim, sim_shot *const *shots, uint32_t count)
{
    sim_tracing tracings[SIM_MOST_SEARCHES];
    sim_search searches[SIM_MOST_SEARCHES];
    for (uint32_t i = 0; i < count; i++) {
        tracings[i] = tracing_of(sim, shots[i]);
        searches[i] = begin_listing(&tracings[i]);
    }
    VH_DISPATCH(sim->has_avx2, vhs_search_bvh)(sim, searches, count);
}

/* A beam, or a shot with too many candidates, is traced at once. Any other adds its candidates of
 * this tick to `meetings`, without a branch that would be hard to predict. Returns how many. */
static uint32_t begin_trace(const vh_sim *sim, uint32_t index, sim_meeting *meetings)
{
    sim_shot *shot = &sim->shots.at[index];
    bool is_beam = shot->kind == VH_WEAPON_BEAM, expires = shot->life <= sim->dt;
    shot->share = expires && !is_beam ? shot->life / sim->dt : 1;
    shot->struck = SIM_NONE;
    shot->ending = expires ? VH_SHOT_EXPIRED : 0;
    uint32_t tick = shot->used_ticks++, listed = shot->candidate_count, count = 0;
    shot->due_ticks = (uint16_t)(shot->due_ticks - (shot->due_ticks > 0));
    if (is_beam || listed > SIM_MAX_CANDIDATES) {
        sim_tracing tracing = tracing_of(sim, shot);
        search_first_hit(&tracing);
        return 0;
    }
    for (uint32_t i = 0; i < SIM_MAX_CANDIDATES; i++) {
        sim_candidate candidate = shot->candidates[i];
        meetings[count] = (sim_meeting){index, candidate.body};
        count += (uint32_t)(i < listed) & (tick >= candidate.first) & (tick <= candidate.last);
    }
    return count;
}

static bool lacks_candidates(const sim_shot *shot)
{
    return shot->used_ticks >= shot->known_ticks && shot->kind != VH_WEAPON_BEAM;
}

/* Steers the shots, and gives every one a list of candidates. */
static void prepare_shots(vh_sim *sim, uint32_t begin, uint32_t end)
{
    enum { PREFETCH_DISTANCE = 16 };
    sim_shot *lacking[SIM_MOST_SEARCHES];
    uint32_t count = 0;
    vh_claim_ahead(&sim->shots.at[begin], PREFETCH_DISTANCE * sizeof(sim_shot), 0);
    for (uint32_t i = begin; i < end; i++) {
        sim_shot *shot = &sim->shots.at[i];
        if (i + PREFETCH_DISTANCE < end)
            vh_claim_ahead(shot, sizeof *shot, PREFETCH_DISTANCE);
        if (shot->kind == VH_WEAPON_GUIDED && !shot->is_interceptor)
            guide(sim, shot);
        lacking[count] = shot;
        count += lacks_candidates(shot);
        if (count == SIM_MOST_SEARCHES || i + 1 == end) {
            list_candidates(sim, lacking, count);
            count = 0;
        }
    }
}

/* Chunks count from the newest shot. New shots all have to search the tree, so a thread that came
 * to them last would keep the others waiting. */
static void trace_chunk(vh_sim *sim, uint32_t newest, uint32_t oldest)
{
    uint32_t begin = sim->shots.count - oldest, end = sim->shots.count - newest;
    prepare_shots(sim, begin, end);
    sim_meeting meetings[SIM_CHUNK * SIM_MAX_CANDIDATES];
    uint32_t count = 0;
    for (uint32_t i = begin; i < end; i++)
        count += begin_trace(sim, i, meetings + count);
    for (uint32_t i = 0; i < count; i++)
        sim_fetch_sweep(sim, meetings[i].body);
    for (uint32_t i = 0; i < count; i++) {
        sim_tracing tracing = tracing_of(sim, &sim->shots.at[meetings[i].shot]);
        try_body(&tracing, meetings[i].body);
    }
}

/* The guided shot that an interceptor is after, if that is still in flight. */
static sim_shot *missile_of(const vh_sim *sim, const sim_shot *shot)
{
    return shot->is_interceptor ? find_guided_shot(sim, shot->target) : NULL;
}

static void intercept(vh_sim *sim, sim_shot *shot, sim_shot *missile)
{
    vh_vec3 offset = vh_sub(missile->position, shot->position);
    vh_vec3 step = vh_add_scaled(sim_shot_step(sim, shot), sim_shot_step(sim, missile),
                                 -sim_shot_moment(shot, 1));
    double share = sim_sweep_sphere(step, offset, shot->fuse_radius);
    double moment = sim_shot_moment(shot, share);
    if (share > shot->share || moment > missile->share || missile->ending == VH_SHOT_INTERCEPTED)
        return;
    /* A beam is drawn all the way to what it destroys. */
    if (shot->kind == VH_WEAPON_BEAM)
        share = vh_min(shot->share, vh_nearest_share(step, offset));
    shot->share = share;
    shot->ending = VH_SHOT_STRUCK;
    shot->struck = SIM_NONE;
    if (missile->hull > shot->damage) {
        missile->hull -= shot->damage;
        return;
    }
    missile->share = moment;
    missile->ending = VH_SHOT_INTERCEPTED;
    missile->struck = sim_find(sim, shot->source.ship);
}

/* Interceptors read and change other shots, so they are handled serially, before and after the
 * parallel pass.
 */
void vhs_trace_shots(vh_sim *sim)
{
    uint32_t count = sim->interceptor_count ? sim->shots.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        sim_shot *shot = &sim->shots.at[i];
        const sim_shot *missile = shot->kind == VH_WEAPON_GUIDED ? missile_of(sim, shot) : NULL;
        if (missile)
            pursue(sim, shot, missile->position, missile->velocity);
    }
    vhs_for_chunks(sim, sim->shots.count, trace_chunk);
    for (uint32_t i = 0; i < count; i++) {
        sim_shot *shot = &sim->shots.at[i], *missile = missile_of(sim, shot);
        if (missile && shot->ending != VH_SHOT_INTERCEPTED)
            intercept(sim, shot, missile);
    }
}
