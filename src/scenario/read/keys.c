#include "scenario/read/keys.h"

#include "scenario/read/model.h"

#define WORDS(function, ...)                                                                       \
    static const char *function(uint32_t value)                                                    \
    {                                                                                              \
        static const char *const words[] = {__VA_ARGS__};                                          \
        return value < VHR_COUNT_OF(words) ? words[value] : "";                                    \
    }

WORDS(until_word, [VH_UNTIL_VICTORY] = "victory", [VH_UNTIL_DURATION] = "duration")
WORDS(weapon_word, [VH_WEAPON_BEAM] = "beam", [VH_WEAPON_PROJECTILE] = "projectile",
      [VH_WEAPON_GUIDED] = "guided")
WORDS(pursuit_word, [VH_PURSUIT_FIGHTER] = "fighter", [VH_PURSUIT_BOMBER] = "bomber",
      [VH_PURSUIT_CAPITAL] = "capital", [VH_PURSUIT_UTILITY] = "utility")
WORDS(flight_word, [VH_FLIGHT_INERTIAL] = "inertial", [VH_FLIGHT_NAVAL] = "naval")
WORDS(how_word, [VH_QUEUE_REPLACE] = "replace", [VH_QUEUE_APPEND] = "append",
      [VH_QUEUE_INTERRUPT] = "interrupt")
WORDS(action_word, [VHR_DO_ORDERS] = "orders", [VHR_DO_HIT] = "hit", [VHR_DO_DESTROY] = "destroy")

/* A row is its name, unit and meaning, then one of these, then any flags. Each table defines
 * RECORD as the struct that it fills. */
#define INTO(kind, field) .type = (kind), .offset = offsetof(RECORD, field)
#define RANGE(kind, field, low, high) INTO(kind, field), .minimum = (low), .maximum = (high)
#define AMOUNT(field) RANGE(VHR_NUMBER, field, 0, VH_MAX_MAGNITUDE)
#define LENGTH(field) RANGE(VHR_DISTANCE, field, 0, VH_MAX_MAGNITUDE)
#define SIGNED(kind, field) RANGE(kind, field, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE)
#define CHOICE(field, words) INTO(VHR_CHOICE, field), .word = (words)
#define NESTED(kind, inner) .type = (kind), .table = &(inner)
#define REQUIRED .flags = VHR_REQUIRED
#define POSITIVE .flags = VHR_POSITIVE
#define NO_DEFAULT .flags = VHR_NO_DEFAULT
#define REQUIRED_POSITIVE .flags = (VHR_REQUIRED | VHR_POSITIVE)

