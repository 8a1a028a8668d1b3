/* The schemas of settings, factions, weapons, classes and parts. */
#include "core/snapshot/schema.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
/* A part that was removed is all zeros, so no minimum may be above that. */
#define PART_ROW(field, type, initial, least, ...) \
    TABLE_ROW(field, type, initial, ((least) < 0 ? (least) : 0), __VA_ARGS__)

#define OWNER vh_override
static const vh_member override_members[] = {
    DERIVED(key),
    BITS("name", name, 0),
    REAL("value", value, 0),
};
const vh_schema vh_override_schema = SCHEMA("OVERRIDE", override_members);
#undef OWNER

#define OWNER vh_faction
static const vh_member faction_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    SLICE("overrides", overrides, &vh_override_schema, VH_KEY_COUNT),
    DERIVED(members),
    BYTES("relations", relations, VH_FRIEND, VH_NEUTRAL),
    BITS("biggest_capitals", biggest_capitals, 0),
    BITS("max_attackers", max_attackers, 0),
    BITS("enemy_bits", enemy_bits, 0),
    WHOLE("commander", commander, VH_COMMANDER_DEFENSIVE, 0),
    WHOLE("shares_sensors", shares_sensors, 1, 0),
};
const vh_schema vh_faction_schema = SCHEMA("FACTION", faction_members);
#undef OWNER

#define OWNER vh_weapon
static const vh_member weapon_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    DERIVED(def.name),
    DERIVED(def.spare),
    DERIVED(def.is_initialised),
    DERIVED(def.reserved),
    NON_NEGATIVE("scatter", scatter, 0),
    WITHIN("versus_shield", versus_shield, 0, VH_MAX_WEIGHT, 1),
    WITHIN("versus_hull", versus_hull, 0, VH_MAX_WEIGHT, 1),
    WHOLE("has_versus", has_versus, 1, 0),
    WHOLE("has_versus_tags", has_versus_tags, 1, 0),
    PADDING(def.unused),
    VH_WEAPON_FIELDS(DEF_TABLE_ROW)
};
const vh_schema vh_weapon_schema = SCHEMA_WITH("WEAPON", weapon_members, .has_pointers = true);
#undef OWNER

#define OWNER vh_hardpoint
static const vh_member hardpoint_members[] = {
    UNIT("axis", axis, EACH(1, 0, 0)),
    BOUNDED("arc_cosine", arc_cosine, 1),
    UNIT("arc_sine", arc_sine, 0),
    BITS("key", key, 0),
    NON_NEGATIVE("price", price, 0),
    WITHIN("idle_share", idle_share, 0, 1, 0),
    VH_HARDPOINT_FIELDS(DEF_TABLE_ROW)
    PADDING(def.reserved),
};
static const vh_schema hardpoint_schema = SCHEMA("HARDPOINT", hardpoint_members);
#undef OWNER

#define OWNER vh_placement
static const vh_member placement_members[] = {
    BITS("part", part, 0),
    BITS("x", x, 0),
    BITS("y", y, 0),
    WHOLE("facing", facing, 270, 0),
    PADDING(reserved),
};
static const vh_schema placement_schema = SCHEMA("PLACEMENT", placement_members);
#undef OWNER

#define OWNER vh_thruster
static const vh_member thruster_members[] = {
    REAL("effect", effect, 0, UNSHIFTED),
    BITS("part", part, 0),
    BITS("wheel", wheel, 0),
};
static const vh_schema thruster_schema = SCHEMA("THRUSTER", thruster_members);
#undef OWNER

#define OWNER vh_class
static const vh_member class_members[] = {
    SLICE("hardpoints", hardpoints, &hardpoint_schema, VH_MAX_HARDPOINTS),
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    SLICE("overrides", overrides, &vh_override_schema, VH_KEY_COUNT),
    SLICE("build.layout", build.layout, &placement_schema, VH_MAX_PARTS),
    SLICE("build.thrusters", build.thrusters, &thruster_schema, 3 * VH_MAX_PARTS),
    DERIVED(members),
    DERIVED(def.name),
    DERIVED(def.hardpoints),
    DERIVED(def.hardpoint_size),
    DERIVED(def.reserved_after_sides),
    DERIVED(def.is_initialised),
    DERIVED(def.reserved),
    BITS("origin", origin, 0),
    WHOLE("has_default_sensors", has_default_sensors, 1, 0),
    WHOLE("has_default_mass", has_default_mass, 1, 0),
    WHOLE("has_default_roll_rate", has_default_roll_rate, 1, 0),
    AMOUNT("handling.max_speed", handling.max_speed, 0),
    AMOUNT("handling.min_speed", handling.min_speed, 0),
    REAL("handling.acceleration", handling.acceleration, 0),
    NON_NEGATIVE("handling.strafe", handling.strafe, 0),
    NON_NEGATIVE("handling.ahead", handling.ahead, 0),
    NON_NEGATIVE("handling.reverse", handling.reverse, 0),
    NON_NEGATIVE("handling.lateral", handling.lateral, 0),
    AMOUNT("handling.drag", handling.drag, 0),
    WHOLE("handling.is_uneven", handling.is_uneven, 1, 0),
    WHOLE("handling.has_forces", handling.has_forces, 1, 0),
    NON_NEGATIVE("handling.turn_rate", handling.turn_rate, 0),
    NON_NEGATIVE("handling.roll_rate", handling.roll_rate, 0),
    NON_NEGATIVE("handling.turn_acceleration", handling.turn_acceleration, 0),
    NON_NEGATIVE("handling.seconds_per_radian", handling.seconds_per_radian, 0),
    WHOLE("handling.is_naval", handling.is_naval, 1, 0),
    WHOLE("handling.can_move", handling.can_move, 1, 0),
    WHOLE("handling.agility", handling.agility, VH_NOT_AVOIDING, 0),
    UNIT("build.axis_x", build.axis_x, 1),
    UNIT("build.axis_y", build.axis_y, 0),
    NON_NEGATIVE("build.lever", build.lever, 0),
    NON_NEGATIVE("build.retro", build.retro, 0),
    NON_NEGATIVE("build.turn_gain", build.turn_gain, 1),
    NON_NEGATIVE("build.turn_push", build.turn_push, 0),
    VH_CLASS_FIELDS(DEF_TABLE_ROW)
    BITS("def.hardpoint_count", def.hardpoint_count, 0),
};
const vh_schema vh_class_schema = SCHEMA_WITH("CLASS", class_members, .has_pointers = true);
#undef OWNER

#define OWNER vh_part
static const vh_member part_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    VH_PART_FIELDS(PART_ROW)
    NON_NEGATIVE("damage_rate", damage_rate, 0),
    AMOUNT("range", range, 0),
};
const vh_schema vh_part_schema = SCHEMA("PART", part_members);
#undef OWNER
/* clang-format on */
