/* The schemas of what the world keeps for each ship and object. */
#include "core/snapshot/schema.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
/* Bounds a sum over a ship's parts. A host copies these sums, so the bound is kept tight. */
#define MAX_PARTS_SUM 1e20

#define OWNER vh_entity
static const vh_member entity_members[] = {
    BITS("id", id, 0),
    BOUNDED("position", position, 0, SHIFTED),
    BOUNDED("velocity", velocity, 0, UNSHIFTED),
    WITHIN("radius", shape.radius, 0, MAX_PARTS_SUM, 1),
    AMOUNT("half_length", shape.half_length, 0),
    WHOLE("faction", faction, VH_NO_FACTION, VH_NO_FACTION),
    BITS("flags", flags, 0),
    BITS("ship_class", ship_class, 0),
    BITS("full_for", full_for, 0),
};
const vh_schema vh_entity_schema = SCHEMA("ENTITY", entity_members);
#undef OWNER

#define OWNER vh_attitude
static const vh_member attitude_members[] = {
    UNIT("forward", forward, EACH(1, 0, 0)),
    UNIT("up", up, EACH(0, 0, 1)),
    REAL("spin", spin, 0, UNSHIFTED),
    BOUNDED("sorted_at", sorted_at, 0, SHIFTED),
};
const vh_schema vh_attitude_schema = SCHEMA("ATTITUDE", attitude_members);
#undef OWNER

#define OWNER vh_standing
static const vh_member standing_members[] = {
    BYTES("sight", sight, VH_SIGHT_REVEALED, 0),
    BYTES("is_blacklisted", is_blacklisted, 1, 0),
    REAL("strayed_at", friendly_hit_times, 0),
    BITS("strays", friendly_hits, 0),
};
static const vh_schema standing_schema = SCHEMA("STANDING", standing_members);
#undef OWNER

#define OWNER vh_builder
static const vh_member builder_members[] = {
    BITS("strategy.seed", strategy.seed, 0),
    AMOUNT("strategy.speed", strategy.speed, 1),
    AMOUNT("strategy.damage", strategy.damage, 1),
    AMOUNT("strategy.range", strategy.range, 1),
    AMOUNT("strategy.defence", strategy.defence, 1),
    AMOUNT("strategy.size", strategy.size, 1),
    AMOUNT("strategy.symmetry", strategy.symmetry, 0),
    AMOUNT("strategy.direction", strategy.direction, 1),
    AMOUNT("strategy.random_part", strategy.random_part, 0),
    WHOLE("strategy.preferred_symmetry", strategy.preferred_symmetry, VH_SYMMETRY_BEND, 0),
    WHOLE("strategy.max_parts", strategy.max_parts, VH_MAX_PARTS, VH_MAX_PARTS),
    BITS("step.part", step.part, 0),
    BITS("step.x", step.x, 0),
    BITS("step.y", step.y, 0),
    BITS("step.facing", step.facing, 0),
    BITS("step.offered", step.offered, 0),
    BITS("step.motive", step.motive, 0),
    REAL("step.score", step.score, 0),
    PADDING(step.reserved),
};
static const vh_schema builder_schema = SCHEMA("YARD", builder_members);
#undef OWNER

#define OWNER vh_object_def
static const vh_member object_members[] = {
    POINTERS(name, spare),
    VH_OBJECT_FIELDS(TABLE_ROW)
};
static const vh_schema object_schema = SCHEMA("OBJECT", object_members);
#undef OWNER

#define OWNER vh_record
static const vh_member record_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    SLICE("overrides", overrides, &vh_override_schema, VH_KEY_COUNT),
    SLICE("standing", standing, &standing_schema, 1),
    SLICE("yard", builder, &builder_schema, 1),
    DERIVED(last_order),
    DERIVED(order_count),
    DERIVED(claim),
    DERIVED(ports_taken),
    DERIVED(first_salvo),
    SLICE("definition", definition, &object_schema, 1),
    WITHIN("hull", hull, 0, MAX_PARTS_SUM, 0),
    WITHIN("shield", shield, 0, MAX_PARTS_SUM, 0),
    AMOUNT("cargo", cargo, 0),
    REAL("fired_at", fired_at, -VH_ENDLESS),
    BITS("counted_lock", counted_lock, 0),
    WHOLE("lock_yields", lock_yields, VH_YIELDS_TO_ANY, 0),
    AMOUNT("whole_hull", whole_hull, 0),
    BITS("carrier", carrier, 0),
    BITS("part", part, 0),
    BITS("left_by", left_by, 0),
    BITS("alarm_foe", alarm_foe, 0),
    REAL("alarm_at", alarm_at, -VH_ENDLESS),
    REAL("angry_until", angry_until, 0),
    BITS("wing.first", wing.first, 0),
    SINGLE("wing.pace", wing.pace, 0),
    SINGLE("wing.reach", wing.reach, 0),
    BITS("wing.straggles", wing.has_straggler, 0),
    BITS("queue_length", queue_length, 0),
    WHOLE("object_kind", object_kind, VH_OBJECT_WALL, 0),
    WHOLE("ports", ports, INT32_MAX, 0),
};
const vh_schema vh_record_schema = SCHEMA("RECORD", record_members);
#undef OWNER

