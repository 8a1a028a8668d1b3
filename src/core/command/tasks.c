/* Tries a squad's possible tasks in order of urgency: pull out, guard, attack, scout, and keep its
 * place in the fleet. */
#include "core/command/tasks.h"

#include "core/command/census.h"
#include "core/command/guards.h"
#include "core/command/matchups.h"
#include "core/command/places.h"
#include "core/command/strategy.h"
#include "core/sense/places.h"
#include "core/world/arena.h"
#include "core/world/squad.h"

/* A larger squad than this cannot all fire at one small target, so it is sent at a cluster, and its
 * pilots pick their own. */
enum { MOST_ON_ONE_TARGET = 8 };

/* A squad outruns the enemy if it has this many times the speed of the fastest. It runs in legs of
 * so many seconds. */
static const double OUTRUNNING = 1.05, RETREAT_LEG = 40;

/* A guard leaves its ward for a target within this many times the threat range of it. */
static const double GUARD_LEASH = 2;

/* This share of the squads scouts, the fastest first. */
static const double SCOUT_SHARE = 0.34;

/* A squad that keeps its place flies at no less than this share of the fleet's pace. */
static const double LEAST_PACE = 0.3;

/* A gate is a way out if the squad can be there before the enemy, or is the nearer and has only a
 * short way to fly under fire. */
static const vh_entity *gate_to_leave_by(const vh_world *world, const vh_commander *commander,
                                         const vh_assignment *squad, const vh_entity *enemy)
{
    vh_ship ship;
    vh_ship_at(world, vh_index_of(squad->sample), &ship);
    const vh_entity *gate = vh_nearest_object(&ship, 1U << VH_OBJECT_GATE, VH_MAX_MAGNITUDE, NULL);
    if (!gate || !enemy)
        return gate;
    double own_way = vh_distance(squad->centre, gate->position);
    double enemy_way = vh_distance(enemy->position, gate->position);
    bool is_first = own_way * commander->census.enemy_speed <= enemy_way * squad->speed;
    return is_first || own_way <= vh_min(enemy_way, RETREAT_LEG * squad->speed) ? gate : NULL;
}

static bool is_under_way(const vh_world *world, const vh_assignment *squad, uint32_t kind)
{
    return squad->task.kind == kind && vh_squad_of(world, squad->task.squad)->order_count > 0;
}

static vh_task_choice carry_on(const vh_assignment *squad)
{
    return (vh_task_choice){squad->task.kind,     squad->order_kind,  squad->task.target,
                            squad->task.position, squad->order_speed, squad->why};
}

static bool pull_out(const vh_world *world, const vh_commander *commander,
                     const vh_assignment *squad, vh_task_choice *choice)
{
    if (is_under_way(world, squad, VH_TASK_WITHDRAW)) {
        *choice = carry_on(squad);
        return true;
    }
    const vh_entity *enemy = vh_enemy_in_sight(world, commander, commander->aim.subject);
    const vh_entity *gate = gate_to_leave_by(world, commander, squad, enemy);
    if (gate) {
        *choice = (vh_task_choice){VH_TASK_WITHDRAW,
                                   VH_ORDER_GATE,
                                   gate->id,
                                   gate->position,
                                   0,
                                   vh_because(VH_REASON_LEAVING_BY_GATE, gate->id)};
        return true;
    }
    if (!enemy || squad->speed < OUTRUNNING * commander->census.enemy_speed)
        return false;
    vh_vec3 away = vh_unit_or(vh_sub(squad->centre, enemy->position), commander->heading);
    double leg = RETREAT_LEG * squad->speed;
    if (vh_run_in_arena(world, squad->centre, away) < leg)
        return false;
    *choice = (vh_task_choice){VH_TASK_WITHDRAW,
                               VH_ORDER_GOTO_POS,
                               0,
                               vh_add_scaled(squad->centre, away, leg),
                               0,
                               vh_because(VH_REASON_PULLING_OUT, enemy->id)};
    return true;
}

