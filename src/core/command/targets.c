/* Gives a squad the cluster whose loss soonest cuts the damage coming in. One squad chooses at a
 * time, given what the others have chosen, so the plan improves step by step. */
#include "core/command/targets.h"

#include "core/command/census.h"
#include "core/command/matchups.h"
#include "core/world/priorities.h"
#include "core/world/shape.h"
#include "core/world/versus.h"

/* A squad's present target counts this many times over, since a change costs a turn. So does one
 * that other squads attack, so that the fleet falls on one part of the enemy at a time. */
static const double LOYALTY = 1.4, CONCENTRATION = 1.3;

/* A target that will be gone within so many seconds of the squad's arrival counts this share. */
static const double OVERKILL_TIME = 2, OVERKILL_WORTH = 0.2;

/* To bombers a small craft counts this share: while they chase it, their torpedoes do nothing. */
static const double BOMBER_ON_SMALL_CRAFT = 0.25;

/* A second of flight counts as this many of firing: the guns are silent, and others are left. */
static const double COST_OF_FLIGHT = 2;

/* A squad gains on a target by at least this share of its own speed, since the target turns. */
static const double LEAST_CLOSING = 0.2;

/* What an unarmed enemy counts as, so that it is attacked once the others are gone. */
static const double LEAST_THREAT = 1e-9;

typedef struct help {
    double firepower;
    uint32_t squads;
    bool is_closing_in; /* some squad other than artillery */
    vh_id bombers;
} help;

/* Other squads' targets may be a census old, so they are matched by id, which seldom changes. */
static void count_help(const vh_world *world, const vh_commander *commander,
                       const vh_assignment *squad, help by_cluster[VH_MOST_CLUSTERS])
{
    const vh_assignment *all = vh_assignments_of(world, commander);
    const vh_cluster *clusters = vh_clusters_of(world, &commander->census);
    for (const vh_assignment *other = all; other < all + commander->assignment_count; other++) {
        if (other == squad || other->task.kind != VH_TASK_ATTACK)
            continue;
        uint32_t i = 0;
        while (i < commander->census.cluster_count && clusters[i].sample != other->task.target)
            i++;
        if (i == commander->census.cluster_count)
            continue;
        by_cluster[i].firepower += other->firepower;
        by_cluster[i].squads++;
        by_cluster[i].is_closing_in |= other->task.role != VH_SQUAD_ROLE_ARTILLERY;
        if (other->task.role == VH_SQUAD_ROLE_BOMBER &&
            vh_distance(other->centre, other->task.position) > other->reach + other->radius)
            by_cluster[i].bombers = other->task.squad;
    }
}

/* Squads keep their places until the enemy is upon some of them, so that all meet it together. */
static bool is_released_for(const vh_commander *commander, const vh_assignment *squad,
                            const vh_cluster *cluster, const vh_entity *enemy, const help *others)
{
    if (cluster->is_near || commander->aim.reason == VH_REASON_FLEET_PURSUING ||
        (others->is_closing_in && commander->aim.reason != VH_REASON_FLEET_HOLDING))
        return true;
    return vh_distance(squad->centre, enemy->position) <=
           vh_contact_range(enemy, squad->centre, squad->reach) + squad->radius;
}

static double seconds_to_reach(const vh_assignment *squad, const vh_entity *enemy)
{
    vh_vec3 offset = vh_sub(enemy->position, squad->centre);
    double gap = vh_length(offset) - vh_extent(enemy) - squad->reach;
    if (gap <= 0)
        return 0;
    double closing = squad->speed - vh_dot(enemy->velocity, offset) / vh_length(offset);
    return vh_ratio(gap, vh_max(closing, LEAST_CLOSING * squad->speed));
}

/* A capital that went after small craft would only turn its guns from the hulls that they are for.
 */
static bool is_worth_chasing(const vh_commander *commander, const vh_assignment *squad,
                             const vh_entity *enemy)
{
    return squad->task.role != VH_SQUAD_ROLE_CAPITAL || vh_hull_size_of(enemy) == VH_LARGE_HULLS ||
           commander->census.enemy.health[VH_LARGE_HULLS] == 0;
}

static double worth_of(const vh_world *world, const vh_assignment *squad, const help *others,
                       vh_match *match)
{
    const vh_cluster *cluster = &match->cluster;
    double health = cluster->count == 1 ? vh_health_of(world, match->enemy) : cluster->health;
    double net = match->firepower + others->firepower - vh_shield_regen_of(world, match->enemy);
    if (match->firepower <= 0)
        return 0;
    double flight = seconds_to_reach(squad, match->enemy);
    match->seconds = vh_ratio(health, net > 0 ? net : match->firepower);
    double worth =
        vh_ratio(vh_max(cluster->threat, LEAST_THREAT),
                 COST_OF_FLIGHT * flight + vh_ratio(health, match->firepower) + OVERKILL_TIME);
    if (net <= 0 || health < others->firepower * (flight + OVERKILL_TIME))
        worth *= OVERKILL_WORTH;
    else if (others->squads > 0)
        worth *= CONCENTRATION;
    if (squad->task.role == VH_SQUAD_ROLE_BOMBER && vh_hull_size_of(match->enemy) == VH_SMALL_CRAFT)
        worth *= BOMBER_ON_SMALL_CRAFT;
    return squad->task.target == match->enemy->id ? LOYALTY * worth : worth;
}

vh_match vh_best_match(const vh_world *world, const vh_commander *commander,
                       const vh_assignment *squad)
{
    help others[VH_MOST_CLUSTERS] = {{0}};
    count_help(world, commander, squad, others);
    vh_ship ship;
    vh_ship_at(world, vh_index_of(squad->sample), &ship);
    vh_combatant shooter = vh_own_combatant(world, ship.self);
    const vh_cluster *clusters = vh_clusters_of(world, &commander->census);
    vh_match best = {.enemy = NULL};
    double most = 0;
    for (uint32_t i = 0; i < commander->census.cluster_count; i++) {
        const vh_entity *enemy = vh_enemy_in_sight(world, commander, clusters[i].sample);
        if (!enemy || !is_worth_chasing(commander, squad, enemy) ||
            !is_released_for(commander, squad, &clusters[i], enemy, &others[i]))
            continue;
        vh_match match = {
            enemy, clusters[i],      squad->members * vh_expected_firepower(&shooter, enemy),
            0,     others[i].squads, others[i].bombers};
        double worth = worth_of(world, squad, &others[i], &match) * vh_priority_of(&ship, enemy);
        if (worth > most) {
            most = worth;
            best = match;
        }
    }
    return best;
}