#define OWNER vh_mount
static const vh_member mount_members[] = {
    REAL("ready_at", ready_at, -VH_ENDLESS),
    REAL("next_look", next_check, 0),
    BITS("target", target, 0),
    BITS("guided_shot", guided_shot, 0),
    UNIT("barrel", barrel, EACH(1, 0, 0)),
    BITS("ammo", ammo, VH_UNLIMITED_AMMO),
    BITS("shots", shots, 0),
};
static const vh_schema mount_schema = SCHEMA("MOUNT", mount_members);
#undef OWNER

#define OWNER vh_mind
static const vh_member mind_members[] = {
    SLICE("order", order, &vh_order_schema, 1),
    SLICE("mounts", mounts, &mount_schema, VH_MAX_HARDPOINTS),
    SLICE("pilot", pilot, &vh_pilot_schema, 1),
    SLICE("voyage.passage", routing.itinerary, &vh_itinerary_schema, 1),
    SLICE("voyage.trail", routing.trail, &vh_trail_schema, 1),
    DERIVED(profile),
    BITS("lock", lock, 0),
    BITS("foe", foe, 0),
    BITS("nearest", nearest, 0),
    REAL("next_scan", next_scan, 0),
    REAL("rolled_at", rolled_at, -VH_ENDLESS),
    REAL("blocked_since", blocked_since, 0),
    REAL("blocked_until", blocked_until, 0),
    BITS("news", news, 0),
    BITS("last_decisions", last_decisions, 0),
    BITS("activity", activity, 0),
    BITS("has_begun_order", has_begun_order, 0),
    BITS("lock_is_own", lock_is_own, 0),
    BITS("hunts_by_order", hunts_by_order, 0),
    BITS("enemy_hits", enemy_hits, 0),
    BITS("was_struck", was_struck, 0),
    WHOLE("reaction", reaction, VH_REACTION_CHASE, 0),
    BITS("causes", causes, 0),
    BITS("must_scan", must_scan, 0),
    BITS("skips_seek", skips_seek, 0),
    BITS("is_fleeing", is_fleeing, 0),
    BITS("is_rearming", is_rearming, 0),
    BITS("quest", standby, 0),
    BITS("flanks_were_hit", flanks_were_hit, 0),
    BITS("line_is_blocked", line_is_blocked, 0),
    BITS("is_clearing_line", is_clearing_line, 0),
    WHOLE("clearing_way", clearing_way, VH_CLEARS_CLOCKWISE, 0),
    BITS("has_claim", has_claim, 0),
    BITS("port_use", port_use, 0),
    BITS("is_cornered", is_cornered, 0),
    BITS("repeats", repeats, 0),
    BITS("lacks_profile", lacks_profile, 0),
    WHOLE("crowding", crowding, VH_MOST_CROWDING, 0),
    NON_NEGATIVE("arms.ideal_range", arms.ideal_range, 0),
    AMOUNT("arms.reach", arms.reach, 0),
    AMOUNT("arms.secondary_reach", arms.secondary_reach, 0),
    REAL("arms.rest_until", arms.rest_until, 0),
    BITS("arms.is_current", arms.is_current, 0),
    BITS("arms.is_spent", arms.is_spent, 0),
    BITS("arms.needs_rearming", arms.needs_rearming, 0),
    SINGLE("arms.main_reach", arms.main_reach, 0),
    BITS("arms.has_secondaries", arms.has_secondaries, 0),
    BITS("arms.has_mains", arms.has_mains, 0),
    BITS("arms.chief", arms.aiming_gun, 0),
    BITS("arms.flank_chiefs", arms.flank_guns, 0),
    REAL("helm.last_spin", helm.last_spin, 0, UNSHIFTED),
    AMOUNT("helm.turn_lag", helm.turn_lag, 0),
    BITS("helm.is_burning", is_burning, 0),
    BITS("helm.is_braking", is_braking, 0),
    BITS("helm.has_settled", has_settled, 0),
    BITS("plan.opponent", plan.opponent, 0),
    REAL("plan.ends_at", plan.ends_at, 0),
    REAL("plan.range", plan.range, 0),
    REAL("plan.juke", plan.juke, 0),
    REAL("plan.altitude", plan.altitude, 0),
    REAL("plan.direction", plan.direction, 0, UNSHIFTED),
    SINGLE("plan.skill", plan.skill, 0),
    BITS("plan.way", plan.way, 0),
    WHOLE("plan.flank", plan.flank, VH_SIDE_STARBOARD, 0),
    BITS("plan.phase", plan.phase, 0),
    BITS("plan.has_rolled", plan.has_rolled, 0),
    REAL("pilot.next_look", avoidance.next_check, 0),
    REAL("pilot.dodge", avoidance.velocity, 0, UNSHIFTED),
    SINGLE("pilot.looked_along", avoidance.checked_velocity, 0),
    BITS("pilot.is_dodging", avoidance.is_avoiding, 0),
    BITS("pilot.is_giving_way", avoidance.is_giving_way, 0),
    BITS("pilot.is_watching_headway", avoidance.is_timing_stuck, 0),
    BITS("pilot.remedy", avoidance.remedy, 0),
    WHOLE("voyage.way", routing.way, VH_WAY_NONE, 0),
    BITS("voyage.must_look", routing.must_check, 0),
    BITS("voyage.wants_plan", routing.wants_route, 0),
    BITS("voyage.is_queued", routing.is_queued, 0),
    BITS("voyage.counts_ships", routing.avoids_resting_ships, 0),
    BITS("voyage.wants_detour", routing.wants_detour, 0),
    BITS("voyage.exit_loss", routing.exit_loss, 0),
    WHOLE("finishes_disabled", finishes_disabled, 1, 0),
    WHOLE("shown_side", shown_side, VH_SIDE_AFT, 0),
    PADDING(arms.reserved),
    BITS("routing.seeks_line", routing.seeks_line, 0),
};
const vh_schema vh_mind_schema = SCHEMA("MIND", mind_members);
#undef OWNER