static vh_task_choice attack(const vh_world *world, const vh_commander *commander,
                             const vh_assignment *squad, const vh_match *match)
{
    const vh_entity *enemy = match->enemy;
    vh_task_choice choice = {
        VH_TASK_ATTACK,
        VH_ORDER_ATTACK,
        enemy->id,
        enemy->position,
        0,
        vh_because_of(VH_REASON_BEST_MATCH, enemy->id, match->seconds, match->helpers)};
    bool is_small =
        squad->task.role == VH_SQUAD_ROLE_FIGHTER || squad->task.role == VH_SQUAD_ROLE_BOMBER;
    vh_id cover = is_small && match->cluster.role == VH_SQUAD_ROLE_ARTILLERY
                      ? vh_find_way_round(world, commander, squad, match, &choice.position)
                      : 0;
    if (cover) {
        choice.kind = VH_TASK_FLANK;
        choice.order = VH_ORDER_GOTO_POS;
        choice.why = (vh_decision_record){
            .reason = VH_REASON_FLANKING_ARTILLERY, .subject = enemy->id, .other = cover};
    } else if (squad->task.role == VH_SQUAD_ROLE_FIGHTER && match->bombers &&
               vh_hull_size_of(enemy) == VH_LARGE_HULLS &&
               commander->census.enemy.health[VH_SMALL_CRAFT] > 0) {
        choice = (vh_task_choice){VH_TASK_GUARD,
                                  VH_ORDER_ESCORT,
                                  match->bombers,
                                  enemy->position,
                                  0,
                                  vh_because(VH_REASON_COVERING_BOMBERS, enemy->id)};
    } else if ((squad->members > MOST_ON_ONE_TARGET || squad->is_adopted) &&
               match->cluster.count > 1) {
        choice.order = VH_ORDER_ATTACK_MOVE;
    }
    return choice;
}

/* Returns whether the squad is among the fastest, which scout. */
static bool scout(const vh_world *world, const vh_commander *commander, vh_assignment *squad,
                  vh_task_choice *choice)
{
    const vh_assignment *all = vh_assignments_of(world, commander);
    uint32_t free_squads = 0, rank = 0;
    for (const vh_assignment *other = all; other < all + commander->assignment_count; other++) {
        if (!vh_is_at_hand(other) || other->ward)
            continue;
        free_squads++;
        rank += other->speed > squad->speed || (other->speed == squad->speed && other < squad);
    }
    uint32_t scouts = (uint32_t)vh_max(1, floor(SCOUT_SHARE * free_squads));
    if (rank >= scouts)
        return false;
    if (is_under_way(world, squad, VH_TASK_SCOUT)) {
        *choice = carry_on(squad);
        return true;
    }
    squad->legs_scouted =
        squad->task.kind == VH_TASK_SCOUT ? (squad->legs_scouted + 1) % VH_MOST_LEGS_SCOUTED : 0;
    vh_vec3 place = vh_place_to_scout(world, commander, squad, rank, scouts);
    *choice = (vh_task_choice){
        VH_TASK_SCOUT,
        VH_ORDER_GOTO_POS,
        0,
        place,
        0,
        vh_because_of(VH_REASON_SCOUTING, 0, vh_distance(place, commander->rally_point), 0)};
    return true;
}

/* Under way, each squad gets the speed at which it reaches its place as the fleet does. */
static vh_task_choice form_up(const vh_world *world, const vh_commander *commander,
                              const vh_assignment *squad)
{
    vh_vec3 place = vh_place_in_fleet(world, commander, squad);
    double speed = squad->speed;
    if (vh_is_fleet_under_way(commander)) {
        double seconds =
            vh_ratio(vh_distance(commander->centre, commander->rally_point), commander->pace);
        speed = vh_min(speed, vh_max(vh_ratio(vh_distance(squad->centre, place), seconds),
                                     LEAST_PACE * commander->pace));
    }
    return (vh_task_choice){VH_TASK_FORM_UP,
                            VH_ORDER_GOTO_POS,
                            0,
                            place,
                            speed < squad->speed ? speed : 0,
                            vh_because_of(VH_REASON_KEEPING_WITH_FLEET, 0, speed, 0)};
}

vh_task_choice vh_choose_task(const vh_world *world, const vh_commander *commander,
                              vh_assignment *squad)
{
    uint32_t aim = commander->aim.reason;
    vh_task_choice choice = {.kind = VH_TASK_WAIT, .why.reason = VH_REASON_FLEET_IDLE};
    if (aim == VH_REASON_FLEET_OUTMATCHED && pull_out(world, commander, squad, &choice))
        return choice;
    if (squad->task.role == VH_SQUAD_ROLE_UNARMED)
        return (vh_task_choice){.kind = VH_TASK_WAIT, .why.reason = VH_REASON_STAYING_BEHIND};
    if (aim == VH_REASON_FLEET_IDLE)
        return choice;
    const vh_entity *ward = vh_ward_for(world, commander, squad);
    squad->ward = ward ? ward->id : 0;
    vh_match match = vh_best_match(world, commander, squad);
    squad->firepower = match.firepower;
    if (ward &&
        (!match.enemy || vh_distance(match.enemy->position, ward->position) >
                             GUARD_LEASH * world->settings.threat_range + match.cluster.reach))
        return (vh_task_choice){VH_TASK_GUARD,
                                VH_ORDER_ESCORT,
                                ward->id,
                                ward->position,
                                0,
                                vh_because(VH_REASON_GUARDING_UNARMED, ward->id)};
    if (match.enemy)
        return attack(world, commander, squad, &match);
    if (aim == VH_REASON_FLEET_SCOUTING && scout(world, commander, squad, &choice))
        return choice;
    return form_up(world, commander, squad);
}
