/* Turns a scripted ship's course into a player's controls, for any flight model and any guns. */
#include "rivals/controls.h"

#include "voidhelm/maths.h"
#include "voidhelm/player.h"

#include <stdlib.h>

static const double velocity_gain = 3; /* an error of velocity is mended at this rate a second */
/* Beyond this many ranges the gun has nothing to do, and the bow goes where the engine needs it. */
static const double approach_ranges = 1.5, naval_approach_ranges = 1.2;
static const double arc_share = 0.8; /* of a broadside's arc that is used, to leave room for lead */

static vh_vec3 to_ship_frame(const contact *ship, vh_vec3 v)
{
    return vh_vec(vh_dot(v, ship->body.forward), vh_dot(v, port_of(ship)),
                  vh_dot(v, ship->body.up));
}

/* The heading nearest to the course at which a broadside or a turret bears. Speed that the course
 * does not need goes into circling the target. */
static vh_vec3 broadside_heading(const contact *ship, const course *plan)
{
    const main_gun *gun = &ship->gun;
    vh_vec3 line = line_to(ship, plan->target);
    vh_vec3 abeam = vh_scale(vh_cross(line, ship->body.up), gun->facing < 0 ? -1 : 1);
    if (gun->on_both_sides || gun->facing == 0)
        abeam = vh_across(vh_add(ship->body.velocity, vh_add(ship->body.forward, plan->velocity)),
                          line);
    double closing = vh_clamp(vh_dot(plan->velocity, line) / ship->design.max_speed, -1, 1);
    double slack = arc_share * gun->half_arc, sine, cosine;
    double angle = vh_atan2(sqrt(1 - closing * closing), closing);
    vh_sin_cos(vh_clamp(angle, fabs(gun->facing) - slack, fabs(gun->facing) + slack), &sine,
               &cosine);
    return vh_add_scaled(vh_scale(line, cosine), vh_unit_or(abeam, port_of(ship)), sine);
}

static vh_vec3 choose_heading(const contacts *seen, const contact *ship, const course *plan,
                              vh_vec3 thrust)
{
    bool is_naval = ship->design.flight == VH_FLIGHT_NAVAL;
    double ranges = gap_to(ship, plan->target) / ship->gun.range;
    if (is_naval && (plan->is_fleeing || ranges > naval_approach_ranges))
        return plan->velocity;
    bool needs_engine = vh_length(thrust) > 2 * ship->design.strafe;
    /* Only a gun in the bow lets the engine close the range while it bears. */
    bool is_bow_free =
        ship->gun.half_arc >= VH_PI || ranges > (fires_ahead(&ship->gun) ? approach_ranges : 1);
    if (!is_naval && (plan->is_fleeing || (needs_engine && is_bow_free)))
        return thrust;
    if (!fires_ahead(&ship->gun))
        return broadside_heading(ship, plan);
    vh_vec3 lead = plan->target->body.position;
    vh_ship_get_lead(seen->world, ship->id, ship->gun.hardpoint, plan->target->id, &lead);
    return vh_sub(lead, ship->body.position);
}

vh_status work_helm(const contacts *seen, const contact *ship, const course *plan, double dt)
{
    const vh_class_def *design = &ship->design;
    if (design->max_speed == 0 || design->acceleration == 0) {
        vh_vec3 line = line_to(ship, plan->target);
        vh_command turn;
        vh_status status =
            vh_ship_turn_toward(seen->world, ship->id, &line, dt, &turn, sizeof turn);
        return status ? status : vh_sim_steer(seen->sim, &turn, sizeof turn);
    }
    vh_vec3 thrust = vh_scale(vh_sub(plan->velocity, ship->body.velocity), velocity_gain);
    vh_vec3 heading = choose_heading(seen, ship, plan, thrust);
    vh_command controls;
    vh_status status =
        vh_ship_turn_toward(seen->world, ship->id, &heading, dt, &controls, sizeof controls);
    double ahead = vh_dot(thrust, ship->body.forward) / design->acceleration;
    if (design->flight == VH_FLIGHT_NAVAL) {
        controls.throttle = fires_ahead(&ship->gun) ? vh_clamp(ahead, -1, 1) : 1;
    } else {
        controls.throttle = vh_clamp(ahead, 0, 1);
        vh_vec3 rest =
            vh_add_scaled(thrust, ship->body.forward, -controls.throttle * design->acceleration);
        vh_vec3 strafe = vh_limit(vh_scale(rest, design->strafe > 0 ? 1 / design->strafe : 0), 1);
        /* A jink has twice the weight of the course. */
        controls.strafe = vh_limit(to_ship_frame(ship, vh_add_scaled(strafe, plan->jink, 2)), 1);
    }
    return status ? status : vh_sim_steer(seen->sim, &controls, sizeof controls);
}

