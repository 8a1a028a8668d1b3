/* Decides how a ship moves in a fight: picks its style, plans each manoeuvre and has the style fly
 * it. Also covers the ship that only deters, rams or has nobody to fight. */
#include "core/combat/manoeuvre.h"

#include "core/combat/clear_shot.h"
#include "core/combat/holding_lock.h"
#include "core/combat/out_of_ammo.h"
#include "core/combat/standby.h"
#include "core/combat/style.h"
#include "core/combat/style_line.h"
#include "core/flight/handling.h"
#include "core/orders/orders.h"
#include "core/world/fire_control.h"

/* A ship fights from at least this many of its own blast radii, or it would have to hold its
 * fire. */
static const double BLAST_MARGIN = 1.25;

/* A ship that has to come nearer for its heaviest weapons keeps this many tolerances of range
 * inside their reach, since it drifts by more than one. */
static const double REACH_TOLERANCES = 2;

/* Errors of velocity that a ship accepts to keep its guns on, as shares of its top speed: at least
 * the first while it deters, and at most the second while it turns aside from its order's own
 * fight. */
static const double DETER_SLACK = 0.02, ASIDE_SLACK = 0.1;

/* A ship with no weapon stays this many times its least range away, to be clear of the foe's
 * hull. */
static const double UNARMED_DISTANCE = 2;

/* A pilot fights at a speed that it can shed in this share of its reach, or of half the way to its
 * foe. */
static const double STOPPING_ROOM = 0.6;

#define ADDRESS_OF(name) &vh_style_##name,
static const vh_style *const STYLES[] = {VH_STYLES(ADDRESS_OF)};
enum { STYLE_COUNT = sizeof STYLES / sizeof(const vh_style *) };

static const vh_style *style_asked_for(const vh_ship *ship)
{
    uint32_t setting = ship->settings->combat_style;
    return setting == VH_STYLE_AUTO ? NULL : STYLES[setting - 1];
}

static const vh_style *style_of(const vh_ship *ship, const vh_contact *foe)
{
    const vh_style *asked = style_asked_for(ship);
    if (asked && (!asked->is_possible || asked->is_possible(ship)))
        return asked;
    /* The later styles are all tactics, which a basic pilot need not ask about in every tick. */
    uint32_t row = (ship->pilot ? STYLE_COUNT : VH_STYLE_broadside) - 1;
    while (row > 0 && !(STYLES[row]->suits && STYLES[row]->suits(ship, foe)))
        row--;
    return STYLES[row];
}

/* Skill is the ratio of the two turn rates. Without the bounds, a fighter would plan several
 * manoeuvres a second against a capital. */
static double skill_against(const vh_ship *ship, const vh_entity *foe)
{
    const vh_settings *settings = ship->settings;
    double own = ship->handling->turn_rate, theirs = 0;
    if (foe->flags & VH_IS_SHIP)
        theirs = vh_handling_of(ship->world, foe)->turn_rate;
    double skill = own == theirs ? 1 : vh_ratio(own, theirs);
    return vh_clamp(skill, settings->skill_min, settings->skill_max);
}

/* Where the skill stands on its scale, from 0 to 1. */
static double mastery_of(const vh_settings *settings, double skill)
{
    return vh_clamp(
        vh_ratio(skill - settings->skill_min, settings->skill_max - settings->skill_min), 0, 1);
}

static double fighting_range(const vh_ship *ship, double mastery)
{
    const vh_settings *settings = ship->settings;
    const vh_arms *arms = &ship->mind->arms;
    double least_range = vh_extent(ship->self) + vh_half_width(ship->self);
    if (!arms->aiming_gun)
        return UNARMED_DISTANCE * least_range;

    const vh_hardpoint *aiming_gun = &ship->hardpoints[arms->aiming_gun - 1];
    least_range += BLAST_MARGIN * vh_weapon_of(ship->world, aiming_gun)->def.blast_radius;
    double share = vh_lerp(settings->range_unskilled, settings->range_skilled, mastery);
    double range = vh_max(share * arms->ideal_range, least_range);
    /* The ideal range is a mean, so it may lie beyond the weapons that do most of the damage. */
    if (range * (1 + settings->range_tolerance) <= arms->main_reach)
        return range;
    return vh_max(vh_half_width(ship->self),
                  arms->main_reach / (1 + REACH_TOLERANCES * settings->range_tolerance));
}

static void plan_manoeuvre(const vh_ship *ship, const vh_contact *foe, const vh_style *style)
{
    vh_plan *plan = &ship->mind->plan;
    double skill = skill_against(ship, foe->entity), mastery = mastery_of(ship->settings, skill);
    double range = vh_range_within_reach(ship, foe, fighting_range(ship, mastery));
    bool is_new = plan->opponent != foe->entity->id;
    if (is_new || range != plan->range) {
        vh_decision_record why = vh_because_of(VH_REASON_RANGE_CHOSEN, foe->entity->id, range,
                                               ship->mind->arms.ideal_range);
        why.values[2] = (float)skill;
        vh_decide_anew(ship, VH_TOPIC_RANGE, why);
    }
    if (is_new) {
        plan->way = 0;
        plan->phase = 0;
        ship->mind->is_clearing_line = ship->mind->line_is_blocked = false;
        ship->mind->clearing_way = VH_CLEARS_EITHER_WAY;
    }
    plan->opponent = foe->entity->id;
    plan->skill = (float)skill;
    plan->range = range;
    plan->ends_at = ship->now + vh_min(ship->settings->manoeuvre_time / skill,
                                       ship->settings->manoeuvre_time_max);
    if (!style->circles) {
        plan->way = 0;
        plan->flank = VH_SIDE_NONE;
        plan->has_rolled = false;
    }
    if (style->plan)
        style->plan(ship, foe, mastery);
}

