/* The schema of the world itself, and of the small records in its queues and grids. */
#include "core/snapshot/schema.h"
#include "core/world/commander.h"
#include "core/world/picture.h"
#include "core/world/squad.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
enum { MAX_SLOTS = VH_MAX_SHIPS + VH_MAX_OBJECTS };

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define ID_TABLE(key, ids, most) \
    ARRAY(key ".slots", ids.slots, &slot_schema, most), \
    BITS(key ".first_free", ids.first_free, 0), \
    BITS(key ".last_free", ids.last_free, 0), \
    BITS(key ".free_count", ids.free_count, 0), \
    PADDING(ids.reserved)

/* All that a grid works out from its items. */
#define GRID_INDEX(grid) \
    DERIVED(grid.dense_cells), DERIVED(grid.small_root), DERIVED(grid.large_root), \
    DERIVED(grid.has_avx2), DERIVED(grid.rows.kinds), DERIVED(grid.rows.kind_count), \
    DERIVED(grid.rows.bits), DERIVED(grid.rows.shift), DERIVED(grid.rows.scale), \
    DERIVED(grid.rows.largest), \
    DERIVED_ARRAY(grid.order), DERIVED_ARRAY(grid.nodes), DERIVED_ARRAY(grid.children), \
    DERIVED_ARRAY(grid.rows.packs), DERIVED_ARRAY(grid.rows.indices), \
    DERIVED_ARRAY(grid.rows.shared_categories), DERIVED_ARRAY(grid.rows.starts), \
    SCRATCH_ARRAY(grid.keys), SCRATCH_ARRAY(grid.table), SCRATCH_ARRAY(grid.parents), \
    PADDING(grid.rows.reserved), PADDING(grid.reserved)

#define FORCE_SAMPLE(key, sample) \
    BITS(key ".ship", sample.ship, 0), AMOUNT(key ".taken_at", sample.taken_at, 0), \
    BOUNDED(key ".velocity", sample.velocity, 0, UNSHIFTED), \
    BOUNDED(key ".thrust", sample.thrust, 0, UNSHIFTED), \
    BOUNDED(key ".expected", sample.expected, 0, UNSHIFTED), \
    BOUNDED(key ".residual", sample.residual, 0, UNSHIFTED), \
    AMOUNT(key ".steady_for", sample.steady_for, 0)
/* NOLINTEND(bugprone-macro-parentheses) */

#define OWNER vh_slot
static const vh_member slot_members[] = {
    BITS("id", id, 0),
    BITS("next_free", next_free, VH_NO_INDEX),
    WHOLE("taken", taken, 1, 0),
};
static const vh_schema slot_schema = SCHEMA("SLOT", slot_members);
#undef OWNER

#define OWNER vh_claim
static const vh_member claim_members[] = {
    BITS("ship", ship, 0),
    BITS("host", dock, 0),
    REAL("side", side, 0, UNSHIFTED),
    REAL("since", since, 0),
    WHOLE("state", state, VH_CLAIM_RELEASED, VH_CLAIM_QUEUED),
    BITS("ahead", ahead, 0),
};
static const vh_schema claim_schema = SCHEMA("CLAIM", claim_members);
#undef OWNER

#define OWNER vh_missile
static const vh_member missile_members[] = {
    BITS("key", key, 0),
    BITS("target", target, 0),
    BOUNDED("position", position, 0, SHIFTED),
    BOUNDED("velocity", velocity, 0, UNSHIFTED),
    AMOUNT("damage", damage, 0),
    WHOLE("faction", faction, VH_MAX_FACTIONS - 1, 0),
    AMOUNT("hull", hull, 0),
    BITS("weapon", weapon, 0),
};
static const vh_schema missile_schema = SCHEMA("MISSILE", missile_members);
#undef OWNER

#define OWNER vh_projectile
static const vh_member projectile_members[] = {
    BOUNDED("position", position, 0, SHIFTED),
    BOUNDED("velocity", velocity, 0, UNSHIFTED),
    AMOUNT("damage", damage, 0),
    AMOUNT("radius", radius, 0),
    AMOUNT("life", life, 0),
    WHOLE("faction", faction, VH_MAX_FACTIONS - 1, 0),
};
static const vh_schema projectile_schema = SCHEMA("PROJECTILE", projectile_members);
#undef OWNER