#define OWNER vh_memory
static const vh_member memory_members[] = {
    BITS("random", random, 0),
    BITS("attacker", attacker, 0),
    BITS("hit_weapon", hit_weapon, 0),
    BITS("striker", last_hitter, 0),
    REAL("hit_at", hit_at, -VH_ENDLESS),
    REAL("provoked_at", provoked_at, 0),
    REAL("threatened_at", threatened_at, 0),
    REAL("anchor", anchor, 0, SHIFTED),
    BITS("shunned", station_kept_from, 0),
    BITS("wanted_port", wanted_port, 0),
    REAL("flank_hits", flank_hits, 0, UNSHIFTED),
    REAL("flank_hits_at", flank_hits_at, 0),
    REAL("nearest_yet", best_chase_range, 0),
    REAL("progressed_at", progressed_at, 0),
    BITS("given_up", given_up, 0),
    REAL("given_up_until", given_up_until, 0),
    BITS("quarry", standby_target, 0),
    REAL("last_seen", last_seen, 0, SHIFTED),
    REAL("search_until", search_until, 0),
    REAL("break_until", break_until, 0),
    BITS("shelter", shelter, 0),
    BITS("danger", danger, 0),
    BITS("gate", gate, 0),
    BITS("blocker", blocker, 0),
    REAL("traffic.dodges_until", traffic.avoids_until, 0),
    BITS("traffic.dodges", traffic.avoided, 0),
    BITS("traffic.gives_way_to", traffic.gives_way_to, 0),
    REAL("traffic.slowed_until", traffic.slowed_until, 0),
    REAL("traffic.crowded_until", traffic.crowded_until, 0),
    SINGLE("traffic.most_speed", traffic.most_speed, 0),
    SINGLE("traffic.veer", traffic.veer, 0),
    REAL("traffic.held_at", traffic.held_at, 0, SHIFTED),
    SINGLE("traffic.held_for", traffic.held_for, 0),
    BITS("traffic.times_stuck", traffic.times_stuck, 0),
    REAL("traffic.remedy_until", traffic.remedy_until, 0),
    BITS("request_target", request_target, 0),
    REAL("request_until", request_until, 0),
    REAL("request_amount", request_amount, 0),
    BITS("request", request, 0),
    BITS("answer", answer, 0),
    BITS("order_outcome", order_outcome, 0),
    REAL("proposal.time", proposal.time, 0),
    BITS("proposal.subject", proposal.subject, 0),
    BITS("proposal.other", proposal.other, 0),
    SINGLE("proposal.values", proposal.values, 0),
    BITS("proposal.reason", proposal.reason, 0),
};
const vh_schema vh_memory_schema = SCHEMA("MEMORY", memory_members);
#undef OWNER

#define OWNER vh_decision_log
static const vh_member decision_log_members[] = {
    BITS("latest", latest, 0),
};
const vh_schema vh_decision_log_schema = SCHEMA("JOURNAL", decision_log_members);
#undef OWNER

#define OWNER vh_steering
static const vh_member steering_members[] = {
    REAL("spin", spin, 0, UNSHIFTED),
    REAL("strafe", strafe, 0, UNSHIFTED),
    UNIT("throttle", throttle, 0),
    REAL("velocity", velocity, 0, UNSHIFTED),
    REAL("forward", forward, 0, UNSHIFTED),
    REAL("up", up, 0, UNSHIFTED),
    REAL("goal", goal, 0, SHIFTED),
};
const vh_schema vh_steering_schema = SCHEMA("STEERING", steering_members);
#undef OWNER
/* clang-format on */
