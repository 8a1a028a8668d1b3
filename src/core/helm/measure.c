/* Compares each tick's change of velocity with what thrust and the declared forces should have
 * given, and fits a push and a drag to what is left. Until a force has been found only one ship a
 * tick is tested, so a host with none pays neither time nor memory. */
#include "core/helm/measure.h"

#include "core/flight/forces.h"
#include "core/layout/throttles.h"
#include "core/world/built.h"
#include "core/world/frame.h"
#include "core/world/spatial_index.h"

/* A residual that changes by this share of the thrust in a tick is a blow, or a new force. It is
 * believed once it has been steady for this many seconds, and over this many ticks. */
static const double JUMP = 0.1, STEADY_TIME = 0.1, STEADY_TICKS = 2.5;

/* The fit forgets in this many seconds: long enough to average out a host's noise. */
static const double MEMORY = 0.5;

/* The drag is revised only as far as the velocity has varied by this share of the top speed. */
static const double LEAST_VARIATION = 0.02;

/* A speed that changed by under this share of what was expected was held by the host: at its cap,
 * or because it ignores the commands. So is one this near to the class's top speed. */
static const double HELD_SHARE = 1e-3, CAPPED_SHARE = 0.999;

/* A hull within this many half widths may be pressing on the ship. */
static const double TOUCHING = 0.5;

/* No push counts as more than this share of the thrust, nor drag as more than halving the speed in
 * a tick. */
static const double MOST_PUSH = 0.9, MOST_DRAG = 0.5;

/* The probe passes over this many slots at most in search of a ship that it can test. */
enum { MOST_SKIPPED = 8 };

static bool can_measure(const vh_world *world, const vh_entity *entity)
{
    const uint32_t wanted = VH_IS_SHIP | VH_IN_PLAY;
    if ((entity->flags & (wanted | VH_HOST_STEERS | VH_IS_DOCKED)) != wanted)
        return false;
    const vh_handling *handling = vh_handling_of(world, entity);
    return !handling->is_naval && handling->can_move;
}

/* As the ship's command gives it. */
static vh_vec3 thrust_asked(const vh_ship *ship, const vh_handling *handling)
{
    vh_vec3 thrust = ship->steering->strafe;
    thrust.x += ship->steering->throttle * handling->acceleration;
    if (ship->self->flags & VH_IS_BUILT) {
        const vh_build *build = vh_build_of(ship->world, ship->self);
        vh_drive drive = vh_drive_of(ship->world, build);
        thrust = vh_rotate_by_thrust_axis(
            build, vh_effect_of(&drive, vh_solve_throttles(&drive, ship->steering->effect)), -1);
        const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
        thrust =
            vh_scale(vh_vec(thrust.x, thrust.y, 0), own ? vh_force_factor(own, ship->spec) : 1);
    }
    return vh_limit(vh_out_of_ship_frame(ship->attitude, thrust), VH_MAX_MAGNITUDE);
}

static void take_sample(const vh_ship *ship, vh_force_sample *sample)
{
    const vh_handling *handling = vh_handling_in_tick(ship->world, ship->self);
    vh_vec3 velocity = ship->self->velocity;
    vh_vec3 middle = vh_add_scaled(ship->self->position, velocity, ship->dt / 2);
    sample->taken_at = ship->now;
    sample->velocity = velocity;
    sample->thrust = thrust_asked(ship, handling);
    vh_vec3 net = vh_add_scaled(vh_add(sample->thrust, vh_gravity_on(ship, middle)), velocity,
                                -handling->drag);
    sample->expected =
        vh_limit(vh_scale(net, 1 / (1 + handling->drag * ship->dt / 2)), VH_MAX_MAGNITUDE / 2);
}

static double thrust_of(const vh_ship *ship)
{
    return vh_forward_thrust(vh_handling_of(ship->world, ship->self));
}

/* Whether the last tick can show a force. Hosts differ in when they turn a ship within a tick, and
 * in how they apply drag, so it cannot if either would matter. */
static bool is_telling(const vh_ship *ship, const vh_force_sample *sample, double step)
{
    double before = vh_length(sample->velocity), after = vh_length(ship->self->velocity);
    double expected = vh_length(vh_add_scaled(sample->velocity, sample->expected, step));
    double doubt = step * (vh_length(sample->thrust) * vh_length(ship->attitude->spin) +
                           vh_length(sample->expected) * ship->spec->drag / 2);
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    double cap = own ? vh_handling_of(ship->world, ship->self)->max_speed : ship->spec->max_speed;
    return doubt <= VH_LEAST_FORCE * thrust_of(ship) &&
           vh_max(before, after) < CAPPED_SHARE * cap &&
           fabs(after - before) >= HELD_SHARE * fabs(expected - before);
}

/* Works out the last tick's residual. Returns whether it can be believed. */
static bool read_sample(const vh_ship *ship, vh_force_sample *sample)
{
    double step = ship->world->previous_dt;
    if (step <= 0 || fabs(ship->now - sample->taken_at - step) > step / 2 ||
        !is_telling(ship, sample, step))
        return false;
    vh_vec3 change = vh_scale(vh_sub(ship->self->velocity, sample->velocity), 1 / step);
    vh_vec3 residual = vh_limit(vh_sub(change, sample->expected), VH_MAX_MAGNITUDE / 2);
    if (ship->self->flags & VH_IS_BUILT)
        residual.z = 0;
    bool has_jumped = vh_distance(residual, sample->residual) > JUMP * thrust_of(ship);
    sample->residual = residual;
    sample->steady_for = has_jumped ? 0 : vh_min(sample->steady_for + step, 1 + STEADY_TICKS);
    return true;
}

