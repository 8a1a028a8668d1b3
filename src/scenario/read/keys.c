/* The keys of a scenario that are its own, and where the library's fields go among them. */
#include "scenario/read/keys.h"

#include "scenario/read/model.h"

#define WORDS(function, ...)                                                                       \
    static const char *function(uint32_t value)                                                    \
    {                                                                                              \
        static const char *const words[] = {__VA_ARGS__};                                          \
        return value < VHR_COUNT_OF(words) ? words[value] : "";                                    \
    }

WORDS(until_word, "victory", "duration", "objectives")
WORDS(relation_word, [VH_NEUTRAL] = "neutral", [VH_ENEMY] = "enemies", [VH_FRIEND] = "friends")
WORDS(how_word, [VH_QUEUE_REPLACE] = "replace", [VH_QUEUE_APPEND] = "append",
      [VH_QUEUE_INTERRUPT] = "interrupt")
WORDS(action_word, [VHR_DO_ORDERS] = "orders", [VHR_DO_HIT] = "hit", [VHR_DO_DESTROY] = "destroy",
      [VHR_DO_SET] = "set", [VHR_DO_RELATION] = "relation", [VHR_DO_SAY] = "say")

/* A row is its name, unit and meaning, then one of these, then any flags. Each table defines
 * RECORD as the struct that it fills. */
#define INTO(kind, field) .type = (kind), .offset = offsetof(RECORD, field)
#define RANGE(kind, field, low, high) INTO(kind, field), .minimum = (low), .maximum = (high)
#define AMOUNT(field) RANGE(VHR_NUMBER, field, 0, VH_MAX_MAGNITUDE)
#define LENGTH(field) RANGE(VHR_DISTANCE, field, 0, VH_MAX_MAGNITUDE)
#define SIGNED(kind, field) RANGE(kind, field, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE)
#define CHOICE(field, words) INTO(VHR_CHOICE, field), .word = (words)
#define NESTED(kind, inner) .type = (kind), .table_id = (inner)
#define REQUIRED .flags = VHR_REQUIRED
#define POSITIVE .flags = VHR_POSITIVE
#define NO_DEFAULT .flags = VHR_NO_DEFAULT

/* The rows of one of the library's tables, whose struct is the record's `def`. */
#define LIBRARY_FIELDS(table)                                                                      \
    {                                                                                              \
        "", INTO(VHR_LIBRARY_FIELDS, def), .table_id = (table)                                     \
    }

/* clang-format off */

#define RECORD vhr_header
static const vhr_key scenario_keys[] = {
    {"voidhelm", "", "The version of the format.",
     RANGE(VHR_WHOLE, version, VHR_FORMAT_VERSION, VHR_FORMAT_VERSION)},
    {"$schema", "", "Where an editor finds the JSON Schema. It has no effect on the battle.",
     .type = VHR_REFERENCE},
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
     NESTED(VHR_ENTRY, VHR_UNTIL_TABLE), .word = until_word},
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
    {"gravity", "units/s^2", "A pull on inertial and built ships that is the same everywhere.",
     SIGNED(VHR_VELOCITY, gravity)},
    {"length_scale", "", "Multiplies every default distance. Left out, it is taken from the ships.", AMOUNT(length_scale), POSITIVE},
    {"light_second", "units", "The length of `1 ls`.", AMOUNT(light_second), POSITIVE},
    {"cell_size", "units", "The side of a cell of a built ship.", AMOUNT(cell_size), POSITIVE},
    {"bounds", "", "The arena, inside which ships stay. Nothing enforces it.",
     NESTED(VHR_ENTRY, VHR_BOUNDS_TABLE)},
    {"points_of_interest", "units", "Places, such as cameras, far from which ships decide less often.",
     .type = VHR_OFFSETS, .minimum = -VH_MAX_MAGNITUDE, .maximum = VH_MAX_MAGNITUDE},
    {"ai", "", "Settings for every ship.", .type = VHR_SETTINGS},
    {"weapons", "", "Kinds of weapon, by name.", NESTED(VHR_DEFINITIONS, VHR_WEAPON_TABLE)},
    {"parts", "", "Kinds of part, by name.", NESTED(VHR_DEFINITIONS, VHR_PART_TABLE)},
    {"pile", "", "How many of each part `voidhelm build` has, beside the core.", .type = VHR_PILE},
    {"shipwright", "", "How ships are built, by `voidhelm build` and from scrap.",
     NESTED(VHR_ENTRY, VHR_SHIPWRIGHT_TABLE)},
    {"classes", "", "Classes of ship, by name.", NESTED(VHR_DEFINITIONS, VHR_CLASS_TABLE)},
    {"factions", "", "Sides, by name.", NESTED(VHR_DEFINITIONS, VHR_FACTION_TABLE)},
    {"objects", "", "Everything in space that is not a ship.",
     NESTED(VHR_ENTRIES, VHR_OBJECT_TABLE)},
    {"ships", "", "Ships, and groups of ships.", NESTED(VHR_ENTRIES, VHR_SHIP_TABLE)},
    {"squads", "", "Ships that take orders as one, by name.", NESTED(VHR_DEFINITIONS, VHR_SQUAD_TABLE)},
    {"script", "", "What happens at set times, or once conditions hold.",
     NESTED(VHR_ENTRIES, VHR_STEP_TABLE)},
    {"objectives", "", "What each side has to do.", NESTED(VHR_ENTRIES, VHR_OBJECTIVE_TABLE)},
};

