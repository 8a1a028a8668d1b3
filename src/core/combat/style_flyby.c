/* The style flyby. The ship runs in firing, breaks off to one side, flies out of range and turns
 * for another run. This file flies the plain passes, and flyby_run.c the one of `attack_runs`. */
#include "core/combat/danger_zones.h"
#include "core/combat/flyby_legs.h"
#include "core/combat/flyby_run.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"

enum { RUNNING_IN, BREAKING_OFF };

/* Under `auto`, runs are for a foe of this many times the ship's size, and for a ship that has this
 * many times the foe's speed and turns about within this many seconds. */
static const double LARGE_FOE = 2, FASTER = 1.5, LONGEST_TURN = 8;

/* A sliding pass goes by at this share of the reach, and no faster than this share of the turn rate
 * lets the guns follow. Within the third number of reaches, the aim comes before the course. */
static const double SLIDING_PASS = 0.3, SLIDING_TURN = 0.5, GUNS_ON = 2;

static void fly_plain_pass(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double turn_at = vh_max(ship->mind->arms.main_reach, plan->range);
    double reach = turn_at + foe->distance - foe->range;
    double room = vh_room_to_pass(ship, foe, reach);
    double seconds = ship->settings->flyby_margin * vh_time_to_swerve(ship, room, motion->cruise);

    double stretch = vh_max(reach - room, VH_SHORTEST_STRETCH * turn_at);
    double speed = vh_max(VH_FIRING_STRETCH * stretch, foe->range - turn_at) / seconds;
    speed = vh_min(speed, motion->cruise);
    motion->keeps_way = true;

    double clear = foe->distance - room;
    if (plan->phase == RUNNING_IN && foe->range < turn_at && clear <= foe->closing * seconds) {
        plan->phase = BREAKING_OFF;
        plan->direction =
            vh_unit_or(vh_add(foe->direction, vh_side_to_pass(ship, foe)), VH_WORLD_UP);

        ship->memory->break_until = ship->now + seconds + VH_LONGEST_RETREAT * turn_at / speed;
    } else if (plan->phase == BREAKING_OFF && ((foe->closing < 0 && foe->range >= turn_at) ||
                                               vh_is_due(ship, ship->memory->break_until))) {
        plan->phase = RUNNING_IN;
    }
    if (plan->phase == RUNNING_IN)
        vh_run_in(ship, foe, foe->direction, speed, motion);
    else
        vh_break_off(ship, foe, plan->direction, speed, motion);
}

/* A ship with thrusters slides past the foe and brakes on its way out with the burn that brings it
 * back, so its guns are never off. */
static void fly_sliding_pass(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double turn_at = vh_max(ship->mind->arms.main_reach, plan->range);
    double reach = turn_at + foe->distance - foe->range;
    double room = vh_max(vh_room_to_pass(ship, foe, reach), SLIDING_PASS * reach);
    double speed = vh_min(SLIDING_TURN * ship->handling->turn_rate * room,
                          sqrt(ship->handling->acceleration * reach));
    speed = vh_min(speed, motion->cruise);
    double sine = vh_min(1, room / foe->distance);
    vh_vec3 way = vh_add_scaled(vh_scale(foe->direction, vh_cos_from_sin(sine)),
                                vh_side_to_pass(ship, foe), sine);
    if (plan->phase == RUNNING_IN && foe->distance < ship->settings->flyby_margin * room) {
        plan->phase = BREAKING_OFF;
        plan->direction = way;
        ship->memory->break_until = ship->now + vh_ratio(VH_LONGEST_RETREAT * turn_at, speed);
    } else if (plan->phase == BREAKING_OFF &&
               (foe->range >= turn_at || vh_is_due(ship, ship->memory->break_until))) {
        plan->phase = RUNNING_IN;
    }
    motion->keeps_way = true;
    if (plan->phase == BREAKING_OFF) {
        vh_break_off(ship, foe, plan->direction, speed, motion);
        vh_bring_to_bear(ship, foe, motion);
    } else {
        vh_run_in(ship, foe, way, foe->range > GUNS_ON * turn_at ? motion->cruise : speed, motion);
    }
    if (foe->range < GUNS_ON * turn_at)
        motion->slack = VH_ENDLESS;
}

static bool makes_attack_runs(const vh_ship *ship)
{
    return ship->pilot && ship->settings->attack_runs && ship->mind->arms.aiming_gun;
}

static bool is_large(const vh_ship *ship, const vh_contact *foe)
{
    return vh_extent(foe->entity) >= LARGE_FOE * vh_extent(ship->self);
}

/* A turret bears on any course, so it gains nothing from a run. */
static bool suits(const vh_ship *ship, const vh_contact *foe)
{
    if (!makes_attack_runs(ship) || !is_large(ship, foe))
        return false;
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    bool fires_ahead = gun->axis.x >= gun->arc_cosine || (ship->self->flags & VH_IS_BUILT);
    double foe_speed =
        foe->entity->flags & VH_IS_SHIP ? vh_handling_of(ship->world, foe->entity)->max_speed : 0;
    return fires_ahead && vh_needs_hull(ship->world, gun) &&
           ship->handling->max_speed > FASTER * foe_speed &&
           vh_turn_time(ship, VH_PI) < LONGEST_TURN;
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    bool slides = vh_has_ample_thrusters(ship->handling);
    if (makes_attack_runs(ship) && (!slides || is_large(ship, foe)))
        vh_fly_attack_run(ship, foe, motion);
    else if (slides)
        fly_sliding_pass(ship, foe, motion);
    else
        fly_plain_pass(ship, foe, motion);
}

const vh_style vh_style_flyby = {.activity = VH_ACTIVITY_FLYBY,
                                 .suits = suits,
                                 .reason = VH_REASON_ATTACK_RUN,
                                 .fly = fly,
                                 .keeps_moving = true};