/* Another enemy in the way is as good to hit as the target. */
static bool has_shot(const contacts *seen, const contact *ship, const contact *enemy, vh_aim *aim)
{
    vh_player_aim wanted = {.ship = ship->id, .hardpoint = aim->hardpoint, .target = enemy->id};
    vh_shot_check check;
    if (vh_ship_check_shot(seen->world, &wanted, sizeof wanted, &check, sizeof check) != VH_OK ||
        !check.in_arc || !check.in_reach)
        return false;
    if (check.in_the_way && !sees_enemy(seen, ship, &seen->at[vh_id_index(check.in_the_way)]))
        return false;
    aim->target = enemy->id;
    aim->direction = check.direction;
    return true;
}

/* At the ship's target, or else at the weakest enemy that the gun bears on. */
static bool aim_at_enemy(const contacts *seen, const contact *ship, const contact *target,
                         double range, vh_aim *aim)
{
    double reach = range + ship->design.radius + ship->design.length, weakest = INFINITY;
    EACH_CONTACT(enemy, seen)
    {
        double health = enemy == target ? 0 : enemy->hull + enemy->shield;
        if (health < weakest && gap_to(ship, enemy) - enemy->design.length <= reach &&
            sees_enemy(seen, ship, enemy) && has_shot(seen, ship, enemy, aim))
            weakest = health;
    }
    return aim->target != 0;
}

/* Point defence tracks a missile by itself, as a player's does. The rival only pulls the trigger.
 */
static bool aim_at_missile(const contacts *seen, const contact *ship, double range, vh_aim *aim)
{
    vh_aim aims[VH_MAX_HARDPOINTS];
    uint32_t count = 0;
    vh_ship_read_aims(seen->world, ship->id, aims, VH_MAX_HARDPOINTS, sizeof *aims, &count);
    const vh_aim *tracked = &aims[aim->hardpoint];
    if (aim->hardpoint >= count || !tracked->guided_shot)
        return false;
    vh_sim_read_shots(seen->sim, NULL, 0, sizeof(vh_sim_shot), &count);
    vh_sim_shot *shots = calloc((size_t)count + 1, sizeof *shots);
    if (shots)
        vh_sim_read_shots(seen->sim, shots, count, sizeof *shots, &count);
    for (uint32_t i = 0; shots && i < count; i++) {
        if (shots[i].key == tracked->guided_shot &&
            vh_distance(shots[i].position, tracked->muzzle) <= range)
            *aim = *tracked;
    }
    free(shots);
    return aim->guided_shot != 0;
}

vh_status work_triggers(const contacts *seen, const contact *ship, const contact *target)
{
    vh_status status = VH_OK;
    for (uint32_t i = 0; status == VH_OK && i < ship->design.hardpoint_count; i++) {
        vh_hardpoint_def mount;
        vh_weapon_def weapon;
        vh_class_get_hardpoint(seen->world, ship->ship_class, i, &mount, sizeof mount);
        vh_weapon_get(seen->world, mount.weapon, &weapon, sizeof weapon);
        vh_aim aim = {.ship = ship->id, .hardpoint = i};
        if ((weapon.point_defence && aim_at_missile(seen, ship, weapon.range, &aim)) ||
            aim_at_enemy(seen, ship, target, weapon.range, &aim))
            status = vh_sim_fire(seen->sim, &aim, sizeof aim);
    }
    return status;
}
