/* The names here are part of the snapshot's format: a field may be added or moved, but one that is
 * renamed must keep its old name. A field that is not listed is worked out in restore.c, or is
 * written in each step before it is read. */
#include "tables.h"

/* No number that the rules make is larger, and no product of a few overflows. */
#define HUGE_REAL 1e60

/* clang-format off */
#define FIELD(member, kind, least, most) \
    {#member, SIM_FIELD_##kind, offsetof(OWNER, member), sizeof(((OWNER *)0)->member), least, most}
#define BITS(member) FIELD(member, BITS, 0, 0)
#define WHOLE(member, most) FIELD(member, WHOLE, 0, most)
#define WITHIN(member, least, most) FIELD(member, REAL, least, most)
#define REAL(member) WITHIN(member, -HUGE_REAL, HUGE_REAL)
#define SIZE(member) WITHIN(member, 0, HUGE_REAL)
#define FACT(member) WITHIN(member, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE)
#define AMOUNT(member) WITHIN(member, 0, VH_MAX_MAGNITUDE)
#define UNIT(member) WITHIN(member, -1.001, 1.001)

/* Far from where a count of ticks or shots would wrap round. */
#define MOST_COUNTED 1e18

#define OWNER vh_sim
static const sim_field own_fields[] = {
    REAL(def.tick_rate), REAL(def.duration), REAL(def.stalemate), REAL(def.collision_damage),
    BITS(def.until), BITS(def.collisions), BITS(def.until_target), BITS(def.report),
    BITS(def.max_events), REAL(def.repair_rate), REAL(def.rearm_time), REAL(def.wreck_time),
    WHOLE(tick, MOST_COUNTED), BITS(revision), BITS(tree.fitted), BITS(tree.refits),
    WHOLE(tree.is_stale, 1), WHOLE(last_key, MOST_COUNTED), WHOLE(has_published_guided, 1),
    BITS(script.serial), AMOUNT(script.last_arrival), BITS(script.lasting_orders),
    BITS(script.lasting_waypoints), WHOLE(verdict.outcome, VH_SIM_TIMEOUT),
    WHOLE(verdict.recount, 1), BITS(verdict.winner), BITS(verdict.target_faction),
    BITS(verdict.killer_faction), BITS(verdict.target_gate), WHOLE(verdict.target_has_fallen, 1),
    REAL(verdict.last_damage),
};
#undef OWNER

#define OWNER sim_faction
static const sim_field faction_fields[] = {BITS(id), WHOLE(has_met, 1)};
#undef OWNER

#define OWNER sim_role
static const sim_field role_fields[] = {BITS(flags), SIZE(speed_bound)};
#undef OWNER

#define OWNER vh_body
static const sim_field body_fields[] = {
    BITS(id), FACT(position), FACT(velocity), UNIT(forward), UNIT(up), REAL(spin),
};
#undef OWNER

#define OWNER sim_sweep
static const sim_field sweep_fields[] = {FACT(start), REAL(step), SIZE(radius), SIZE(half_length)};
#undef OWNER

#define OWNER sim_record
static const sim_field record_fields[] = {
    SIZE(hull), SIZE(shield), SIZE(cargo), BITS(random), BITS(tally), WHOLE(next_place, INT32_MAX),
    BITS(line),
};
#undef OWNER

#define OWNER sim_neighbours
static const sim_field neighbour_fields[] = {
    WHOLE(count, SIM_MAX_NEIGHBOURS), BITS(touching), BITS(bodies),
};
#undef OWNER

#define OWNER sim_controls
static const sim_field helm_fields[] = {
    BITS(ship), FACT(throttle), FACT(strafe), FACT(yaw), FACT(pitch), FACT(roll),
};
#undef OWNER

#define OWNER sim_part
static const sim_field part_fields[] = {
    BITS(place.part), BITS(place.x), BITS(place.y), WHOLE(place.facing, 270), SIZE(hull), BITS(ship),
};
#undef OWNER

#define OWNER sim_fit
static const sim_field fit_fields[] = {BITS(ship), BITS(scrap)};
#undef OWNER

#define OWNER sim_ball
static const sim_field ball_fields[] = {
    FACT(centre), SIZE(radius), SIZE(speed), BITS(body), WHOLE(is_ship, 1),
};
#undef OWNER

#define OWNER sim_node
static const sim_field node_fields[] = {BITS(begin), BITS(end), BITS(child)};
#undef OWNER

#define CANDIDATE(i) BITS(candidates[i].body), BITS(candidates[i].first), BITS(candidates[i].last)
#define OWNER sim_shot
static const sim_field shot_fields[] = {
    REAL(position), REAL(velocity), SIZE(life), WHOLE(kind, VH_WEAPON_GUIDED),
    WHOLE(is_interceptor, 1), BITS(known_ticks), BITS(used_ticks), BITS(due_ticks),
    BITS(candidate_count), CANDIDATE(0), CANDIDATE(1), CANDIDATE(2), CANDIDATE(3), BITS(key),
    BITS(target), BITS(source.ship), BITS(source.tally), BITS(source.weapon_tally), AMOUNT(damage),
    AMOUNT(blast_radius), AMOUNT(turn_rate), AMOUNT(fuse_radius),
};
_Static_assert(SIM_MAX_CANDIDATES == 4, "each candidate is listed");
#undef OWNER

#define OWNER vh_aim
static const sim_field pull_fields[] = {
    BITS(ship), BITS(hardpoint), BITS(target), BITS(guided_shot), FACT(direction),
};
#undef OWNER

static const sim_field index_fields[] = {{"index", SIM_FIELD_BITS, 0, sizeof(uint32_t), 0, 0}};

#define OWNER sim_berth
static const sim_field berth_fields[] = {
    BITS(host), REAL(offset), UNIT(forward), UNIT(up), SIZE(since), BITS(ship), WHOLE(is_rearmed, 1),
};
#undef OWNER

#define OWNER sim_wreck
static const sim_field wreck_fields[] = {BITS(id), SIZE(until)};
#undef OWNER

#define OWNER sim_lode
static const sim_field lode_fields[] = {BITS(id), AMOUNT(rate), AMOUNT(most), FACT(grown)};
#undef OWNER

#define OWNER sim_line
static const sim_field line_fields[] = {
    BITS(start.id), FACT(start.position), FACT(start.velocity), UNIT(start.forward), UNIT(start.up),
    BITS(latest), BITS(host), BITS(carrier), AMOUNT(delay), SIZE(cargo), BITS(first_order),
    WHOLE(order_count, VH_MAX_ORDERS),
};
#undef OWNER

#define OWNER sim_cue
static const sim_field cue_fields[] = {
    SIZE(time), BITS(serial), BITS(subject), BITS(other), AMOUNT(damage),
    WHOLE(action, SIM_DO_RETURN), BITS(first_order), WHOLE(order_count, VH_MAX_ORDERS), BITS(how),
    BITS(line),
};
#undef OWNER

/* The world checks an order's numbers when it is given. */
#define OWNER sim_order
static const sim_field order_fields[] = {
    BITS(target), BITS(position), BITS(duration), BITS(speed), BITS(radius), BITS(heading),
    BITS(distance), BITS(angle), BITS(period), BITS(eccentricity), BITS(periapsis),
    BITS(inclination), BITS(leave_chance), BITS(kind), BITS(first_waypoint),
    WHOLE(waypoint_count, VH_MAX_WAYPOINTS), BITS(code),
};
#undef OWNER

#define OWNER vh_waypoint
static const sim_field waypoint_fields[] = {BITS(id), FACT(position)};
#undef OWNER

#define OWNER vh_sim_stats
static const sim_field tally_fields[] = {
    BITS(faction), BITS(ship_class), BITS(weapon), BITS(ships), BITS(survivors), BITS(escaped),
    BITS(losses), BITS(kills), BITS(shots), BITS(hits), BITS(friendly_hits), SIZE(damage_dealt),
    SIZE(damage_taken),
};
#undef OWNER

#define OWNER vh_sim_event
static const sim_field event_fields[] = {
    BITS(kind), BITS(detail), BITS(outcome), BITS(reason), SIZE(time), BITS(ship), BITS(tag),
    BITS(other), BITS(amount), BITS(weapon), BITS(shot), REAL(position), REAL(vector),
    BITS(placement.part), BITS(placement.x), BITS(placement.y), BITS(placement.facing), BITS(scrap),
};
#undef OWNER

#define COUNT_OF(list) (sizeof(list) / sizeof *(list))
#define ARRAY(member) #member, offsetof(vh_sim, member), sizeof *((vh_sim *)0)->member.items
#define SAVED(member, fields) {ARRAY(member), fields, COUNT_OF(fields), false, false}
#define BY_BODY(member, fields) {ARRAY(member), fields, COUNT_OF(fields), false, true}
#define DERIVED(member) {ARRAY(member), NULL, 0, false, false}
#define SCRATCH(member) {ARRAY(member), NULL, 0, true, false}

static const sim_table tables[] = {
    SAVED(factions, faction_fields), SAVED(bodies, body_fields), BY_BODY(roles, role_fields),
    BY_BODY(sweeps, sweep_fields), BY_BODY(records, record_fields),
    BY_BODY(neighbours, neighbour_fields), SAVED(helms, helm_fields), SAVED(parts, part_fields),
    SAVED(fits, fit_fields), SAVED(tree.balls, ball_fields), SAVED(tree.nodes, node_fields),
    SAVED(shots, shot_fields), SAVED(pulls, pull_fields), SAVED(changed, index_fields),
    SAVED(berths, berth_fields), SAVED(wrecks, wreck_fields), SAVED(lodes, lode_fields),
    SAVED(lines, line_fields), SAVED(script.cues, cue_fields), SAVED(script.orders, order_fields),
    SAVED(script.waypoints, waypoint_fields), SAVED(tallies, tally_fields),
    SAVED(events, event_fields),
    DERIVED(relations), DERIVED(weapons), DERIVED(classes), DERIVED(builds), DERIVED(founded),
    DERIVED(tally_order), DERIVED(tree.fans),
    SCRATCH(ids), SCRATCH(commands), SCRATCH(triggers), SCRATCH(guided), SCRATCH(doomed),
    SCRATCH(throttles), SCRATCH(layout), SCRATCH(joined), SCRATCH(queue), SCRATCH(paths),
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
