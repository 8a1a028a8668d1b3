#include "core/world/forms.h"

enum { MOST_SLOTS = VH_MAX_SHIPS + VH_MAX_OBJECTS };

/* No number that the rules make is larger, and no product of two or three overflows. */
#define HUGE_REAL 1e90

typedef struct one_byte {
    uint8_t value;
} one_byte;

typedef struct one_index {
    uint32_t value;
} one_index;

typedef struct one_word {
    uint64_t value;
} one_word;

/* clang-format off */
#define SIZE_OF(member) sizeof(((OWNER *)0)->member)
#define FIELD(key, member, kind, width, least, most, child, counted_by, unhashed) \
    {key, VH_FIELD_##kind, offsetof(OWNER, member), SIZE_OF(member), width, least, most, \
     VH_FORM_##child, counted_by, unhashed}

#define RUN(key, member, child, most) FIELD(key, member, RUN, 0, 0, most, child, 0, false)
#define DERIVED(key, member) FIELD(key, member, DERIVED, 0, 0, 0, BYTE, 0, true)
#define ARRAY(key, member, child, most) FIELD(key, member, ARRAY, 0, 0, most, child, 0, false)
#define UNHASHED_ARRAY(key, member, child, most) FIELD(key, member, ARRAY, 0, 0, most, child, 0, true)
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define BESIDE(key, member, child, ids) \
    FIELD(key, member, ARRAY, 0, 0, MOST_SLOTS, child, offsetof(OWNER, ids.slots.count), false)
#define UNHASHED_BESIDE(key, member, child, ids) \
    FIELD(key, member, ARRAY, 0, 0, MOST_SLOTS, child, offsetof(OWNER, ids.slots.count), true)
/* NOLINTEND(bugprone-macro-parentheses) */
#define BITS(key, member) FIELD(key, member, BITS, 1, 0, 0, BYTE, 0, false)
#define UNHASHED_BITS(key, member) FIELD(key, member, BITS, 1, 0, 0, BYTE, 0, true)
#define WHOLE(key, member, most) FIELD(key, member, WHOLE, SIZE_OF(member), 0, most, BYTE, 0, false)
#define UNHASHED_WHOLE(key, member, most) FIELD(key, member, WHOLE, SIZE_OF(member), 0, most, BYTE, 0, true)
#define BYTES(key, member, most) FIELD(key, member, WHOLE, 1, 0, most, BYTE, 0, false)
#define SINGLE(key, member) FIELD(key, member, SINGLE, 4, 0, 0, BYTE, 0, false)
#define WITHIN(key, member, least, most) FIELD(key, member, REAL, 8, least, most, BYTE, 0, false)
#define REAL(key, member) WITHIN(key, member, -HUGE_REAL, HUGE_REAL)
#define SIZE(key, member) WITHIN(key, member, 0, HUGE_REAL)
/* A sum over a ship's parts. A host copies these, so they get no more room than they can need. */
#define TOTAL(key, member) WITHIN(key, member, 0, 1e20)
#define POSITIVE(key, member) WITHIN(key, member, DBL_TRUE_MIN, HUGE_REAL)
#define FACT(key, member) WITHIN(key, member, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE)
#define AMOUNT(key, member) WITHIN(key, member, 0, VH_MAX_MAGNITUDE)
#define UNIT(key, member) WITHIN(key, member, -1.001, 1.001)

#define OWNER vh_world
static const vh_field WORLD_FIELDS[] = {
    RUN("overrides", overrides, OVERRIDE, VH_KEY_COUNT), BITS("def.seed", def.seed),
    POSITIVE("def.length_scale", def.length_scale), POSITIVE("def.light_second", def.light_second),
    POSITIVE("def.cell_size", def.cell_size), WHOLE("def.dimensions", def.dimensions, 3),
    UNHASHED_WHOLE("def.up_axis", def.up_axis, 1),
    UNHASHED_WHOLE("def.handedness", def.handedness, 1),
    UNHASHED_WHOLE("def.max_events", def.max_events, 1U << 30), AMOUNT("time", time),
    UNIT("last_dt", last_dt), UNIT("previous_dt", previous_dt), UNHASHED_BITS("revision", revision),
    BITS("ships_ever", ships_ever),
    ARRAY("faction_ids.slots", faction_ids.slots, SLOT, VH_MAX_FACTIONS),
    BITS("faction_ids.first_free", faction_ids.first_free),
    BITS("faction_ids.last_free", faction_ids.last_free),
    BITS("faction_ids.free_count", faction_ids.free_count),
    ARRAY("weapon_ids.slots", weapon_ids.slots, SLOT, VH_MAX_WEAPONS),
    BITS("weapon_ids.first_free", weapon_ids.first_free),
    BITS("weapon_ids.last_free", weapon_ids.last_free),
    BITS("weapon_ids.free_count", weapon_ids.free_count),
    ARRAY("class_ids.slots", class_ids.slots, SLOT, VH_MAX_CLASSES),
    BITS("class_ids.first_free", class_ids.first_free),
    BITS("class_ids.last_free", class_ids.last_free),
    BITS("class_ids.free_count", class_ids.free_count),
    ARRAY("part_ids.slots", part_ids.slots, SLOT, VH_MAX_PART_KINDS),
    BITS("part_ids.first_free", part_ids.first_free),
    BITS("part_ids.last_free", part_ids.last_free),
    BITS("part_ids.free_count", part_ids.free_count),
    ARRAY("entity_ids.slots", entity_ids.slots, SLOT, MOST_SLOTS),
    BITS("entity_ids.first_free", entity_ids.first_free),
    BITS("entity_ids.last_free", entity_ids.last_free),
    BITS("entity_ids.free_count", entity_ids.free_count),
    BESIDE("factions", factions, FACTION, faction_ids),
    BESIDE("weapons", weapons, WEAPON, weapon_ids), BESIDE("classes", classes, CLASS, class_ids),
    BESIDE("parts", parts, PART, part_ids), BESIDE("entities", entities, ENTITY, entity_ids),
    BESIDE("attitudes", attitudes, ATTITUDE, entity_ids),
    BESIDE("records", records, RECORD, entity_ids), BESIDE("minds", minds, MIND, entity_ids),
    BESIDE("memories", memories, MEMORY, entity_ids),
    UNHASHED_BESIDE("journals", decision_logs, JOURNAL, entity_ids),
    BESIDE("steerings", steerings, STEERING, entity_ids),
    BESIDE("triggers", triggers, WORD, entity_ids), BESIDE("tags", tags, WORD, entity_ids),
    ARRAY("claims", claims, CLAIM, 4 * MOST_SLOTS),
    ARRAY("missiles", missiles, MISSILE, VH_MAX_GUIDED_SHOTS),
    UNHASHED_ARRAY("events", events, EVENT, UINT32_MAX), UNHASHED_BITS("events_read", events_read),
    UNHASHED_WHOLE("reports_decisions", reports_decisions, 1),
    WHOLE("all_profiles_stale", all_profiles_stale, 1),
    WHOLE("some_profile_missing", some_profile_missing, 1),
    WHOLE("ships_unsorted", ships_unsorted, 1), WHOLE("objects_unsorted", objects_unsorted, 1),
    WHOLE("ports_stale", ports_stale, 1), WHOLE("wings_stale", wings_stale, 1),
    WHOLE("has_blacklists", has_blacklists, 1), REAL("next_sort", next_sort),
    SIZE("fastest", fastest), SIZE("fastest_of", fastest_of),
    SIZE("fastest_object", fastest_object),
    UNHASHED_ARRAY("revealed", revealed, INDEX, VH_MAX_SHIPS),
    UNHASHED_ARRAY("ship_grid.items", ship_grid.items, GRID_ITEM, MOST_SLOTS),
    AMOUNT("ship_grid.cell", ship_grid.cell), SIZE("ship_grid.drift", ship_grid.drift),
    BITS("ship_grid.changes", ship_grid.changes),
    UNHASHED_ARRAY("object_grid.items", object_grid.items, GRID_ITEM, MOST_SLOTS),
    AMOUNT("object_grid.cell", object_grid.cell), SIZE("object_grid.drift", object_grid.drift),
    BITS("object_grid.changes", object_grid.changes),
    ARRAY("dispatch.queue", route_queue.queue, WORD, 4 * MOST_SLOTS),
    BITS("dispatch.served", route_queue.served), BITS("dispatch.client", route_queue.requester),
    BITS("dispatch.debt", route_queue.debt), AMOUNT("dispatch.next_slot", route_queue.next_slot),
    UNHASHED_ARRAY("dispatch.planner.legs", route_queue.planner.legs, LEG, UINT32_MAX),
    UNHASHED_ARRAY("dispatch.planner.heap", route_queue.planner.heap, PROSPECT, UINT32_MAX),
    UNHASHED_ARRAY("dispatch.planner.keys", route_queue.planner.keys, WORD, UINT32_MAX),
    UNHASHED_ARRAY("dispatch.planner.beacons", route_queue.planner.beacons, WORD, VH_MAX_OBJECTS),
    ARRAY("dispatch.planner.route", route_queue.planner.route, ROUTE_POINT, UINT32_MAX),
    REAL("dispatch.planner.progress.request.start", route_queue.planner.progress.request.start),
    REAL("dispatch.planner.progress.request.goal", route_queue.planner.progress.request.goal),
    REAL("dispatch.planner.progress.request.chain_goal", route_queue.planner.progress.request.chain_goal),
    REAL("dispatch.planner.progress.request.momentum", route_queue.planner.progress.request.momentum),
    REAL("dispatch.planner.progress.request.tight", route_queue.planner.progress.request.tight),
    REAL("dispatch.planner.progress.request.roomy", route_queue.planner.progress.request.roomy),
    REAL("dispatch.planner.progress.request.longest_chain", route_queue.planner.progress.request.longest_chain),
    BITS("dispatch.planner.progress.request.ignored", route_queue.planner.progress.request.ignored),
    BITS("dispatch.planner.progress.request.among_ships", route_queue.planner.progress.request.among_ships),
    BITS("dispatch.planner.progress.request.means", route_queue.planner.progress.request.means),
    BITS("dispatch.planner.progress.request.effort", route_queue.planner.progress.request.effort),
    REAL("dispatch.planner.progress.berth", route_queue.planner.progress.clearance),
    REAL("dispatch.planner.progress.longest", route_queue.planner.progress.longest),
    REAL("dispatch.planner.progress.found_berth", route_queue.planner.progress.found_clearance),
    BITS("dispatch.planner.progress.work", route_queue.planner.progress.work),
    WHOLE("dispatch.planner.progress.stage", route_queue.planner.progress.stage, VH_PLAN_MEASURING),
    BITS("dispatch.planner.progress.kept", route_queue.planner.progress.kept),
    BITS("dispatch.planner.progress.read", route_queue.planner.progress.read),
    WHOLE("dispatch.planner.progress.by_beacons", route_queue.planner.progress.by_beacons, 1),
    WHOLE("dispatch.planner.progress.lacks_memory", route_queue.planner.progress.lacks_memory, 1),
    WHOLE("dispatch.planner.progress.has_tried_from_goal", route_queue.planner.progress.has_tried_from_goal, 1),
    WHOLE("dispatch.planner.progress.is_shut_in", route_queue.planner.progress.is_shut_in, 1),
};
#undef OWNER

#define OWNER one_byte
static const vh_field BYTE_FIELDS[] = {
    BITS("value", value),
};
#undef OWNER

#define OWNER one_index
static const vh_field INDEX_FIELDS[] = {
    BITS("value", value),
};
#undef OWNER

#define OWNER one_word
static const vh_field WORD_FIELDS[] = {
    BITS("value", value),
};
#undef OWNER

#define OWNER vh_slot
static const vh_field SLOT_FIELDS[] = {
    BITS("id", id), BITS("next_free", next_free), WHOLE("taken", taken, 1),
};
#undef OWNER

#define OWNER vh_override
static const vh_field OVERRIDE_FIELDS[] = {
    DERIVED("key", key), BITS("name", name), REAL("value", value),
};
#undef OWNER

#define OWNER vh_faction
static const vh_field FACTION_FIELDS[] = {
    RUN("name", name, BYTE, VH_MAX_NAME + 1), RUN("overrides", overrides, OVERRIDE, VH_KEY_COUNT),
    DERIVED("members", members), BYTES("relations", relations, VH_FRIEND),
    BITS("biggest_capitals", biggest_capitals), BITS("max_attackers", max_attackers),
    BITS("enemy_bits", enemy_bits),
};
#undef OWNER

#define OWNER vh_weapon
static const vh_field WEAPON_FIELDS[] = {
    RUN("name", name, BYTE, VH_MAX_NAME + 1), SIZE("scatter", scatter),
    WHOLE("def.kind", def.kind, VH_WEAPON_GUIDED), BITS("def.ammo", def.ammo),
    BITS("def.inherits_velocity", def.inherits_velocity),
    BITS("def.point_defence", def.point_defence), AMOUNT("def.damage", def.damage),
    WITHIN("def.reload", def.reload, 0.001, VH_MAX_MAGNITUDE), POSITIVE("def.range", def.range),
    AMOUNT("def.speed", def.speed), AMOUNT("def.spread", def.spread),
    AMOUNT("def.turn_rate", def.turn_rate), AMOUNT("def.blast_radius", def.blast_radius),
};
#undef OWNER

#define OWNER vh_hardpoint
static const vh_field HARDPOINT_FIELDS[] = {
    UNIT("axis", axis), FACT("arc_cosine", arc_cosine), UNIT("arc_sine", arc_sine),
    BITS("key", key), BITS("def.weapon", def.weapon), REAL("def.position", def.position),
    FACT("def.facing", def.facing), FACT("def.elevation", def.elevation),
    AMOUNT("def.arc", def.arc), AMOUNT("def.traverse_rate", def.traverse_rate),
    BITS("def.secondary", def.secondary),
};
#undef OWNER

#define OWNER vh_placement
static const vh_field PLACEMENT_FIELDS[] = {
    BITS("part", part), BITS("x", x), BITS("y", y), WHOLE("facing", facing, 270),
};
#undef OWNER

#define OWNER vh_thruster
static const vh_field THRUSTER_FIELDS[] = {
    REAL("effect", effect), BITS("part", part), BITS("wheel", wheel),
};
#undef OWNER

#define OWNER vh_class
static const vh_field CLASS_FIELDS[] = {
    RUN("hardpoints", hardpoints, HARDPOINT, VH_MAX_HARDPOINTS),
    RUN("name", name, BYTE, VH_MAX_NAME + 1), RUN("overrides", overrides, OVERRIDE, VH_KEY_COUNT),
    RUN("build.layout", build.layout, PLACEMENT, VH_MAX_PARTS),
    RUN("build.thrusters", build.thrusters, THRUSTER, 3 * VH_MAX_PARTS),
    DERIVED("members", members), BITS("origin", origin),
    AMOUNT("handling.max_speed", handling.max_speed),
    REAL("handling.acceleration", handling.acceleration), SIZE("handling.strafe", handling.strafe),
    SIZE("handling.turn_rate", handling.turn_rate), SIZE("handling.roll_rate", handling.roll_rate),
    SIZE("handling.turn_acceleration", handling.turn_acceleration),
    SIZE("handling.seconds_per_radian", handling.seconds_per_radian),
    WHOLE("handling.is_naval", handling.is_naval, 1),
    WHOLE("handling.can_move", handling.can_move, 1),
    WHOLE("handling.agility", handling.agility, VH_NOT_AVOIDING), UNIT("build.axis_x", build.axis_x),
    UNIT("build.axis_y", build.axis_y), SIZE("build.lever", build.lever),
    SIZE("build.retro", build.retro), SIZE("build.turn_gain", build.turn_gain),
    SIZE("build.turn_push", build.turn_push),
    WHOLE("def.pursuit_class", def.pursuit_class, VH_PURSUIT_UTILITY),
    WHOLE("def.flight", def.flight, VH_FLIGHT_BUILT), BITS("def.drone", def.drone),
    BITS("def.ports", def.ports), WITHIN("def.radius", def.radius, DBL_TRUE_MIN, 1e20),
    AMOUNT("def.length", def.length), SIZE("def.mass", def.mass),
    WITHIN("def.hull", def.hull, DBL_TRUE_MIN, 1e20), AMOUNT("def.shield", def.shield),
    AMOUNT("def.shield_regen", def.shield_regen), AMOUNT("def.max_speed", def.max_speed),
    REAL("def.acceleration", def.acceleration), SIZE("def.strafe", def.strafe),
    SIZE("def.turn_rate", def.turn_rate), SIZE("def.roll_rate", def.roll_rate),
    SIZE("def.turn_acceleration", def.turn_acceleration),
    AMOUNT("def.sensor_range", def.sensor_range), AMOUNT("def.cargo_space", def.cargo_space),
    BITS("def.hardpoint_count", def.hardpoint_count),
};
#undef OWNER

#define OWNER vh_part
static const vh_field PART_FIELDS[] = {
    RUN("name", name, BYTE, VH_MAX_NAME + 1), WHOLE("role", role, VH_ROLE_WEAPON),
    WHOLE("along", along, VH_MAX_PART_SIDE), WHOLE("across", across, VH_MAX_PART_SIDE),
    BITS("secondary", secondary), AMOUNT("mass", mass), AMOUNT("hull", hull),
    AMOUNT("thrust", thrust), AMOUNT("torque", torque), AMOUNT("arc", arc), BITS("weapon", weapon),
    SIZE("damage_rate", damage_rate), AMOUNT("range", range),
};
#undef OWNER

#define OWNER vh_entity
static const vh_field ENTITY_FIELDS[] = {
    BITS("id", id), FACT("position", position), FACT("velocity", velocity), TOTAL("radius", shape.radius),
    AMOUNT("half_length", shape.half_length), WHOLE("faction", faction, VH_NO_FACTION),
    BITS("flags", flags), BITS("ship_class", ship_class), BITS("full_for", full_for),
};
#undef OWNER

#define OWNER vh_attitude
static const vh_field ATTITUDE_FIELDS[] = {
    UNIT("forward", forward), UNIT("up", up), REAL("spin", spin), FACT("sorted_at", sorted_at),
};
#undef OWNER

#define OWNER vh_standing
static const vh_field STANDING_FIELDS[] = {
    BYTES("sight", sight, VH_SIGHT_REVEALED), BYTES("is_blacklisted", is_blacklisted, 1),
    REAL("strayed_at", strayed_at), BITS("strays", strays),
};
#undef OWNER

#define OWNER vh_builder
static const vh_field BUILDER_FIELDS[] = {
    BITS("strategy.seed", strategy.seed), AMOUNT("strategy.speed", strategy.speed),
    AMOUNT("strategy.damage", strategy.damage), AMOUNT("strategy.range", strategy.range),
    AMOUNT("strategy.defence", strategy.defence), AMOUNT("strategy.size", strategy.size),
    AMOUNT("strategy.symmetry", strategy.symmetry),
    AMOUNT("strategy.direction", strategy.direction),
    AMOUNT("strategy.random_part", strategy.random_part),
    WHOLE("strategy.preferred_symmetry", strategy.preferred_symmetry, VH_SYMMETRY_BEND),
    WHOLE("strategy.max_parts", strategy.max_parts, VH_MAX_PARTS), BITS("step.part", step.part),
    BITS("step.x", step.x), BITS("step.y", step.y), BITS("step.facing", step.facing),
    BITS("step.offered", step.offered), BITS("step.motive", step.motive),
    REAL("step.score", step.score),
};
#undef OWNER

#define OWNER vh_record
static const vh_field RECORD_FIELDS[] = {
    RUN("name", name, BYTE, VH_MAX_NAME + 1), RUN("overrides", overrides, OVERRIDE, VH_KEY_COUNT),
    RUN("standing", standing, STANDING, 1), RUN("yard", builder, BUILDER, 1),
    DERIVED("last_order", last_order), DERIVED("order_count", order_count), DERIVED("claim", claim),
    DERIVED("ports_taken", ports_taken), DERIVED("first_salvo", first_salvo), TOTAL("hull", hull),
    TOTAL("shield", shield), AMOUNT("cargo", cargo), REAL("fired_at", fired_at),
    BITS("counted_lock", counted_lock), AMOUNT("whole_hull", whole_hull), BITS("carrier", carrier),
    BITS("part", part), BITS("left_by", left_by), BITS("alarm_foe", alarm_foe),
    REAL("alarm_at", alarm_at), REAL("angry_until", angry_until), BITS("wing.first", wing.first),
    SINGLE("wing.pace", wing.pace), SINGLE("wing.reach", wing.reach),
    BITS("wing.straggles", wing.straggles), BITS("queue_length", queue_length),
    WHOLE("object_kind", object_kind, VH_OBJECT_SCRAP), WHOLE("ports", ports, INT32_MAX),
};
#undef OWNER

#define OWNER vh_mount
static const vh_field MOUNT_FIELDS[] = {
    REAL("ready_at", ready_at), REAL("next_look", next_check), BITS("target", target),
    BITS("guided_shot", guided_shot), UNIT("barrel", barrel), BITS("ammo", ammo),
    BITS("shots", shots),
};
#undef OWNER

#define OWNER vh_waypoint
static const vh_field WAYPOINT_FIELDS[] = {
    BITS("id", id), FACT("position", position),
};
#undef OWNER

#define OWNER vh_custom_order
static const vh_field CUSTOM_ORDER_FIELDS[] = {
    WHOLE("intent.move", intent.move, VH_MOVE_ALONG), BITS("intent.fires", intent.fires),
    WHOLE("intent.engagement", intent.engagement, VH_REACTION_CHASE),
    WHOLE("intent.when_attacked", intent.when_attacked, VH_REACTION_CHASE),
    BITS("intent.target", intent.target), FACT("intent.position", intent.position),
    FACT("intent.velocity", intent.velocity), FACT("intent.facing", intent.facing),
    AMOUNT("intent.radius", intent.radius), AMOUNT("given_at", given_at),
};
#undef OWNER

#define OWNER vh_queued_order
static const vh_field ORDER_FIELDS[] = {
    RUN("path", path, WAYPOINT, VH_MAX_WAYPOINTS), RUN("custom", custom, CUSTOM_ORDER, 1),
    RUN("next", next, ORDER, 1), BITS("order.kind", order.kind), BITS("order.code", order.code),
    FACT("order.duration", order.duration), FACT("order.speed", order.speed),
    BITS("order.target", order.target), FACT("order.position", order.position),
    FACT("order.radius", order.radius), FACT("order.heading", order.heading),
    FACT("order.distance", order.distance), FACT("order.angle", order.angle),
    FACT("order.period", order.period),
    WITHIN("order.eccentricity", order.eccentricity, 0, 1 - DBL_EPSILON / 2),
    FACT("order.periapsis", order.periapsis), FACT("order.inclination", order.inclination),
    UNIT("order.leave_chance", order.leave_chance), BITS("targets_wreck", targets_wreck),
    BITS("step", step), REAL("start", start), REAL("bearing", bearing), REAL("began_at", began_at),
    REAL("until", until), BITS("random", random), BITS("mark", mark), BITS("skipped", skipped),
    REAL("rests_until", rests_until), REAL("gaining_at", gaining_at), REAL("heard_at", heard_at),
    REAL("called_at", called_at), REAL("last_hit_at", last_hit_at),
    BITS("calls_about", calls_about), BITS("unfit", unfit), SINGLE("place.ahead", place.ahead),
    SINGLE("place.to_port", place.to_port), SINGLE("place.wheeling", place.wheeling),
    SINGLE("place.tolerance", place.tolerance), BITS("place.rank", place.rank),
    BITS("place.next", place.next), BITS("phase", phase), BITS("failures", failures),
    BITS("is_baffled", found_no_route), BITS("is_gating", is_gating),
};
#undef OWNER

#define OWNER vh_route_point
static const vh_field ROUTE_POINT_FIELDS[] = {
    BITS("beacon", beacon), REAL("position", position), REAL("gap", gap), REAL("speed", speed),
};
#undef OWNER

#define OWNER vh_itinerary
static const vh_field ITINERARY_FIELDS[] = {
    RUN("route", route, ROUTE_POINT, UINT32_MAX), REAL("request.start", request.start),
    REAL("request.goal", request.goal), REAL("request.chain_goal", request.chain_goal),
    REAL("request.momentum", request.momentum), REAL("request.tight", request.tight),
    REAL("request.roomy", request.roomy), REAL("request.longest_chain", request.longest_chain),
    BITS("request.ignored", request.ignored), BITS("request.among_ships", request.among_ships),
    BITS("request.means", request.means), BITS("request.effort", request.effort),
    BITS("near[0].beacon", near[0].beacon), REAL("near[0].position", near[0].position),
    REAL("near[0].gap", near[0].gap), REAL("near[0].speed", near[0].speed),
    BITS("near[1].beacon", near[1].beacon), REAL("near[1].position", near[1].position),
    REAL("near[1].gap", near[1].gap), REAL("near[1].speed", near[1].speed),
    BITS("near[2].beacon", near[2].beacon), REAL("near[2].position", near[2].position),
    REAL("near[2].gap", near[2].gap), REAL("near[2].speed", near[2].speed), REAL("goal", goal),
    REAL("shift", shift), REAL("planned_goal", planned_goal), BITS("blocker", blocker),
    BITS("hazard", hazard), BITS("quarry", quarry), REAL("planned_at", planned_at),
    BITS("scenery", scenery), BITS("next", next), BITS("audit", audit), BITS("aimed", aimed),
    BITS("spent", spent), BITS("leads_to_trail", leads_to_trail),
    BITS("is_in_the_open", is_in_the_open),
};
#undef OWNER

#define OWNER vh_trail
static const vh_field TRAIL_FIELDS[] = {
    FACT("position", position), FACT("velocity", velocity), SINGLE("offsets", offsets),
    WHOLE("taken", taken, INT32_MAX),
};
#undef OWNER

#define OWNER vh_mind
static const vh_field MIND_FIELDS[] = {
    RUN("order", order, ORDER, 1), RUN("mounts", mounts, MOUNT, VH_MAX_HARDPOINTS),
    RUN("voyage.passage", routing.itinerary, ITINERARY, 1), RUN("voyage.trail", routing.trail, TRAIL, 1),
    DERIVED("profile", profile), BITS("lock", lock), BITS("foe", foe), BITS("nearest", nearest),
    REAL("next_scan", next_scan), REAL("rolled_at", rolled_at),
    REAL("blocked_since", blocked_since), REAL("blocked_until", blocked_until), BITS("news", news),
    BITS("last_decisions", last_decisions), BITS("activity", activity),
    BITS("has_begun_order", has_begun_order), BITS("lock_is_own", lock_is_own),
    BITS("hunts_by_order", hunts_by_order), BITS("enemy_hits", enemy_hits),
    BITS("was_struck", was_struck), WHOLE("reaction", reaction, VH_REACTION_CHASE),
    BITS("causes", causes), BITS("must_scan", must_scan), BITS("skips_seek", skips_seek),
    BITS("is_fleeing", is_fleeing), BITS("is_rearming", is_rearming), BITS("quest", standby),
    BITS("flanks_were_hit", flanks_were_hit), BITS("line_is_blocked", line_is_blocked),
    BITS("is_clearing_line", is_clearing_line), BITS("has_claim", has_claim),
    BITS("repeats", repeats), BITS("lacks_profile", lacks_profile),
    WHOLE("crowding", crowding, VH_MOST_CROWDING), SIZE("arms.ideal_range", arms.ideal_range),
    AMOUNT("arms.reach", arms.reach), AMOUNT("arms.secondary_reach", arms.secondary_reach),
    REAL("arms.rest_until", arms.rest_until), BITS("arms.is_current", arms.is_current),
    BITS("arms.is_spent", arms.is_spent), BITS("arms.has_secondaries", arms.has_secondaries),
    BITS("arms.has_mains", arms.has_mains), BITS("arms.chief", arms.aiming_gun),
    BITS("arms.flank_chiefs", arms.flank_guns), REAL("helm.last_spin", helm.last_spin),
    AMOUNT("helm.turn_lag", helm.turn_lag), BITS("helm.is_burning", helm.is_burning),
    BITS("helm.is_braking", helm.is_braking), BITS("helm.has_settled", helm.has_settled),
    BITS("plan.opponent", plan.opponent), REAL("plan.ends_at", plan.ends_at),
    REAL("plan.range", plan.range), REAL("plan.juke", plan.juke),
    REAL("plan.altitude", plan.altitude), REAL("plan.direction", plan.direction),
    SINGLE("plan.skill", plan.skill), BITS("plan.way", plan.way),
    WHOLE("plan.flank", plan.flank, VH_SIDE_STARBOARD), BITS("plan.phase", plan.phase),
    BITS("plan.has_rolled", plan.has_rolled), REAL("pilot.next_look", avoidance.next_check),
    REAL("pilot.dodge", avoidance.velocity), SINGLE("pilot.looked_along", avoidance.checked_velocity),
    BITS("pilot.is_dodging", avoidance.is_avoiding), BITS("pilot.is_giving_way", avoidance.is_giving_way),
    BITS("pilot.is_watching_headway", avoidance.is_watching_headway),
    BITS("pilot.remedy", avoidance.remedy), WHOLE("voyage.way", routing.way, VH_WAY_NONE),
    BITS("voyage.must_look", routing.must_check), BITS("voyage.wants_plan", routing.wants_plan),
    BITS("voyage.is_queued", routing.is_queued), BITS("voyage.counts_ships", routing.counts_ships),
    BITS("voyage.wants_detour", routing.wants_detour), BITS("voyage.exit_loss", routing.exit_loss),
};
#undef OWNER

#define OWNER vh_memory
static const vh_field MEMORY_FIELDS[] = {
    BITS("random", random), BITS("attacker", attacker), BITS("striker", striker),
    REAL("hit_at", hit_at), REAL("provoked_at", provoked_at), REAL("threatened_at", threatened_at),
    REAL("anchor", anchor), BITS("shunned", station_kept_from), BITS("wanted_port", wanted_port),
    REAL("flank_hits", flank_hits), REAL("flank_hits_at", flank_hits_at),
    REAL("nearest_yet", nearest_yet), REAL("progressed_at", progressed_at),
    BITS("given_up", given_up), REAL("given_up_until", given_up_until), BITS("quarry", quarry),
    REAL("last_seen", last_seen), REAL("search_until", search_until),
    REAL("break_until", break_until), BITS("shelter", shelter), BITS("danger", danger),
    BITS("gate", gate), BITS("blocker", blocker),
    REAL("traffic.dodges_until", traffic.avoids_until), BITS("traffic.dodges", traffic.avoided),
    BITS("traffic.gives_way_to", traffic.gives_way_to),
    REAL("traffic.slowed_until", traffic.slowed_until),
    REAL("traffic.crowded_until", traffic.crowded_until),
    SINGLE("traffic.most_speed", traffic.most_speed), SINGLE("traffic.veer", traffic.veer),
    REAL("traffic.held_at", traffic.held_at), SINGLE("traffic.held_for", traffic.held_for),
    BITS("traffic.times_stuck", traffic.times_stuck),
    REAL("traffic.remedy_until", traffic.remedy_until), BITS("request_target", request_target),
    REAL("request_until", request_until), REAL("request_amount", request_amount),
    BITS("request", request), BITS("answer", answer), BITS("order_outcome", order_outcome),
    REAL("proposal.time", proposal.time), BITS("proposal.subject", proposal.subject),
    BITS("proposal.other", proposal.other), SINGLE("proposal.values", proposal.values),
    BITS("proposal.reason", proposal.reason),
};
#undef OWNER

#define OWNER vh_decision_log
static const vh_field JOURNAL_FIELDS[] = {
    BITS("latest", latest),
};
#undef OWNER

#define OWNER vh_steering
static const vh_field STEERING_FIELDS[] = {
    REAL("spin", spin), REAL("strafe", strafe), UNIT("throttle", throttle),
    REAL("velocity", velocity), REAL("forward", forward), REAL("up", up), REAL("goal", goal),
};
#undef OWNER

#define OWNER vh_claim
static const vh_field CLAIM_FIELDS[] = {
    BITS("ship", ship), BITS("host", dock), REAL("side", side), REAL("since", since),
    WHOLE("state", state, VH_CLAIM_RELEASED), BITS("ahead", ahead),
};
#undef OWNER

#define OWNER vh_missile
static const vh_field MISSILE_FIELDS[] = {
    BITS("key", key), BITS("target", target), FACT("position", position),
    FACT("velocity", velocity), AMOUNT("damage", damage),
    WHOLE("faction", faction, VH_MAX_FACTIONS - 1),
};
#undef OWNER

#define OWNER vh_event
static const vh_field EVENT_FIELDS[] = {
    BITS("kind", kind), BITS("detail", detail), BITS("outcome", outcome), BITS("reason", reason),
    REAL("time", time), BITS("ship", ship), BITS("tag", tag), BITS("other", other),
    REAL("amount", amount),
};
#undef OWNER

#define OWNER vh_grid_item
static const vh_field GRID_ITEM_FIELDS[] = {
    FACT("position", position), BITS("marks", categories), SINGLE("radius", radius),
    BITS("index", index),
};
#undef OWNER

#define OWNER vh_leg
static const vh_field LEG_FIELDS[] = {
    REAL("end", end), REAL("cost", cost), BITS("mark", landmark), BITS("also_grazes", also_grazes),
    BITS("spot", spot), BITS("parent", parent),
};
#undef OWNER

#define OWNER vh_open_leg
static const vh_field PROSPECT_FIELDS[] = {
    REAL("estimate", estimate), BITS("leg", leg),
};
#undef OWNER

#define FORM(key, name, type, has_pointers) \
    [VH_FORM_##name] = {key, name##_FIELDS, sizeof name##_FIELDS / sizeof(vh_field), sizeof(type), \
                        has_pointers}

static const vh_form FORMS[VH_FORM_COUNT] = {
    FORM("WORLD", WORLD, vh_world, true),
    FORM("BYTE", BYTE, one_byte, false),
    FORM("INDEX", INDEX, one_index, false),
    FORM("WORD", WORD, one_word, false),
    FORM("SLOT", SLOT, vh_slot, false),
    FORM("OVERRIDE", OVERRIDE, vh_override, false),
    FORM("FACTION", FACTION, vh_faction, false),
    FORM("WEAPON", WEAPON, vh_weapon, true),
    FORM("HARDPOINT", HARDPOINT, vh_hardpoint, false),
    FORM("PLACEMENT", PLACEMENT, vh_placement, false),
    FORM("THRUSTER", THRUSTER, vh_thruster, false),
    FORM("CLASS", CLASS, vh_class, true),
    FORM("PART", PART, vh_part, false),
    FORM("ENTITY", ENTITY, vh_entity, false),
    FORM("ATTITUDE", ATTITUDE, vh_attitude, false),
    FORM("STANDING", STANDING, vh_standing, false),
    FORM("YARD", BUILDER, vh_builder, false),
    FORM("RECORD", RECORD, vh_record, false),
    FORM("MOUNT", MOUNT, vh_mount, false),
    FORM("WAYPOINT", WAYPOINT, vh_waypoint, false),
    FORM("CUSTOM_ORDER", CUSTOM_ORDER, vh_custom_order, false),
    FORM("ORDER", ORDER, vh_queued_order, false),
    FORM("ROUTE_POINT", ROUTE_POINT, vh_route_point, false),
    FORM("PASSAGE", ITINERARY, vh_itinerary, false),
    FORM("TRAIL", TRAIL, vh_trail, false),
    FORM("MIND", MIND, vh_mind, false),
    FORM("MEMORY", MEMORY, vh_memory, false),
    FORM("JOURNAL", JOURNAL, vh_decision_log, false),
    FORM("STEERING", STEERING, vh_steering, false),
    FORM("CLAIM", CLAIM, vh_claim, false),
    FORM("MISSILE", MISSILE, vh_missile, false),
    FORM("EVENT", EVENT, vh_event, false),
    FORM("GRID_ITEM", GRID_ITEM, vh_grid_item, false),
    FORM("LEG", LEG, vh_leg, false),
    FORM("PROSPECT", PROSPECT, vh_open_leg, false),
};
/* clang-format on */

_Static_assert(sizeof WORLD_FIELDS / sizeof(vh_field) <= VH_MOST_FIELDS, "the longest form");
_Static_assert(sizeof(vh_mind) <= VH_LARGEST_FORM && sizeof(vh_standing) <= VH_LARGEST_FORM,
               "the largest in a run or an array");

const vh_form *vh_form_at(uint32_t index)
{
    return &FORMS[index];
}
