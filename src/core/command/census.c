/* Goes through the world's slots, a few in each tick, and adds up both sides. Of the enemy it
 * counts only those in the faction's picture. */
#include "core/command/census.h"

#include "core/command/matchups.h"
#include "core/command/recruiting.h"
#include "core/sense/shared_sight.h"
#include "core/world/shape.h"

/* Seconds for one census. */
static const double CENSUS_PERIOD = 1;

/* A fight is about to begin at this many times the guns' reach, and so many seconds sooner if the
 * enemy is closing: time for a squad to turn and get under way. */
static const double CONTACT_REACH = 1.3, CONTACT_WARNING = 2.5;

/* Clusters are sized so that this share of them would hold all enemies, which leaves some for
 * stragglers. One spans at most this many times its guns' reach. */
static const double CLUSTERS_FILLED = 0.75, CLUSTER_SPAN = 3;

/* An enemy counts as moving above this share of its top speed. */
static const double MOVING = 0.2;

/* Odds are reported up to this. */
static const double BEST_ODDS = 100;

const vh_entity *vh_enemy_in_sight(const vh_world *world, const vh_commander *commander, vh_id id)
{
    const vh_entity *enemy = vh_entity_in_play(world, id);
    uint32_t faction = vh_index_of(commander->faction);
    if (!enemy || (enemy->flags & (VH_THINKS | VH_IS_DISABLED)) != VH_THINKS ||
        !vh_spotter_of(world, faction, id))
        return NULL;
    bool is_enemy = vh_relation(world, faction, enemy->faction) == VH_ENEMY ||
                    vh_is_blacklisted(world, enemy, faction);
    return is_enemy ? enemy : NULL;
}

double vh_contact_range(const vh_entity *enemy, vh_vec3 from, double reach)
{
    double closing = vh_dot(enemy->velocity, vh_unit_or(vh_sub(from, enemy->position), VH_ZERO));
    return CONTACT_REACH * reach + CONTACT_WARNING * vh_max(0, closing) + vh_extent(enemy);
}

static double seconds_to_destroy(const vh_strength *shooters, const vh_strength *targets)
{
    double seconds = 0;
    for (uint32_t size = 0; size < VH_HULL_SIZES; size++)
        if (targets->health[size] > 0)
            seconds +=
                vh_ratio(targets->health[size], shooters->firepower[VH_SMALL_CRAFT][size] +
                                                    shooters->firepower[VH_LARGE_HULLS][size]);
    return seconds;
}

double vh_odds_of(const vh_census *census)
{
    if (census->enemy.count == 0)
        return BEST_ODDS;
    if (census->own.count == 0)
        return 0;
    return vh_min(BEST_ODDS, sqrt(vh_ratio(seconds_to_destroy(&census->enemy, &census->own),
                                           seconds_to_destroy(&census->own, &census->enemy))));
}

/* Also gives its firepower against each size of the other side's ships. Where that side has none of
 * a size, the ship itself stands in for one. */
static void add_to(vh_strength *side, const vh_combatant *ship, const vh_strength *other,
                   double firepower[VH_HULL_SIZES])
{
    uint32_t own_size = vh_hull_size_of(ship->body);
    for (uint32_t size = 0; size < VH_HULL_SIZES; size++) {
        const vh_entity *target = vh_entity_in_play(ship->world, other->samples[size]);
        bool is_sound = target && (target->flags & VH_THINKS);
        firepower[size] = vh_expected_firepower(ship, is_sound ? target : ship->body);
        side->firepower[own_size][size] += firepower[size];
    }
    side->health[own_size] += vh_health_of(ship->world, ship->body);
    side->samples[own_size] = side->samples[own_size] ? side->samples[own_size] : ship->body->id;
    side->count++;
}

/* By the square law a force is worth the root of its firepower times its health, so a hit point is
 * worth more on a ship that has many guns for its hull. */
static double threat_of(const vh_strength *own, const double firepower[VH_HULL_SIZES])
{
    double worth = 0, worst = 0;
    for (uint32_t size = 0; size < VH_HULL_SIZES; size++) {
        if (own->health[size] <= 0)
            continue;
        double guns =
            vh_max(own->firepower[size][VH_SMALL_CRAFT], own->firepower[size][VH_LARGE_HULLS]);
        worth += sqrt(guns * own->health[size]);
        worst = vh_max(worst, firepower[size] * sqrt(vh_ratio(guns, own->health[size])));
    }
    return worth > 0 ? vh_min(1, worst / worth) : 0;
}

static bool is_within_contact(const vh_entity *enemy, double reach, vh_vec3 place, double radius)
{
    double squared = vh_length_squared(vh_sub(place, enemy->position));
    double most = CONTACT_REACH * reach + CONTACT_WARNING * vh_length(enemy->velocity) +
                  vh_extent(enemy) + radius;
    return squared <= most * most &&
           sqrt(squared) <= vh_contact_range(enemy, place, reach) + radius;
}

static bool is_near_fleet(const vh_world *world, const vh_commander *commander,
                          const vh_entity *enemy, double reach)
{
    const vh_assignment *squads = vh_assignments_of(world, commander);
    for (uint32_t i = 0; i < commander->assignment_count; i++)
        if (squads[i].members > 0 && squads[i].task.kind != VH_TASK_OVERRULED &&
            is_within_contact(enemy, reach, squads[i].centre, squads[i].radius))
            return true;
    for (uint32_t i = 0; i < commander->census.ward_count; i++) {
        const vh_entity *ward = vh_entity_in_play(world, commander->census.wards[i]);
        if (ward && is_within_contact(enemy, reach, ward->position, vh_extent(ward)))
            return true;
    }
    return false;
}