static const vhr_key bounds_keys[] = {
    {"min", "units", "Its lowest corner.", SIGNED(VHR_POSITION, bounds_min), REQUIRED},
    {"max", "units", "Its highest corner.", SIGNED(VHR_POSITION, bounds_max), REQUIRED},
};

static const vhr_key until_keys[] = {
    {"destroyed", "", "The ship or object whose loss ends the run.",
     INTO(VHR_BODY, until_body)},
    {"gated", "", "The ship whose jump through a gate, or loss, ends the run.",
     INTO(VHR_BODY, until_body)},
};
#undef RECORD

#define RECORD vhr_weapon
static const vhr_key weapon_keys[] = {
    {"extends", "", "A weapon from which to take every key not given here.", .type = VHR_REFERENCE},
    LIBRARY_FIELDS(VH_TABLE_WEAPON),
    {"priorities", "", "Weights by tag, for the targets of each hardpoint that has this weapon.",
     .type = VHR_PRIORITIES},
    {"versus", "", "Factors of its damage: to `shield`, to `hull`, and to whatever has a tag.",
     .type = VHR_PRIORITIES},
};
#undef RECORD

#define RECORD vhr_part
static const vhr_key part_keys[] = {
    {"extends", "", "A part from which to take every key not given here.", .type = VHR_REFERENCE},
    LIBRARY_FIELDS(VH_TABLE_PART),
    {"size", "cells", "Along its facing, and across.", RANGE(VHR_PAIR, size, 1, VH_MAX_PART_SIDE)},
};
#undef RECORD

#define RECORD vhr_placement
static const vhr_key placement_keys[] = {
    {"part", "", "The kind of part.", INTO(VHR_PART, part), REQUIRED},
    {"cell", "cells", "Its lowest x and lowest y; +x is the bow, and +y is port.",
     RANGE(VHR_PAIR, cell, -4096, 4096), REQUIRED},
    {"facing", "degrees", "Where it fires or pushes, from the bow: 0, 90, 180 or 270.",
     RANGE(VHR_WHOLE, facing, 0, 270)},
};
#undef RECORD

#define RECORD vhr_shipwright
#define WEIGHT(field) RANGE(VHR_WEIGHT, field, 0, 1000)
static const vhr_key shipwright_keys[] = {
    {"max_parts", "parts", "Building stops at this many, the core included.",
     RANGE(VHR_WHOLE, max_parts, 1, VH_MAX_PARTS)},
    {"playstyle", "", "Ready ranges for the weights that `strategy` leaves out.",
     CHOICE(playstyle, vh_playstyle_name), NO_DEFAULT},
    {"strategy", "", "What the builder likes.", NESTED(VHR_ENTRY, VHR_STRATEGY_TABLE)},
    {"reach", "parts", "How many of the shuffled pile are on offer at a time. Top level only.",
     RANGE(VHR_WHOLE, reach, 1, VHR_MAX_REACH), .default_value = VHR_DEFAULT_REACH},
    {"core", "", "The part from which to start; else the last core defined. Top level only.",
     INTO(VHR_PART, core)},
};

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
     NESTED(VHR_SIDES, VHR_DIRECTION_TABLE)},
    {"random_part", "", "The weight of noise in the score.", WEIGHT(random_part)},
};

