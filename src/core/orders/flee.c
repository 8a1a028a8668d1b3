/* Decides when a ship flees, steers it to a gate or away from the enemy, and has it fight back when
 * it cannot get away. */
#include "core/orders/flee.h"

#include "core/orders/defaults.h"
#include "core/orders/escape.h"
#include "core/orders/gates.h"
#include "core/sense/places.h"
#include "core/sense/sight.h"
#include "core/world/priorities.h"

/* The error of velocity, as a share of cruising speed, that a fleeing ship accepts to keep its bow
 * pointed away. */
static const double FLEEING_SLACK = 0.1;

static const vh_entity *recent_attacker(const vh_ship *ship)
{
    bool is_recent = !vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time);
    return is_recent ? vh_entity_in_play(ship->world, ship->memory->attacker) : NULL;
}

/* A ship with turrets does better to keep running while it fires. */
static bool must_turn_to_fire(const vh_ship *ship)
{
    return ship->hardpoints[ship->mind->arms.aiming_gun - 1].def.arc < 360;
}

static bool may_fight_back(const vh_ship *ship)
{
    const vh_settings *settings = ship->settings;
    return settings->last_stand && settings->personality == VH_CAUTIOUS &&
           !settings->non_combatant && ship->mind->arms.aiming_gun && !ship->mind->arms.is_spent;
}

static void plan_escape(const vh_ship *ship, const vh_entity *enemy, const vh_entity *gate)
{
    vh_escape plan = vh_plan_escape(ship, enemy, recent_attacker(ship), gate);
    if (!ship->settings->safest_escape) {
        plan.gate = gate ? gate : vh_nearest_object(ship, 1 << VH_OBJECT_GATE, VH_ENDLESS, NULL);
        plan.heading = VH_ZERO;
    }
    ship->memory->danger = plan.pursuer ? plan.pursuer->id : enemy->id;
    ship->memory->gate = plan.gate ? plan.gate->id : 0;
    ship->mind->is_cornered = plan.is_cut_off && may_fight_back(ship) && must_turn_to_fire(ship);
    /* A fight has its own use for the plan. */
    if (!ship->mind->is_cornered)
        ship->mind->plan.direction = plan.heading;
}

bool vh_watch_for_danger(const vh_ship *ship)
{
    vh_memory *memory = ship->memory;
    const vh_entity *gate = ship->mind->activity == VH_ACTIVITY_FLEE
                                ? vh_entity_in_play(ship->world, memory->gate)
                                : NULL;
    if (ship->scans) {
        const vh_entity *enemy = vh_nearest_enemy(ship, VH_ENDLESS).entity;
        enemy = enemy ? enemy : recent_attacker(ship);
        /* The way to the gate still has to keep clear of what the ship has lost sight of. */
        if (!enemy && gate)
            enemy = vh_entity_in_play(ship->world, memory->danger);
        if (enemy)
            plan_escape(ship, enemy, gate);
        else if (gate)
            ship->mind->plan.direction = VH_ZERO;
        else
            memory->danger = memory->gate = 0;
    }
    return (gate && vh_entity_in_play(ship->world, memory->gate)) ||
           vh_entity_in_play(ship->world, memory->danger);
}

/* The goal is as far off as `mark`, so that routing looks that far ahead. */
static void run_along(const vh_ship *ship, vh_vec3 heading, const vh_entity *mark,
                      vh_motion *motion)
{
    motion->facing = vh_unit_or(heading, ship->attitude->forward);
    motion->velocity = vh_scale(motion->facing, motion->cruise);
    motion->goal = vh_add_scaled(ship->self->position, motion->facing,
                                 vh_distance(ship->self->position, mark->position));
    motion->slack = FLEEING_SLACK * motion->cruise;
}