/* The nearest cluster that the enemy fits, or a new one; failing both, the nearest of any kind. */
static vh_cluster *cluster_for(const vh_world *world, vh_commander *commander,
                               const vh_combatant *enemy, uint32_t role)
{
    vh_census *census = &commander->next_census;
    vh_cluster *all = vh_clusters_of(world, census), *best = NULL;
    double size = ceil(commander->census.enemies_seen / (CLUSTERS_FILLED * VH_MOST_CLUSTERS));
    double reach = vh_fighting_reach(enemy),
           span = CLUSTER_SPAN * vh_max(reach, vh_extent(enemy->body));
    bool is_full = census->cluster_count == VH_MOST_CLUSTERS;
    double nearest = is_full ? VH_ENDLESS : span * span;
    for (uint32_t i = 0; i < census->cluster_count; i++) {
        if (!is_full && (all[i].role != role || all[i].count >= size))
            continue;
        const vh_entity *sample = vh_entity_in_play(world, all[i].sample);
        double squared = sample ? vh_length_squared(vh_sub(sample->position, enemy->body->position))
                                : VH_ENDLESS;
        if (squared < nearest) {
            nearest = squared;
            best = &all[i];
        }
    }
    if (best || is_full)
        return best ? best : all;
    best = &all[census->cluster_count++];
    *best = (vh_cluster){.sample = enemy->body->id, .reach = reach, .role = (uint16_t)role};
    best->is_near =
        role != VH_SQUAD_ROLE_UNARMED && is_near_fleet(world, commander, enemy->body, reach);
    return best;
}

static void count_enemy(const vh_world *world, vh_commander *commander, const vh_entity *body)
{
    vh_census *census = &commander->next_census;
    vh_combatant enemy = vh_enemy_combatant(world, body);
    uint32_t role = vh_role_of(&enemy);
    vh_cluster *cluster = cluster_for(world, commander, &enemy, role);
    cluster->count++;
    cluster->health += vh_health_of(world, body);
    census->enemies_seen++;
    if (role == VH_SQUAD_ROLE_UNARMED)
        return;
    double firepower[VH_HULL_SIZES], speed = vh_top_speed_of(world, body);
    add_to(&census->enemy, &enemy, &commander->census.own, firepower);
    cluster->threat += threat_of(&commander->census.own, firepower);
    census->enemy_speed = vh_max(census->enemy_speed, speed);
    census->is_enemy_moving |= speed > 0 && vh_length(body->velocity) > MOVING * speed;
}

static void note_lost(const vh_world *world, vh_commander *commander, const vh_picture *picture,
                      vh_id id)
{
    const vh_known_enemy *known = vh_known(world, picture, id);
    const vh_known_enemy *latest = vh_known(world, picture, commander->next_census.last_lost);
    if (known && !known->spotter && known->time > commander->searched_until &&
        (!latest || known->time > latest->time))
        commander->next_census.last_lost = id;
}

static void note_ward(const vh_world *world, vh_census *census, const vh_entity *ship)
{
    for (uint32_t i = 0; i < census->ward_count; i++) {
        const vh_entity *other = vh_entity_in_play(world, census->wards[i]);
        if (other && vh_distance(other->position, ship->position) <= world->settings.threat_range)
            return;
    }
    if (census->ward_count < VH_MOST_WARDS)
        census->wards[census->ward_count++] = ship->id;
}

static void count_own(vh_world *world, vh_commander *commander, const vh_entity *body)
{
    vh_combatant ship = vh_own_combatant(world, body), as_built = vh_enemy_combatant(world, body);
    uint32_t role =
        vh_is_kept_from_fighting(world, body) ? VH_SQUAD_ROLE_UNARMED : vh_role_of(&ship);
    double firepower[VH_HULL_SIZES];
    if (role != VH_SQUAD_ROLE_UNARMED)
        add_to(&commander->next_census.own, &ship, &commander->census.enemy, firepower);
    else if ((body->flags & VH_IS_SHIP) && (vh_role_of(&as_built) == VH_SQUAD_ROLE_UNARMED ||
                                            vh_is_kept_from_fighting(world, body)))
        note_ward(world, &commander->next_census, body);
    /* The size of a squad follows from that of the fleet, which the first census only finds out. */
    if ((body->flags & VH_IS_SHIP) && commander->aim.reason != VH_REASON_NONE)
        vh_recruit(world, commander, body, role);
}

static void finish(vh_commander *commander)
{
    vh_slice spare = commander->census.clusters;
    commander->census = commander->next_census;
    commander->next_census = (vh_census){.clusters = spare};
    commander->next_slot = 0;
}

bool vh_take_census(vh_world *world, vh_commander *commander)
{
    uint32_t faction = vh_index_of(commander->faction);
    const vh_picture *picture = vh_picture_of(world, faction);
    if (!picture || picture->rounds == 0)
        return false;
    for (uint32_t left = vh_slots_due(world, CENSUS_PERIOD);
         left > 0 && commander->next_slot < vh_slot_count(world); left--) {
        const vh_entity *body = &world->entities.at[commander->next_slot++];
        if ((body->flags & (VH_THINKS | VH_IN_PLAY | VH_IS_DISABLED)) != (VH_THINKS | VH_IN_PLAY))
            continue;
        if (vh_enemy_in_sight(world, commander, body->id))
            count_enemy(world, commander, body);
        else if (body->faction == faction)
            count_own(world, commander, body);
        else
            note_lost(world, commander, picture, body->id);
    }
    if (commander->next_slot < vh_slot_count(world))
        return false;
    finish(commander);
    return true;
}
