/* The table of orders, with one row for each kind. */
#include "core/orders/rules.h"

#include "core/orders/execute.h"

enum {
    M = VH_PASSING_MAINS,
    S = VH_PASSING_SECONDARIES,
    NONE = VH_REACTION_NONE,
    MARK = VH_REACTION_MARK,
    DETER = VH_REACTION_DETER,
    CHASE = VH_REACTION_CHASE,

    TARGET = VH_PARAMETER_TARGET,
    PATH = VH_PARAMETER_PATH,
    STOPS = VH_PARAMETER_STOPS,

    NO_SHIPS = 0,
    SHIPS = 1,
    STATION = 1 << VH_OBJECT_STATION,
    GATE = 1 << VH_OBJECT_GATE,
    WRECK = 1 << VH_OBJECT_WRECK,
    BASES = STATION | 1 << VH_OBJECT_PLANET,
    SOLIDS = BASES | WRECK | 1 << VH_OBJECT_ASTEROID | 1 << VH_OBJECT_SCRAP | 1 << VH_OBJECT_WALL,
    ANY = SOLIDS | GATE | 1 << VH_OBJECT_BEACON
};

/* Each row holds:
 *   which of TARGET, PATH and STOPS it takes, which it needs, its targets (ships, objects), what it
 *     fires in passing, its reactions to an attack and to a threat, 0,
 *   its name and what it does,
 *   in words: when it is done, its two reactions, its defaults,
 *   the function that carries it out, and its traits.
 * Every other parameter names its orders in its own row, in shared/field_tables.h. */