#define TABLE(name, noun)                                                                          \
    _Static_assert(VHR_COUNT_OF(name##_keys) <= VHR_MAX_KEYS, "a key is one bit of 64");           \
    const vhr_table vhr_##name##_table = {noun, name##_keys, VHR_COUNT_OF(name##_keys)}

/* clang-format off */

#define RECORD vhr_header
static const vhr_key scenario_keys[] = {
    {"voidhelm", "", "The version of the format.",
     RANGE(VHR_WHOLE, version, VHR_FORMAT_VERSION, VHR_FORMAT_VERSION)},
    {"name", "", "The title of the scenario.", INTO(VHR_NAME, name)},
    {"include", "", "Files to read first, relative to this one; `standard` and `standard_parts` are"
     " embedded.",
     .type = VHR_REFERENCES},
    {"dimensions", "", "2 for a plane, 3 for space.", RANGE(VHR_WHOLE, dimensions, 2, 3)},
    {"seed", "", "Starts every random choice.", INTO(VHR_SEED, seed)},
    {"duration", "s", "The longest that the run lasts.", AMOUNT(rules.duration)},
    {"tick_rate", "Hz", "Steps in a simulated second.",
     RANGE(VHR_NUMBER, rules.tick_rate, 1, 10000)},
    {"until", "", "What ends the run before its duration is up.",
     NESTED(VHR_ENTRY, vhr_until_table), .word = until_word},
    {"stalemate", "s", "Time without damage that makes a draw; 0 is never.",
     AMOUNT(rules.stalemate)},
    {"collisions", "", "Whether hulls strike each other, or pass through.",
     INTO(VHR_SWITCH, rules.collisions)},
    {"collision_damage", "hit points", "Lost by each of two equal hulls per unit of closing speed.",
     AMOUNT(rules.collision_damage)},
    {"repair_rate", "hulls/s", "How fast a friendly port repairs a ship.",
     AMOUNT(rules.repair_rate)},
    {"rearm_time", "s", "The time after which a friendly port refills a ship's ammunition.",
     AMOUNT(rules.rearm_time)},
    {"wreck_time", "s", "How long the wreck of a laden ship lasts.", AMOUNT(rules.wreck_time)},
    {"length_scale", "", "Multiplies every default distance.", AMOUNT(length_scale), POSITIVE},
    {"light_second", "units", "The length of `1 ls`.", AMOUNT(light_second), POSITIVE},
    {"cell_size", "units", "The side of a cell of a built ship.", AMOUNT(cell_size), POSITIVE},
    {"ai", "", "Settings for every ship.", .type = VHR_SETTINGS},
    {"weapons", "", "Kinds of weapon, by name.", NESTED(VHR_DEFINITIONS, vhr_weapon_table)},
    {"parts", "", "Kinds of part, by name.", NESTED(VHR_DEFINITIONS, vhr_part_table)},
    {"pile", "", "How many of each part `voidhelm build` has, beside the core.", .type = VHR_PILE},
    {"shipwright", "", "How ships are built, by `voidhelm build` and from scrap.",
     NESTED(VHR_ENTRY, vhr_shipwright_table)},
    {"classes", "", "Classes of ship, by name.", NESTED(VHR_DEFINITIONS, vhr_class_table)},
    {"factions", "", "Sides, by name.", NESTED(VHR_DEFINITIONS, vhr_faction_table)},
    {"objects", "", "Everything in space that is not a ship.",
     NESTED(VHR_ENTRIES, vhr_object_table)},
    {"ships", "", "Ships, and groups of ships.", NESTED(VHR_ENTRIES, vhr_ship_table)},
    {"script", "", "What happens at set times.", NESTED(VHR_ENTRIES, vhr_step_table)},
};
TABLE(scenario, "a scenario");

static const vhr_key until_keys[] = {
    {"destroyed", "", "The ship or object whose loss ends the run.",
     INTO(VHR_BODY, until_body)},
    {"gated", "", "The ship whose jump through a gate, or loss, ends the run.",
     INTO(VHR_BODY, until_body)},
};
TABLE(until, "`until`");
#undef RECORD

#define RECORD vhr_weapon
static const vhr_key weapon_keys[] = {
    {"extends", "", "A weapon from which to take every key not given here.", .type = VHR_REFERENCE},
    {"kind", "", "A beam strikes at once, a projectile flies straight, a guided shot steers.",
     CHOICE(def.kind, weapon_word), REQUIRED},
    {"damage", "hit points", "The damage of one shot.", AMOUNT(def.damage), REQUIRED},
    {"reload", "s", "The time between shots.",
     RANGE(VHR_NUMBER, def.reload, 0.001, VH_MAX_MAGNITUDE), REQUIRED},
    {"range", "units", "Its reach, from the ship's centre to the target's surface.",
     LENGTH(def.range), REQUIRED_POSITIVE},
    {"speed", "units/s", "The speed of a projectile or a guided shot.", AMOUNT(def.speed),
     NO_DEFAULT},
    {"spread", "degrees", "The whole width of the cone in which shots scatter.",
     RANGE(VHR_NUMBER, def.spread, 0, 360)},
    {"inherits_velocity", "", "Whether a projectile adds the shooter's velocity to its own.",
     INTO(VHR_SWITCH, def.inherits_velocity)},
    {"turn_rate", "degrees/s", "How fast a guided shot turns.", AMOUNT(def.turn_rate)},
    {"ammo", "shots", "What each hardpoint carries.", RANGE(VHR_AMMO, def.ammo, 0, INT32_MAX)},
    {"blast_radius", "units", "It damages every hull this near to where it strikes.",
     LENGTH(def.blast_radius)},
    {"point_defence", "", "Whether it shoots guided shots down.",
     INTO(VHR_SWITCH, def.point_defence)},
};
TABLE(weapon, "a weapon");
#undef RECORD

#define RECORD vhr_part
static const vhr_key part_keys[] = {
    {"extends", "", "A part from which to take every key not given here.", .type = VHR_REFERENCE},
    {"role", "", "What it is for.", CHOICE(def.role, vh_role_name), REQUIRED},
    {"size", "cells", "Along its facing, and across.", RANGE(VHR_PAIR, size, 1, VH_MAX_PART_SIDE)},
    {"mass", "", "Spread evenly over its cells.", AMOUNT(def.mass), POSITIVE},
    {"hull", "hit points", "What it takes to destroy.", AMOUNT(def.hull), POSITIVE},
    {"thrust", "", "The force of an engine, toward its facing.", AMOUNT(def.thrust), NO_DEFAULT},
    {"torque", "", "Of a reaction wheel in it: force times distance.", AMOUNT(def.torque)},
    {"weapon", "", "What a weapon part fires.", INTO(VHR_WEAPON, weapon)},
    {"arc", "degrees", "The whole width of a weapon's cone of fire.",
     RANGE(VHR_NUMBER, def.arc, 0, 360)},
    {"secondary", "", "Whether a weapon picks its own targets, instead of firing at the lock.",
     INTO(VHR_SWITCH, def.secondary)},
};
TABLE(part, "a part");
#undef RECORD

#define RECORD vhr_placement
static const vhr_key placement_keys[] = {
    {"part", "", "The kind of part.", INTO(VHR_PART, part), REQUIRED},
    {"cell", "cells", "Its lowest x and lowest y; +x is the bow, and +y is port.",
     RANGE(VHR_PAIR, cell, -4096, 4096), REQUIRED},
    {"facing", "degrees", "Where it fires or pushes, from the bow: 0, 90, 180 or 270.",
     RANGE(VHR_WHOLE, facing, 0, 270)},
};
TABLE(placement, "an entry of a layout");
#undef RECORD

#define RECORD vhr_shipwright
#define WEIGHT(field) RANGE(VHR_WEIGHT, field, 0, 1000)
static const vhr_key shipwright_keys[] = {
    {"max_parts", "parts", "Building stops at this many, the core included.",
     RANGE(VHR_WHOLE, max_parts, 1, VH_MAX_PARTS)},
    {"playstyle", "", "Ready ranges for the weights that `strategy` leaves out.",
     CHOICE(playstyle, vh_playstyle_name), NO_DEFAULT},
    {"strategy", "", "What the builder likes.", NESTED(VHR_ENTRY, vhr_strategy_table)},
    {"reach", "parts", "How many of the shuffled pile are on offer at a time. Top level only.",
     RANGE(VHR_WHOLE, reach, 1, VHR_MAX_REACH)},
    {"core", "", "The part from which to start; else the last core defined. Top level only.",
     INTO(VHR_PART, core)},
};
TABLE(shipwright, "`shipwright`");

static const vhr_key strategy_keys[] = {
    {"speed", "", "The weight of thrust.", WEIGHT(speed)},
    {"damage", "", "The weight of damage a second.", WEIGHT(damage)},
    {"range", "", "The weight of weapon range.", WEIGHT(range)},
    {"defence", "", "The weight of armour.", WEIGHT(defence)},
    {"size", "", "The weight of more and larger parts.", WEIGHT(size)},
    {"symmetry", "", "The weight of a place that has a mirror image.", WEIGHT(symmetry)},
    {"preferred_symmetry", "", "Which mirror.", CHOICE(preferred_symmetry, vh_symmetry_name),
     NO_DEFAULT},
    {"direction", "", "Where the ship grows and points its weapons: fore, port, aft, starboard.",
     NESTED(VHR_SIDES, vhr_direction_table)},
    {"random_part", "", "The weight of noise in the score.", WEIGHT(random_part)},
};
TABLE(strategy, "`strategy`");

static const vhr_key direction_keys[] = {
    {"fore", "", "The weight of the bow.", WEIGHT(direction[VH_DIRECTION_FORE])},
    {"port", "", "The weight of the left side.", WEIGHT(direction[VH_DIRECTION_PORT])},
    {"aft", "", "The weight of the stern.", WEIGHT(direction[VH_DIRECTION_AFT])},
    {"starboard", "", "The weight of the right side.", WEIGHT(direction[VH_DIRECTION_STARBOARD])},
};
TABLE(direction, "`direction`");
#undef RECORD

#define RECORD vhr_hardpoint
static const vhr_key hardpoint_keys[] = {
    {"weapon", "", "The weapon that is mounted.", INTO(VHR_WEAPON, weapon), REQUIRED},
    {"position", "units", "The muzzle: toward the bow, to port, and up.",
     SIGNED(VHR_OFFSET, def.position)},
    {"facing", "degrees", "The middle of its arc, from the bow: 90 is port, 270 starboard.",
     SIGNED(VHR_NUMBER, def.facing)},
    {"elevation", "degrees", "The middle of its arc, above the ship's plane.",
     RANGE(VHR_NUMBER, def.elevation, -90, 90)},
    {"arc", "degrees", "The whole width of its cone of fire; 360 is a turret.",
     RANGE(VHR_NUMBER, def.arc, 0, 360)},
    {"traverse_rate", "degrees/s", "How fast its aim moves; 0 aims at once.",
     AMOUNT(def.traverse_rate)},
    {"secondary", "", "Whether it picks its own targets, instead of firing at the lock.",
     INTO(VHR_SWITCH, def.secondary)},
};
TABLE(hardpoint, "a hardpoint");
#undef RECORD

#define RECORD vhr_class
static const vhr_key class_keys[] = {
    {"extends", "", "A class from which to take every key not given here.", .type = VHR_REFERENCE},
    {"pursuit_class", "", "What it locks on its own.", CHOICE(def.pursuit_class, pursuit_word)},
    {"drone", "", "Whether it rams a capital when out of ammunition.", INTO(VHR_SWITCH, def.drone)},
    {"flight", "", "An inertial ship keeps its velocity; a naval one moves along its bow.",
     CHOICE(def.flight, flight_word)},
    {"radius", "units", "The radius of its hull.", LENGTH(def.radius), REQUIRED_POSITIVE},
    {"length", "units", "Above 0, the hull is a capsule with a spine this long.",
     LENGTH(def.length)},
    {"mass", "", "For collisions; 0 goes by its volume.", AMOUNT(def.mass)},
    {"hull", "hit points", "What it takes to destroy.", AMOUNT(def.hull), REQUIRED_POSITIVE},
    {"shield", "hit points", "Lost before the hull.", AMOUNT(def.shield)},
    {"shield_regen", "hit points/s", "How fast the shield comes back.", AMOUNT(def.shield_regen)},
    {"max_speed", "units/s", "Its top speed; 0 makes a fixed platform.",
     AMOUNT(def.max_speed), REQUIRED},
    {"acceleration", "units/s^2", "What its main engine gives.", AMOUNT(def.acceleration),
     NO_DEFAULT},
    {"strafe", "units/s^2", "Acceleration of an inertial ship in any direction.",
     AMOUNT(def.strafe)},
    {"turn_rate", "degrees/s", "How fast its bow turns.", AMOUNT(def.turn_rate), NO_DEFAULT},
    {"roll_rate", "degrees/s", "How fast it rolls.", AMOUNT(def.roll_rate)},
    {"turn_acceleration", "degrees/s^2", "How fast a turn builds up; 0 is unlimited.",
     AMOUNT(def.turn_acceleration)},
    {"sensor_range", "units", "How far it sees, from its centre to the other's surface.",
     LENGTH(def.sensor_range), REQUIRED},
    {"cargo_space", "", "The cargo that it can hold.", AMOUNT(def.cargo_space)},
    {"ports", "", "Ships that can dock with it at once.",
     RANGE(VHR_WHOLE, def.ports, 0, VH_MAX_SHIPS)},
    {"hardpoints", "", "Its weapons.", NESTED(VHR_ENTRIES, vhr_hardpoint_table)},
    {"layout", "", "Its parts, the core first. They decide its hull, handling and weapons.",
     NESTED(VHR_ENTRIES, vhr_placement_table)},
    {"shipwright", "", "How its ships build on from scrap.",
     NESTED(VHR_ENTRY, vhr_shipwright_table)},
    {"ai", "", "Settings for its ships.", .type = VHR_SETTINGS},
    {"stance", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
    {"max_attackers", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
};
TABLE(class, "a class");
#undef RECORD

static const vhr_key faction_keys[] = {
    {"enemies", "", "Factions that it fights, and that fight it.", .type = VHR_REFERENCES},
    {"friends", "", "Factions on its side.", .type = VHR_REFERENCES},
    {"ai", "", "Settings for its ships.", .type = VHR_SETTINGS},
};
TABLE(faction, "a faction");

#define RECORD vhr_object
static const vhr_key object_keys[] = {
    {"name", "", "Unique among ships and objects.", INTO(VHR_NAME, def.name), REQUIRED},
    {"kind", "", "What it is.", CHOICE(def.kind, vh_object_kind_name), REQUIRED},
    {"faction", "", "Its owner.", INTO(VHR_FACTION, faction)},
    {"position", "units", "Its centre.", SIGNED(VHR_POSITION, def.position), REQUIRED},
    {"velocity", "units/s", "Its drift.", SIGNED(VHR_VELOCITY, def.velocity)},
    {"radius", "units", "Its size.", LENGTH(def.radius), POSITIVE},
    {"hull", "hit points", "What it takes to destroy; 0 cannot be destroyed.", AMOUNT(def.hull)},
    {"cargo", "", "What it holds.", AMOUNT(def.cargo)},
    {"regrows", "cargo/s", "How fast its cargo grows back to what it starts with.",
     AMOUNT(regrows)},
    {"ports", "", "Ships that can dock with it at once.",
     RANGE(VHR_WHOLE, def.ports, 0, VH_MAX_SHIPS)},
    {"hardpoints", "", "The weapons of a station, with +x as its bow.",
     NESTED(VHR_ENTRIES, vhr_hardpoint_table)},
    {"sensor_range", "units", "How far an armed station sees.", LENGTH(sensor_range), NO_DEFAULT},
    {"part", "", "What a piece of scrap is, to a ship that salvages it.", INTO(VHR_PART, part)},
    {"pile", "", "Makes a field of scrap, named NAME-1 and so on: how many of each part.",
     .type = VHR_PILE},
    {"spread", "units", "The radius of a field of scrap.", LENGTH(spread), POSITIVE},
};
TABLE(object, "an object");
#undef RECORD

#define RECORD vhr_ship
static const vhr_key ship_keys[] = {
    {"name", "", "Unique among ships and objects.", INTO(VHR_NAME, name), REQUIRED},
    {"class", "", "Its class.", INTO(VHR_CLASS, ship_class), REQUIRED},
    {"faction", "", "Its side.", INTO(VHR_FACTION, faction), REQUIRED},
    {"position", "units", "Where it starts; the centre of a group. Needed unless it is docked.",
     SIGNED(VHR_POSITION, position)},
    {"docked", "", "The station, planet or carrier at which it starts.", .type = VHR_REFERENCE},
    {"carrier", "", "Who sent it, and where it rearms.", .type = VHR_REFERENCE},
    {"heading", "degrees", "Where its bow points, from +x.", SIGNED(VHR_NUMBER, heading)},
    {"velocity", "units/s", "How it moves at the start.", SIGNED(VHR_VELOCITY, velocity)},
    {"arrives", "s", "The time at which it enters.", AMOUNT(arrives)},
    {"returns", "s", "Once it has jumped out or been destroyed, a new one enters after this long.",
     AMOUNT(returns), NO_DEFAULT},
    {"count", "ships", "Makes a group, named NAME-1, NAME-2 and so on.",
     RANGE(VHR_WHOLE, count, 0, VH_MAX_SHIPS), NO_DEFAULT},
    {"spacing", "units", "The distance between neighbours in a group.", LENGTH(spacing),
     NO_DEFAULT},
    {"hull", "hit points", "What is left of its hull at the start.", AMOUNT(hull), POSITIVE},
    {"shield", "hit points", "What is left of its shield at the start.", AMOUNT(shield),
     NO_DEFAULT},
    {"cargo", "", "What it carries at the start.", AMOUNT(cargo)},
    {"blacklisted_by", "", "Factions that take it for an enemy, whatever its side.",
     .type = VHR_REFERENCES},
    {"repeat", "", "Whether an order that is done goes to the back of its queue.",
     INTO(VHR_SWITCH, repeats)},
    {"orders", "", "Its queue of orders.", NESTED(VHR_ENTRIES, vhr_order_table)},
    {"shipwright", "", "How a built ship builds on from scrap.",
     NESTED(VHR_ENTRY, vhr_shipwright_table)},
    {"ai", "", "Its own settings.", .type = VHR_SETTINGS},
    {"stance", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
    {"max_attackers", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
};
TABLE(ship, "a ship");
#undef RECORD

#define RECORD vhr_order
static const vhr_key order_keys[] = {
    {"order", "", "What to do.", CHOICE(def.kind, vh_order_name), .minimum = 1, REQUIRED},
    {"duration", "s", "The time after which it is done.",
     AMOUNT(def.duration), .only_for = VH_PARAMETER_DURATION},
    {"speed", "units/s", "A cap on cruising.",
     AMOUNT(def.speed), POSITIVE, .only_for = VH_PARAMETER_SPEED},
    {"target", "", "The ship or object that it concerns.",
     INTO(VHR_BODY, target), .only_for = VH_PARAMETER_TARGET},
    {"position", "units", "Where to go.",
     SIGNED(VHR_POSITION, def.position), .only_for = VH_PARAMETER_POSITION},
    {"radius", "units", "How near is near enough; or the size of an orbit or an area.",
     LENGTH(def.radius), POSITIVE, .only_for = VH_PARAMETER_RADIUS},
    {"heading", "degrees", "Which way, from +x.",
     SIGNED(VHR_NUMBER, def.heading), .only_for = VH_PARAMETER_HEADING},
    {"distance", "units", "How far.", LENGTH(def.distance), .only_for = VH_PARAMETER_DISTANCE},
    {"path", "units", "The points to fly through: positions, or names of objects or ships.",
     SIGNED(VHR_PATH, path), .only_for = VH_PARAMETER_PATH},
    {"angle", "degrees", "An escort's bearing from its leader's bow, or an orbit's mean anomaly.",
     SIGNED(VHR_NUMBER, def.angle), .only_for = VH_PARAMETER_ANGLE},
    {"period", "s", "The time for one orbit.",
     AMOUNT(def.period), POSITIVE, .only_for = VH_PARAMETER_PERIOD},
    {"eccentricity", "", "How drawn out the orbit is; 0 is a circle.",
     RANGE(VHR_NUMBER, def.eccentricity, 0, 0.999999), .only_for = VH_PARAMETER_ECCENTRICITY},
    {"periapsis", "degrees", "The heading from the target to the orbit's nearest point.",
     SIGNED(VHR_NUMBER, def.periapsis), .only_for = VH_PARAMETER_PERIAPSIS},
    {"inclination", "degrees", "The tilt of the orbit about its long axis, in 3D.",
     SIGNED(VHR_NUMBER, def.inclination), .only_for = VH_PARAMETER_INCLINATION},
    {"stops", "", "The stations, planets or carriers at which to call.",
     .type = VHR_REFERENCES, .only_for = VH_PARAMETER_STOPS},
    {"leave_chance", "", "The chance of leaving by a gate after each stop.",
     RANGE(VHR_NUMBER, def.leave_chance, 0, 1), .only_for = VH_PARAMETER_LEAVE_CHANCE},
    {"code", "", "A game's own number for a custom order.",
     RANGE(VHR_WHOLE, def.code, 0, INT32_MAX), .only_for = VH_PARAMETER_CODE},
};
TABLE(order, "an order");
#undef RECORD

#define RECORD vhr_step
static const vhr_key step_keys[] = {
    {"do", "", "What happens.", CHOICE(action, action_word), REQUIRED},
    {"at", "s", "When it happens.", AMOUNT(at), REQUIRED},
    {"ship", "", "The ship or group that gets the orders.",
     .type = VHR_REFERENCE, REQUIRED, .only_for = 1 << VHR_DO_ORDERS},
    {"orders", "", "The orders to give.",
     NESTED(VHR_ENTRIES, vhr_order_table), REQUIRED, .only_for = 1 << VHR_DO_ORDERS},
    {"how", "", "Whether they replace the ship's queue (the default), follow it, or go first.",
     CHOICE(how, how_word), .only_for = 1 << VHR_DO_ORDERS},
    {"target", "", "The ship or object that is hit or destroyed.",
     INTO(VHR_BODY, target), REQUIRED, .only_for = 1 << VHR_DO_HIT | 1 << VHR_DO_DESTROY},
    {"by", "", "Who seems to have fired.", INTO(VHR_BODY, by), .only_for = 1 << VHR_DO_HIT},
    {"damage", "hit points", "The damage of the hit.",
     AMOUNT(damage), REQUIRED, .only_for = 1 << VHR_DO_HIT},
};
TABLE(step, "a script step");
#undef RECORD

/* clang-format on */
