/* The simulator's state, member by member. shared/schema_rows.h explains the rows. A derived member
 * is worked out in restore.c, or is written in each step before it is read. The hash leaves
 * out the BVH and other caches, what is only reported, and the rules in `def`, whose effects show.
 */
#include "sim/snapshot/schema.h"

#include "shared/schema_rows.h"

/* No number that the rules make is larger, and no product of a few overflows. */
#define REAL_LIMIT 1e60

/* Far from where a count of ticks or shots would wrap round. */
#define MOST_COUNTED 1e18

typedef struct body_index {
    uint32_t index;
} body_index;

/* Not every kind of event has a position, and only a beam's has a second. */
static bool event_holds_position(const void *state, const void *record, size_t offset)
{
    const vh_sim *sim = state;
    const vh_sim_event *event = record;
    if (offset == offsetof(vh_sim_event, position))
        return event->kind >= VH_SIM_EVENT_FIRED && event->kind != VH_SIM_EVENT_CARGO;
    uint32_t weapon = vh_id_index(event->weapon);
    return event->kind == VH_SIM_EVENT_FIRED && weapon < sim->weapons.count &&
           sim->weapons.at[weapon].kind == VH_WEAPON_BEAM;
}

/* clang-format off */
#define CANDIDATE(i) \
    BITS("candidates[" #i "].body", candidates[i].body, 0, UNHASHED), \
    BITS("candidates[" #i "].first", candidates[i].first, 0, UNHASHED), \
    BITS("candidates[" #i "].last", candidates[i].last, 0, UNHASHED)

/* A parameter is not checked here, since the world does that when the order is given. */
#define PARAMETER_ROW(field, type, initial, ...) \
    ROW_FOR_##type(#field, order.field, 0, 0, initial, .is_unchecked = true),

#define OWNER sim_faction
static const vh_member faction_members[] = {
    DERIVED(ships),
    BITS("id", id, 0),
    WHOLE("has_met", has_met, 1, 0),
    REAL("hull_removed", hull_removed, 0),
    NON_NEGATIVE("captured", captured, 0),
    NON_NEGATIVE("hull_captured", hull_captured, 0),
};
static const vh_schema faction_schema = SCHEMA("faction", faction_members);
#undef OWNER

#define OWNER sim_role
static const vh_member role_members[] = {
    DERIVED(ship_class),
    BITS("flags", flags, 0),
    NON_NEGATIVE("speed_bound", speed_bound, 0),
};
static const vh_schema role_schema = SCHEMA("role", role_members);
#undef OWNER

#define OWNER vh_body
static const vh_member body_members[] = {
    BITS("id", id, 0),
    BOUNDED("position", position, 0, SHIFTED),
    BOUNDED("velocity", velocity, 0, UNSHIFTED),
    UNIT("forward", forward, EACH(1, 0, 0)),
    UNIT("up", up, EACH(0, 0, 1)),
    REAL("spin", spin, 0, UNSHIFTED),
};
static const vh_schema body_schema = SCHEMA("body", body_members);
#undef OWNER

#define OWNER sim_sweep
static const vh_member sweep_members[] = {
    BOUNDED("start", start, 0, SHIFTED),
    REAL("step", step, 0, UNSHIFTED),
    NON_NEGATIVE("radius", radius, 0),
    NON_NEGATIVE("half_length", half_length, 0),
};
static const vh_schema sweep_schema = SCHEMA("sweep", sweep_members);
#undef OWNER

#define OWNER vh_vec3
static const vh_member box_half_members[] = {
    NON_NEGATIVE("x", x, 0),
    NON_NEGATIVE("y", y, 0),
    NON_NEGATIVE("z", z, 0),
};
static const vh_schema box_half_schema = SCHEMA("box_half", box_half_members);
#undef OWNER

#define OWNER sim_record
static const vh_member record_members[] = {
    DERIVED(faction),
    DERIVED(object_kind),
    DERIVED(ports),
    DERIVED(dock),
    BITS("tally", tally, SIM_NONE, UNHASHED),
    WHOLE("has_fired", has_fired, 1, 1, UNHASHED),
    NON_NEGATIVE("hull", hull, 0),
    NON_NEGATIVE("shield", shield, 0),
    NON_NEGATIVE("cargo", cargo, 0),
    BITS("random", random, 0),
    WHOLE("next_place", next_place, INT32_MAX, 0),
    BITS("line", respawn, 0),
    SINGLE("enemy_gap", enemy_gap, 0),
    WHOLE("approach", approach, SIM_APPROACH_OVER, SIM_APPROACH_NOT_BEGUN),
    /* An older snapshot does not say, and a note must not claim that the ship never fired. */
};
static const vh_schema record_schema = SCHEMA("record", record_members);
#undef OWNER

#define OWNER sim_neighbours
static const vh_member neighbour_members[] = {
    DERIVED(close),
    DERIVED(piled),
    WHOLE("count", count, SIM_MAX_NEIGHBOURS, 0, UNHASHED),
    BITS("bodies", bodies, 0, UNHASHED),
    BITS("touching", touching, 0),
};
static const vh_schema neighbour_schema = SCHEMA("neighbour", neighbour_members);
#undef OWNER

#define OWNER sim_controls
static const vh_member control_members[] = {
    DERIVED(tag),
    BITS("ship", ship, 0),
    BOUNDED("throttle", throttle, 0),
    BOUNDED("strafe", strafe, 0, UNSHIFTED),
    BOUNDED("yaw", yaw, 0),
    BOUNDED("pitch", pitch, 0),
    BOUNDED("roll", roll, 0),
};
static const vh_schema control_schema = SCHEMA("control", control_members);
#undef OWNER

#define OWNER sim_part
static const vh_member part_members[] = {
    DERIVED(whole),
    DERIVED(thrust),
    DERIVED(torque),
    DERIVED(wide),
    DERIVED(high),
    DERIVED(loss),
    BITS("place.part", place.part, 0),
    BITS("place.x", place.x, 0),
    BITS("place.y", place.y, 0),
    WHOLE("place.facing", place.facing, 270, 0),
    NON_NEGATIVE("hull", hull, 0),
    BITS("ship", ship, SIM_NONE),
    PADDING(place.reserved),
};
static const vh_schema part_schema = SCHEMA("part", part_members);
#undef OWNER

#define OWNER sim_part_request
static const vh_member fit_members[] = {
    BITS("ship", ship, 0),
    BITS("scrap", scrap, 0),
};
static const vh_schema fit_schema = SCHEMA("fit", fit_members);
#undef OWNER

#define OWNER sim_sphere
static const vh_member sphere_members[] = {
    BOUNDED("centre", centre, 0, SHIFTED),
    NON_NEGATIVE("radius", radius, 0),
    NON_NEGATIVE("speed", speed, 0),
    BITS("body", body, 0),
    WHOLE("is_ship", is_ship, 1, 0),
};
static const vh_schema sphere_schema = SCHEMA("sphere", sphere_members);
#undef OWNER

#define OWNER sim_node
static const vh_member node_members[] = {
    DERIVED(low),
    DERIVED(high),
    DERIVED(radius),
    DERIVED(speed),
    DERIVED(depth),
    BITS("begin", begin, 0),
    BITS("end", end, 0),
    BITS("child", child, 0),
};
static const vh_schema node_schema = SCHEMA("node", node_members);
#undef OWNER

#define OWNER sim_shot
static const vh_member shot_members[] = {
    DERIVED(share),
    DERIVED(struck),
    DERIVED(ending),
    DERIVED(hardpoint),
    BITS("known_ticks", known_ticks, 0, UNHASHED),
    BITS("used_ticks", used_ticks, 0, UNHASHED),
    BITS("due_ticks", due_ticks, 0, UNHASHED),
    BITS("candidate_count", candidate_count, 0, UNHASHED),
    CANDIDATE(0),
    CANDIDATE(1),
    CANDIDATE(2),
    CANDIDATE(3),
    BITS("source.tally", source.tally, SIM_NONE, UNHASHED),
    BITS("source.weapon_tally", source.weapon_tally, SIM_NONE, UNHASHED),
    REAL("position", position, 0, SHIFTED),
    REAL("velocity", velocity, 0, UNSHIFTED),
    NON_NEGATIVE("life", life, 0),
    WHOLE("kind", kind, VH_WEAPON_GUIDED, VH_WEAPON_PROJECTILE),
    WHOLE("is_interceptor", is_interceptor, 1, 0),
    BITS("key", key, 0),
    BITS("target", target, 0),
    BITS("source.ship", source.ship, 0),
    AMOUNT("damage", damage, 0),
    AMOUNT("blast_radius", blast_radius, 0),
    AMOUNT("turn_rate", turn_rate, 0),
    AMOUNT("fuse_radius", fuse_radius, 0),
    AMOUNT("hull", hull, 0),
};
static const vh_schema shot_schema = SCHEMA("shot", shot_members);
#undef OWNER

#define OWNER vh_aim
static const vh_member trigger_members[] = {
    DERIVED(shots),
    DERIVED(tag),
    DERIVED(weapon),
    DERIVED(muzzle),
    DERIVED(spread),
    BITS("ship", ship, 0),
    BITS("hardpoint", hardpoint, 0),
    BITS("target", target, 0),
    BITS("guided_shot", guided_shot, 0),
    BOUNDED("direction", direction, 0, UNSHIFTED),
};
static const vh_schema trigger_schema = SCHEMA("trigger", trigger_members);
#undef OWNER

#define OWNER sim_dock
static const vh_member dock_members[] = {
    BITS("host", host, 0),
    REAL("offset", offset, 0, UNSHIFTED),
    UNIT("forward", forward, EACH(1, 0, 0)),
    UNIT("up", up, EACH(0, 0, 1)),
    NON_NEGATIVE("since", since, 0),
    BITS("ship", ship, 0),
    WHOLE("is_rearmed", is_rearmed, 1, 0),
};
static const vh_schema dock_schema = SCHEMA("dock", dock_members);
#undef OWNER

#define OWNER sim_wreck
static const vh_member wreck_members[] = {
    BITS("id", id, 0),
    NON_NEGATIVE("until", until, 0),
};
static const vh_schema wreck_schema = SCHEMA("wreck", wreck_members);
#undef OWNER

#define OWNER sim_regrowth
static const vh_member regrowth_members[] = {
    BITS("id", id, 0),
    AMOUNT("rate", rate, 0),
    AMOUNT("most", most, 0),
    BOUNDED("grown", grown, 0),
};
static const vh_schema regrowth_schema = SCHEMA("regrowth", regrowth_members);
#undef OWNER

#define OWNER sim_respawn
static const vh_member respawn_members[] = {
    DERIVED(start.spin),
    BITS("start.id", start.id, 0),
    BOUNDED("start.position", start.position, 0, SHIFTED),
    BOUNDED("start.velocity", start.velocity, 0, UNSHIFTED),
    UNIT("start.forward", start.forward, EACH(1, 0, 0)),
    UNIT("start.up", start.up, EACH(0, 0, 1)),
    BITS("latest", latest, 0),
    BITS("host", host, 0),
    BITS("carrier", carrier, 0),
    AMOUNT("delay", delay, 0),
    NON_NEGATIVE("cargo", cargo, 0),
    BITS("first_order", first_order, 0),
    WHOLE("order_count", order_count, VH_MAX_ORDERS, 0),
};
static const vh_schema respawn_schema = SCHEMA("respawn", respawn_members);
#undef OWNER

#define OWNER sim_cue
static const vh_member cue_members[] = {
    NON_NEGATIVE("time", time, 0),
    BITS("serial", serial, 0),
    BITS("subject", subject, 0),
    BITS("other", other, 0),
    AMOUNT("damage", damage, 0),
    WHOLE("action", action, SIM_DO_RESPAWN, 0),
    BITS("first_order", first_order, 0),
    WHOLE("order_count", order_count, VH_MAX_ORDERS, 0),
    BITS("how", how, VH_QUEUE_APPEND),
    BITS("line", respawn, 0),
    BITS("waits", waits, 0),
};
static const vh_schema cue_schema = SCHEMA("cue", cue_members);
#undef OWNER

#define OWNER sim_order
static const vh_member order_members[] = {
    POINTERS(order.path, order.spare),
    BITS("kind", order.kind, VH_ORDER_NONE),
    VH_ORDER_FIELDS(PARAMETER_ROW)
    BITS("first_waypoint", first_waypoint, 0),
    WHOLE("waypoint_count", waypoint_count, VH_MAX_WAYPOINTS, 0),
};
static const vh_schema order_schema = SCHEMA("order", order_members);
#undef OWNER

#define OWNER vh_waypoint
static const vh_member waypoint_members[] = {
    BITS("id", id, 0),
    BOUNDED("position", position, 0, SHIFTED),
};
static const vh_schema waypoint_schema = SCHEMA("waypoint", waypoint_members);
#undef OWNER

#define OWNER vh_sim_stats
static const vh_member tally_members[] = {
    BITS("faction", faction, 0),
    BITS("ship_class", ship_class, 0),
    BITS("weapon", weapon, 0),
    BITS("ships", ships, 0),
    BITS("survivors", survivors, 0),
    BITS("escaped", escaped, 0),
    BITS("losses", losses, 0),
    BITS("kills", kills, 0),
    BITS("shots", shots, 0),
    BITS("hits", hits, 0),
    BITS("friendly_hits", friendly_hits, 0),
    NON_NEGATIVE("damage_dealt", damage_dealt, 0),
    NON_NEGATIVE("damage_taken", damage_taken, 0),
};
static const vh_schema tally_schema = SCHEMA("tally", tally_members);
#undef OWNER

#define OWNER vh_sim_event
static const vh_member event_members[] = {
    BITS("kind", kind, 0),
    BITS("detail", detail, 0),
    BITS("outcome", outcome, 0),
    BITS("reason", reason, 0),
    NON_NEGATIVE("time", time, 0),
    BITS("ship", ship, 0),
    BITS("tag", tag, 0),
    BITS("other", other, 0),
    BITS("amount", amount, 0),
    BITS("weapon", weapon, 0),
    BITS("shot", shot, 0),
    REAL("position", position, 0, SHIFTED),
    REAL("vector", vector, 0, SHIFTED),
    BITS("placement.part", placement.part, 0),
    BITS("placement.x", placement.x, 0),
    BITS("placement.y", placement.y, 0),
    BITS("placement.facing", placement.facing, 0),
    BITS("scrap", scrap, 0),
    PADDING(placement.reserved),
};
static const vh_schema event_schema =
    SCHEMA_WITH("event", event_members, .holds_position = event_holds_position);
#undef OWNER

#define OWNER sim_note
static const vh_member note_members[] = {
    BITS("kind", kind, 0),
    BITS("tally", tally, SIM_NONE),
    BITS("cause", cause, 0),
    BITS("count", count, 1),
    BITS("text", text, 0),
};
static const vh_schema note_schema = SCHEMA("note", note_members);
#undef OWNER

#define OWNER body_index
static const vh_member index_members[] = {
    BITS("index", index, 0),
};
static const vh_schema index_schema = SCHEMA("index", index_members);
#undef OWNER

#define OWNER vh_sim
static const vh_member sim_members[] = {
    DERIVED(world),
    DERIVED(host),
    DERIVED(allocator),
    DERIVED(up),
    DERIVED(handedness),
    DERIVED(dt),
    DERIVED(now),
    DERIVED(failure),
    DERIVED(has_avx2),
    DERIVED(has_gravity),
    DERIVED(spare_parts),
    DERIVED(guided_count),
    DERIVED(interceptor_count),
    DERIVED(hits),
    DERIVED(hit_count),
    DERIVED(error),
    REAL("def.tick_rate", def.tick_rate, 60, UNHASHED),
    REAL("def.duration", def.duration, 600, UNHASHED),
    REAL("def.stalemate", def.stalemate, 120, UNHASHED),
    REAL("def.collision_damage", def.collision_damage, 0.5, UNHASHED),
    BITS("def.until", def.until, VH_UNTIL_VICTORY, UNHASHED),
    BITS("def.collisions", def.collisions, 1, UNHASHED),
    BITS("def.until_target", def.until_target, 0, UNHASHED),
    BITS("def.report", def.report, VH_SIM_REPORT_ALL, UNHASHED),
    BITS("def.max_events", def.max_events, 1U << 20, UNHASHED),
    REAL("def.repair_rate", def.repair_rate, 0.05, UNHASHED),
    REAL("def.rearm_time", def.rearm_time, 5, UNHASHED),
    REAL("def.wreck_time", def.wreck_time, 600, UNHASHED),
    WHOLE("tick", tick, MOST_COUNTED, 0),
    BITS("revision", revision, 0, UNHASHED),
    REAL("first_origin", first_origin, 0, UNSHIFTED),
    BITS("tree.fitted", bvh.fitted, 0, UNHASHED),
    BITS("tree.refits", bvh.refits, 0, UNHASHED),
    WHOLE("tree.is_stale", bvh.is_stale, 1, 1, UNHASHED),
    WHOLE("last_key", last_key, MOST_COUNTED, 0),
    WHOLE("has_published_guided", has_published_guided, 1, 0),
    BITS("script.serial", script.serial, 0),
    AMOUNT("script.last_arrival", script.last_arrival, 0),
    BITS("script.lasting_orders", script.lasting_orders, 0),
    BITS("script.lasting_waypoints", script.lasting_waypoints, 0),
    WHOLE("verdict.outcome", outcome.kind, VH_SIM_TIMEOUT, VH_SIM_RUNNING),
    WHOLE("verdict.recount", outcome.recount, 1, 0, UNHASHED),
    BITS("verdict.winner", outcome.winner, 0),
    BITS("verdict.target_faction", outcome.target_faction, 0),
    BITS("verdict.killer_faction", outcome.killer_faction, 0),
    BITS("verdict.target_gate", outcome.target_gate, 0),
    WHOLE("verdict.target_has_fallen", outcome.target_is_gone, 1, 0),
    REAL("verdict.last_damage", outcome.last_damage, -1),
    BITS("verdict.closing_checks", outcome.closing_checks, 0),
    WHOLE("verdict.is_closing", outcome.is_closing, 1, 0),
    BITS("events_read", events_read, 0, UNHASHED),
    ARRAY("factions", factions, &faction_schema, UINT32_MAX),
    ARRAY("bodies", bodies, &body_schema, UINT32_MAX),
    PARALLEL("roles", roles, &role_schema, bodies, UINT32_MAX, UNHASHED),
    PARALLEL("sweeps", sweeps, &sweep_schema, bodies, UINT32_MAX, UNHASHED),
    PARALLEL("records", records, &record_schema, bodies, UINT32_MAX),
    PARALLEL("neighbours", neighbours, &neighbour_schema, bodies, UINT32_MAX),
    ARRAY("box_halves", box_halves, &box_half_schema, UINT32_MAX),
    ARRAY("helms", player_controls, &control_schema, UINT32_MAX),
    ARRAY("parts", parts, &part_schema, UINT32_MAX),
    ARRAY("fits", part_requests, &fit_schema, UINT32_MAX),
    ARRAY("tree.balls", bvh.spheres, &sphere_schema, UINT32_MAX, UNHASHED),
    ARRAY("tree.nodes", bvh.nodes, &node_schema, UINT32_MAX, UNHASHED),
    ARRAY("shots", shots, &shot_schema, UINT32_MAX),
    ARRAY("pulls", player_triggers, &trigger_schema, UINT32_MAX),
    ARRAY("changed", changed, &index_schema, UINT32_MAX, UNHASHED),
    ARRAY("berths", docks, &dock_schema, UINT32_MAX),
    ARRAY("wrecks", wrecks, &wreck_schema, UINT32_MAX),
    ARRAY("lodes", regrowths, &regrowth_schema, UINT32_MAX),
    ARRAY("lines", respawns, &respawn_schema, UINT32_MAX),
    ARRAY("script.cues", script.cues, &cue_schema, UINT32_MAX),
    ARRAY("script.orders", script.orders, &order_schema, UINT32_MAX),
    ARRAY("script.waypoints", script.waypoints, &waypoint_schema, UINT32_MAX),
    ARRAY("tallies", tallies, &tally_schema, UINT32_MAX, UNHASHED),
    ARRAY("notes", notes, &note_schema, UINT32_MAX, UNHASHED),
    ARRAY("events", events, &event_schema, UINT32_MAX, UNHASHED),
    DERIVED_ARRAY(relations),
    DERIVED_ARRAY(weapons),
    DERIVED_ARRAY(classes),
    DERIVED_ARRAY(builds),
    DERIVED_ARRAY(respawn_by_original),
    DERIVED_ARRAY(tally_order),
    DERIVED_ARRAY(bvh.wide_nodes),
    SCRATCH_ARRAY(ids),
    SCRATCH_ARRAY(summaries),
    SCRATCH_ARRAY(triggers),
    SCRATCH_ARRAY(guided),
    SCRATCH_ARRAY(unguided),
    SCRATCH_ARRAY(dying),
    SCRATCH_ARRAY(throttles),
    SCRATCH_ARRAY(layout),
    SCRATCH_ARRAY(flood_queue),
    SCRATCH_ARRAY(queue),
    SCRATCH_ARRAY(paths),
    PADDING(reserved),
    PADDING(outcome.reserved),
};
const vh_schema vhs_sim_schema = SCHEMA_WITH("sim", sim_members, .has_pointers = true);
#undef OWNER
/* clang-format on */
