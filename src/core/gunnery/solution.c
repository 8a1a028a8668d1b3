/* Works out a firing solution: the aim point, the lead, whether the aim lies within the arc, and
 * whether the shot gets there within its range. */
#include "core/gunnery/solution.h"

#include "core/combat/bearing.h"
#include "core/gunnery/human_aim.h"

/* A barrel may be off by this share of the target's half width, which leaves the rest for other
 * errors; and never by more than this sine, however near the target is. */
static const double AIM_SHARE = 0.5, MOST_LEEWAY = 0.5;

/* A launcher keeps at most this share of its range in reserve, and waits at most this many seconds
 * for it. */
static const double RESERVE_SHARE = 0.1, RESERVE_TIME = 1;

/* Rounding must not hold back a shot at a target that is exactly in range. */
static const double ROUNDING = 1 + 1e-10;

/* Returns the cosine of the angle by which the barrel then misses the wanted direction. */
static double clamp_to_arc(const vh_hardpoint *hardpoint, vh_vec3 *barrel)
{
    vh_vec3 wanted = *barrel;
    if (vh_dot(wanted, hardpoint->axis) >= hardpoint->arc_cosine)
        return 1;
    *barrel = vh_turn_toward(hardpoint->axis, wanted, hardpoint->arc_cosine, hardpoint->arc_sine);
    return vh_dot(*barrel, wanted);
}

/* A barrel at the edge of its arc may still hit an aim point that is just outside. */
static bool is_near_enough(const vh_solution *solution, double cosine)
{
    return cosine == 1 || cosine >= vh_cos_from_sin(solution->leeway);
}

/* A guided shot may also leave without its full lead, if the target itself is in the arc and the
 * shot can make the turn. Adds that turn to the time of flight. */
static bool can_launch(const vh_gun *gun, double cosine, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    vh_vec3 sight = vh_into_ship_frame(
        ship->attitude, vh_unit_or(solution->quarry.offset, ship->attitude->forward));
    if (!is_near_enough(solution, cosine) &&
        !is_near_enough(solution, clamp_to_arc(gun->hardpoint, &sight)))
        return false;
    if (solution->seconds < 0 || !ship->settings->avoid_outrun)
        return true;
    vh_shot_path path;
    if (!vh_plot_guided_shot(&gun->weapon->def,
                             vh_out_of_ship_frame(ship->attitude, solution->barrel),
                             solution->quarry, &path))
        return false;
    solution->seconds = path.seconds[path.count - 1];
    return true;
}

/* How far the shot flies inside the target before it gets to the aim point, as seen from the
 * target. It is less for a barrel that is off by the angle of this cosine. */
static double depth_in_target(const vh_gun *gun, const vh_solution *solution, double distance,
                              double cosine)
{
    const vh_world *world = gun->ship->world;
    const vh_entity *target = solution->target;
    if (!target || distance == 0)
        return 0;
    vh_vec3 offset = solution->quarry.offset;
    double depth = vh_is_round(target) ? vh_aim_radius(world, target)
                                       : vh_depth_of(world, vh_add(solution->muzzle, offset),
                                                     vh_scale(offset, -1 / distance), target);
    if (cosine < 1 && gun->weapon->def.kind != VH_WEAPON_GUIDED)
        depth *= vh_cos_from_sin(
            vh_ratio(distance * vh_cos_from_sin(cosine), vh_aim_radius(world, target)));
    return vh_min(depth, distance);
}

/* A guided shot from the very edge of its range is lost if the target so much as turns. So a ship
 * that is closing waits a moment before it spends a scarce one. */
static double range_in_reserve(const vh_gun *gun, const vh_solution *solution, double distance)
{
    const vh_weapon_def *weapon = &gun->weapon->def;
    if (weapon->kind != VH_WEAPON_GUIDED || gun->mount->ammo == VH_UNLIMITED_AMMO ||
        !solution->target || !(solution->target->flags & VH_IS_SHIP))
        return 0;
    vh_vec3 velocity = vh_sub(gun->ship->self->velocity, solution->quarry.velocity);
    double closing = vh_ratio(vh_max(0, vh_dot(velocity, solution->quarry.offset)), distance);
    return vh_min(RESERVE_SHARE * weapon->range, RESERVE_TIME * closing);
}

/* Withdraws the solution if the shot would end before it gets to the target's surface. */
static void check_flight(const vh_gun *gun, double cosine, vh_solution *solution)
{
    const vh_weapon_def *weapon = &gun->weapon->def;
    double distance = vh_length(solution->quarry.offset);
    double depth = depth_in_target(gun, solution, distance, cosine);
    double reach = weapon->range + (solution->target ? vh_hollow_depth(solution->target) : 0);
    solution->depth = vh_ratio(depth, distance) * vh_length(solution->path);
    double flight = solution->seconds * weapon->speed - solution->depth;
    bool falls_short =
        weapon->kind != VH_WEAPON_BEAM && (solution->seconds < 0 || flight > reach * ROUNDING);
    bool waits =
        !falls_short && flight > reach * ROUNDING - range_in_reserve(gun, solution, distance);
    if (distance - depth > reach * ROUNDING || (waits && gun->ship->settings->avoid_outrun))
        solution->reason = VH_REASON_OUT_OF_REACH;
    else if (falls_short && gun->ship->settings->avoid_outrun)
        solution->reason = VH_REASON_WOULD_OUTRUN;
}