/* clang-format off */
static const vh_order_rules RULES[VH_LAST_ORDER + 1] = {
    [VH_ORDER_AIM] = {
        {TARGET, TARGET, SHIPS, ANY, 0, NONE, NONE, 0,
         "aim", "Turns its guns on the target, and holds its fire",
         "the target is gone", "", "", ""},
        vh_execute_aim, VH_DONE_WHEN_GONE | VH_LEAVES_PORT},
    [VH_ORDER_APPROACH] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, NONE, NONE, 0,
         "approach", "Closes on the target and matches its velocity",
         "within the radius of its surface", "", "", "radius: arrival_radius"},
        vh_execute_approach, 0},
    [VH_ORDER_ATTACK] = {
        {TARGET, TARGET, SHIPS, SOLIDS, S, NONE, NONE, 0,
         "attack", "Fights the target, clear of other enemy stations",
         "the target is gone", "", "", ""},
        vh_execute_attack, VH_DONE_WHEN_GONE | VH_NEEDS_WEAPONS | VH_KEEPS_FROM_STATIONS},
    [VH_ORDER_ATTACK_AREA] = {
        {TARGET, TARGET, SHIPS, ANY, S, CHASE, NONE, 0,
         "attack_area", "Fights the ships round the target that have fired lately, clear of enemy stations",
         "none is left", "switches to a better foe in the area", "", "radius: area_radius"},
        vh_execute_attack_area, VH_NEEDS_WEAPONS | VH_KEEPS_FROM_STATIONS | VH_LEASHED_TO_AREA},
    [VH_ORDER_ATTACK_HOLD] = {
        {TARGET, TARGET, SHIPS, SOLIDS, S, NONE, NONE, 0,
         "attack_hold", "Stops, and turns to fire at the target",
         "the target is gone", "", "", ""},
        vh_execute_attack_hold, VH_DONE_WHEN_GONE | VH_NEEDS_WEAPONS | VH_LEAVES_PORT},
    [VH_ORDER_ATTACK_NEAREST_TARGET] = {
        {0, 0, NO_SHIPS, 0, S, CHASE, NONE, 0,
         "attack_nearest_target", "Fights every enemy ship in sight, the nearest first, clear of enemy stations",
         "none is in sight", "switches to a better foe", "", ""},
        vh_execute_attack_nearest, VH_NEEDS_WEAPONS | VH_KEEPS_FROM_STATIONS},
    [VH_ORDER_ATTACK_STATION] = {
        {TARGET, TARGET, NO_SHIPS, STATION, S, CHASE, NONE, 0,
         "attack_station", "Fights the station",
         "it is wrecked", "switches to a better foe while the station is over a quarter whole", "", ""},
        vh_execute_attack_station, VH_DONE_WHEN_GONE | VH_NEEDS_WEAPONS},
    [VH_ORDER_BOMBARD] = {
        {TARGET, TARGET, SHIPS, SOLIDS, S, NONE, NONE, 0,
         "bombard", "Stops, and only then fires its main weapons at the target",
         "the target is gone", "", "", ""},
        vh_execute_bombard, VH_DONE_WHEN_GONE | VH_NEEDS_WEAPONS | VH_LEAVES_PORT},
    [VH_ORDER_DOCK] = {
        {TARGET, TARGET, SHIPS, BASES, M | S, MARK, NONE, 0,
         "dock", "Flies to the target, waits for a port and docks",
         "docked", "mark", "", ""},
        vh_execute_dock, VH_NEEDS_PORTS},
    [VH_ORDER_ESCORT] = {
        {TARGET, TARGET, SHIPS, 0, M | S, CHASE, CHASE, 0,
         "escort", "Keeps a slot by its leader, answers attacks on it, and follows it through a gate",
         "the leader is gone", "chase", "chase, unless its shield is down", "angle: shared out; distance: escort_distance"},
        vh_execute_escort, VH_OUTLIVES_TARGET | VH_LEASHED_TO_TARGET | VH_HEARS_CALLS | VH_NEEDS_SHIELD},
    [VH_ORDER_FOLLOW] = {
        {TARGET, TARGET, SHIPS, 0, M | S, MARK, NONE, 0,
         "follow", "Keeps a slot by its leader, and follows it through a gate",
         "the leader is gone", "mark", "", "as for escort"},
        vh_execute_escort, VH_OUTLIVES_TARGET | VH_LEASHED_TO_TARGET},
    [VH_ORDER_GATE] = {
        {TARGET, 0, NO_SHIPS, GATE, M | S, MARK, NONE, 0,
         "gate", "Flies to a gate and jumps",
         "jumped", "mark", "", "target: the nearest"},
        vh_execute_gate, 0},
    [VH_ORDER_GATE_ON_STATION_DESTROYED] = {
        {TARGET, TARGET, SHIPS, STATION, 0, NONE, NONE, 0,
         "gate_on_station_destroyed", "Waits until the target is destroyed, then takes the nearest gate",
         "jumped", "", "", ""},
        vh_execute_gate_on_destruction, VH_OUTLIVES_TARGET},
    [VH_ORDER_GATE_ON_THREAT] = {
        {0, 0, NO_SHIPS, 0, 0, NONE, NONE, 0,
         "gate_on_threat", "Stays docked until its station is angry or destroyed, then takes the nearest gate",
         "jumped", "takes the gate", "", ""},
        vh_execute_gate_on_threat, 0},
    [VH_ORDER_GOTO] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, MARK, NONE, 0,
         "goto", "Flies to the target and stops there",
         "within the radius of its surface", "mark", "", "radius: arrival_radius"},
        vh_execute_goto, 0},
    [VH_ORDER_GOTO_POS] = {
        {0, 0, NO_SHIPS, 0, M | S, MARK, NONE, 0,
         "goto_pos", "Flies to a position and stops there",
         "it can stop within the radius", "mark", "", "radius: arrival_radius"},
        vh_execute_goto_pos, 0},
    [VH_ORDER_GUARD] = {
        {TARGET, TARGET, SHIPS, BASES, M | S, CHASE, CHASE, 0,
         "guard", "Waits docked at its base, answers its calls, and returns after a chase",
         "the base is gone", "chase", "chase, measured from the base", ""},
        vh_execute_guard, VH_DONE_WHEN_GONE | VH_SKIPS_UNREACHABLE | VH_LEASHED_TO_TARGET | VH_HEARS_CALLS | VH_HITS_SUSPEND_LEASH | VH_WATCHES_TARGET},
    [VH_ORDER_HOLD] = {
        {0, 0, NO_SHIPS, 0, S, DETER, DETER, 0,
         "hold", "Stops and stands its ground",
         "", "with no lock, deters on 1 hit in 3", "deter; an aggressor as far as its weapons reach", ""},
        vh_execute_wait, VH_LEAVES_PORT | VH_ONLY_UNLOCKED | VH_REACTS_BY_CHANCE | VH_HOLDS_GROUND},
    [VH_ORDER_HOLD_AND_ATTACK] = {
        {TARGET, TARGET, SHIPS, SOLIDS, S, NONE, NONE, 0,
         "hold_and_attack", "The same as attack_hold",
         "the target is gone", "", "", ""},
        vh_execute_attack_hold, VH_DONE_WHEN_GONE | VH_NEEDS_WEAPONS | VH_LEAVES_PORT},
    [VH_ORDER_HOLD_COURSE] = {
        {0, 0, NO_SHIPS, 0, M | S, NONE, NONE, 0,
         "hold_course", "Flies straight on a heading",
         "it has flown the distance", "", "", "distance: endless"},
        vh_execute_hold_course, 0},
    [VH_ORDER_LOOT] = {
        {TARGET, TARGET, NO_SHIPS, WRECK, M | S, NONE, NONE, 0,
         "loot", "Docks with the wreck and takes the cargo that fits",
         "it has taken that", "", "", ""},
        vh_execute_loot, VH_NEEDS_PORTS},
    [VH_ORDER_MINE] = {
        {TARGET, TARGET, SHIPS, BASES, M | S, MARK, NONE, 0,
         "mine", "Brings the ore of the nearest asteroids to its base",
         "all is delivered", "mark, and call the base", "", ""},
        vh_execute_mine, VH_SKIPS_UNREACHABLE | VH_NEEDS_PORTS | VH_LEASHED_TO_TARGET | VH_CALLS},
    [VH_ORDER_NAV_PATH] = {
        {PATH, PATH, NO_SHIPS, 0, M | S, MARK, NONE, 0,
         "nav_path", "Flies through the points of a path, and stops at the last",
         "it can stop within the radius of that", "mark", "", "radius: arrival_radius"},
        vh_execute_nav_path, 0},
    [VH_ORDER_ORBIT] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, NONE, NONE, 0,
         "orbit", "Circles the target",
         "the target is gone", "", "", "radius: patrol_radius"},
        vh_execute_circle, VH_DONE_WHEN_GONE},
    [VH_ORDER_ORBIT_EXACT] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, NONE, NONE, 0,
         "orbit_exact", "Flies a Kepler orbit round the target by thrust, on time",
         "the target is gone", "", "", "radius: patrol_radius; period: what suits the ship; the rest: 0"},
        vh_execute_kepler, VH_DONE_WHEN_GONE},
    [VH_ORDER_ORBIT_PATROL] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, NONE, CHASE, 0,
         "orbit_patrol", "Patrols its base on a Kepler orbit, and chases when the base calls",
         "the base is gone", "call the base", "chase, measured from the base or itself", "as for orbit_exact"},
        vh_execute_kepler, VH_DONE_WHEN_GONE | VH_LEASHED_TO_TARGET | VH_LEASH_BEYOND_RING | VH_HEARS_CALLS | VH_CALLS | VH_WATCHES_TARGET | VH_WATCHES_SELF_TOO | VH_CHASES_ON_CALL},
    [VH_ORDER_PATROL] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, CHASE, CHASE, 0,
         "patrol", "Circles its base and answers its calls; the leash runs from its ring",
         "the base is gone", "with no lock, chase and call the base", "chase, measured from the base or itself", "radius: patrol_radius"},
        vh_execute_circle, VH_DONE_WHEN_GONE | VH_LEASHED_TO_TARGET | VH_LEASH_BEYOND_RING | VH_HEARS_CALLS | VH_CALLS | VH_WATCHES_TARGET | VH_WATCHES_SELF_TOO | VH_ONLY_UNLOCKED | VH_HITS_SUSPEND_LEASH},
    [VH_ORDER_SCAVENGE] = {
        {0, 0, NO_SHIPS, 0, M | S, CHASE, NONE, 0,
         "scavenge", "Roams, and loots the wrecks that it sees",
         "its hold is full", "roaming, chase until 30 s unhit; bound for a wreck, mark", "", ""},
        vh_execute_scavenge, VH_SKIPS_UNREACHABLE | VH_BEARS_GRUDGE | VH_HITS_SUSPEND_LEASH},
    [VH_ORDER_SENTRY] = {
        {TARGET, 0, SHIPS, ANY, M | S, DETER, DETER, 0,
         "sentry", "Stops, and turns on the nearest enemy within sentry_range",
         "its base is gone", "deter (with a lock, on 1 hit in 3); call the base on a second hit", "deter", "target: no base"},
        vh_execute_sentry, VH_DONE_WHEN_GONE | VH_LEAVES_PORT | VH_LEASHED_TO_TARGET | VH_HEARS_CALLS | VH_REACTS_BY_CHANCE_IF_LOCKED | VH_CALLS_ON_SECOND_HIT},
    [VH_ORDER_TRADE_ROUTE] = {
        {STOPS, 0, NO_SHIPS, 0, M | S, MARK, NONE, 0,
         "trade_route", "Docks at each stop in turn and stays a while; leaves by a gate by chance, or if there is no stop",
         "", "under way, mark; in port, moves on", "", "stops: every station and planet that is no enemy; leave_chance: 0"},
        vh_execute_trade_route, VH_SKIPS_UNREACHABLE},
    [VH_ORDER_TURN_TO] = {
        {0, 0, NO_SHIPS, 0, M | S, NONE, NONE, 0,
         "turn_to", "Turns to a heading, without thrust",
         "it faces that way", "", "", ""},
        vh_execute_turn_to, VH_LEAVES_PORT},
    [VH_ORDER_WAIT] = {
        {0, 0, NO_SHIPS, 0, 0, NONE, NONE, 0,
         "wait", "Stops and stays, in port too",
         "", "", "", ""},
        vh_execute_wait, 0},
    [VH_ORDER_WAIT_FOR_ENEMY] = {
        {0, 0, NO_SHIPS, 0, 0, NONE, NONE, 0,
         "wait_for_enemy", "Waits",
         "it sees an enemy", "done", "", ""},
        vh_execute_wait_for_enemy, 0},
    [VH_ORDER_WAIT_FOR_TARGET] = {
        {TARGET, TARGET, SHIPS, ANY, M | S, NONE, NONE, 0,
         "wait_for_target", "Waits",
         "it sees the target within the radius", "done, if by the target", "", "radius: its sensor range"},
        vh_execute_wait_for_target, 0},
    [VH_ORDER_WAIT_FOR_THREAT] = {
        {0, 0, NO_SHIPS, 0, 0, NONE, NONE, 0,
         "wait_for_threat", "Waits",
         "its station is angry or destroyed", "done, even by a friend", "", ""},
        vh_execute_wait_for_threat, 0},
    [VH_ORDER_WAIT_FOR_UNDOCK] = {
        {TARGET, TARGET, SHIPS, 0, 0, NONE, NONE, 0,
         "wait_for_undock", "Waits",
         "the target is not docked", "", "", ""},
        vh_execute_wait_for_undock, VH_DONE_WHEN_GONE},
    [VH_ORDER_WANDER] = {
        {0, 0, NO_SHIPS, 0, M | S, CHASE, NONE, 0,
         "wander", "Roams, clear of enemy stations",
         "", "chase until 30 s unhit", "", ""},
        vh_execute_wander, VH_KEEPS_FROM_STATIONS | VH_BEARS_GRUDGE | VH_HITS_SUSPEND_LEASH},
    [VH_ORDER_CUSTOM] = {
        {0, 0, NO_SHIPS, 0, 0, NONE, NONE, 0,
         "custom", "Does what the host says",
         "the host ends it", "as the host says", "", ""},
        vh_execute_custom, 0},
    [VH_ORDER_SALVAGE] = {
        {0, 0, NO_SHIPS, 0, M | S, MARK, NONE, 0,
         "salvage", "A built ship flies to scrap, and builds in the best of the parts within salvage_range",
         "it has max_parts, or no part that fits is in sight", "mark", "", ""},
        vh_execute_salvage, VH_SKIPS_UNREACHABLE},
    [VH_ORDER_DISABLE] = {
        {TARGET, TARGET, SHIPS, 0, S, NONE, NONE, 0,
         "disable", "Fights the target, and holds any shot that could destroy it; so do its friends",
         "the target is disabled", "", "", ""},
        vh_execute_disable, VH_KEEPS_FROM_STATIONS},
    [VH_ORDER_BOARD] = {
        {TARGET, TARGET, SHIPS, 0, S, NONE, NONE, 0,
         "board", "Disables the target if need be, stays within docking_range for boarding_time, and asks the host",
         "the host confirms", "", "", ""},
        vh_execute_board, 0},
    [VH_ORDER_ATTACK_MOVE] = {
        {0, 0, NO_SHIPS, 0, M | S, NONE, NONE, 0,
         "attack_move", "Flies to a position, fights the enemy ships that it meets or is hit by, and then goes on",
         "it can stop within the radius, and has no fight", "", "", "radius: arrival_radius"},
        vh_execute_attack_move, 0},
};
/* clang-format on */

const vh_order_rules *vh_rules_of(uint32_t kind)
{
    return &RULES[kind];
}
