/* The schemas of queued orders, routes and trails. */
#include "core/snapshot/schema.h"
#include "core/world/spot.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* Each kind of order has its own use for `start` and `bearing`. */
static bool order_holds_position(const void *state, const void *record, size_t offset)
{
    (void)state;
    uint32_t kind = ((const vh_queued_order *)record)->order.kind;
    if (offset == offsetof(vh_queued_order, start))
        return kind != VH_ORDER_ESCORT && kind != VH_ORDER_FOLLOW && !vh_ends_at_goal(kind);
    if (offset == offsetof(vh_queued_order, bearing))
        return kind == VH_ORDER_WANDER || kind == VH_ORDER_SCAVENGE;
    return kind == VH_ORDER_GOTO_POS || kind == VH_ORDER_ATTACK_MOVE;
}

/* clang-format off */
#define ORDER_ROW(field, type, initial, least, most, flags, ...) \
    FIELD_TABLE_ROW("order." #field, order.field, type, initial, least, most, flags)

#define OWNER vh_waypoint
static const vh_member waypoint_members[] = {
    BITS("id", id, 0),
    BOUNDED("position", position, 0, SHIFTED),
};
static const vh_schema waypoint_schema = SCHEMA("WAYPOINT", waypoint_members);
#undef OWNER

#define OWNER vh_custom_order
static const vh_member custom_order_members[] = {
    WHOLE("intent.move", intent.move, VH_MOVE_ALONG, VH_MOVE_STOP),
    BITS("intent.fires", intent.fires, 0),
    WHOLE("intent.engagement", intent.engagement, VH_REACTION_CHASE, 0),
    WHOLE("intent.when_attacked", intent.when_attacked, VH_REACTION_CHASE, 0),
    BITS("intent.target", intent.target, 0),
    BOUNDED("intent.position", intent.position, 0, SHIFTED),
    BOUNDED("intent.velocity", intent.velocity, 0, UNSHIFTED),
    BOUNDED("intent.facing", intent.facing, 0, UNSHIFTED),
    AMOUNT("intent.radius", intent.radius, 0),
    AMOUNT("given_at", given_at, 0),
};
static const vh_schema custom_order_schema = SCHEMA("CUSTOM_ORDER", custom_order_members);
#undef OWNER

#define OWNER vh_queued_order
static const vh_member order_members[] = {
    SLICE("path", path, &waypoint_schema, VH_MAX_WAYPOINTS),
    SLICE("custom", custom, &custom_order_schema, 1),
    SLICE("next", next, &vh_order_schema, 1),
    POINTERS(order.path, order.spare),
    BITS("order.kind", order.kind, VH_ORDER_NONE),
    VH_ORDER_FIELDS(ORDER_ROW)
    BITS("group", group, 0),
    WHOLE("duty", duty, VH_DUTY_IDLE, VH_DUTY_OWN),
    PADDING(spare),
    BITS("targets_enemy", targets_enemy, 0),
    BITS("targets_friend", targets_friend, 1),
    BITS("targets_wreck", targets_wreck, 0),
    BITS("step", step, 0),
    REAL("start", start, 0, SHIFTED),
    REAL("bearing", bearing, 0, SHIFTED),
    REAL("began_at", began_at, 0),
    REAL("until", until, 0),
    BITS("random", random, 0),
    BITS("mark", subject, 0),
    BITS("skipped", skipped, 0),
    REAL("rests_until", retry_at, 0),
    REAL("gaining_at", last_gaining_at, 0),
    REAL("heard_at", heard_at, 0),
    REAL("called_at", called_at, -VH_ENDLESS),
    REAL("last_hit_at", last_hit_at, -VH_ENDLESS),
    BITS("calls_about", call_foe, 0),
    BITS("next_target", next_target, 0),
    BITS("is_engaged", is_engaged, 0),
    BITS("unfit", unfit_parts, 0),
    SINGLE("place.ahead", place.ahead, 0),
    SINGLE("place.to_port", place.to_port, 0),
    SINGLE("place.above", place.above, 0),
    SINGLE("place.wheeling", place.turn_rate, 0),
    SINGLE("place.tolerance", place.tolerance, 0),
    BITS("place.rank", place.rank, 0),
    WHOLE("place.tier", place.tier, VH_TIER_UNARMED, 0),
    BITS("place.next", place.next, 0),
    BITS("phase", phase, 0),
    BITS("failures", failures, 0),
    BITS("is_baffled", found_no_route, 0),
    BITS("is_gating", is_leaving_by_gate, 0),
    PADDING(reserved),
};
const vh_schema vh_order_schema = SCHEMA_WITH("ORDER", order_members, .longest_chain = VH_MAX_ORDERS,
                                              .holds_position = order_holds_position);
#undef OWNER

#define OWNER vh_route_point
static const vh_member route_point_members[] = {
    BITS("beacon", beacon, 0),
    REAL("position", position, 0, SHIFTED),
    REAL("gap", gap, 0),
    REAL("speed", speed, 0),
};
const vh_schema vh_route_point_schema = SCHEMA("ROUTE_POINT", route_point_members);
#undef OWNER

#define OWNER vh_itinerary
static const vh_member itinerary_members[] = {
    SLICE("route", route, &vh_route_point_schema, UINT32_MAX),
    REAL("request.start", request.start, 0, SHIFTED),
    REAL("request.goal", request.goal, 0, SHIFTED),
    REAL("request.chain_goal", request.beacon_goal, 0, SHIFTED),
    REAL("request.momentum", request.momentum, 0, UNSHIFTED),
    REAL("request.tight", request.tight, 0),
    REAL("request.roomy", request.roomy, 0),
    REAL("request.longest_chain", request.longest_chain, 0),
    BITS("request.ignored", request.ignored, 0),
    BITS("request.among_ships", request.among_ships, 0),
    BITS("request.means", request.means, 0),
    BITS("request.effort", request.effort, 0),
    BITS("near[0].beacon", near[0].beacon, 0),
    REAL("near[0].position", near[0].position, 0, SHIFTED),
    REAL("near[0].gap", near[0].gap, 0),
    REAL("near[0].speed", near[0].speed, 0),
    BITS("near[1].beacon", near[1].beacon, 0),
    REAL("near[1].position", near[1].position, 0, SHIFTED),
    REAL("near[1].gap", near[1].gap, 0),
    REAL("near[1].speed", near[1].speed, 0),
    BITS("near[2].beacon", near[2].beacon, 0),
    REAL("near[2].position", near[2].position, 0, SHIFTED),
    REAL("near[2].gap", near[2].gap, 0),
    REAL("near[2].speed", near[2].speed, 0),
    REAL("goal", goal, 0, SHIFTED),
    REAL("shift", shift, 0, UNSHIFTED),
    REAL("planned_goal", planned_goal, 0, SHIFTED),
    BITS("blocker", blocker, 0),
    BITS("hazard", hazard, 0),
    BITS("quarry", quarry, 0),
    REAL("planned_at", planned_at, 0),
    BITS("scenery", grid_changes, 0),
    BITS("next", next, 0),
    BITS("audit", checked_leg, 0),
    BITS("aimed", aimed_sample, 0),
    BITS("spent", reached_sample, 0),
    BITS("leads_to_trail", leads_to_trail, 0),
    BITS("is_in_the_open", is_in_the_open, 0),
};
const vh_schema vh_itinerary_schema = SCHEMA("PASSAGE", itinerary_members);
#undef OWNER

#define OWNER vh_trail
static const vh_member trail_members[] = {
    BOUNDED("position", position, 0, SHIFTED),
    BOUNDED("velocity", velocity, 0, UNSHIFTED),
    SINGLE("offsets", offsets, 0),
    WHOLE("taken", taken, INT32_MAX, 0),
    PADDING(reserved),
};
const vh_schema vh_trail_schema = SCHEMA("TRAIL", trail_members);
#undef OWNER
/* clang-format on */
