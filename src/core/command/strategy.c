/* Decides whether the fleet scouts, advances, holds, fights or pulls out, and moves the point round
 * which its squads keep their places. */
#include "core/command/strategy.h"

#include "core/command/census.h"
#include "core/command/doctrine.h"
#include "core/world/picture.h"

/* A fleet keeps to this share of its slowest squad's speed, so that that one can keep its place. */
static const double PACE = 0.85;

/* The fleet advances in legs of so many seconds, and gets the next when half of one is flown. */
static const double LEG = 30;

/* It waits for an enemy that closes at this many times its own pace. Such an enemy leaves its
 * slower ships behind, and the longer it flies the farther. */
static const double RUSHING = 1.3;

/* An approach gets nowhere if it has not gained this share of the distance, or so many seconds of
 * its pace, within this patience in seconds. */
static const double PROGRESS_SHARE = 0.05, PROGRESS_TIME = 5, PATIENCE = 30;

/* A fleet that has pulled out comes back at this many times the odds at which it left, and looks
 * for the enemy again with this many times the health. */
static const double RECOVERY = 1.5;

/* After a fight that leaves these odds, the fleet need not keep together to finish the rest. */
static const double WINNING_ODDS = 3;

/* A last known place has been searched once the fleet is within so many seconds of it. */
static const double SEARCHED_WITHIN = 3;

/* The fleet's centre is weighted toward the slow and the strong, so that the others come to those.
 * Guards and scouts count only if there is nobody else. Returns whether there is a fleet. */
static bool locate_fleet(const vh_world *world, vh_commander *commander, bool counts_detached)
{
    const vh_assignment *all = vh_assignments_of(world, commander);
    vh_vec3 centre = VH_ZERO;
    double total = 0, slowest = VH_ENDLESS;
    for (const vh_assignment *squad = all; squad < all + commander->assignment_count; squad++) {
        bool is_detached = squad->ward || squad->task.kind == VH_TASK_SCOUT;
        if (!vh_is_at_hand(squad) || squad->speed <= 0 || squad->health <= 0 ||
            (is_detached && !counts_detached))
            continue;
        double weight = vh_ratio(squad->health, squad->speed);
        total += weight;
        centre = vh_add_scaled(centre, vh_sub(squad->centre, centre), vh_ratio(weight, total));
        slowest = vh_min(slowest, squad->speed);
    }
    if (total == 0)
        return false;
    commander->centre = centre;
    commander->pace = PACE * slowest;
    return true;
}

typedef struct enemy_fleet {
    const vh_entity *nearest; /* an armed one, if any is */
    bool is_in_contact;
} enemy_fleet;

static enemy_fleet survey(const vh_world *world, const vh_commander *commander)
{
    const vh_cluster *all = vh_clusters_of(world, &commander->census);
    enemy_fleet enemy = {NULL, false};
    double least = VH_ENDLESS;
    for (uint32_t i = 0; i < commander->census.cluster_count; i++) {
        const vh_entity *sample = vh_enemy_in_sight(world, commander, all[i].sample);
        if (!sample || (all[i].role == VH_SQUAD_ROLE_UNARMED && commander->census.enemy.count > 0))
            continue;
        enemy.is_in_contact |= all[i].is_near;
        double distance = vh_distance(sample->position, commander->centre);
        if (distance < least) {
            least = distance;
            enemy.nearest = sample;
        }
    }
    return enemy;
}

static void start_approach(const vh_world *world, vh_commander *commander)
{
    commander->best_distance = 0;
    commander->progressed_at = world->time;
}

static bool is_getting_nowhere(const vh_world *world, vh_commander *commander, vh_vec3 place)
{
    double distance = vh_distance(place, commander->centre);
    double gain = vh_min(PROGRESS_SHARE * distance, PROGRESS_TIME * commander->pace);
    if (commander->best_distance == 0 || distance < commander->best_distance - gain) {
        commander->best_distance = distance;
        commander->progressed_at = world->time;
    }
    return world->time > commander->progressed_at + PATIENCE;
}

