/* Works out a firing solution: the range, the lead, and whether the aim lies within the arc. */
#include "core/gunnery/solution.h"

#include "core/combat/bearing.h"

/* A barrel may be off by this share of the target's half width, which leaves the rest for other
 * errors; and never by more than this sine, however near the target is. */
static const double AIM_SHARE = 0.5, MOST_LEEWAY = 0.5;

/* Whether the shot can reach the target. A guided shot flies only its range, which is measured from
 * the ship's centre to the target's surface, so the muzzle's offset and the target's size are
 * added. */
static bool can_catch(const vh_gun *gun, vh_lead lead, double size)
{
    const vh_weapon_def *weapon = &gun->weapon->def;
    if (weapon->kind != VH_WEAPON_GUIDED)
        return lead.seconds >= 0;
    double flight = weapon->range + size + vh_length(gun->hardpoint->def.position);
    return !gun->ship->settings->avoid_outrun ||
           (lead.seconds >= 0 && lead.seconds * weapon->speed <= flight);
}

/* A barrel at the edge of its arc may still hit a target whose centre is just outside. */
static bool clamp_to_arc(const vh_hardpoint *hardpoint, vh_solution *solution)
{
    vh_vec3 wanted = solution->barrel;
    if (vh_dot(wanted, hardpoint->axis) >= hardpoint->arc_cosine)
        return true;
    solution->barrel =
        vh_turn_toward(hardpoint->axis, wanted, hardpoint->arc_cosine, hardpoint->arc_sine);
    return vh_dot(solution->barrel, wanted) >= vh_cos_from_sin(solution->leeway);
}

static void solve(const vh_gun *gun, vh_vec3 position, vh_vec3 velocity, double size,
                  vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    solution->muzzle = ship->self->position;
    if (!vh_is_zero(gun->hardpoint->def.position))
        solution->muzzle = vh_add(
            solution->muzzle, vh_out_of_ship_frame(ship->attitude, gun->hardpoint->def.position));
    vh_lead lead =
        vh_lead_for(ship, &gun->weapon->def, vh_sub(position, solution->muzzle), velocity);
    double length = vh_length(lead.offset);
    solution->aim_point = position;
    solution->path = lead.offset;
    solution->seconds = vh_max(0, lead.seconds);
    solution->leeway = vh_min(MOST_LEEWAY, vh_ratio(AIM_SHARE * size, length));
    solution->barrel = length > 1 / VH_ENDLESS
                           ? vh_into_ship_frame(ship->attitude, vh_scale(lead.offset, 1 / length))
                           : gun->hardpoint->axis;
    if (!clamp_to_arc(gun->hardpoint, solution))
        solution->reason = VH_REASON_OUT_OF_ARC;
    else if (!can_catch(gun, lead, solution->target ? vh_extent(solution->target) : 0))
        solution->reason = VH_REASON_WOULD_OUTRUN;
}

static bool check_reach(const vh_gun *gun, uint32_t reason, double range, vh_solution *solution)
{
    bool is_in_reach = range <= gun->weapon->def.range;
    solution->reason = is_in_reach ? reason : VH_REASON_OUT_OF_REACH;
    solution->range = range;
    solution->in_the_way = NULL;
    return is_in_reach;
}

/* A long hull may lie across the arc with its centre outside. The gun then tries the point of the
 * spine that is nearest to the arc's middle. */
static void solve_along_spine(const vh_gun *gun, const vh_entity *target, vh_solution *solution)
{
    vh_vec3 axis = vh_out_of_ship_frame(gun->ship->attitude, gun->hardpoint->axis);
    vh_vec3 aim_point = vh_centre_nearest_to(gun->ship->world, solution->muzzle, axis, target);
    if (vh_distance(aim_point, gun->ship->self->position) - vh_half_width(target) >
        gun->weapon->def.range)
        return;
    solution->reason = VH_REASON_FIRING;
    solve(gun, aim_point, target->velocity, vh_half_width(target), solution);
}

void vh_solve_for(const vh_gun *gun, const vh_entity *target, vh_solution *solution)
{
    solution->target = target;
    solution->missile = NULL;
    if (check_reach(gun, VH_REASON_FIRING, vh_range_to(gun->ship, target), solution))
        solve(gun, target->position, target->velocity, vh_half_width(target), solution);
    if (solution->reason == VH_REASON_OUT_OF_ARC && !vh_is_round(target))
        solve_along_spine(gun, target, solution);
}

void vh_solve_for_missile(const vh_gun *gun, const vh_missile *missile, vh_solution *solution)
{
    double range = vh_distance(missile->position, gun->ship->self->position);
    solution->target = NULL;
    solution->missile = missile;
    if (check_reach(gun, VH_REASON_INTERCEPTING, range, solution))
        solve(gun, missile->position, missile->velocity, 0, solution);
}
