/* Decides whether a member keeps its slot, fights, or carries out its squad's order by itself. */
#include "core/orders/squad_member.h"

#include "core/orders/encounters.h"
#include "core/orders/execute.h"
#include "core/orders/group_targets.h"
#include "core/orders/squad_rules.h"
#include "core/orders/squad_travel.h"

/* A member leaves its slot this many seconds before a foe comes within its weapons' reach, which
 * gives it the time to turn its guns that way. */
static const double LEAD_SECONDS = 3;

/* It goes back once the foe is this many times as far away. */
static const double DISENGAGING_RANGES = 2;

static bool is_near_enough(const vh_ship *ship, const vh_queued_order *queued, const vh_entity *foe)
{
    double speed = ship->handling->max_speed + vh_length(foe->velocity);
    double range = ship->mind->arms.reach + LEAD_SECONDS * speed;
    return vh_range_to(ship, foe) <= range * (queued->is_engaged ? DISENGAGING_RANGES : 1);
}

/* A docked member stays in port until its squad has somewhere to go. */
static void stay_with_squad(const vh_ship *ship, const vh_squad *squad, vh_queued_order *queued,
                            vh_intent *intent)
{
    bool stays_docked = (ship->self->flags & VH_IS_DOCKED) && squad->goal.kind == VH_GOAL_STAND &&
                        queued->order.kind == VH_ORDER_WAIT;
    if (stays_docked || squad->goal.kind == VH_GOAL_DISPERSED) {
        vh_execute_wait(ship, queued, intent);
        return;
    }
    /* The order's speed caps the squad's pace; a member needs more to regain its slot. */
    intent->motion.cruise = ship->handling->max_speed;
    vh_keep_squad_slot(ship, squad, intent);
}

/* Its combat style then sets the whole motion, and has no use for the slot. */
static bool is_chasing(const vh_ship *ship)
{
    return ship->mind->plan.opponent == ship->mind->lock &&
           vh_entity_in_play(ship->world, ship->mind->lock);
}

static void fight_what_it_meets(const vh_ship *ship, const vh_squad *squad, vh_queued_order *queued,
                                vh_intent *intent)
{
    /* An engaged member of a fighting squad hunts in any case, so it looks again only on a scan. */
    if (ship->scans || !queued->is_engaged || !squad->is_fighting) {
        const vh_entity *met = vh_meet_enemy(ship, queued);
        queued->is_engaged = met && vh_can_fight(ship) && is_near_enough(ship, queued, met);
    }
    intent->hunts = queued->is_engaged || (squad->is_fighting && vh_can_fight(ship));
    if (!intent->hunts || !is_chasing(ship))
        stay_with_squad(ship, squad, queued, intent);
    if (intent->hunts && ship->mind->lock)
        intent->motion.cruise = ship->handling->max_speed;
    if (queued->duty != VH_DUTY_IDLE || ship->settings->stance == VH_STANCE_AGGRESSIVE)
        intent->fires |= VH_FIRES_FIRST;
}

static void idle_in_squad(const vh_ship *ship, const vh_squad *squad, vh_queued_order *queued,
                          vh_intent *intent)
{
    bool is_passive = ship->settings->stance == VH_STANCE_PASSIVE;
    if (!is_passive)
        intent->fires = VH_FIRES_MAINS | VH_FIRES_SECONDARIES | VH_FIRES_AT_MISSILES;
    if (is_passive || squad->has_begun_order)
        stay_with_squad(ship, squad, queued, intent);
    else
        fight_what_it_meets(ship, squad, queued, intent);
}

void vh_execute_share(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_squad *squad = vh_squad_of_ship(ship->world, ship->self->id);
    vh_squad_manner manner = vh_squad_manner_of(queued->order.kind);
    if (manner == VH_CLOSES_TO_FIGHT)
        queued->is_engaged = is_near_enough(ship, queued, intent->target);
    if (queued->duty == VH_DUTY_IDLE)
        idle_in_squad(ship, squad, queued, intent);
    else if (manner == VH_FIGHTS_ON_THE_WAY)
        fight_what_it_meets(ship, squad, queued, intent);
    else if (manner == VH_CLOSES_TO_FIGHT
                 ? squad->is_fighting || queued->is_engaged
                 : manner != VH_IN_FORMATION && squad->goal.kind == VH_GOAL_DISPERSED)
        vh_execute_on_target(ship, queued, intent);
    else
        stay_with_squad(ship, squad, queued, intent);
}