static uint32_t aim_against(const vh_world *world, vh_commander *commander, enemy_fleet enemy,
                            double odds)
{
    vh_doctrine doctrine = vh_doctrine_of(world, commander);
    uint32_t last = commander->aim.reason;
    /* In the first census that counts an enemy, the fleet's own guns are not yet judged against it.
     */
    bool are_odds_known = commander->aim.subject && last != VH_REASON_FLEET_SEARCHING;
    if (are_odds_known &&
        odds < doctrine.hopeless_odds * (last == VH_REASON_FLEET_OUTMATCHED ? RECOVERY : 1)) {
        commander->beaten_with = vh_health_of_side(&commander->census.own);
        return VH_REASON_FLEET_OUTMATCHED;
    }
    commander->beaten_with = 0;
    if (enemy.is_in_contact) {
        start_approach(world, commander);
        return VH_REASON_FLEET_ENGAGING;
    }
    if (!doctrine.advances)
        return VH_REASON_FLEET_HOLDING;
    /* A pursuit goes on until the next fight, unless the enemy is reinforced. */
    bool pursues = last == VH_REASON_FLEET_PURSUING
                       ? RECOVERY * odds >= commander->aim.values[0]
                       : last == VH_REASON_FLEET_ENGAGING && odds >= WINNING_ODDS;
    if (pursues || is_getting_nowhere(world, commander, enemy.nearest->position))
        return VH_REASON_FLEET_PURSUING;
    double closing = 0 - vh_dot(enemy.nearest->velocity, commander->heading);
    return doctrine.awaits && closing > RUSHING * commander->pace ? VH_REASON_FLEET_HOLDING
                                                                  : VH_REASON_FLEET_ADVANCING;
}

/* With no enemy in sight. `goal` gets the place to search, if there is one. */
static vh_decision_record aim_in_the_dark(const vh_world *world, vh_commander *commander,
                                          vh_vec3 *goal)
{
    uint32_t faction = vh_index_of(commander->faction);
    if (vh_health_of_side(&commander->census.own) < RECOVERY * commander->beaten_with)
        return commander->aim;
    const vh_known_enemy *lost =
        vh_known(world, vh_picture_of(world, faction), commander->census.last_lost);
    if (lost && vh_doctrine_of(world, commander).advances) {
        if (commander->aim.reason != VH_REASON_FLEET_SEARCHING)
            start_approach(world, commander);
        *goal = lost->position;
        if (vh_distance(*goal, commander->centre) > SEARCHED_WITHIN * commander->pace &&
            !is_getting_nowhere(world, commander, *goal))
            return (vh_decision_record){.reason = VH_REASON_FLEET_SEARCHING,
                                        .subject = lost->enemy,
                                        .values = {(float)(world->time - lost->time)}};
        commander->searched_until = lost->time;
    }
    start_approach(world, commander);
    bool has_enemies = world->factions.at[faction].enemy_bits != 0;
    return (vh_decision_record){.reason =
                                    has_enemies ? VH_REASON_FLEET_SCOUTING : VH_REASON_FLEET_IDLE};
}

/* Under way the rally point runs ahead in legs. Otherwise it
 * stays where the fleet stopped. */
static void move_rally_point(vh_commander *commander, vh_vec3 goal, bool is_new_aim)
{
    double leg = vh_min(LEG * commander->pace, vh_distance(goal, commander->centre));
    double left = vh_dot(vh_sub(commander->rally_point, commander->centre), commander->heading);
    if (vh_is_fleet_under_way(commander)) {
        if (is_new_aim || left < leg / 2)
            commander->rally_point = vh_add_scaled(commander->centre, commander->heading, leg);
    } else if (is_new_aim) {
        commander->rally_point = commander->centre;
    }
}

void vh_choose_aim(const vh_world *world, vh_commander *commander)
{
    bool has_fleet = locate_fleet(world, commander, false) || locate_fleet(world, commander, true);
    enemy_fleet enemy = survey(world, commander);
    double odds = vh_odds_of(&commander->census);
    vh_decision_record aim = {.reason = VH_REASON_FLEET_IDLE};
    vh_vec3 goal = enemy.nearest ? enemy.nearest->position : commander->centre;
    bool has_wards_only = commander->census.own.count == 0 && commander->census.ward_count > 0;
    if (!enemy.nearest && commander->census.enemies_seen > 0 && commander->aim.reason)
        return; /* Those that it counted have just died, so the next census will tell. */
    if (!enemy.nearest && (has_fleet || commander->beaten_with > 0))
        aim = aim_in_the_dark(world, commander, &goal);
    commander->heading = vh_unit_or(vh_sub(goal, commander->centre),
                                    vh_unit_or(commander->heading, vh_vec(1, 0, 0)));
    if (enemy.nearest && (has_fleet || has_wards_only))
        aim = (vh_decision_record){.reason = aim_against(world, commander, enemy, odds),
                                   .subject = enemy.nearest->id,
                                   .values = {(float)odds, (float)commander->pace}};
    bool is_new_aim = aim.reason != commander->aim.reason;
    aim.time = is_new_aim ? world->time : commander->aim.time;
    commander->aim = aim;
    move_rally_point(commander, goal, is_new_aim);
}