#define OWNER vh_interception
static const vh_member interception_members[] = {
    BITS("key", key, 0),
    REAL("until", until, 0),
    AMOUNT("hull_left", hull_left, 0),
};
static const vh_schema interception_schema = SCHEMA("INTERCEPTION", interception_members);
#undef OWNER

#define OWNER vh_shield_sides
static const vh_member shield_sides_members[] = {
    BITS("ship", ship, 0),
    AMOUNT("strengths", strengths, 0),
};
static const vh_schema shield_sides_schema = SCHEMA("SHIELD_SIDES", shield_sides_members);
#undef OWNER

#define OWNER vh_prize
static const vh_member prize_members[] = {
    BITS("ship", ship, 0),
    WHOLE("faction", faction, VH_MAX_FACTIONS - 1, 0),
    REAL("wanted_at", wanted_at, 0),
};
static const vh_schema prize_schema = SCHEMA("PRIZE", prize_members);
#undef OWNER

#define OWNER vh_shot_at_prize
static const vh_member shot_at_prize_members[] = {
    BITS("target", target, 0),
    BITS("shooter", shooter, 0),
    BITS("weapon", weapon, 0),
    REAL("until", until, 0),
};
static const vh_schema shot_at_prize_schema = SCHEMA("SHOT_AT_PRIZE", shot_at_prize_members);
#undef OWNER

#define OWNER vh_gun_state
static const vh_member gun_state_members[] = {
    BITS("key", key, 0),
    BITS("weapon", weapon, 0),
    BITS("held", held, 0),
    REAL("held_since", held_since, 0),
    REAL("held_at", held_at, 0),
    BITS("fired", fired, 0),
    PADDING(reserved),
};
static const vh_schema gun_state_schema = SCHEMA("GUN_STATE", gun_state_members);
#undef OWNER

#define OWNER vh_fire_control
static const vh_member fire_control_members[] = {
    SLICE("guns", guns, &gun_state_schema, VH_MAX_HARDPOINTS),
    BITS("ship", ship, 0),
    NON_NEGATIVE("energy.used", stores[VH_STORE_ENERGY].used, 0),
    REAL("energy.at", stores[VH_STORE_ENERGY].at, 0),
    NON_NEGATIVE("heat.used", stores[VH_STORE_HEAT].used, 0),
    REAL("heat.at", stores[VH_STORE_HEAT].at, 0),
    BITS("idle_guns", idle_guns, 0),
    BITS("foe", foe, 0),
    REAL("least_left", least_left, 0),
    REAL("progressed_at", progressed_at, 0),
    WHOLE("is_overheated", is_overheated, 1, 0),
    WHOLE("has_lock_times", has_lock_times, 1, 0),
};
static const vh_schema fire_control_schema = SCHEMA("FIRE_CONTROL", fire_control_members);
#undef OWNER

#define OWNER vh_tag_entry
static const vh_member tag_entry_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    WITHIN("weight", weight, 0, VH_MAX_WEIGHT, 1),
};
static const vh_schema tag_entry_schema = SCHEMA("TAG_ENTRY", tag_entry_members);
#undef OWNER

#define OWNER vh_tag_list
static const vh_member tag_list_members[] = {
    SLICE("entries", entries, &tag_entry_schema, VH_MAX_TAGS),
    BITS("owner", owner, 0),
    WHOLE("kind", kind, VH_LIST_KINDS - 1, 0),
    PADDING(reserved),
};
static const vh_schema tag_list_schema = SCHEMA("TAG_LIST", tag_list_members);
#undef OWNER

#define OWNER vh_event
static const vh_member event_members[] = {
    BITS("kind", kind, 0),
    BITS("detail", detail, 0),
    BITS("outcome", outcome, 0),
    BITS("reason", reason, 0),
    REAL("time", time, 0),
    BITS("ship", ship, 0),
    BITS("tag", tag, 0),
    BITS("other", other, 0),
    REAL("amount", amount, 0),
};
static const vh_schema event_schema = SCHEMA("EVENT", event_members);
#undef OWNER