static bool is_steady(const vh_world *world, const vh_force_sample *sample)
{
    return sample->steady_for >= vh_max(STEADY_TIME, STEADY_TICKS * world->previous_dt);
}

static bool touches_any_in(const vh_ship *ship, const vh_grid *grid)
{
    double near = TOUCHING * vh_half_width(ship->self) +
                  vh_length(ship->self->velocity) * ship->world->previous_dt;
    vh_search search;
    vh_search_begin(&search, grid, ship->self->position, VH_ZERO, vh_extent(ship->self) + near,
                    VH_ALL_CATEGORIES, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &ship->world->entities.at[index];
        if (other != ship->self && (other->flags & VH_IN_PLAY) && (other->flags & VH_IS_SOLID) &&
            vh_gap_between(ship->world, ship->self, other) < near)
            return true;
    }
    return search.work <= 0;
}

static bool is_touching(const vh_ship *ship)
{
    return touches_any_in(ship, &ship->world->object_grid) ||
           touches_any_in(ship, &ship->world->ship_grid);
}

static void fit(const vh_ship *ship, vh_force_estimate *estimate)
{
    const vh_force_sample *sample = &estimate->sample;
    double step = ship->world->previous_dt, fading = step / (MEMORY + step);
    estimate->weight = vh_lerp(estimate->weight, 1, fading);
    double share = vh_min(1, fading / estimate->weight);
    vh_vec3 velocity = vh_scale(vh_add(sample->velocity, ship->self->velocity), 0.5);
    vh_vec3 v = vh_sub(velocity, estimate->mean_velocity);
    vh_vec3 r = vh_sub(sample->residual, estimate->mean_residual);
    estimate->mean_velocity =
        vh_limit(vh_add_scaled(estimate->mean_velocity, v, share), VH_MAX_MAGNITUDE / 2);
    estimate->mean_residual =
        vh_limit(vh_add_scaled(estimate->mean_residual, r, share), VH_MAX_MAGNITUDE / 2);
    estimate->vv = (1 - share) * (estimate->vv + share * vh_dot(v, v));
    estimate->rv = (1 - share) * (estimate->rv + share * vh_dot(r, v));

    /* At a steady velocity drag cannot be told from a push, so the old value stands. */
    double least = LEAST_VARIATION * vh_min(ship->spec->max_speed, thrust_of(ship) * MEMORY);
    double drag =
        vh_ratio(least * least * estimate->drag - estimate->rv, least * least + estimate->vv);
    estimate->drag = vh_clamp(drag, 0, vh_min(MOST_DRAG / step, VH_MAX_MAGNITUDE));
    estimate->push =
        vh_limit(vh_add_scaled(estimate->mean_residual, estimate->mean_velocity, estimate->drag),
                 vh_min(MOST_PUSH * thrust_of(ship), VH_MAX_MAGNITUDE / 2));
}

static void revise(const vh_ship *ship, vh_force_estimate *estimate)
{
    vh_force_sample *sample = &estimate->sample;
    if (!read_sample(ship, sample))
        return;
    if (!is_steady(ship->world, sample)) {
        estimate->weight = 0;
        return;
    }
    vh_vec3 foreseen = vh_add_scaled(estimate->push, sample->velocity, -estimate->drag);
    bool is_news = vh_distance(sample->residual, foreseen) > VH_LEAST_FORCE * thrust_of(ship);
    if (!is_news || !is_touching(ship))
        fit(ship, estimate);
}

void vh_measure_forces(const vh_ship *ship)
{
    uint32_t slot = vh_index_of(ship->self->id);
    if (slot >= ship->world->force_estimates.count || !ship->settings->learn_forces ||
        !can_measure(ship->world, ship->self))
        return;
    vh_force_estimate *estimate = &ship->world->force_estimates.at[slot];
    if (estimate->sample.ship == ship->self->id)
        revise(ship, estimate);
    else
        *estimate = (vh_force_estimate){.sample.ship = ship->self->id};
    take_sample(ship, &estimate->sample);
}

/* Returns whether the ship shows a force, and so is worth watching for another tick. */
static bool shows_force(const vh_ship *ship, vh_force_sample *probe)
{
    return read_sample(ship, probe) &&
           vh_length(probe->residual) > 2 * VH_LEAST_FORCE * thrust_of(ship) && !is_touching(ship);
}

static void probe_next_ship(vh_world *world)
{
    vh_force_sample *probe = &world->force_probe;
    uint32_t slot = vh_index_of(probe->ship);
    for (uint32_t i = 0; i < MOST_SKIPPED; i++) {
        slot = slot + 1 < vh_slot_count(world) ? slot + 1 : 0;
        if (can_measure(world, &world->entities.at[slot]))
            break;
    }
    /* An id of the slot alone names no ship, and keeps the probe's place. */
    *probe = (vh_force_sample){.ship = slot};
    if (!can_measure(world, &world->entities.at[slot]))
        return;
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    if (!ship.settings->learn_forces)
        return;
    probe->ship = ship.self->id;
    take_sample(&ship, probe);
}

void vh_probe_for_forces(vh_world *world)
{
    vh_force_sample *probe = &world->force_probe;
    if (world->force_estimates.count > 0 || world->ship_count == 0)
        return;
    const vh_entity *watched = vh_entity_of(world, probe->ship);
    if (watched && can_measure(world, watched)) {
        vh_ship ship;
        vh_ship_at(world, vh_index_of(watched->id), &ship);
        if (shows_force(&ship, probe)) {
            take_sample(&ship, probe);
            return;
        }
    }
    probe_next_ship(world);
}

bool vh_reserve_estimates(vh_world *world)
{
    bool is_needed = world->force_estimates.count > 0 || is_steady(world, &world->force_probe);
    return !is_needed || VH_EXTEND(&world->allocator, world->force_estimates, vh_slot_count(world));
}
