/* The schemas of squads, groups and memberships. */
#include "core/snapshot/schema.h"
#include "core/snapshot/squad_formation_rows.h"
#include "core/world/squad.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define SQUAD_DECISION(key, record) \
    REAL(key ".time", record.time, 0), BITS(key ".subject", record.subject, 0), \
    BITS(key ".other", record.other, 0), SINGLE(key ".values", record.values, 0), \
    BITS(key ".reason", record.reason, 0)
/* NOLINTEND(bugprone-macro-parentheses) */

#define OWNER vh_vec3
static const vh_member squad_offset_members[] = {
    BOUNDED("x", x, 0),
    BOUNDED("y", y, 0),
    BOUNDED("z", z, 0),
};
static const vh_schema squad_offset_schema = SCHEMA("SQUAD_OFFSET", squad_offset_members);
#undef OWNER

#define OWNER vh_squad
static const vh_member squad_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    SLICE("members", members, &vh_uint64_schema, UINT32_MAX),
    SLICE("slots", slots, &squad_offset_schema, VH_MAX_SQUAD_SLOTS),
    SLICE("order", order, &vh_order_schema, 1),
    SQUAD_FORMATION_ROWS,
    BITS("member_count", member_count, 0),
    WHOLE("order_count", order_count, VH_MAX_ORDERS, 0),
    WHOLE("shape", shape, VH_FORMATION_RANKS, VH_FORMATION_WEDGE),
    BITS("revision", revision, 0),
    AMOUNT("spacing", spacing, 0),
    REAL("centre", centre, 0, SHIFTED),
    NON_NEGATIVE("spread", spread, 0),
    NON_NEGATIVE("formed_spread", formed_spread, 0),
    REAL("post", post, 0, SHIFTED),
    BITS("foe", foe, 0),
    REAL("foe_met_at", foe_met_at, 0),
    REAL("goal.position", goal.position, 0, SHIFTED),
    REAL("goal.velocity", goal.velocity, 0, UNSHIFTED),
    UNIT("goal.facing", goal.facing, 0),
    NON_NEGATIVE("goal.radius", goal.radius, 0),
    AMOUNT("goal.speed", goal.speed, 0),
    BITS("goal.body", goal.body, 0),
    WHOLE("goal.kind", goal.kind, VH_GOAL_DISPERSED, VH_GOAL_STAND),
    WHOLE("goal.is_new", goal.is_new, 1, 0),
    SQUAD_DECISION("order_decision", order_decision),
    SQUAD_DECISION("activity_decision", activity_decision),
    WHOLE("share_outcome", share_outcome, VH_OUTCOME_FAILED, VH_OUTCOME_NONE),
    BITS("share_reason", share_reason, 0),
    WHOLE("is_group", is_group, 1, 0),
    WHOLE("has_begun_order", has_begun_order, 1, 0),
    WHOLE("repeats", repeats, 1, 0),
    WHOLE("is_fighting", is_fighting, 1, 0),
    WHOLE("was_moved", was_moved, 1, 0),
    PADDING(reserved),
};
const vh_schema vh_squad_schema = SCHEMA("SQUAD", squad_members);
#undef OWNER

#define OWNER vh_membership
static const vh_member membership_members[] = {
    SQUAD_SLOT_ROWS,
    BITS("ship", ship, 0),
    BITS("squad", squad, 0),
    BITS("faction", faction, 0),
    WHOLE("outcome", outcome, VH_OUTCOME_CANCELLED, VH_OUTCOME_NONE),
    PADDING(reserved),
};
const vh_schema vh_membership_schema = SCHEMA("MEMBERSHIP", membership_members);
#undef OWNER
/* clang-format on */
