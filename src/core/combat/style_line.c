/* The style line: a capital keeps way on and its guns bearing, in line with its friends, at the
 * range that favours it. */
#include "core/combat/style_line.h"

#include "core/combat/clear_shot.h"
#include "core/combat/line_flight.h"
#include "core/combat/line_guns.h"
#include "core/combat/line_plan.h"
#include "core/combat/line_station.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"
#include "core/sense/firepower.h"

/* A ship regroups from this many fighting ranges off the middle of its line. */
static const double REGROUP_RANGE = 0.6;

/* Among small craft a capital steams at this share of its top speed. */
static const double STEERAGE_WAY = 0.5;

static void explain(const vh_ship *ship, const vh_contact *enemy)
{
    const vh_plan *plan = &ship->mind->plan;
    vh_decision_record why =
        vh_because_of(VH_REASON_UNDER_WAY, enemy->entity->id, plan->range + plan->juke, 0);
    if (plan->phase == VH_COMING_UP) {
        why.reason = VH_REASON_COMING_UP;
    } else if (plan->phase == VH_RAKING) {
        double radius = vh_half_width(ship->self);
        why = vh_because_of(VH_REASON_CROSSING_BOW, why.subject,
                            vh_firepower_at(ship, enemy->entity, ship->self->position, radius),
                            vh_best_firepower(ship, enemy->entity, enemy->distance - radius));
    } else if (ship->pilot->line.ahead) {
        why.reason = VH_REASON_IN_LINE;
        why.other = ship->pilot->line.ahead;
    }
    vh_set_activity(ship, VH_ACTIVITY_LINE, why);
}

/* A ship whose guns all face forward hardly moves across its line of fire. Setting out to do so is
 * slow, so it waits until it has nothing else to fire at. */
static bool is_masked(const vh_ship *ship)
{
    double fired_at = vh_record_of(ship->world, ship->self)->fired_at;
    return (ship->mind->line_is_blocked || ship->mind->is_clearing_line) &&
           vh_fights_abreast(ship) && vh_is_due(ship, fired_at + vh_reversal_time(ship) / 2);
}

/* A stern chase of an enemy that is as fast only scatters the line. So a ship that has strayed goes
 * back, and the enemy has to come to all of them. Returns whether it does. */
static bool regroup(const vh_ship *ship, const vh_contact *enemy, vh_motion *motion)
{
    const vh_plan *plan = &ship->mind->plan;
    if (vh_current_order(ship) || !vh_is_eluding(ship, enemy) || !vh_will_come_back(ship, enemy))
        return false;
    vh_vec3 middle = vh_middle_of_line(ship), offset = vh_sub(middle, ship->self->position);
    if (vh_length(offset) < REGROUP_RANGE * plan->range)
        return false;
    motion->goal = middle;
    motion->velocity = vh_scale(vh_unit_or(offset, VH_ZERO), vh_fighting_speed(ship));
    motion->keeps_way = true;
    vh_set_activity(ship, VH_ACTIVITY_LINE, vh_because(VH_REASON_REGROUPING, enemy->entity->id));
    return true;
}

void vh_fight_under_way(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_line *line = &ship->pilot->line;
    if (vh_is_due(ship, line->plans_at) || ship->mind->plan.way == 0)
        vh_plan_line(ship, foe);
    if (is_masked(ship) && vh_move_for_clear_shot(ship, foe, motion))
        return;
    const vh_entity *nearest = vh_entity_in_play(ship->world, line->nearest);
    vh_contact enemy = nearest ? vh_contact_with(ship, nearest) : *foe;
    if (regroup(ship, &enemy, motion))
        return;
    vh_fly_line(ship, &enemy, motion);
    explain(ship, &enemy);
}

static void plan_range(const vh_ship *ship, const vh_contact *foe, double mastery)
{
    (void)mastery;
    vh_choose_line_range(ship, foe);
}

static bool is_possible(const vh_ship *ship)
{
    return ship->pilot && ship->mind->arms.aiming_gun && ship->handling->turn_rate > 0;
}

bool vh_fights_in_line(const vh_ship *ship)
{
    const vh_arms *arms = &ship->mind->arms;
    return ship->settings->line_of_battle && is_possible(ship) &&
           ((ship->self->flags & VH_IS_LARGE_HULL) ||
            arms->aiming_gun == arms->flank_guns[VH_SIDE_PORT] ||
            arms->aiming_gun == arms->flank_guns[VH_SIDE_STARBOARD]);
}

void vh_keep_way_on(const vh_ship *ship, vh_motion *motion)
{
    if (!ship->handling->is_naval || !vh_fights_in_line(ship) || vh_is_zero(motion->facing))
        return;
    motion->velocity = vh_scale(motion->facing, STEERAGE_WAY * motion->cruise);
    motion->keeps_way = true;
}

static bool suits(const vh_ship *ship, const vh_contact *foe)
{
    (void)foe;
    return vh_fights_in_line(ship);
}

const vh_style vh_style_line = {.activity = VH_ACTIVITY_LINE,
                                .suits = suits,
                                .reason = VH_REASON_UNDER_WAY,
                                .is_possible = is_possible,
                                .plan = plan_range,
                                .fly = vh_fight_under_way,
                                .circles = true,
                                .keeps_moving = true};
