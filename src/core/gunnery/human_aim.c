/* Works out a pilot's error of aim. The error is smooth noise of the time, so it needs no state and
 * is the same at any tick rate. */
#include "core/gunnery/human_aim.h"

#include "core/sense/tracking.h"

/* The seconds in which the aim drifts from one random error to the next. */
static const double WANDER_TIME = 0.6;

/* The aim wanders less up and down than sideways, or 3D would be far harder than 2D. */
static const double VERTICAL_SHARE = 0.5;

/* The aim is half settled after this many seconds on one target. */
static const double SETTLING_TIME = 1.5;

/* A gunner corrects by watching its shots. So the error of the fastest gun settles to this share,
 * and that of a gun with this reload, in seconds, only half as far. */
static const double SETTLED_SHARE = 0.3, SLOW_RELOAD = 1;

/* The error doubles against a target that crosses at this many radians a second, or faster. */
static const double FAST_CROSSING = 1;

/* A pilot takes less care over a target that looks large. The error doubles for one whose half
 * width is this share of its distance, or more. */
static const double LARGE_TARGET = 0.06;

/* From -1 to 1. */
static double random_at(uint64_t stream, double step)
{
    uint64_t state = vh_digest(stream, &step, sizeof step);
    return 2 * vh_random(&state) - 1;
}

/* Value noise. Each stream has its own phase, so that a fleet does not waver in step. */
static double wander(uint64_t stream, double now)
{
    double time = now / WANDER_TIME + vh_random(&stream), step = floor(time), share = time - step;
    return vh_lerp(random_at(stream, step), random_at(stream, step + 1),
                   share * share * (3 - 2 * share));
}

static double unsettled_share(const vh_gun *gun, const vh_entity *target)
{
    const vh_target_track *track = vh_track_of(gun->ship, target);
    double tracked = track ? vh_max(0, gun->ship->now - track->in_reach_since) : 0;
    double reload = gun->weapon->def.reload;
    double settled = vh_lerp(SETTLED_SHARE, 1, reload / (reload + SLOW_RELOAD));
    return vh_lerp(1, settled, tracked / (tracked + SETTLING_TIME));
}

/* The tangent of the widest error. */
static double error_against(const vh_gun *gun, const vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    const vh_quarry *quarry = &solution->quarry;
    double distance = vh_length(quarry->offset);
    vh_vec3 relative = vh_sub(quarry->velocity, ship->self->velocity);
    double crossing = vh_ratio(vh_length(vh_cross(relative, quarry->offset)), distance * distance);
    double size = vh_ratio(vh_half_width(solution->target), distance);
    return vh_radians(ship->settings->aim_error) * unsettled_share(gun, solution->target) *
           (1 + vh_min(1, crossing / FAST_CROSSING)) * (1 + vh_min(1, size / LARGE_TARGET));
}

/* Turns the line of fire by the gun's present error. */
static vh_vec3 stray(const vh_gun *gun, vh_vec3 path, double error)
{
    const vh_ship *ship = gun->ship;
    uint64_t stream = vh_random_stream(ship->world->def.seed, ship->self->id) +
                      2 * (uint64_t)(gun->mount - ship->mounts);
    vh_vec3 line = vh_unit_or(path, ship->attitude->forward), right = vh_right_of(line);
    vh_vec3 aim = vh_add_scaled(line, right, error * wander(stream, ship->now));
    if (ship->world->def.dimensions == 3)
        aim = vh_add_scaled(aim, vh_cross(right, line),
                            VERTICAL_SHARE * error * wander(stream + 1, ship->now));
    return vh_scale(vh_unit_or(aim, line), vh_length(path));
}

static void lead_the_swerve(const vh_gun *gun, const vh_solution *solution, vh_lead *lead)
{
    const vh_quarry *quarry = &solution->quarry;
    vh_vec3 swerve = vh_expected_swerve(gun->ship, solution->target, lead->seconds);
    vh_lead better =
        vh_lead_for(gun->ship, &gun->weapon->def, vh_add(quarry->offset, swerve), quarry->velocity);
    if (better.seconds > 0)
        *lead = better;
}

void vh_aim_as_pilot(const vh_gun *gun, vh_solution *solution, vh_lead *lead)
{
    const vh_settings *settings = gun->ship->settings;
    if (gun->weapon->def.kind == VH_WEAPON_GUIDED)
        return;
    if (settings->lead_acceleration > 0 && settings->lead_targets && lead->seconds > 0)
        lead_the_swerve(gun, solution, lead);
    if (settings->aim_error == 0)
        return;
    vh_vec3 meant = lead->offset;
    lead->offset = stray(gun, meant, error_against(gun, solution));
    solution->may_miss =
        vh_distance(lead->offset, meant) + gun->weapon->scatter * vh_length(meant) >
        solution->quarry.tolerance;
}

double vh_aim_ready_time(const vh_gun *gun, const vh_entity *target)
{
    const vh_ship *ship = gun->ship;
    const vh_target_track *track = vh_track_of(ship, target);
    if (gun->mount->target == target->id)
        return 0;
    return (track ? track->since : ship->now) + ship->settings->reaction_time;
}