#define OWNER vh_grid_item
static const vh_member grid_item_members[] = {
    BOUNDED("position", position, 0, SHIFTED),
    BITS("marks", categories, 0),
    SINGLE("radius", radius, 0),
    BITS("index", index, 0),
};
static const vh_schema grid_item_schema = SCHEMA("GRID_ITEM", grid_item_members);
#undef OWNER

#define OWNER vh_vec3
static const vh_member half_members[] = {
    NON_NEGATIVE("x", x, 0),
    NON_NEGATIVE("y", y, 0),
    NON_NEGATIVE("z", z, 0),
};
static const vh_schema half_schema = SCHEMA("HALF", half_members);
#undef OWNER

#define OWNER vh_leg
static const vh_member leg_members[] = {
    REAL("end", end, 0, SHIFTED),
    REAL("cost", cost, 0),
    BITS("mark", landmark, 0),
    BITS("also_grazes", second_obstacle, 0),
    BITS("spot", spot, 0),
    BITS("parent", parent, VH_NO_INDEX),
    PADDING(reserved),
};
static const vh_schema leg_schema = SCHEMA("LEG", leg_members);
#undef OWNER

#define OWNER vh_open_leg
static const vh_member open_leg_members[] = {
    REAL("estimate", estimate, 0),
    BITS("leg", leg, 0),
    PADDING(reserved),
};
static const vh_schema open_leg_schema = SCHEMA("PROSPECT", open_leg_members);
#undef OWNER

/* Bounds a product of two bounded vectors. */
#define MAX_COVARIANCE 1e27

#define OWNER vh_force_estimate
static const vh_member force_estimate_members[] = {
    FORCE_SAMPLE("sample", sample),
    WITHIN("weight", weight, 0, 1, 0),
    BOUNDED("mean_residual", mean_residual, 0, UNSHIFTED),
    BOUNDED("mean_velocity", mean_velocity, 0, UNSHIFTED),
    BOUNDED("mean_thrust", mean_thrust, 0, UNSHIFTED),
    WITHIN("vv", vv, 0, MAX_COVARIANCE, 0),
    WITHIN("vt", vt, -MAX_COVARIANCE, MAX_COVARIANCE, 0),
    WITHIN("tt", tt, 0, MAX_COVARIANCE, 0),
    WITHIN("rv", rv, -MAX_COVARIANCE, MAX_COVARIANCE, 0),
    WITHIN("rt", rt, -MAX_COVARIANCE, MAX_COVARIANCE, 0),
    BOUNDED("push", push, 0, UNSHIFTED),
    AMOUNT("drag", drag, 0),
    UNIT("gain", gain, 0),
};
static const vh_schema force_estimate_schema = SCHEMA("FORCE_ESTIMATE", force_estimate_members);
#undef OWNER

#define OWNER vh_own_flight
static const vh_member own_flight_members[] = {
    DERIVED(handling),
    DERIVED(boosted),
    WITHIN("speed_factor", speed_factor, 0, VH_MAX_FACTOR, 1),
    WITHIN("acceleration_factor", acceleration_factor, 0, VH_MAX_FACTOR, 1),
    WITHIN("strafe_factor", strafe_factor, 0, VH_MAX_FACTOR, 1),
    WITHIN("turn_factor", turn_factor, 0, VH_MAX_FACTOR, 1),
    AMOUNT("reserve", reserve, 0),
    REAL("anchor", anchor, 0, SHIFTED),
    WHOLE("is_held", is_held, 1, 0),
    WHOLE("is_boosting", is_boosting, 1, 0),
    WHOLE("boost_use", boost_use, VH_BOOST_TO_BREAK, 0),
    WHOLE("jet_phase", jet_phase, VH_JET_ON_FINAL, 0),
    PADDING(reserved),
};
static const vh_schema own_flight_schema = SCHEMA("OWN_FLIGHT", own_flight_members);
#undef OWNER

#define OWNER vh_own_flight_link
static const vh_member own_flight_link_members[] = {
    SLICE("slice", slice, &own_flight_schema, 1),
};
static const vh_schema own_flight_link_schema = SCHEMA("OWN_FLIGHT_LINK", own_flight_link_members);
#undef OWNER