/* Solves for the quarry that the solution holds. */
static void solve(const vh_gun *gun, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    const vh_quarry *quarry = &solution->quarry;
    vh_lead lead = vh_lead_for(ship, &gun->weapon->def, quarry->offset, quarry->velocity);
    solution->may_miss = false;
    if (vh_is_aimed_by_pilot(gun, solution))
        vh_aim_as_pilot(gun, solution, &lead);
    double length = vh_length(lead.offset);
    solution->reason = solution->target ? VH_REASON_FIRING : VH_REASON_INTERCEPTING;
    solution->path = lead.offset;
    solution->seconds = lead.seconds;
    solution->leeway = vh_min(MOST_LEEWAY, vh_ratio(quarry->tolerance, length));
    solution->barrel = length > 1 / VH_ENDLESS
                           ? vh_into_ship_frame(ship->attitude, vh_scale(lead.offset, 1 / length))
                           : gun->hardpoint->axis;
    double cosine = clamp_to_arc(gun->hardpoint, &solution->barrel);
    if (gun->weapon->def.kind == VH_WEAPON_GUIDED ? can_launch(gun, cosine, solution)
                                                  : is_near_enough(solution, cosine))
        check_flight(gun, cosine, solution);
    else
        solution->reason = VH_REASON_OUT_OF_ARC;
    solution->seconds = vh_max(0, solution->seconds);
}

static bool check_reach(const vh_gun *gun, double range, vh_solution *solution)
{
    solution->reason = VH_REASON_OUT_OF_REACH;
    solution->range = range;
    solution->in_the_way = NULL;
    solution->is_obstructed = false;
    return range <= gun->weapon->def.range;
}

/* Solves for the aim point that is nearest to a line, or with no direction to a point. The parts of
 * a built ship swing round its centre while the shot flies. */
static void solve_near(const vh_gun *gun, vh_vec3 from, vh_vec3 direction, vh_solution *solution)
{
    const vh_world *world = gun->ship->world;
    const vh_entity *target = solution->target;
    vh_vec3 point = vh_aim_point_near(world, from, direction, target);
    vh_quarry quarry = {vh_sub(point, solution->muzzle), target->velocity,
                        AIM_SHARE * vh_half_width(target)};
    if (target->flags & VH_IS_BUILT) {
        quarry.tolerance = vh_aim_radius(world, target);
        if (gun->weapon->def.kind == VH_WEAPON_PROJECTILE) {
            vh_lead lead =
                vh_lead_for(gun->ship, &gun->weapon->def, quarry.offset, quarry.velocity);
            vh_vec3 swing = vh_swing_of(world, point, vh_max(0, lead.seconds), target);
            quarry.offset = vh_add(quarry.offset, swing);
        }
    }
    solution->quarry = quarry;
    solve(gun, solution);
}

/* A gun aims at the middle of a long or a built hull, which forgives most errors. Failing that, it
 * tries the point that is nearest to the middle of its arc, and then the nearest of all. A guided
 * shot steers for the nearest in any case. */
static void solve_for_hull(const vh_gun *gun, vh_solution *solution)
{
    bool is_guided = gun->weapon->def.kind == VH_WEAPON_GUIDED;
    solve_near(gun, is_guided ? solution->muzzle : solution->target->position, VH_ZERO, solution);
    if (solution->reason == VH_REASON_OUT_OF_ARC) {
        vh_vec3 lead = vh_sub(solution->path, solution->quarry.offset);
        solve_near(gun, vh_sub(solution->muzzle, lead),
                   vh_out_of_ship_frame(gun->ship->attitude, gun->hardpoint->axis), solution);
    }
    if (!is_guided && !vh_can_fire(solution))
        solve_near(gun, solution->muzzle, VH_ZERO, solution);
}

void vh_solve_for(const vh_gun *gun, const vh_entity *target, vh_solution *solution)
{
    solution->target = target;
    solution->missile = NULL;
    vh_vec3 muzzle = vh_muzzle_of(gun);
    solution->muzzle = muzzle;
    if (!check_reach(gun, vh_gap_to(gun->ship->world, muzzle, target), solution))
        return;
    if (!vh_is_round(target) || (target->flags & VH_IS_BUILT)) {
        solve_for_hull(gun, solution);
        return;
    }
    solution->quarry.offset = vh_sub(target->position, muzzle);
    solution->quarry.velocity = target->velocity;
    solution->quarry.tolerance = AIM_SHARE * vh_half_width(target);
    solve(gun, solution);
}

void vh_solve_for_missile(const vh_gun *gun, const vh_missile *missile, vh_solution *solution)
{
    solution->target = NULL;
    solution->missile = missile;
    solution->muzzle = vh_muzzle_of(gun);
    vh_vec3 offset = vh_sub(missile->position, solution->muzzle);
    if (!check_reach(gun, vh_length(offset), solution))
        return;
    solution->quarry = (vh_quarry){offset, missile->velocity, 0};
    solve(gun, solution);
}
