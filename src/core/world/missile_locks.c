/* Times a launcher's lock. It lasts, through launches too, until the target leaves the sights. */
#include "core/world/missile_locks.h"

#include "core/world/frame.h"
#include "core/world/ship.h"

/* A target is in the arc if a point within this share of its half width from its middle is. */
static const double WIDTH_SHARE = 0.5;

/* A lock that was not kept up for more than this many ticks is lost. */
static const double LONGEST_GAP = 1.5;

bool vh_is_in_sights(const vh_world *world, const vh_entity *ship, const vh_hardpoint *hardpoint,
                     const vh_entity *target)
{
    const vh_attitude *attitude = vh_attitude_of(world, ship);
    vh_vec3 muzzle =
        vh_add(ship->position, vh_out_of_ship_frame(attitude, hardpoint->def.position));
    if (vh_gap_to(world, muzzle, target) > vh_weapon_of(world, hardpoint)->def.range)
        return false;
    vh_vec3 axis = vh_out_of_ship_frame(attitude, hardpoint->axis);
    vh_vec3 offset = vh_sub(vh_aim_point_near(world, muzzle, axis, target), muzzle);
    double sine = vh_min(1, vh_ratio(WIDTH_SHARE * vh_half_width(target), vh_length(offset)));
    double cosine = vh_cos_from_sin(sine);
    return hardpoint->arc_cosine <= -cosine ||
           vh_dot(vh_unit_or(offset, axis), axis) >=
               hardpoint->arc_cosine * cosine - hardpoint->arc_sine * sine;
}

bool vh_is_held(const vh_world *world, const vh_gun_state *state, uint64_t target)
{
    return state && target && state->held == target &&
           world->time - state->held_at <= LONGEST_GAP * vh_max(world->last_dt, world->previous_dt);
}

void vh_hold(const vh_world *world, vh_gun_state *state, uint64_t target)
{
    if (!vh_is_held(world, state, target))
        state->held_since = world->time;
    state->held = target;
    state->held_at = world->time;
}

double vh_time_to_lock(const vh_world *world, const vh_gun_state *state,
                       const vh_weapon_def *weapon, uint64_t target)
{
    if (!vh_is_held(world, state, target))
        return weapon->lock_time;
    double left = state->held_since + weapon->lock_time - world->time;
    return left > VH_TICK_ROUNDING * world->last_dt ? left : 0;
}