static const vhr_key direction_keys[] = {
    {"fore", "", "The weight of the bow.", WEIGHT(direction[VH_DIRECTION_FORE])},
    {"port", "", "The weight of the left side.", WEIGHT(direction[VH_DIRECTION_PORT])},
    {"aft", "", "The weight of the stern.", WEIGHT(direction[VH_DIRECTION_AFT])},
    {"starboard", "", "The weight of the right side.", WEIGHT(direction[VH_DIRECTION_STARBOARD])},
};
#undef RECORD

#define RECORD vhr_hardpoint
static const vhr_key hardpoint_keys[] = {
    LIBRARY_FIELDS(VH_TABLE_HARDPOINT),
};
#undef RECORD

#define RECORD vhr_class
static const vhr_key boost_keys[] = {
    {"factor", "", "What it multiplies acceleration and top speed by; 1 is no boost.",
     RANGE(VHR_NUMBER, def.boost_factor, 1, VH_MAX_FACTOR), REQUIRED},
    {"duration", "s", "How long a full reserve lasts.", AMOUNT(def.boost_duration),
     .flags = VHR_REQUIRED | VHR_POSITIVE},
    {"recharge", "s", "The rest in which it refills from empty.", AMOUNT(def.boost_recharge),
     .flags = VHR_REQUIRED | VHR_POSITIVE},
};

