/* Decides when a ship flees, and steers it to a gate or away from the enemy. */
#include "core/orders/flee.h"

#include "core/orders/defaults.h"
#include "core/orders/gates.h"
#include "core/sense/places.h"
#include "core/sense/sight.h"

/* The error of velocity, as a share of cruising speed, that a fleeing ship accepts to keep its bow
 * pointed away. */
static const double FLEEING_SLACK = 0.1;

static const vh_entity *recent_attacker(const vh_ship *ship)
{
    bool is_recent = !vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time);
    return is_recent ? vh_entity_in_play(ship->world, ship->memory->attacker) : NULL;
}

bool vh_watch_for_danger(const vh_ship *ship)
{
    vh_memory *memory = ship->memory;
    bool is_bound_for_gate =
        ship->mind->activity == VH_ACTIVITY_FLEE && vh_entity_in_play(ship->world, memory->gate);
    if (is_bound_for_gate)
        return true;
    if (ship->scans) {
        const vh_entity *enemy = vh_nearest_enemy(ship, VH_ENDLESS).entity;
        enemy = enemy ? enemy : recent_attacker(ship);
        const vh_entity *gate =
            enemy ? vh_nearest_object(ship, 1 << VH_OBJECT_GATE, VH_ENDLESS, NULL) : NULL;
        memory->danger = enemy ? enemy->id : 0;
        memory->gate = gate ? gate->id : 0;
    }
    return vh_entity_in_play(ship->world, memory->danger) != NULL;
}

static void run_from(const vh_ship *ship, const vh_entity *enemy, vh_motion *motion)
{
    vh_vec3 away = vh_sub(ship->self->position, enemy->position);
    motion->facing = vh_unit_or(away, ship->attitude->forward);
    motion->velocity = vh_scale(motion->facing, motion->cruise);
    motion->goal = vh_add(ship->self->position, away);
    motion->slack = FLEEING_SLACK * motion->cruise;
}

void vh_flee(const vh_ship *ship, vh_decision_record why, vh_motion *motion)
{
    const vh_entity *gate = vh_entity_in_play(ship->world, ship->memory->gate);
    if (!gate)
        run_from(ship, vh_entity_in_play(ship->world, ship->memory->danger), motion);
    else if (vh_fly_to_gate(ship, gate, motion))
        vh_request(ship, VH_REQUEST_JUMP, gate->id, 0);
    why.subject = ship->memory->danger;
    why.other = gate ? gate->id : 0;
    vh_set_activity(ship, VH_ACTIVITY_FLEE, why);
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
    if (ship->mind->is_fleeing) {
        uint32_t fires = intent->fires & ~(uint32_t)(VH_FIRES_MAINS | VH_FIRES_AT_CLOSE_CRAFT);
        vh_reset_intent(ship, intent);
        intent->fires = fires;
        vh_flee(ship, why, &intent->motion);
    }
    if (why.reason == VH_REASON_COWARD) {
        intent->fires = 0;
        intent->side_target = NULL;
        intent->withholds = VH_FIRES_MAINS | VH_FIRES_SECONDARIES;
    }
}
