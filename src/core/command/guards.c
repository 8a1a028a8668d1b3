/* Picks a squad for each group of unarmed ships, as far as the battle can spare them. */
#include "core/command/guards.h"

#include "core/command/census.h"
#include "core/command/doctrine.h"
#include "core/command/matchups.h"

/* Below these odds, a battle can spare no squad that has over this share of the fleet's health. */
static const double SAFE_ODDS = 1.5, SPARE_SHARE = 0.1;

/* Seconds for the squad to get there, and more if it is ill suited to stay beside the ward. */
static double cost_of_guarding(const vh_world *world, const vh_assignment *squad,
                               const vh_entity *ward)
{
    bool is_suited =
        squad->speed >= vh_top_speed_of(world, ward) &&
        (squad->task.role == VH_SQUAD_ROLE_FIGHTER || squad->task.role == VH_SQUAD_ROLE_CAPITAL);
    double way = vh_distance(squad->centre, ward->position) + world->settings.threat_range;
    return vh_ratio(way, squad->speed) * (is_suited ? 1 : VH_MOST_SQUADS_LED);
}

static bool is_best_guard(const vh_world *world, const vh_commander *commander,
                          const vh_assignment *squad, const vh_entity *ward)
{
    const vh_assignment *all = vh_assignments_of(world, commander);
    double cost = cost_of_guarding(world, squad, ward), squads = 0, guards = 0;
    for (const vh_assignment *other = all; other < all + commander->assignment_count; other++) {
        if (!vh_is_at_hand(other))
            continue;
        squads++;
        guards += other->ward != 0;
        if (other->ward == ward->id ||
            (!other->ward && cost_of_guarding(world, other, ward) < cost))
            return false;
    }
    return guards < vh_max(1, floor(vh_doctrine_of(world, commander).guard_share * squads));
}

/* Whether the rest of the fleet is nearer than the ward to every armed enemy in sight. */
static bool is_covered(const vh_world *world, const vh_commander *commander, const vh_entity *ward)
{
    const vh_cluster *all = vh_clusters_of(world, &commander->census);
    for (uint32_t i = 0; i < commander->census.cluster_count; i++) {
        const vh_entity *enemy = vh_enemy_in_sight(world, commander, all[i].sample);
        if (enemy && all[i].role != VH_SQUAD_ROLE_UNARMED &&
            vh_distance(enemy->position, ward->position) <
                vh_distance(enemy->position, commander->centre))
            return false;
    }
    return true;
}

/* A fleet that leaves a strong squad out of a close battle loses it, and then its wards too. */
static bool is_needed_in_battle(const vh_world *world, const vh_commander *commander,
                                const vh_assignment *squad)
{
    const vh_census *census = &commander->census;
    return commander->assignment_count > 1 && vh_doctrine_of(world, commander).advances &&
           vh_odds_of(census) < SAFE_ODDS &&
           squad->health > SPARE_SHARE * vh_health_of_side(&census->own);
}

/* The last squad leaves its ward to attack an enemy that lies still. */
const vh_entity *vh_ward_for(const vh_world *world, const vh_commander *commander,
                             const vh_assignment *squad)
{
    const vh_census *census = &commander->census;
    bool is_safe = census->enemies_seen > 0 && !census->is_enemy_moving;
    bool is_needed_elsewhere = census->enemy.count == 0 || commander->assignment_count == 1;
    if (is_safe && is_needed_elsewhere && vh_doctrine_of(world, commander).advances)
        return NULL;
    for (uint32_t i = 0; i < census->ward_count; i++) {
        const vh_entity *ward = vh_entity_in_play(world, census->wards[i]);
        if (!ward ||
            (is_needed_in_battle(world, commander, squad) && is_covered(world, commander, ward)))
            continue;
        if (ward->id == squad->ward ||
            (!squad->ward && is_best_guard(world, commander, squad, ward)))
            return ward;
    }
    return NULL;
}
