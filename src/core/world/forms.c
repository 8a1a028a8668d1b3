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
#define FIELD(member, kind, width, least, most, child, counted_by, unhashed) \
    {#member, VH_FIELD_##kind, offsetof(OWNER, member), SIZE_OF(member), width, least, most, \
     VH_FORM_##child, counted_by, unhashed}

#define RUN(member, child, most) FIELD(member, RUN, 0, 0, most, child, 0, false)
#define DERIVED(member) FIELD(member, DERIVED, 0, 0, 0, BYTE, 0, true)
#define ARRAY(member, child, most) FIELD(member, ARRAY, 0, 0, most, child, 0, false)
#define UNHASHED_ARRAY(member, child, most) FIELD(member, ARRAY, 0, 0, most, child, 0, true)
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define BESIDE(member, child, ids) \
    FIELD(member, ARRAY, 0, 0, MOST_SLOTS, child, offsetof(OWNER, ids.slots.count), false)
#define UNHASHED_BESIDE(member, child, ids) \
    FIELD(member, ARRAY, 0, 0, MOST_SLOTS, child, offsetof(OWNER, ids.slots.count), true)
/* NOLINTEND(bugprone-macro-parentheses) */
#define BITS(member) FIELD(member, BITS, 1, 0, 0, BYTE, 0, false)
#define UNHASHED_BITS(member) FIELD(member, BITS, 1, 0, 0, BYTE, 0, true)
#define WHOLE(member, most) FIELD(member, WHOLE, SIZE_OF(member), 0, most, BYTE, 0, false)
#define UNHASHED_WHOLE(member, most) FIELD(member, WHOLE, SIZE_OF(member), 0, most, BYTE, 0, true)
#define BYTES(member, most) FIELD(member, WHOLE, 1, 0, most, BYTE, 0, false)
#define SINGLE(member) FIELD(member, SINGLE, 4, 0, 0, BYTE, 0, false)
#define WITHIN(member, least, most) FIELD(member, REAL, 8, least, most, BYTE, 0, false)
#define REAL(member) WITHIN(member, -HUGE_REAL, HUGE_REAL)
#define SIZE(member) WITHIN(member, 0, HUGE_REAL)
/* A sum over a ship's parts. A host copies these, so they get no more room than they can need. */
#define TOTAL(member) WITHIN(member, 0, 1e20)
#define POSITIVE(member) WITHIN(member, DBL_TRUE_MIN, HUGE_REAL)
#define FACT(member) WITHIN(member, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE)
#define AMOUNT(member) WITHIN(member, 0, VH_MAX_MAGNITUDE)
#define UNIT(member) WITHIN(member, -1.001, 1.001)

#define OWNER vh_world
static const vh_field WORLD_FIELDS[] = {
    RUN(overrides, OVERRIDE, VH_KEY_COUNT), BITS(def.seed), POSITIVE(def.length_scale),
    POSITIVE(def.light_second), POSITIVE(def.cell_size), WHOLE(def.dimensions, 3),
    UNHASHED_WHOLE(def.up_axis, 1), UNHASHED_WHOLE(def.handedness, 1),
    UNHASHED_WHOLE(def.max_events, 1U << 30), AMOUNT(time), UNIT(last_dt), UNIT(previous_dt),
    UNHASHED_BITS(revision), BITS(ships_ever), ARRAY(faction_ids.slots, SLOT, VH_MAX_FACTIONS),
    BITS(faction_ids.first_free), BITS(faction_ids.last_free), BITS(faction_ids.free_count),
    ARRAY(weapon_ids.slots, SLOT, VH_MAX_WEAPONS), BITS(weapon_ids.first_free),
    BITS(weapon_ids.last_free), BITS(weapon_ids.free_count),
    ARRAY(class_ids.slots, SLOT, VH_MAX_CLASSES), BITS(class_ids.first_free),
    BITS(class_ids.last_free), BITS(class_ids.free_count),
    ARRAY(part_ids.slots, SLOT, VH_MAX_PART_KINDS), BITS(part_ids.first_free),
    BITS(part_ids.last_free), BITS(part_ids.free_count),
    ARRAY(entity_ids.slots, SLOT, MOST_SLOTS), BITS(entity_ids.first_free),
    BITS(entity_ids.last_free), BITS(entity_ids.free_count),
    BESIDE(factions, FACTION, faction_ids), BESIDE(weapons, WEAPON, weapon_ids),
    BESIDE(classes, CLASS, class_ids), BESIDE(parts, PART, part_ids),
    BESIDE(entities, ENTITY, entity_ids), BESIDE(attitudes, ATTITUDE, entity_ids),
    BESIDE(records, RECORD, entity_ids), BESIDE(minds, MIND, entity_ids),
    BESIDE(memories, MEMORY, entity_ids), UNHASHED_BESIDE(journals, JOURNAL, entity_ids),
    BESIDE(steerings, STEERING, entity_ids), BESIDE(triggers, WORD, entity_ids),
    BESIDE(tags, WORD, entity_ids),
    ARRAY(claims, CLAIM, 4 * MOST_SLOTS), ARRAY(missiles, MISSILE, VH_MAX_GUIDED_SHOTS),
    UNHASHED_ARRAY(events, EVENT, UINT32_MAX), UNHASHED_BITS(events_read),
    UNHASHED_WHOLE(reports_decisions, 1), WHOLE(all_profiles_stale, 1),
    WHOLE(some_profile_missing, 1), WHOLE(ships_unsorted, 1), WHOLE(objects_unsorted, 1),
    WHOLE(ports_stale, 1), WHOLE(wings_stale, 1), WHOLE(has_blacklists, 1), REAL(next_sort),
    SIZE(fastest), SIZE(fastest_of), SIZE(fastest_object),
    UNHASHED_ARRAY(revealed, INDEX, VH_MAX_SHIPS),
    UNHASHED_ARRAY(ship_grid.items, GRID_ITEM, MOST_SLOTS), AMOUNT(ship_grid.cell),
    SIZE(ship_grid.drift), BITS(ship_grid.changes),
    UNHASHED_ARRAY(object_grid.items, GRID_ITEM, MOST_SLOTS), AMOUNT(object_grid.cell),
    SIZE(object_grid.drift), BITS(object_grid.changes),
    ARRAY(dispatch.queue, WORD, 4 * MOST_SLOTS), BITS(dispatch.served), BITS(dispatch.client),
    BITS(dispatch.debt), AMOUNT(dispatch.next_slot),
    UNHASHED_ARRAY(dispatch.planner.legs, LEG, UINT32_MAX),
    UNHASHED_ARRAY(dispatch.planner.heap, PROSPECT, UINT32_MAX),
    UNHASHED_ARRAY(dispatch.planner.keys, WORD, UINT32_MAX),
    UNHASHED_ARRAY(dispatch.planner.beacons, WORD, VH_MAX_OBJECTS),
    ARRAY(dispatch.planner.route, ROUTE_POINT, UINT32_MAX),
    REAL(dispatch.planner.progress.request.start), REAL(dispatch.planner.progress.request.goal),
    REAL(dispatch.planner.progress.request.chain_goal),
    REAL(dispatch.planner.progress.request.momentum),
    REAL(dispatch.planner.progress.request.tight),
    REAL(dispatch.planner.progress.request.roomy),
    REAL(dispatch.planner.progress.request.longest_chain),
    BITS(dispatch.planner.progress.request.ignored),
    BITS(dispatch.planner.progress.request.among_ships),
    BITS(dispatch.planner.progress.request.means),
    BITS(dispatch.planner.progress.request.effort), REAL(dispatch.planner.progress.berth),
    REAL(dispatch.planner.progress.longest), REAL(dispatch.planner.progress.found_berth),
    BITS(dispatch.planner.progress.work),
    WHOLE(dispatch.planner.progress.stage, VH_PLAN_SOUNDING),
    BITS(dispatch.planner.progress.kept), BITS(dispatch.planner.progress.read),
    WHOLE(dispatch.planner.progress.by_beacons, 1),
    WHOLE(dispatch.planner.progress.lacks_memory, 1),
    WHOLE(dispatch.planner.progress.has_tried_from_goal, 1),
    WHOLE(dispatch.planner.progress.is_shut_in, 1),
};
#undef OWNER

#define OWNER one_byte
static const vh_field BYTE_FIELDS[] = {
    BITS(value),
};
#undef OWNER

#define OWNER one_index
static const vh_field INDEX_FIELDS[] = {
    BITS(value),
};
#undef OWNER

#define OWNER one_word
static const vh_field WORD_FIELDS[] = {
    BITS(value),
};
#undef OWNER

#define OWNER vh_slot
static const vh_field SLOT_FIELDS[] = {
    BITS(id), BITS(next_free), WHOLE(taken, 1),
};
#undef OWNER

#define OWNER vh_override
static const vh_field OVERRIDE_FIELDS[] = {
    DERIVED(key), BITS(name), REAL(value),
};
#undef OWNER

#define OWNER vh_faction
static const vh_field FACTION_FIELDS[] = {
    RUN(name, BYTE, VH_MAX_NAME + 1), RUN(overrides, OVERRIDE, VH_KEY_COUNT), DERIVED(members),
    BYTES(relations, VH_FRIEND), BITS(biggest_capitals), BITS(max_attackers), BITS(enemy_bits),
};
#undef OWNER

#define OWNER vh_weapon
static const vh_field WEAPON_FIELDS[] = {
    RUN(name, BYTE, VH_MAX_NAME + 1), SIZE(scatter), WHOLE(def.kind, VH_WEAPON_GUIDED),
    BITS(def.ammo), BITS(def.inherits_velocity), BITS(def.point_defence), AMOUNT(def.damage),
    WITHIN(def.reload, 0.001, VH_MAX_MAGNITUDE), POSITIVE(def.range), AMOUNT(def.speed),
    AMOUNT(def.spread), AMOUNT(def.turn_rate), AMOUNT(def.blast_radius),
};
#undef OWNER

#define OWNER vh_hardpoint
static const vh_field HARDPOINT_FIELDS[] = {
    UNIT(axis), FACT(arc_cosine), UNIT(arc_sine), BITS(key), BITS(def.weapon),
    REAL(def.position), FACT(def.facing), FACT(def.elevation), AMOUNT(def.arc),
    AMOUNT(def.traverse_rate), BITS(def.secondary),
};
#undef OWNER

#define OWNER vh_placement
static const vh_field PLACEMENT_FIELDS[] = {
    BITS(part), BITS(x), BITS(y), WHOLE(facing, 270),
};
#undef OWNER

#define OWNER vh_thruster
static const vh_field THRUSTER_FIELDS[] = {
    REAL(effect), BITS(part), BITS(wheel),
};
#undef OWNER

#define OWNER vh_class
static const vh_field CLASS_FIELDS[] = {
    RUN(hardpoints, HARDPOINT, VH_MAX_HARDPOINTS), RUN(name, BYTE, VH_MAX_NAME + 1),
    RUN(overrides, OVERRIDE, VH_KEY_COUNT), RUN(build.layout, PLACEMENT, VH_MAX_PARTS),
    RUN(build.thrusters, THRUSTER, 3 * VH_MAX_PARTS), DERIVED(members), BITS(origin),
    AMOUNT(handling.max_speed), REAL(handling.acceleration), SIZE(handling.strafe),
    SIZE(handling.turn_rate), SIZE(handling.roll_rate), SIZE(handling.turn_acceleration),
    SIZE(handling.seconds_per_radian), WHOLE(handling.is_naval, 1), WHOLE(handling.can_move, 1),
    WHOLE(handling.agility, VH_HEEDLESS), UNIT(build.axis_x), UNIT(build.axis_y),
    SIZE(build.lever), SIZE(build.retro), SIZE(build.turn_gain), SIZE(build.turn_push),
    WHOLE(def.pursuit_class, VH_PURSUIT_UTILITY), WHOLE(def.flight, VH_FLIGHT_BUILT),
    BITS(def.drone), BITS(def.ports), WITHIN(def.radius, DBL_TRUE_MIN, 1e20), AMOUNT(def.length), SIZE(def.mass),
    WITHIN(def.hull, DBL_TRUE_MIN, 1e20), AMOUNT(def.shield), AMOUNT(def.shield_regen), AMOUNT(def.max_speed),
    REAL(def.acceleration), SIZE(def.strafe), SIZE(def.turn_rate), SIZE(def.roll_rate),
    SIZE(def.turn_acceleration), AMOUNT(def.sensor_range), AMOUNT(def.cargo_space),
    BITS(def.hardpoint_count),
};
#undef OWNER

#define OWNER vh_part
static const vh_field PART_FIELDS[] = {
    RUN(name, BYTE, VH_MAX_NAME + 1), WHOLE(role, VH_ROLE_WEAPON),
    WHOLE(along, VH_MAX_PART_SIDE), WHOLE(across, VH_MAX_PART_SIDE), BITS(secondary),
    AMOUNT(mass), AMOUNT(hull), AMOUNT(thrust), AMOUNT(torque), AMOUNT(arc), BITS(weapon),
    SIZE(damage_rate), AMOUNT(range),
};
#undef OWNER

#define OWNER vh_entity
static const vh_field ENTITY_FIELDS[] = {
    BITS(id), FACT(position), FACT(velocity), TOTAL(radius), AMOUNT(half_length),
    WHOLE(faction, VH_NO_FACTION), BITS(flags), BITS(ship_class), BITS(full_for),
};
#undef OWNER

#define OWNER vh_attitude
static const vh_field ATTITUDE_FIELDS[] = {
    UNIT(forward), UNIT(up), REAL(spin), FACT(sorted_at),
};
#undef OWNER

#define OWNER vh_standing
static const vh_field STANDING_FIELDS[] = {
    BYTES(sight, VH_SIGHT_REVEALED), BYTES(is_blacklisted, 1), REAL(strayed_at), BITS(strays),
};
#undef OWNER

#define OWNER vh_yard
static const vh_field YARD_FIELDS[] = {
    BITS(strategy.seed), AMOUNT(strategy.speed), AMOUNT(strategy.damage),
    AMOUNT(strategy.range), AMOUNT(strategy.defence), AMOUNT(strategy.size),
    AMOUNT(strategy.symmetry), AMOUNT(strategy.direction), AMOUNT(strategy.random_part),
    WHOLE(strategy.preferred_symmetry, VH_SYMMETRY_BEND),
    WHOLE(strategy.max_parts, VH_MAX_PARTS), BITS(step.part), BITS(step.x), BITS(step.y),
    BITS(step.facing), BITS(step.offered), BITS(step.motive), REAL(step.score),
};
#undef OWNER

#define OWNER vh_record
static const vh_field RECORD_FIELDS[] = {
    RUN(name, BYTE, VH_MAX_NAME + 1), RUN(overrides, OVERRIDE, VH_KEY_COUNT),
    RUN(standing, STANDING, 1), RUN(yard, YARD, 1), DERIVED(last_order), DERIVED(order_count),
    DERIVED(claim), DERIVED(ports_taken), DERIVED(first_salvo), TOTAL(hull),
    TOTAL(shield), AMOUNT(cargo), REAL(fired_at), BITS(counted_lock), AMOUNT(whole_hull),
    BITS(carrier), BITS(part), BITS(left_by), BITS(alarm_foe), REAL(alarm_at),
    REAL(angry_until), BITS(wing.first), SINGLE(wing.pace), SINGLE(wing.reach),
    BITS(wing.straggles), BITS(queue_length), WHOLE(object_kind, VH_OBJECT_SCRAP),
    WHOLE(ports, INT32_MAX),
};
#undef OWNER

#define OWNER vh_mount
static const vh_field MOUNT_FIELDS[] = {
    REAL(ready_at), REAL(next_look), BITS(target), BITS(guided_shot), UNIT(barrel), BITS(ammo),
    BITS(shots),
};
#undef OWNER

#define OWNER vh_waypoint
static const vh_field WAYPOINT_FIELDS[] = {
    BITS(id), FACT(position),
};
#undef OWNER

#define OWNER vh_custom_order
static const vh_field CUSTOM_ORDER_FIELDS[] = {
    WHOLE(intent.move, VH_MOVE_ALONG), BITS(intent.fires),
    WHOLE(intent.engagement, VH_REACTION_CHASE), WHOLE(intent.when_attacked, VH_REACTION_CHASE),
    BITS(intent.target), FACT(intent.position), FACT(intent.velocity), FACT(intent.facing),
    AMOUNT(intent.radius), AMOUNT(given_at),
};
#undef OWNER

#define OWNER vh_queued_order
static const vh_field ORDER_FIELDS[] = {
    RUN(path, WAYPOINT, VH_MAX_WAYPOINTS), RUN(custom, CUSTOM_ORDER, 1), RUN(next, ORDER, 1),
    BITS(order.kind), BITS(order.code), FACT(order.duration), FACT(order.speed),
    BITS(order.target), FACT(order.position), FACT(order.radius), FACT(order.heading),
    FACT(order.distance), FACT(order.angle), FACT(order.period),
    WITHIN(order.eccentricity, 0, 1 - DBL_EPSILON / 2), FACT(order.periapsis),
    FACT(order.inclination), UNIT(order.leave_chance), BITS(targets_wreck), BITS(step),
    REAL(start), REAL(bearing), REAL(began_at), REAL(until), BITS(random), BITS(mark),
    BITS(skipped), REAL(rests_until), REAL(gaining_at), REAL(heard_at), REAL(called_at),
    REAL(last_hit_at), BITS(calls_about), BITS(unfit), SINGLE(place.ahead),
    SINGLE(place.to_port), SINGLE(place.wheeling), SINGLE(place.tolerance), BITS(place.rank),
    BITS(place.next), BITS(phase), BITS(failures), BITS(is_baffled), BITS(is_gating),
};
#undef OWNER

#define OWNER vh_route_point
static const vh_field ROUTE_POINT_FIELDS[] = {
    BITS(beacon), REAL(position), REAL(gap), REAL(speed),
};
#undef OWNER

#define OWNER vh_passage
static const vh_field PASSAGE_FIELDS[] = {
    RUN(route, ROUTE_POINT, UINT32_MAX), REAL(request.start), REAL(request.goal),
    REAL(request.chain_goal), REAL(request.momentum), REAL(request.tight), REAL(request.roomy),
    REAL(request.longest_chain), BITS(request.ignored), BITS(request.among_ships),
    BITS(request.means), BITS(request.effort), BITS(near[0].beacon), REAL(near[0].position),
    REAL(near[0].gap), REAL(near[0].speed), BITS(near[1].beacon), REAL(near[1].position),
    REAL(near[1].gap), REAL(near[1].speed), BITS(near[2].beacon), REAL(near[2].position),
    REAL(near[2].gap), REAL(near[2].speed), REAL(goal), REAL(shift), REAL(planned_goal),
    BITS(blocker), BITS(hazard), BITS(quarry), REAL(planned_at), BITS(scenery), BITS(next),
    BITS(audit), BITS(aimed), BITS(spent), BITS(leads_to_trail), BITS(is_in_the_open),
};
#undef OWNER

#define OWNER vh_trail
static const vh_field TRAIL_FIELDS[] = {
    FACT(position), FACT(velocity), SINGLE(offsets), WHOLE(taken, INT32_MAX),
};
#undef OWNER

#define OWNER vh_mind
static const vh_field MIND_FIELDS[] = {
    RUN(order, ORDER, 1), RUN(mounts, MOUNT, VH_MAX_HARDPOINTS),
    RUN(voyage.passage, PASSAGE, 1), RUN(voyage.trail, TRAIL, 1), DERIVED(profile), BITS(lock),
    BITS(foe), BITS(nearest), REAL(next_scan), REAL(rolled_at), REAL(blocked_since),
    REAL(blocked_until), BITS(news), BITS(last_decisions), BITS(activity),
    BITS(has_begun_order), BITS(lock_is_own), BITS(hunts_by_order), BITS(enemy_hits),
    BITS(was_struck), WHOLE(reaction, VH_REACTION_CHASE), BITS(causes), BITS(must_scan),
    BITS(skips_seek), BITS(is_fleeing), BITS(is_rearming), BITS(quest), BITS(flanks_were_hit),
    BITS(line_is_blocked), BITS(is_clearing_line), BITS(has_claim), BITS(repeats),
    BITS(lacks_profile), WHOLE(crowding, VH_MOST_CROWDING),
    SIZE(arms.ideal_range), AMOUNT(arms.reach),
    AMOUNT(arms.secondary_reach), REAL(arms.rest_until), BITS(arms.is_current), BITS(arms.is_spent),
    BITS(arms.has_secondaries), BITS(arms.has_mains), BITS(arms.chief), BITS(arms.flank_chiefs),
    REAL(helm.last_spin), AMOUNT(helm.turn_lag), BITS(helm.is_burning), BITS(helm.is_braking),
    BITS(helm.has_settled), BITS(plan.opponent), REAL(plan.ends_at), REAL(plan.range),
    REAL(plan.juke), REAL(plan.altitude), REAL(plan.direction), SINGLE(plan.skill),
    BITS(plan.way), WHOLE(plan.flank, VH_SIDE_STARBOARD), BITS(plan.phase),
    BITS(plan.has_rolled), REAL(pilot.next_look), REAL(pilot.dodge), SINGLE(pilot.looked_along),
    BITS(pilot.is_dodging), BITS(pilot.is_giving_way), BITS(pilot.is_watching_headway),
    BITS(pilot.remedy), WHOLE(voyage.way, VH_WAY_NONE), BITS(voyage.must_look),
    BITS(voyage.wants_plan), BITS(voyage.is_queued), BITS(voyage.counts_ships),
    BITS(voyage.wants_detour), BITS(voyage.exit_loss),
};
#undef OWNER

#define OWNER vh_memory
static const vh_field MEMORY_FIELDS[] = {
    BITS(random), BITS(attacker), BITS(striker), REAL(hit_at), REAL(provoked_at),
    REAL(threatened_at), REAL(anchor), BITS(shunned), BITS(wanted_port), REAL(flank_hits),
    REAL(flank_hits_at), REAL(nearest_yet), REAL(progressed_at),
    BITS(given_up), REAL(given_up_until), BITS(quarry), REAL(last_seen), REAL(search_until),
    REAL(break_until), BITS(shelter), BITS(danger), BITS(gate), BITS(blocker),
    REAL(traffic.dodges_until),
    BITS(traffic.dodges), BITS(traffic.gives_way_to), REAL(traffic.slowed_until),
    REAL(traffic.crowded_until), SINGLE(traffic.most_speed), SINGLE(traffic.veer),
    REAL(traffic.held_at), SINGLE(traffic.held_for), BITS(traffic.times_stuck),
    REAL(traffic.remedy_until), BITS(request_target), REAL(request_until), REAL(request_amount),
    BITS(request), BITS(answer), BITS(order_outcome), REAL(proposal.time),
    BITS(proposal.subject), BITS(proposal.other), SINGLE(proposal.values),
    BITS(proposal.reason),
};
#undef OWNER

#define OWNER vh_journal
static const vh_field JOURNAL_FIELDS[] = {
    BITS(latest),
};
#undef OWNER

#define OWNER vh_steering
static const vh_field STEERING_FIELDS[] = {
    REAL(spin), REAL(strafe), UNIT(throttle), REAL(velocity), REAL(forward), REAL(up),
    REAL(goal),
};
#undef OWNER

#define OWNER vh_claim
static const vh_field CLAIM_FIELDS[] = {
    BITS(ship), BITS(host), REAL(side), REAL(since), WHOLE(state, VH_RELEASED), BITS(ahead),
};
#undef OWNER

#define OWNER vh_missile
static const vh_field MISSILE_FIELDS[] = {
    BITS(key), BITS(target), FACT(position), FACT(velocity), AMOUNT(damage),
    WHOLE(faction, VH_MAX_FACTIONS - 1),
};
#undef OWNER

#define OWNER vh_event
static const vh_field EVENT_FIELDS[] = {
    BITS(kind), BITS(detail), BITS(outcome), BITS(reason), REAL(time), BITS(ship), BITS(tag),
    BITS(other), REAL(amount),
};
#undef OWNER

#define OWNER vh_grid_item
static const vh_field GRID_ITEM_FIELDS[] = {
    FACT(position), BITS(marks), SINGLE(radius), BITS(index),
};
#undef OWNER

#define OWNER vh_leg
static const vh_field LEG_FIELDS[] = {
    REAL(end), REAL(cost), BITS(mark), BITS(also_grazes), BITS(spot), BITS(parent),
};
#undef OWNER

#define OWNER vh_prospect
static const vh_field PROSPECT_FIELDS[] = {
    REAL(estimate), BITS(leg),
};
#undef OWNER

#define FORM(name, type, has_pointers) \
    [VH_FORM_##name] = {#name, name##_FIELDS, sizeof name##_FIELDS / sizeof(vh_field), sizeof(type), \
                        has_pointers}

static const vh_form FORMS[VH_FORM_COUNT] = {
    FORM(WORLD, vh_world, true),
    FORM(BYTE, one_byte, false),
    FORM(INDEX, one_index, false),
    FORM(WORD, one_word, false),
    FORM(SLOT, vh_slot, false),
    FORM(OVERRIDE, vh_override, false),
    FORM(FACTION, vh_faction, false),
    FORM(WEAPON, vh_weapon, true),
    FORM(HARDPOINT, vh_hardpoint, false),
    FORM(PLACEMENT, vh_placement, false),
    FORM(THRUSTER, vh_thruster, false),
    FORM(CLASS, vh_class, true),
    FORM(PART, vh_part, false),
    FORM(ENTITY, vh_entity, false),
    FORM(ATTITUDE, vh_attitude, false),
    FORM(STANDING, vh_standing, false),
    FORM(YARD, vh_yard, false),
    FORM(RECORD, vh_record, false),
    FORM(MOUNT, vh_mount, false),
    FORM(WAYPOINT, vh_waypoint, false),
    FORM(CUSTOM_ORDER, vh_custom_order, false),
    FORM(ORDER, vh_queued_order, false),
    FORM(ROUTE_POINT, vh_route_point, false),
    FORM(PASSAGE, vh_passage, false),
    FORM(TRAIL, vh_trail, false),
    FORM(MIND, vh_mind, false),
    FORM(MEMORY, vh_memory, false),
    FORM(JOURNAL, vh_journal, false),
    FORM(STEERING, vh_steering, false),
    FORM(CLAIM, vh_claim, false),
    FORM(MISSILE, vh_missile, false),
    FORM(EVENT, vh_event, false),
    FORM(GRID_ITEM, vh_grid_item, false),
    FORM(LEG, vh_leg, false),
    FORM(PROSPECT, vh_prospect, false),
};
/* clang-format on */

_Static_assert(sizeof WORLD_FIELDS / sizeof(vh_field) <= VH_MOST_FIELDS, "the longest form");
_Static_assert(sizeof(vh_mind) <= VH_LARGEST_FORM && sizeof(vh_standing) <= VH_LARGEST_FORM,
               "the largest in a run or an array");

const vh_form *vh_form_at(uint32_t index)
{
    return &FORMS[index];
}