static const vhr_key class_keys[] = {
    {"extends", "", "A class from which to take every key not given here.", .type = VHR_REFERENCE},
    LIBRARY_FIELDS(VH_TABLE_CLASS),
    {"boost", "", "A burst of speed that its pilot may spend.", NESTED(VHR_ENTRY, VHR_BOOST_TABLE)},
    {"hardpoints", "", "Its weapons.", NESTED(VHR_ENTRIES, VHR_HARDPOINT_TABLE),
     .flags = VHR_FROM_LAYOUT},
    {"layout", "", "Its parts, the core first. They decide its hull, handling and weapons.",
     NESTED(VHR_ENTRIES, VHR_PLACEMENT_TABLE)},
    {"shipwright", "", "How its ships build on from scrap.",
     NESTED(VHR_ENTRY, VHR_SHIPWRIGHT_TABLE)},
    {"tags", "", "Words by which `priorities` can name its ships.", .type = VHR_REFERENCES},
    {"ai", "", "Settings for its ships.", .type = VHR_SETTINGS},
    {"stance", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
    {"max_attackers", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
};
#undef RECORD

static const vhr_key faction_keys[] = {
    {"enemies", "", "Factions that it fights, and that fight it.", .type = VHR_REFERENCES},
    {"friends", "", "Factions on its side.", .type = VHR_REFERENCES},
    {"ai", "", "Settings for its ships.", .type = VHR_SETTINGS},
};

#define RECORD vhr_object
static const vhr_key object_keys[] = {
    {"name", "", "Unique among ships and objects.", INTO(VHR_NAME, def.name), REQUIRED},
    LIBRARY_FIELDS(VH_TABLE_OBJECT),
    {"tags", "", "Words by which `priorities` can name it.", .type = VHR_REFERENCES},
    {"regrows", "cargo/s", "How fast its cargo grows back to what it starts with.",
     AMOUNT(regrows)},
    {"hardpoints", "", "The weapons of a station, with +x as its bow.",
     NESTED(VHR_ENTRIES, VHR_HARDPOINT_TABLE)},
    {"sensor_range", "units", "How far an armed station sees.", LENGTH(sensor_range), NO_DEFAULT},
    {"energy", "", "Of an armed station, as for a class.", AMOUNT(energy)},
    {"energy_regen", "1/s", "Of an armed station, as for a class.", AMOUNT(energy_regen)},
    {"heat_limit", "", "Of an armed station, as for a class.", AMOUNT(heat_limit)},
    {"cooling", "1/s", "Of an armed station, as for a class.", AMOUNT(cooling)},
    {"pile", "", "Makes a field of scrap, named NAME-1 and so on: how many of each part.",
     .type = VHR_PILE},
    {"spread", "units", "The radius of a field of scrap.", LENGTH(spread), POSITIVE},
};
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
    {"arrives", "s", "The time at which it enters, or the condition on which it does.",
     NESTED(VHR_ENTRY, VHR_CONDITION_TABLE), .maximum = VH_MAX_MAGNITUDE},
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
    {"squad", "", "The squad that it is in.", .type = VHR_REFERENCE},
    {"orders", "", "Its queue of orders.", NESTED(VHR_ENTRIES, VHR_ORDER_TABLE)},
    {"shipwright", "", "How a built ship builds on from scrap.",
     NESTED(VHR_ENTRY, VHR_SHIPWRIGHT_TABLE)},
    {"tags", "", "Words by which `priorities` can name it, beside those of its class.",
     .type = VHR_REFERENCES},
    {"ai", "", "Its own settings.", .type = VHR_SETTINGS},
    {"stance", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
    {"max_attackers", "", "Short for the same key under `ai`.", .type = VHR_ONE_SETTING},
};
#undef RECORD

#define RECORD vhr_squad
static const vhr_key squad_keys[] = {
    {"formation", "", "The shape in which it travels.", CHOICE(formation, vh_formation_name)},
    {"spacing", "units", "The distance between neighbours. By default, what suits the hulls.",
     LENGTH(spacing), NO_DEFAULT},
    {"slots", "units", "A shape of your own, in place of `formation`: offsets ahead, to port and up.",
     .type = VHR_OFFSETS, .minimum = -VH_MAX_MAGNITUDE, .maximum = VH_MAX_MAGNITUDE},
    {"orders", "", "Its queue of orders.", NESTED(VHR_ENTRIES, VHR_ORDER_TABLE)},
    {"repeat", "", "An order that is done goes to the back of the queue.", INTO(VHR_SWITCH, repeats)},
};
#undef RECORD

#define RECORD vhr_order
static const vhr_key order_keys[] = {
    {"order", "", "What to do.", CHOICE(def.kind, vh_order_name), .minimum = 1, REQUIRED},
    LIBRARY_FIELDS(VH_TABLE_ORDER),
    {"path", "units", "The points to fly through: positions, or names of objects or ships.",
     SIGNED(VHR_PATH, path), .only_for = VH_PARAMETER_PATH},
    {"stops", "", "The stations, planets or carriers at which to call.",
     .type = VHR_REFERENCES, .only_for = VH_PARAMETER_STOPS},
};
#undef RECORD

#define RECORD vhr_step
static const vhr_key step_keys[] = {
    {"do", "", "What happens.", CHOICE(action, action_word), REQUIRED},
    {"at", "s", "When it happens.", AMOUNT(at), NO_DEFAULT},
    {"when", "", "In place of `at`: it happens once this first holds.",
     NESTED(VHR_ENTRY, VHR_CONDITION_TABLE)},
    {"delay", "s", "How long after that it happens.", AMOUNT(delay)},
    {"ship", "", "The ship, group, squad or faction that gets the orders or settings; or who speaks.",
     .type = VHR_REFERENCE, .only_for = 1 << VHR_DO_ORDERS | 1 << VHR_DO_SET | 1 << VHR_DO_SAY},
    {"orders", "", "The orders to give.",
     NESTED(VHR_ENTRIES, VHR_ORDER_TABLE), REQUIRED, .only_for = 1 << VHR_DO_ORDERS},
    {"how", "", "Whether they replace the ship's queue (the default), follow it, or go first.",
     CHOICE(how, how_word), .only_for = 1 << VHR_DO_ORDERS},
    {"target", "", "The ship, object, group, squad or faction that is hit or destroyed.",
     .type = VHR_REFERENCE, REQUIRED, .only_for = 1 << VHR_DO_HIT | 1 << VHR_DO_DESTROY},
    {"by", "", "Who seems to have fired.", INTO(VHR_BODY, by), .only_for = 1 << VHR_DO_HIT},
    {"damage", "hit points", "The damage of the hit.",
     AMOUNT(damage), REQUIRED, .only_for = 1 << VHR_DO_HIT},
    {"faction", "", "The faction that gets the settings. With no `ship` either, all do.",
     INTO(VHR_FACTION, subject.index), .only_for = 1 << VHR_DO_SET},
    {"ai", "", "The settings to change.",
     .type = VHR_SETTINGS, REQUIRED, .only_for = 1 << VHR_DO_SET},
    {"factions", "", "The two factions whose relation changes.",
     .type = VHR_REFERENCES, REQUIRED, .only_for = 1 << VHR_DO_RELATION},
    {"relation", "", "What they become.",
     CHOICE(relation, relation_word), REQUIRED, .only_for = 1 << VHR_DO_RELATION},
    {"text", "", "What is said.", .type = VHR_REFERENCE, REQUIRED, .only_for = 1 << VHR_DO_SAY},
};
#undef RECORD

/* The first rows are the kinds, in the order of VH_WHEN_*. */
#define RECORD vhr_condition
static const vhr_key condition_keys[] = {
    {"destroyed", "", "What has been destroyed.", .type = VHR_REFERENCE},
    {"gated", "", "What has left through a gate.", .type = VHR_REFERENCE},
    {"docked", "", "What has docked; starting docked does not count.", .type = VHR_REFERENCE},
    {"disabled", "", "What has been disabled.", .type = VHR_REFERENCE},
    {"boarded", "", "What has been boarded.", .type = VHR_REFERENCE},
    {"attacked", "", "What has been hit, and not by a friend.", .type = VHR_REFERENCE},
    {"hull_below", "", "The share of its hull that `of` is under, unless it is destroyed.",
     RANGE(VHR_NUMBER, def.amount, 0, 1), NO_DEFAULT},
    {"near", "", "What is within `radius` of `of`.", .type = VHR_REFERENCE},
    {"seen", "", "What the faction `by` sees.", .type = VHR_REFERENCE},
    {"time", "s", "The time that has come.", AMOUNT(def.amount), NO_DEFAULT},
    {"objective", "", "The objective that is met.", .type = VHR_REFERENCE},
    {"all", "", "Conditions that all hold.", NESTED(VHR_ENTRIES, VHR_CONDITION_TABLE)},
    {"any", "", "Conditions of which one holds.", NESTED(VHR_ENTRIES, VHR_CONDITION_TABLE)},
    {"not", "", "A condition that does not hold.", NESTED(VHR_ENTRIES, VHR_CONDITION_TABLE)},
    {"count", "ships", "Of how many it must be true; left out, of all.",
     RANGE(VHR_WHOLE, def.count, 1, VH_MAX_SHIPS), NO_DEFAULT, .only_for = (1 << VH_WHEN_TIME) - 1},
    {"of", "units", "Whose hull is meant; or the name or position that it is near.",
     SIGNED(VHR_PLACE, def.position), REQUIRED,
     .only_for = 1 << VH_WHEN_HULL_BELOW | 1 << VH_WHEN_NEAR},
    {"radius", "units", "How near it is: from its centre to the other's surface.",
     LENGTH(def.amount), REQUIRED, .only_for = 1 << VH_WHEN_NEAR},
    {"by", "", "The faction that sees it.",
     INTO(VHR_FACTION, other.index), REQUIRED, .only_for = 1 << VH_WHEN_SEEN},
};
#undef RECORD

#define RECORD vhr_objective
static const vhr_key objective_keys[] = {
    {"name", "", "Unique among objectives.", INTO(VHR_NAME, name), REQUIRED},
    {"faction", "", "Whose it is.", INTO(VHR_FACTION, faction), REQUIRED},
    {"when", "", "What meets it. Left out, it is met with the faction's other objectives.",
     NESTED(VHR_ENTRY, VHR_CONDITION_TABLE)},
    {"fails_when", "", "What fails it.", NESTED(VHR_ENTRY, VHR_CONDITION_TABLE)},
};
#undef RECORD

#define TABLE(ID, name, noun) \
    [VHR_##ID##_TABLE] = {#name, noun, name##_keys, VHR_COUNT_OF(name##_keys), VHR_##ID##_TABLE}

const vhr_table vhr_written_tables[VHR_TABLE_COUNT] = {
    TABLE(SCENARIO, scenario, "a scenario"),
    TABLE(UNTIL, until, "`until`"),
    TABLE(BOUNDS, bounds, "`bounds`"),
    TABLE(BOOST, boost, "`boost`"),
    TABLE(WEAPON, weapon, "a weapon"),
    TABLE(PART, part, "a part"),
    TABLE(PLACEMENT, placement, "an entry of a layout"),
    TABLE(SHIPWRIGHT, shipwright, "`shipwright`"),
    TABLE(STRATEGY, strategy, "`strategy`"),
    TABLE(DIRECTION, direction, "`direction`"),
    TABLE(HARDPOINT, hardpoint, "a hardpoint"),
    TABLE(CLASS, class, "a class"),
    TABLE(FACTION, faction, "a faction"),
    TABLE(OBJECT, object, "an object"),
    TABLE(SHIP, ship, "a ship"),
    TABLE(SQUAD, squad, "a squad"),
    TABLE(ORDER, order, "an order"),
    TABLE(STEP, step, "a script step"),
    TABLE(CONDITION, condition, "a condition"),
    TABLE(OBJECTIVE, objective, "an objective"),
};

/* clang-format on */
