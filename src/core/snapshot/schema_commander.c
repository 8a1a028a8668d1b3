/* The schemas of a faction's picture and of its commander. */
#include "core/snapshot/schema.h"
#include "core/world/commander.h"
#include "core/world/picture.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
#define OWNER vh_known_enemy
static const vh_member known_enemy_members[] = {
    BITS("enemy", enemy, 0),
    BITS("spotter", spotter, 0),
    REAL("position", position, 0, SHIFTED),
    REAL("time", time, 0),
};
static const vh_schema known_enemy_schema = SCHEMA("KNOWN_ENEMY", known_enemy_members);
#undef OWNER

#define OWNER vh_picture
static const vh_member picture_members[] = {
    SLICE("enemies", enemies, &known_enemy_schema, 2 * (VH_MAX_SHIPS + VH_MAX_OBJECTS)),
    BITS("faction", faction, 0),
    BITS("last_lost", last_lost, 0),
    BITS("lookouts", lookouts, 0),
    BITS("stations", stations, 0),
    BITS("latest_seen", latest_seen, 0),
    BITS("next_slot", next_slot, 0),
    BITS("sightings", sightings, 0),
    BITS("rounds", rounds, 0),
    BITS("last_spotter", last_spotter, 0),
    BITS("seen_in_round", seen_in_round, 0),
};
const vh_schema vh_picture_schema = SCHEMA("PICTURE", picture_members);
#undef OWNER

#define OWNER vh_cluster
static const vh_member cluster_members[] = {
    BITS("sample", sample, 0),
    NON_NEGATIVE("health", health, 0),
    NON_NEGATIVE("reach", reach, 0),
    NON_NEGATIVE("threat", threat, 0),
    BITS("count", count, 0),
    WHOLE("role", role, VH_SQUAD_ROLE_UNARMED, 0),
    WHOLE("is_near", is_near, 1, 0),
};
static const vh_schema cluster_schema = SCHEMA("CLUSTER", cluster_members);
#undef OWNER

#define OWNER vh_assignment
static const vh_member assignment_members[] = {
    BITS("why", why, 0, UNHASHED),
    WHOLE("task.kind", task.kind, VH_TASK_OVERRULED, 0),
    WHOLE("task.role", task.role, VH_SQUAD_ROLE_UNARMED, 0),
    BITS("task.squad", task.squad, 0),
    BITS("task.target", task.target, 0),
    REAL("task.position", task.position, 0, SHIFTED),
    BITS("ward", ward, 0),
    BITS("sample", sample, 0),
    REAL("centre", centre, 0, SHIFTED),
    NON_NEGATIVE("radius", radius, 0),
    NON_NEGATIVE("speed", speed, 0),
    NON_NEGATIVE("reach", reach, 0),
    NON_NEGATIVE("health", health, 0),
    NON_NEGATIVE("firepower", firepower, 0),
    REAL("reviewed_at", reviewed_at, 0),
    BITS("members", members, 0),
    WHOLE("order_kind", order_kind, VH_ORDER_ATTACK_MOVE, 0),
    BITS("order_target", order_target, 0),
    REAL("order_position", order_position, 0, SHIFTED),
    REAL("order_speed", order_speed, 0),
    WHOLE("legs_scouted", legs_scouted, VH_MOST_LEGS_SCOUTED, 0),
    WHOLE("is_adopted", is_adopted, 1, 0),
};
static const vh_schema assignment_schema = SCHEMA("ASSIGNMENT", assignment_members);
#undef OWNER

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define STRENGTH(key, side) \
    NON_NEGATIVE(key ".health", side.health, 0), \
    NON_NEGATIVE(key ".firepower", side.firepower, 0), \
    BITS(key ".samples", side.samples, 0), \
    BITS(key ".count", side.count, 0)

#define CENSUS(key, census) \
    STRENGTH(key ".own", census.own), \
    STRENGTH(key ".enemy", census.enemy), \
    BITS(key ".wards", census.wards, 0), \
    BITS(key ".last_lost", census.last_lost, 0), \
    NON_NEGATIVE(key ".enemy_speed", census.enemy_speed, 0), \
    WHOLE(key ".cluster_count", census.cluster_count, VH_MOST_CLUSTERS, 0), \
    WHOLE(key ".ward_count", census.ward_count, VH_MOST_WARDS, 0), \
    BITS(key ".enemies_seen", census.enemies_seen, 0), \
    WHOLE(key ".is_enemy_moving", census.is_enemy_moving, 1, 0)
/* NOLINTEND(bugprone-macro-parentheses) */

#define OWNER vh_commander
static const vh_member commander_members[] = {
    SLICE("assignments", assignments, &assignment_schema, VH_MOST_SQUADS_LED),
    SLICE("census.clusters", census.clusters, &cluster_schema, VH_MOST_CLUSTERS),
    SLICE("next_census.clusters", next_census.clusters, &cluster_schema, VH_MOST_CLUSTERS),
    CENSUS("census", census),
    CENSUS("next_census", next_census),
    BITS("faction", faction, 0),
    REAL("aim.time", aim.time, 0),
    BITS("aim.subject", aim.subject, 0),
    BITS("aim.other", aim.other, 0),
    SINGLE("aim.values", aim.values, 0),
    BITS("aim.reason", aim.reason, 0),
    REAL("centre", centre, 0, SHIFTED),
    UNIT("heading", heading, 0),
    REAL("rally_point", rally_point, 0, SHIFTED),
    NON_NEGATIVE("pace", pace, 0),
    NON_NEGATIVE("best_distance", best_distance, 0),
    REAL("progressed_at", progressed_at, 0),
    REAL("searched_until", searched_until, 0),
    NON_NEGATIVE("beaten_with", beaten_with, 0),
    WHOLE("assignment_count", assignment_count, VH_MOST_SQUADS_LED, 0),
    BITS("next_assignment", next_assignment, 0),
    BITS("next_slot", next_slot, 0),
    BITS("squads_formed", squads_formed, 0),
};
const vh_schema vh_commander_schema = SCHEMA("COMMANDER", commander_members);
#undef OWNER
/* clang-format on */
