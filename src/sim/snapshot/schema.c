/* Lists every array of a simulator, and the fields that a snapshot keeps, under keys that never
 * change. */
#include "sim/snapshot/schema.h"

#include "sim/state/memory.h"

/* No number that the rules make is larger, and no product of a few overflows. */
#define HUGE_REAL 1e60

/* clang-format off */
#define FIELD(key, member, kind, least, most) \
    {key, SIM_FIELD_##kind, offsetof(OWNER, member), sizeof(((OWNER *)0)->member), least, most}
#define BITS(key, member) FIELD(key, member, BITS, 0, 0)
#define WHOLE(key, member, most) FIELD(key, member, WHOLE, 0, most)
#define WITHIN(key, member, least, most) FIELD(key, member, REAL, least, most)
#define REAL(key, member) WITHIN(key, member, -HUGE_REAL, HUGE_REAL)
#define SIZE(key, member) WITHIN(key, member, 0, HUGE_REAL)
#define FACT(key, member) WITHIN(key, member, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE)
#define AMOUNT(key, member) WITHIN(key, member, 0, VH_MAX_MAGNITUDE)
#define UNIT(key, member) WITHIN(key, member, -1.001, 1.001)

/* Far from where a count of ticks or shots would wrap round. */
#define MOST_COUNTED 1e18

#define OWNER vh_sim
static const sim_field own_fields[] = {
    REAL("def.tick_rate", def.tick_rate), REAL("def.duration", def.duration), REAL("def.stalemate", def.stalemate), REAL("def.collision_damage", def.collision_damage),
    BITS("def.until", def.until), BITS("def.collisions", def.collisions), BITS("def.until_target", def.until_target), BITS("def.report", def.report),
    BITS("def.max_events", def.max_events), REAL("def.repair_rate", def.repair_rate), REAL("def.rearm_time", def.rearm_time), REAL("def.wreck_time", def.wreck_time),
    WHOLE("tick", tick, MOST_COUNTED), BITS("revision", revision), BITS("tree.fitted", bvh.fitted), BITS("tree.refits", bvh.refits),
    WHOLE("tree.is_stale", bvh.is_stale, 1), WHOLE("last_key", last_key, MOST_COUNTED), WHOLE("has_published_guided", has_published_guided, 1),
    BITS("script.serial", script.serial), AMOUNT("script.last_arrival", script.last_arrival), BITS("script.lasting_orders", script.lasting_orders),
    BITS("script.lasting_waypoints", script.lasting_waypoints), WHOLE("verdict.outcome", outcome.kind, VH_SIM_TIMEOUT),
    WHOLE("verdict.recount", outcome.recount, 1), BITS("verdict.winner", outcome.winner), BITS("verdict.target_faction", outcome.target_faction),
    BITS("verdict.killer_faction", outcome.killer_faction), BITS("verdict.target_gate", outcome.target_gate), WHOLE("verdict.target_has_fallen", outcome.target_is_gone, 1),
    REAL("verdict.last_damage", outcome.last_damage),
};
#undef OWNER

#define OWNER sim_faction
static const sim_field faction_fields[] = {BITS("id", id), WHOLE("has_met", has_met, 1)};
#undef OWNER

#define OWNER sim_role
static const sim_field role_fields[] = {BITS("flags", flags), SIZE("speed_bound", speed_bound)};
#undef OWNER

#define OWNER vh_body
static const sim_field body_fields[] = {
    BITS("id", id), FACT("position", position), FACT("velocity", velocity), UNIT("forward", forward), UNIT("up", up), REAL("spin", spin),
};
#undef OWNER

#define OWNER sim_sweep
static const sim_field sweep_fields[] = {FACT("start", start), REAL("step", step), SIZE("radius", radius), SIZE("half_length", half_length)};
#undef OWNER

#define OWNER sim_record
static const sim_field record_fields[] = {
    SIZE("hull", hull), SIZE("shield", shield), SIZE("cargo", cargo), BITS("random", random), BITS("tally", tally), WHOLE("next_place", next_place, INT32_MAX),
    BITS("line", respawn),
};
#undef OWNER

#define OWNER sim_neighbours
static const sim_field neighbour_fields[] = {
    WHOLE("count", count, SIM_MAX_NEIGHBOURS), BITS("touching", touching), BITS("bodies", bodies),
};
#undef OWNER

#define OWNER sim_controls
static const sim_field control_fields[] = {
    BITS("ship", ship), FACT("throttle", throttle), FACT("strafe", strafe), FACT("yaw", yaw), FACT("pitch", pitch), FACT("roll", roll),
};
#undef OWNER

#define OWNER sim_part
static const sim_field part_fields[] = {
    BITS("place.part", place.part), BITS("place.x", place.x), BITS("place.y", place.y), WHOLE("place.facing", place.facing, 270), SIZE("hull", hull), BITS("ship", ship),
};
#undef OWNER

#define OWNER sim_part_request
static const sim_field fit_fields[] = {BITS("ship", ship), BITS("scrap", scrap)};
#undef OWNER

#define OWNER sim_sphere
static const sim_field sphere_fields[] = {
    FACT("centre", centre), SIZE("radius", radius), SIZE("speed", speed), BITS("body", body), WHOLE("is_ship", is_ship, 1),
};
#undef OWNER

#define OWNER sim_node
static const sim_field node_fields[] = {BITS("begin", begin), BITS("end", end), BITS("child", child)};
#undef OWNER

#define OWNER sim_shot
static const sim_field shot_fields[] = {
    REAL("position", position), REAL("velocity", velocity), SIZE("life", life), WHOLE("kind", kind, VH_WEAPON_GUIDED),
    WHOLE("is_interceptor", is_interceptor, 1), BITS("known_ticks", known_ticks), BITS("used_ticks", used_ticks), BITS("due_ticks", due_ticks),
    BITS("candidate_count", candidate_count), BITS("candidates[0].body", candidates[0].body), BITS("candidates[0].first", candidates[0].first), BITS("candidates[0].last", candidates[0].last), BITS("candidates[1].body", candidates[1].body), BITS("candidates[1].first", candidates[1].first), BITS("candidates[1].last", candidates[1].last), BITS("candidates[2].body", candidates[2].body), BITS("candidates[2].first", candidates[2].first), BITS("candidates[2].last", candidates[2].last), BITS("candidates[3].body", candidates[3].body), BITS("candidates[3].first", candidates[3].first), BITS("candidates[3].last", candidates[3].last), BITS("key", key),
    BITS("target", target), BITS("source.ship", source.ship), BITS("source.tally", source.tally), BITS("source.weapon_tally", source.weapon_tally), AMOUNT("damage", damage),
    AMOUNT("blast_radius", blast_radius), AMOUNT("turn_rate", turn_rate), AMOUNT("fuse_radius", fuse_radius),
};
_Static_assert(SIM_MAX_CANDIDATES == 4, "each candidate is listed");
#undef OWNER

#define OWNER vh_aim
static const sim_field trigger_fields[] = {
    BITS("ship", ship), BITS("hardpoint", hardpoint), BITS("target", target), BITS("guided_shot", guided_shot), FACT("direction", direction),
};
#undef OWNER

static const sim_field index_fields[] = {{"index", SIM_FIELD_BITS, 0, sizeof(uint32_t), 0, 0}};

#define OWNER sim_dock
static const sim_field dock_fields[] = {
    BITS("host", host), REAL("offset", offset), UNIT("forward", forward), UNIT("up", up), SIZE("since", since), BITS("ship", ship), WHOLE("is_rearmed", is_rearmed, 1),
};
#undef OWNER

#define OWNER sim_wreck
static const sim_field wreck_fields[] = {BITS("id", id), SIZE("until", until)};
#undef OWNER

#define OWNER sim_regrowth
static const sim_field regrowth_fields[] = {BITS("id", id), AMOUNT("rate", rate), AMOUNT("most", most), FACT("grown", grown)};
#undef OWNER

#define OWNER sim_respawn
static const sim_field respawn_fields[] = {
    BITS("start.id", start.id), FACT("start.position", start.position), FACT("start.velocity", start.velocity), UNIT("start.forward", start.forward), UNIT("start.up", start.up),
    BITS("latest", latest), BITS("host", host), BITS("carrier", carrier), AMOUNT("delay", delay), SIZE("cargo", cargo), BITS("first_order", first_order),
    WHOLE("order_count", order_count, VH_MAX_ORDERS),
};
#undef OWNER

#define OWNER sim_cue
static const sim_field cue_fields[] = {
    SIZE("time", time), BITS("serial", serial), BITS("subject", subject), BITS("other", other), AMOUNT("damage", damage),
    WHOLE("action", action, SIM_DO_RESPAWN), BITS("first_order", first_order), WHOLE("order_count", order_count, VH_MAX_ORDERS), BITS("how", how),
    BITS("line", respawn),
};
#undef OWNER

/* The world checks an order's numbers when it is given. */
#define OWNER sim_order
static const sim_field order_fields[] = {
    BITS("target", target), BITS("position", position), BITS("duration", duration), BITS("speed", speed), BITS("radius", radius), BITS("heading", heading),
    BITS("distance", distance), BITS("angle", angle), BITS("period", period), BITS("eccentricity", eccentricity), BITS("periapsis", periapsis),
    BITS("inclination", inclination), BITS("leave_chance", leave_chance), BITS("kind", kind), BITS("first_waypoint", first_waypoint),
    WHOLE("waypoint_count", waypoint_count, VH_MAX_WAYPOINTS), BITS("code", code),
};
#undef OWNER

#define OWNER vh_waypoint
static const sim_field waypoint_fields[] = {BITS("id", id), FACT("position", position)};
#undef OWNER

#define OWNER vh_sim_stats
static const sim_field tally_fields[] = {
    BITS("faction", faction), BITS("ship_class", ship_class), BITS("weapon", weapon), BITS("ships", ships), BITS("survivors", survivors), BITS("escaped", escaped),
    BITS("losses", losses), BITS("kills", kills), BITS("shots", shots), BITS("hits", hits), BITS("friendly_hits", friendly_hits), SIZE("damage_dealt", damage_dealt),
    SIZE("damage_taken", damage_taken),
};
#undef OWNER

#define OWNER vh_sim_event
static const sim_field event_fields[] = {
    BITS("kind", kind), BITS("detail", detail), BITS("outcome", outcome), BITS("reason", reason), SIZE("time", time), BITS("ship", ship), BITS("tag", tag),
    BITS("other", other), BITS("amount", amount), BITS("weapon", weapon), BITS("shot", shot), REAL("position", position), REAL("vector", vector),
    BITS("placement.part", placement.part), BITS("placement.x", placement.x), BITS("placement.y", placement.y), BITS("placement.facing", placement.facing), BITS("scrap", scrap),
};
#undef OWNER

#define COUNT_OF(list) (sizeof(list) / sizeof *(list))
#define ARRAY(key, member) key, offsetof(vh_sim, member), sizeof *((vh_sim *)0)->member.items
#define SAVED(key, member, fields) {ARRAY(key, member), fields, COUNT_OF(fields), false, false}
#define BY_BODY(key, member, fields) {ARRAY(key, member), fields, COUNT_OF(fields), false, true}
#define DERIVED(key, member) {ARRAY(key, member), NULL, 0, false, false}
#define SCRATCH(key, member) {ARRAY(key, member), NULL, 0, true, false}

static const sim_table tables[] = {
    SAVED("factions", factions, faction_fields), SAVED("bodies", bodies, body_fields), BY_BODY("roles", roles, role_fields),
    BY_BODY("sweeps", sweeps, sweep_fields), BY_BODY("records", records, record_fields),
    BY_BODY("neighbours", neighbours, neighbour_fields), SAVED("helms", player_controls, control_fields), SAVED("parts", parts, part_fields),
    SAVED("fits", part_requests, fit_fields), SAVED("tree.balls", bvh.spheres, sphere_fields), SAVED("tree.nodes", bvh.nodes, node_fields),
    SAVED("shots", shots, shot_fields), SAVED("pulls", player_triggers, trigger_fields), SAVED("changed", changed, index_fields),
    SAVED("berths", docks, dock_fields), SAVED("wrecks", wrecks, wreck_fields), SAVED("lodes", regrowths, regrowth_fields),
    SAVED("lines", respawns, respawn_fields), SAVED("script.cues", script.cues, cue_fields), SAVED("script.orders", script.orders, order_fields),
    SAVED("script.waypoints", script.waypoints, waypoint_fields), SAVED("tallies", tallies, tally_fields),
    SAVED("events", events, event_fields),
    DERIVED("relations", relations), DERIVED("weapons", weapons), DERIVED("classes", classes), DERIVED("builds", builds), DERIVED("founded", respawn_by_original),
    DERIVED("tally_order", tally_order), DERIVED("tree.fans", bvh.wide_nodes),
    SCRATCH("ids", ids), SCRATCH("commands", commands), SCRATCH("triggers", triggers), SCRATCH("guided", guided), SCRATCH("doomed", dying),
    SCRATCH("throttles", throttles), SCRATCH("layout", layout), SCRATCH("joined", flood_queue), SCRATCH("queue", queue), SCRATCH("paths", paths),
};
/* clang-format on */

_Static_assert(COUNT_OF(own_fields) <= SIM_MOST_FIELDS && COUNT_OF(shot_fields) <= SIM_MOST_FIELDS,
               "the longest lists");

const sim_table *vhs_table(uint32_t index)
{
    return index < COUNT_OF(tables) ? &tables[index] : NULL;
}

const sim_table *vhs_own_table(void)
{
    static const sim_table own = {.name = "sim",
                                  .item_size = sizeof(vh_sim),
                                  .fields = own_fields,
                                  .field_count = COUNT_OF(own_fields)};
    return &own;
}

/* FNV-1a. */
uint32_t vhs_name_code(const char *name)
{
    uint32_t code = 2166136261U;
    while (*name)
        code = (code ^ (unsigned char)*name++) * 16777619U;
    return code;
}

void vhs_free_arrays(vh_sim *sim)
{
    for (uint32_t i = 0; vhs_table(i); i++) {
        sim_any_array array = sim_array_of(sim, vhs_table(i));
        vhs_release(sim, array.items, (uint64_t)array.capacity * vhs_table(i)->item_size);
    }
}