static void record_style(const vh_ship *ship, vh_id foe, const vh_style *style)
{
    uint32_t reason = ship->self->flags & VH_IS_BUILT ? VH_REASON_BEST_SIDE : style->reason;
    if (style == style_asked_for(ship))
        reason = VH_REASON_STYLE_CHOSEN;
    vh_set_activity(ship, style->activity, vh_because_of(reason, foe, style->activity, 0));
}

/* A pilot goes faster than it can brake only to keep up with a foe that draws away, or to outpace a
 * slower one. Two hulls with no top speed would otherwise spur each other on without end. */
static double speed_limit(const vh_ship *ship, const vh_contact *foe)
{
    const vh_entity *other = foe->entity;
    double room = vh_max(ship->mind->arms.main_reach + vh_extent(ship->self), foe->range / 2);
    bool is_slower = (other->flags & VH_IS_SHIP) &&
                     vh_handling_of(ship->world, other)->max_speed < ship->handling->max_speed;
    double pace = is_slower ? vh_length(other->velocity) : vh_dot(other->velocity, foe->direction);
    double speed = sqrt(2 * vh_forward_thrust(ship->handling) * STOPPING_ROOM * room);
    return speed + vh_max(0, pace);
}

static void fight(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_mind *mind = ship->mind;
    const vh_style *style = style_of(ship, foe);
    /* An inertial hull in line of battle cannot brake with its guns bearing, so it has to match its
     * foe's drift instead. */
    if (ship->pilot && (ship->handling->is_naval || style != &vh_style_line))
        motion->cruise = vh_min(motion->cruise, speed_limit(ship, foe));
    if (mind->plan.opponent != foe->entity->id || vh_is_due(ship, mind->plan.ends_at) ||
        (style->circles && mind->plan.way == 0))
        plan_manoeuvre(ship, foe, style);
    if ((mind->is_clearing_line || mind->line_is_blocked) && !style->keeps_moving &&
        vh_move_for_clear_shot(ship, foe, motion))
        return;
    record_style(ship, foe->entity->id, style);
    /* The room that a large hull likes to keep may be more than its guns can reach across. */
    if (mind->plan.range < (1 + ship->settings->clearance) * vh_half_width(ship->self))
        motion->alongside = foe->entity->id;
    /* A style that circles keeps its guns bearing as it is. */
    if (ship->world->fire_controls.count > 0 && !style->circles &&
        vh_fire_control_of(ship->world, ship->self) && vh_fly_for_lock(ship, foe, motion))
        return;
    style->fly(ship, foe, motion);
}

/* Aims the hull at the foe, and keeps to the order's course as well as it can while so turned. */
static void deter(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_bring_to_bear(ship, foe, motion);
    if (!ship->handling->is_naval)
        motion->slack = vh_max(motion->slack, DETER_SLACK * ship->handling->max_speed);
    vh_set_activity(ship, VH_ACTIVITY_DETER,
                    vh_because(VH_REASON_STANDING_GROUND, foe->entity->id));
}

/* For a ship with no order and no foe. */
static void idle(const vh_ship *ship, vh_motion *motion)
{
    if (ship->mind->standby != VH_STANDBY_NONE && vh_stand_by(ship, motion))
        return;
    bool is_spent = ship->mind->arms.is_spent;
    if (is_spent && ship->settings->fall_back && ship->handling->can_move)
        vh_fall_back(ship, motion);
    else if (!(ship->mind->news & VH_NEWS_LOCK_PROPOSED)) /* else it fights from the next tick */
        vh_set_activity(ship, VH_ACTIVITY_IDLE, vh_because(VH_REASON_NOTHING_TO_DO, 0));
}

/* Turns to deter an attacker, while the ship keeps the foe that its order gave it. */
static void turn_aside(const vh_ship *ship, vh_intent *intent)
{
    vh_contact aside = vh_contact_with(ship, intent->side_target);
    intent->motion.slack = vh_min(intent->motion.slack, ASIDE_SLACK * ship->handling->max_speed);
    deter(ship, &aside, &intent->motion);
}

void vh_manoeuvre(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    bool chases = intent->engagement == VH_ENGAGE_CHASE;
    if (!chases)
        ship->mind->plan.opponent = 0;
    if (intent->engagement < VH_ENGAGE_DETER) {
        if (intent->is_free)
            idle(ship, &intent->motion);
        else if (intent->hunts && ship->mind->standby != VH_STANDBY_NONE)
            vh_stand_by(ship, &intent->motion);
    } else if (!chases || !ship->handling->can_move) {
        deter(ship, foe, &intent->motion);
        if (ship->pilot && intent->is_free && intent->hunts)
            vh_keep_way_on(ship, &intent->motion);
    } else if (vh_would_ram(ship, intent->foe)) {
        vh_ram(ship, foe, &intent->motion);
    } else {
        fight(ship, foe, &intent->motion);
    }
    if (intent->side_target && intent->faces_side_target)
        turn_aside(ship, intent);
}