#define OWNER vh_pace
static const vh_member pace_members[] = {
    AMOUNT("decided_at", decided_at, 0),
    SINGLE("decides_after", decides_after, 0),
    SINGLE("steered_after", steered_after, 0),
    SINGLE("steers_after", steers_after, 0),
    BITS("foe", foe, VH_NO_INDEX),
    BITS("side_target", side_target, VH_NO_INDEX),
    BITS("target", target, VH_NO_INDEX),
    SINGLE("facing", facing, 0),
    SINGLE("slack", slack, 0),
    SINGLE("most_acceleration", most_acceleration, 0),
    BITS("fires", fires, 0),
    BITS("withholds", withholds, 0),
    BITS("flags", flags, 0),
    WHOLE("is_in_traffic", is_in_traffic, 1, 0),
};
static const vh_schema pace_schema = SCHEMA("PACE", pace_members);
#undef OWNER

#define OWNER vh_alarm
static const vh_member alarm_members[] = {
    REAL("time", time, 0),
};
static const vh_schema alarm_schema = SCHEMA("ALARM", alarm_members);
#undef OWNER

#define OWNER vh_point_of_interest
static const vh_member point_of_interest_members[] = {
    REAL("position", position, 0, SHIFTED),
};
static const vh_schema point_of_interest_schema = SCHEMA("POINT_OF_INTEREST", point_of_interest_members);
#undef OWNER