void vh_flee(const vh_ship *ship, vh_decision_record why, vh_motion *motion)
{
    const vh_entity *gate = vh_entity_in_play(ship->world, ship->memory->gate),
                    *danger = vh_entity_in_play(ship->world, ship->memory->danger);
    vh_vec3 heading = ship->mind->plan.direction;
    if (!vh_is_zero(heading))
        run_along(ship, heading, danger ? danger : gate, motion);
    else if (!gate)
        run_along(ship, vh_sub(ship->self->position, danger->position), danger, motion);
    else if (vh_fly_to_gate(ship, gate, motion))
        vh_request(ship, VH_REQUEST_JUMP, gate->id, 0);
    why.subject = ship->memory->danger;
    why.other = gate ? gate->id : 0;
    vh_set_activity(ship, VH_ACTIVITY_FLEE, why);
}

/* A cornered ship lets its pursuer come to it, and spends the time turning its guns on it. It goes
 * after only one that hangs back out of reach. */
static void make_a_stand(const vh_ship *ship, const vh_entity *pursuer, vh_intent *intent)
{
    bool is_coming = vh_dot(pursuer->velocity, vh_sub(ship->self->position, pursuer->position)) > 0;
    bool hangs_back = !is_coming && vh_range_to(ship, pursuer) > ship->mind->arms.reach;
    intent->engagement = hangs_back ? VH_ENGAGE_CHASE : VH_ENGAGE_DETER;
    /* A naval ship has to stop to turn freely. Any other coasts on, since braking needs its bow. */
    if (!hangs_back && !ship->handling->is_naval)
        intent->motion.velocity = ship->self->velocity;
}

/* Returns the enemy that a wounded ship fires back at, or null. */
static const vh_entity *enemy_to_fight(const vh_ship *ship)
{
    const vh_entity *danger = vh_entity_in_play(ship->world, ship->memory->danger);
    if (!danger || !may_fight_back(ship) || !vh_is_enemy(ship, danger) || vh_spares(ship, danger))
        return NULL;
    double range = vh_range_to(ship, danger);
    return ship->mind->is_cornered ||
                   (range <= ship->mind->arms.reach && vh_sees(ship, danger, range))
               ? danger
               : NULL;
}

static vh_decision_record reason_to_flee(const vh_ship *ship)
{
    double hull = vh_record_of(ship->world, ship->self)->hull;
    double min_hull = ship->settings->flee_below * ship->spec->hull;
    if (ship->settings->personality == VH_COWARD)
        return vh_because(VH_REASON_COWARD, 0);
    bool is_wounded = ship->settings->personality == VH_CAUTIOUS && hull < min_hull;
    return vh_because_of(is_wounded ? VH_REASON_WOUNDED : VH_REASON_NONE, 0, hull, min_hull);
}

void vh_apply_personality(const vh_ship *ship, vh_intent *intent)
{
    vh_decision_record why = reason_to_flee(ship);
    bool can_flee = (ship->self->flags & VH_IS_SHIP) && ship->handling->can_move;
    ship->mind->is_fleeing = why.reason && can_flee && vh_watch_for_danger(ship);
    const vh_entity *foe = ship->mind->is_fleeing ? enemy_to_fight(ship) : NULL;
    ship->mind->is_cornered &= foe != NULL;
    if (ship->mind->is_fleeing) {
        uint32_t fires = intent->fires & ~(uint32_t)(VH_FIRES_MAINS | VH_FIRES_AT_CLOSE_CRAFT);
        vh_reset_intent(ship, intent);
        intent->fires = fires;
        if (foe) {
            intent->foe = foe;
            intent->engagement = VH_ENGAGE_MARK;
            intent->lock_reason = VH_REASON_CANNOT_ESCAPE;
        }
        if (ship->mind->is_cornered)
            make_a_stand(ship, foe, intent);
        else
            vh_flee(ship, why, &intent->motion);
    }
    if (why.reason == VH_REASON_COWARD) {
        intent->fires = 0;
        intent->side_target = NULL;
        intent->withholds = VH_FIRES_MAINS | VH_FIRES_SECONDARIES;
    }
}