#define OWNER vh_world
static const vh_member world_members[] = {
    SLICE("overrides", overrides, &vh_override_schema, VH_KEY_COUNT),
    DERIVED(def.allocate),
    DERIVED(def.log),
    DERIVED(def.parallel_for),
    DERIVED(def.context),
    DERIVED(allocator),
    DERIVED(pool.freed),
    DERIVED(ship_count),
    DERIVED(object_count),
    DERIVED(settings),
    DERIVED(route_queue.kept),
    DERIVED(has_avx2),
    DERIVED(plane),
    DERIVED(error),
    DERIVED(missile_grid.cell),
    DERIVED(missile_grid.drift),
    DERIVED(missile_grid.changes),
    DERIVED(projectile_grid.cell),
    DERIVED(projectile_grid.drift),
    DERIVED(projectile_grid.changes),
    GRID_INDEX(ship_grid),
    GRID_INDEX(object_grid),
    GRID_INDEX(missile_grid),
    GRID_INDEX(projectile_grid),
    BITS("def.seed", def.seed, 1),
    NON_NEGATIVE("def.length_scale", def.length_scale, 1),
    NON_NEGATIVE("def.light_second", def.light_second, 10),
    POSITIVE("def.cell_size", def.cell_size, 2),
    WHOLE("def.dimensions", def.dimensions, 3, 3),
    WHOLE("def.up_axis", def.up_axis, 1, 0, UNHASHED),
    WHOLE("def.handedness", def.handedness, 1, 0, UNHASHED),
    WHOLE("def.max_events", def.max_events, 1U << 30, 1U << 22, UNHASHED),
    AMOUNT("time", time, 0),
    UNIT("last_dt", last_dt, 0),
    UNIT("previous_dt", previous_dt, 0),
    BITS("revision", revision, 0, UNHASHED),
    BITS("ships_ever", ships_ever, 0),
    REAL("first_origin", first_origin, 0, SHIFTED),
    ID_TABLE("faction_ids", faction_ids, VH_MAX_FACTIONS),
    ID_TABLE("weapon_ids", weapon_ids, VH_MAX_WEAPONS),
    ID_TABLE("class_ids", class_ids, VH_MAX_CLASSES),
    ID_TABLE("part_ids", part_ids, VH_MAX_PART_KINDS),
    ID_TABLE("entity_ids", entity_ids, MAX_SLOTS),
    ID_TABLE("squad_ids", squad_ids, VH_MAX_SQUADS),
    PARALLEL("squads", squads, &vh_squad_schema, squad_ids.slots, VH_MAX_SQUADS),
    ARRAY("memberships", memberships, &vh_membership_schema, MAX_SLOTS),
    PARALLEL("factions", factions, &vh_faction_schema, faction_ids.slots, MAX_SLOTS),
    PARALLEL("weapons", weapons, &vh_weapon_schema, weapon_ids.slots, MAX_SLOTS),
    PARALLEL("classes", classes, &vh_class_schema, class_ids.slots, MAX_SLOTS),
    PARALLEL("parts", parts, &vh_part_schema, part_ids.slots, MAX_SLOTS),
    PARALLEL("entities", entities, &vh_entity_schema, entity_ids.slots, MAX_SLOTS),
    PARALLEL("attitudes", attitudes, &vh_attitude_schema, entity_ids.slots, MAX_SLOTS),
    PARALLEL("records", records, &vh_record_schema, entity_ids.slots, MAX_SLOTS),
    PARALLEL("minds", minds, &vh_mind_schema, entity_ids.slots, MAX_SLOTS),
    PARALLEL("memories", memories, &vh_memory_schema, entity_ids.slots, MAX_SLOTS),
    PARALLEL("journals",
             decision_logs, &vh_decision_log_schema, entity_ids.slots, MAX_SLOTS, UNHASHED),
    PARALLEL("steerings", steerings, &vh_steering_schema, entity_ids.slots, MAX_SLOTS),
    PARALLEL("triggers", triggers, &vh_uint64_schema, entity_ids.slots, MAX_SLOTS, UNHASHED),
    PARALLEL("tags", tags, &vh_uint64_schema, entity_ids.slots, MAX_SLOTS),
    ARRAY("own_flights", own_flights, &own_flight_link_schema, MAX_SLOTS),
    WHOLE("own_flights_stale", own_flights_stale, 1, 0),
    BOUNDED("arena.low", arena.low, 0, SHIFTED),
    BOUNDED("arena.high", arena.high, 0, SHIFTED),
    WHOLE("arena.exists", arena.exists, 1, 0),
    PADDING(arena.reserved),
    ARRAY("tag_lists", tag_lists, &tag_list_schema, 2 * VH_LIST_KINDS * MAX_SLOTS),
    ARRAY("priorities.sought", priorities.sought, &vh_uint64_schema, VH_MAX_SHIPS),
    WITHIN("priorities.extra_attraction", priorities.extra_attraction, 0, VH_MAX_WEIGHT, 0),
    WHOLE("priorities.is_stale", priorities.is_stale, 1, 0),
    WHOLE("priorities.is_in_use", priorities.is_in_use, 1, 0),
    WHOLE("priorities.has_attractions", priorities.has_attractions, 1, 0),
    WHOLE("priorities.has_weapon_lists", priorities.has_weapon_lists, 1, 0),
    WHOLE("priorities.has_versus", priorities.has_versus, 1, 0),
    PADDING(priorities.reserved),
    ARRAY("fire_controls", fire_controls, &fire_control_schema, MAX_SLOTS),
    DERIVED(guns_rated_at),
    ARRAY("pictures", pictures, &vh_picture_schema, VH_MAX_FACTIONS),
    ARRAY("commanders", commanders, &vh_commander_schema, VH_MAX_FACTIONS),
    BOUNDED("gravity.uniform", gravity.uniform, 0, UNSHIFTED),
    DERIVED(gravity.is_listed),
    DERIVED_ARRAY(gravity.wells),
    DERIVED_ARRAY(gravity.order),
    DERIVED_ARRAY(gravity.nodes),
    FORCE_SAMPLE("force_probe", force_probe),
    ARRAY("force_estimates", force_estimates, &force_estimate_schema, MAX_SLOTS),
    ARRAY("claims", claims, &claim_schema, 4 * MAX_SLOTS),
    ARRAY("missiles", missiles, &missile_schema, VH_MAX_GUIDED_SHOTS),
    ARRAY("projectiles", projectiles, &projectile_schema, VH_MAX_UNGUIDED_SHOTS),
    ARRAY("interceptions", interceptions, &interception_schema, VH_MAX_GUIDED_SHOTS),
    ARRAY("shield_sides", shield_sides, &shield_sides_schema, MAX_SLOTS),
    ARRAY("prizes", prizes, &prize_schema, UINT32_MAX),
    ARRAY("shots_at_prizes", shots_at_prizes, &shot_at_prize_schema, UINT32_MAX),
    ARRAY("mission.subjects", mission.subjects, &vh_subject_schema, UINT32_MAX),
    ARRAY("mission.conditions", mission.conditions, &vh_condition_schema, VH_MAX_CONDITIONS),
    ARRAY("mission.steps", mission.steps, &vh_step_schema, VH_MAX_STEPS),
    ARRAY("mission.objectives", mission.objectives, &vh_objective_schema, VH_MAX_OBJECTIVES),
    ARRAY("mission.histories", mission.histories, &vh_history_schema, MAX_SLOTS),
    NON_NEGATIVE("mission.last_arrival", mission.last_arrival, 0),
    BITS("mission.steps_left", mission.steps_left, 0),
    WHOLE("mission.is_updated", mission.is_updated, 1, 0),
    SCRATCH_ARRAY(mission.slots),
    SCRATCH_ARRAY(mission.other_slots),
    SCRATCH_ARRAY(mission.queue),
    SCRATCH_ARRAY(mission.paths),
    ARRAY("pacing.paces", pacing.paces, &pace_schema, MAX_SLOTS),
    PARALLEL("pacing.alarms", pacing.alarms, &alarm_schema, pacing.paces, MAX_SLOTS),
    ARRAY("pacing.points_of_interest",
          pacing.points_of_interest, &point_of_interest_schema, VH_MAX_POINTS_OF_INTEREST),
    DERIVED(pacing.checked_at),
    BITS("pacing.next_slot", pacing.next_slot, 0),
    WHOLE("pacing.ticks_waited", pacing.ticks_waited, MAX_SLOTS, 0),
    ARRAY("events", events, &event_schema, UINT32_MAX, UNHASHED),
    BITS("events_read", events_read, 0, UNHASHED),
    WHOLE("reports_decisions", reports_decisions, 1, 0, UNHASHED),
    WHOLE("all_profiles_stale", all_profiles_stale, 1, 0),
    WHOLE("some_profile_missing", some_profile_missing, 1, 0),
    WHOLE("ships_unsorted", ships_unsorted, 1, 0),
    WHOLE("objects_unsorted", objects_unsorted, 1, 0),
    WHOLE("ports_stale", ports_stale, 1, 0),
    WHOLE("wings_stale", wings_stale, 1, 0),
    WHOLE("has_blacklists", has_blacklists, 1, 0),
    WHOLE("awaits_ammo", awaits_ammo, 1, 0),
    WHOLE("can_disable", can_disable, 1, 0),
    WHOLE("spares_ships", spares_ships, 1, 0),
    WHOLE("has_evaders", has_evaders, 1, 0),
    WHOLE("has_think_intervals", has_think_intervals, 1, 0),
    WHOLE("knows_projectiles", knows_projectiles, 1, 0),
    REAL("next_sort", next_sort, 0),
    NON_NEGATIVE("fastest", fastest, 0),
    NON_NEGATIVE("fastest_of", fastest_of, 0),
    NON_NEGATIVE("fastest_object", fastest_object, 0),
    ARRAY("revealed", revealed, &vh_uint32_schema, VH_MAX_SHIPS, UNHASHED),
    ARRAY("ship_grid.items", ship_grid.items, &grid_item_schema, MAX_SLOTS, UNHASHED),
    AMOUNT("ship_grid.cell", ship_grid.cell, 0),
    NON_NEGATIVE("ship_grid.drift", ship_grid.drift, 0),
    BITS("ship_grid.changes", ship_grid.changes, 0),
    ARRAY("object_grid.items", object_grid.items, &grid_item_schema, MAX_SLOTS, UNHASHED),
    ARRAY("object_grid.halves", object_grid.halves, &half_schema, MAX_SLOTS, UNHASHED),
    AMOUNT("object_grid.cell", object_grid.cell, 0),
    NON_NEGATIVE("object_grid.drift", object_grid.drift, 0),
    BITS("object_grid.changes", object_grid.changes, 0),
    ARRAY("dispatch.queue", route_queue.queue, &vh_uint64_schema, 4 * MAX_SLOTS),
    BITS("dispatch.served", route_queue.served, 0),
    BITS("dispatch.client", route_queue.requester, 0),
    BITS("dispatch.debt", route_queue.overspent_work, 0),
    AMOUNT("dispatch.next_slot", route_queue.next_slot, 0),
    ARRAY("dispatch.planner.legs", route_queue.planner.legs, &leg_schema, UINT32_MAX, UNHASHED),
    ARRAY("dispatch.planner.heap",
          route_queue.planner.heap, &open_leg_schema, UINT32_MAX, UNHASHED),
    ARRAY("dispatch.planner.keys",
          route_queue.planner.keys, &vh_uint64_schema, UINT32_MAX, UNHASHED),
    ARRAY("dispatch.planner.beacons",
          route_queue.planner.beacons, &vh_uint64_schema, VH_MAX_OBJECTS, UNHASHED),
    ARRAY("dispatch.planner.route", route_queue.planner.route, &vh_route_point_schema, UINT32_MAX),
    REAL("dispatch.planner.progress.request.start", route_queue.planner.progress.request.start, 0, SHIFTED),
    REAL("dispatch.planner.progress.request.goal", route_queue.planner.progress.request.goal, 0, SHIFTED),
    REAL("dispatch.planner.progress.request.chain_goal",
         route_queue.planner.progress.request.beacon_goal, 0, SHIFTED),
    REAL("dispatch.planner.progress.request.momentum",
         route_queue.planner.progress.request.momentum, 0, UNSHIFTED),
    REAL("dispatch.planner.progress.request.tight", route_queue.planner.progress.request.tight, 0),
    REAL("dispatch.planner.progress.request.roomy", route_queue.planner.progress.request.roomy, 0),
    REAL("dispatch.planner.progress.request.longest_chain",
         route_queue.planner.progress.request.longest_chain, 0),
    BITS("dispatch.planner.progress.request.ignored",
         route_queue.planner.progress.request.ignored, 0),
    BITS("dispatch.planner.progress.request.among_ships",
         route_queue.planner.progress.request.among_ships, 0),
    BITS("dispatch.planner.progress.request.means", route_queue.planner.progress.request.means, 0),
    BITS("dispatch.planner.progress.request.effort",
         route_queue.planner.progress.request.effort, 0),
    REAL("dispatch.planner.progress.berth", route_queue.planner.progress.clearance, 0),
    REAL("dispatch.planner.progress.longest", route_queue.planner.progress.longest, 0),
    REAL("dispatch.planner.progress.found_berth", route_queue.planner.progress.found_clearance, 0),
    BITS("dispatch.planner.progress.work", route_queue.planner.progress.work, 0),
    WHOLE("dispatch.planner.progress.stage",
          route_queue.planner.progress.stage, VH_PLAN_MEASURING, 0),
    BITS("dispatch.planner.progress.kept", route_queue.planner.progress.kept, 0),
    BITS("dispatch.planner.progress.read", route_queue.planner.progress.read, 0),
    WHOLE("dispatch.planner.progress.by_beacons", route_queue.planner.progress.by_beacons, 1, 0),
    WHOLE("dispatch.planner.progress.lacks_memory",
          route_queue.planner.progress.lacks_memory, 1, 0),
    WHOLE("dispatch.planner.progress.has_tried_from_goal",
          route_queue.planner.progress.has_tried_from_goal, 1, 0),
    WHOLE("dispatch.planner.progress.is_shut_in", route_queue.planner.progress.is_goal_enclosed, 1, 0),
    DERIVED_ARRAY(pool.words),
    DERIVED_ARRAY(profiles),
    DERIVED_ARRAY(profile_of_layers.entries),
    DERIVED_ARRAY(tag_list_of_key.entries),
    DERIVED_ARRAY(lock_counts.entries),
    DERIVED_ARRAY(salvos),
    DERIVED_ARRAY(interception_of_key.entries),
    DERIVED_ARRAY(ship_grid.halves),
    DERIVED_ARRAY(missile_grid.halves),
    DERIVED_ARRAY(projectile_grid.halves),
    DERIVED_ARRAY(missile_grid.items),
    DERIVED_ARRAY(projectile_grid.items),
    DERIVED_ARRAY(route_queue.planner.seen.entries),
    SCRATCH_ARRAY(outboxes),
    SCRATCH_ARRAY(escorts),
    SCRATCH_ARRAY(thrusters),
    SCRATCH_ARRAY(workshop.words),
    PADDING(reserved),
};
const vh_schema vh_world_schema = SCHEMA_WITH("WORLD", world_members, .has_pointers = true);
#undef OWNER
/* clang-format on */
