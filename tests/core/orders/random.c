/* Random orders for random hulls, while ships and objects are destroyed under them. */
#include "support/battle.h"

#include <stdbool.h>

enum { SEEDS = 24, SHIPS = 12, OBJECTS = 12, MOST_BODIES = 96, TICK_RATE = 10 };
enum { CHAOS_SECONDS = 150, LONGEST_ORDER = 900 }; /* seconds */

static uint64_t seed, stream;

static double between(double low, double high)
{
    stream = stream * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(stream >> 11) / 9007199254740992.0;
}

static uint32_t below(uint32_t count)
{
    return (uint32_t)between(0, count);
}

static vh_vec3 somewhere(void)
{
    vh_vec3 point = {0};
    point.x = between(-500, 500);
    point.y = between(-500, 500);
    point.z = seed % 2 ? between(-80, 80) : 0;
    return point;
}

typedef struct roster {
    vh_id ids[MOST_BODIES];
    uint32_t count;
} roster;

static roster all_of(uint32_t kind)
{
    roster all;
    if (vh_world_list(battle_world(), kind, all.ids, MOST_BODIES, &all.count) != VH_OK)
        cr_assert_fail("seed %u: too many bodies", (unsigned)seed);
    return all;
}

static vh_id any_of(uint32_t kind)
{
    roster all = all_of(kind);
    return all.count ? all.ids[below(all.count)] : 0;
}

static vh_id anything(void)
{
    return any_of(below(2) ? VH_ID_SHIP : VH_ID_OBJECT);
}

static vh_id nth(uint32_t kind, uint32_t index)
{
    return all_of(kind).ids[index];
}

/* Objects and ships start in cells of their own, so that none is inside another. */
static vh_vec3 in_cell(uint32_t cell)
{
    uint32_t column = cell % 5, row = cell / 5;
    return vh_add_scaled(vh_vec(column * 220.0 - 440, row * 220.0 - 440, 0), somewhere(), 0.08);
}

static void add_object(uint32_t index)
{
    static const uint32_t KINDS[OBJECTS] = {
        VH_OBJECT_STATION, VH_OBJECT_ASTEROID, VH_OBJECT_GATE,    VH_OBJECT_WRECK,
        VH_OBJECT_PLANET,  VH_OBJECT_STATION,  VH_OBJECT_BEACON,  VH_OBJECT_ASTEROID,
        VH_OBJECT_SCRAP,   VH_OBJECT_WRECK,    VH_OBJECT_STATION, VH_OBJECT_GATE};
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = KINDS[index];
    def.position = in_cell(2 * index);
    def.radius = between(6, 40);
    if (def.kind == VH_OBJECT_ASTEROID || def.kind == VH_OBJECT_WRECK)
        def.cargo = between(0, 12);
    if (def.kind == VH_OBJECT_STATION) {
        def.faction = nth(VH_ID_FACTION, index / 5);
        def.ports = 1 + (int32_t)below(2);
        def.hull = 400;
    }
    vh_id id;
    cr_assert(vh_object_add(battle_world(), &def, sizeof def, &id) == VH_OK);
}

static vh_id add_random_class(void)
{
    vh_hardpoint_def gun;
    vh_hardpoint_def_init(&gun, sizeof gun);
    gun.weapon = any_of(VH_ID_WEAPON);
    gun.facing = 90 * below(2);
    bool is_capital = below(3) == 0;
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.pursuit_class = is_capital ? VH_PURSUIT_CAPITAL : below(4);
    def.flight = below(2);
    def.radius = is_capital ? between(8, 16) : between(1, 5);
    def.length = is_capital && below(2) ? between(10, 40) : 0;
    def.max_speed = is_capital ? between(10, 20) : between(25, 90);
    def.acceleration = is_capital ? between(2, 5) : between(10, 70);
    def.turn_rate = is_capital ? between(5, 15) : between(40, 240);
    def.strafe = def.flight == VH_FLIGHT_INERTIAL && below(2) ? def.acceleration / 4 : 0;
    def.ports = is_capital ? below(3) : 0;
    def.cargo_space = 10 * below(3);
    def.sensor_range = between(200, 2000);
    def.hull = between(200, 2000);
    def.hardpoints = &gun, def.hardpoint_count = below(4) > 0, def.hardpoint_size = sizeof gun;
    if (below(12) == 0)
        def.max_speed = def.acceleration = def.strafe = 0;
    vh_id id;
    cr_assert(vh_class_add(battle_world(), &def, sizeof def, &id) == VH_OK);
    return id;
}

static vh_id add_ship(vh_id ship_class, vh_id faction, vh_vec3 position)
{
    vh_ship_def def = {
        .ship_class = ship_class, .faction = faction, .position = position, .in_play = 1};
    vh_id id;
    cr_assert(vh_ship_add(battle_world(), &def, sizeof def, &id) == VH_OK);
    return id;
}

static void set_up_system(void)
{
    stream = seed * 0x9E3779B97F4A7C15U;
    load_battle("seed: %u\ndimensions: %u\ntick_rate: %d\n"
                "ships: [{name: witness, class: hulk, faction: grey, position: [440, 440]}]\n",
                (unsigned)seed, 2 + (unsigned)seed % 2, TICK_RATE);
    for (uint32_t i = 0; i < OBJECTS; i++)
        add_object(i);
    for (uint32_t i = 0; i < SHIPS; i++) {
        vh_id ship_class = add_random_class();
        vh_id ship = add_ship(ship_class, any_of(VH_ID_FACTION), in_cell(2 * i + 1));
        vh_setting_set(battle_world(), ship, "react_to_attack", below(2) ? 0 : below(5));
        vh_setting_set(battle_world(), ship, "react_to_threat", below(2) ? 0 : below(5));
    }
}

static vh_order random_order(uint32_t kind, vh_waypoint path[3])
{
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    order.target = below(8) ? anything() : 0;
    order.position = somewhere();
    order.heading = between(-360, 360);
    order.duration = below(4) ? -1 : between(0, 60);
    order.speed = below(4) ? -1 : between(10, 100);
    order.radius = below(2) ? -1 : between(5, 300);
    order.distance = below(2) ? -1 : between(20, 300);
    order.angle = below(2) ? VH_ANY_ANGLE : between(0, 360);
    order.period = below(2) ? -1 : between(10, 400);
    order.eccentricity = below(2) ? 0 : between(0, 0.9);
    order.leave_chance = between(0, 1);
    for (int i = 0; i < 3; i++) {
        path[i].id = below(2) ? any_of(VH_ID_OBJECT) : 0;
        path[i].position = somewhere();
    }
    order.path = path, order.path_count = below(4), order.path_size = sizeof *path;
    return order;
}

/* Draws parameters until they suit the kind. A refusal must name its cause and change nothing. */
static void give_random_order(vh_id ship)
{
    uint32_t kind = 1 + below(VH_ORDER_WANDER), how = below(3);
    for (int attempt = 0; attempt < 20; attempt++) {
        vh_waypoint path[3];
        vh_order order = random_order(kind, path);
        uint64_t hash = vh_world_hash(battle_world());
        if (vh_ship_give_orders(battle_world(), ship, how, &order, 1, sizeof order) == VH_OK)
            return;
        if (!*vh_world_error(battle_world()) || vh_world_hash(battle_world()) != hash)
            cr_assert_fail("seed %u: a bad refusal of %s", (unsigned)seed, vh_order_name(kind));
    }
}

/* For each ship, by vh_id_index(): when its order began, and since when its target is gone. */
static struct {
    double begun, orphaned;
} clocks[MOST_BODIES];

static void fail_with(vh_id ship, const char *fault)
{
    char why[2048];
    uint32_t length;
    vh_ship_explain(battle_world(), ship, why, sizeof why, &length);
    cr_assert_fail("seed %u, at %.1f s: ship %u %s\n%s", (unsigned)seed, vh_sim_time(battle_sim()),
                   vh_id_index(ship), fault, why);
}

/* Its kind is VH_ORDER_NONE if the queue is empty. */
static vh_order present_order(vh_id ship)
{
    vh_order orders[64] = {0};
    uint32_t count;
    vh_ship_read_orders(battle_world(), ship, orders, 64, sizeof *orders, &count);
    return orders[0];
}

static bool outlives_its_target(uint32_t kind)
{
    return kind == VH_ORDER_GATE_ON_STATION_DESTROYED || kind == VH_ORDER_ESCORT ||
           kind == VH_ORDER_FOLLOW;
}

static void check_ship(vh_id ship)
{
    vh_body body;
    vh_ship_status status;
    vh_world_get_body(battle_world(), ship, &body, sizeof body);
    vh_ship_get_status(battle_world(), ship, &status, sizeof status);
    if (!isfinite(vh_length(body.position) + vh_length(body.velocity) + vh_length(body.forward) +
                  vh_length(status.goal)))
        fail_with(ship, "is not finite");

    vh_order order = present_order(ship);
    double now = vh_sim_time(battle_sim()), *orphaned = &clocks[vh_id_index(ship)].orphaned;
    double begun = clocks[vh_id_index(ship)].begun;
    if (order.kind && order.duration >= 0 && now > begun + order.duration + 2)
        fail_with(ship, "outstays its duration");
    if (!order.target || vh_world_has(battle_world(), order.target) ||
        outlives_its_target(order.kind))
        *orphaned = now;
    if (now > vh_max(*orphaned, begun) + 2)
        fail_with(ship, "keeps an order whose target is gone");
}

static void play_a_second(void)
{
    for (int tick = 0; tick < TICK_RATE; tick++)
        if (vh_sim_step(battle_sim()) != VH_OK)
            cr_assert_fail("seed %u: %s", (unsigned)seed, vh_sim_error(battle_sim()));
    for (vh_sim_event event; vh_sim_next_event(battle_sim(), &event, sizeof event);)
        if (event.kind == VH_EVENT_ORDER_STARTED || event.kind == VH_EVENT_ORDER_ENDED)
            clocks[vh_id_index(event.ship)].begun = event.time;
    roster ships = all_of(VH_ID_SHIP);
    for (uint32_t i = 0; i < ships.count; i++)
        check_ship(ships.ids[i]);
}

/* Whatever state the random orders lead to, a loader must accept it. */
static void save_and_load(void)
{
    static char snapshot[1 << 20];
    uint64_t length, hash = vh_world_hash(battle_world());
    if (vh_world_save(battle_world(), snapshot, sizeof snapshot, &length) != VH_OK ||
        vh_world_load(battle_world(), snapshot, length) != VH_OK)
        cr_assert_fail("seed %u: %s", (unsigned)seed, vh_world_error(battle_world()));
    if (vh_world_hash(battle_world()) != hash)
        cr_assert_fail("seed %u: loading changed the hash", (unsigned)seed);
}

static void play_chaos(void)
{
    for (int second = 0; second < CHAOS_SECONDS; second++) {
        vh_id ship = any_of(VH_ID_SHIP);
        if (ship && below(2))
            give_random_order(ship);
        if (below(25) == 0)
            vh_sim_schedule_destroy(battle_sim(), 0, anything());
        if (ship && below(10) == 0)
            vh_sim_schedule_hit(battle_sim(), 0, anything(), ship, 5);
        save_and_load();
        play_a_second();
    }
}

/* Whether the order ends by the ship's own efforts, once it is left in peace. */
static bool ends_by_itself(const vh_order *order)
{
    switch (order->kind) {
    case VH_ORDER_GOTO_POS:
    case VH_ORDER_NAV_PATH:
    case VH_ORDER_GATE:
    case VH_ORDER_LOOT:
    case VH_ORDER_MINE:
    case VH_ORDER_TURN_TO:
    case VH_ORDER_GOTO:
    case VH_ORDER_APPROACH:
    case VH_ORDER_DOCK:
        return true;
    case VH_ORDER_HOLD_COURSE:
        return order->distance >= 0;
    default:
        return false;
    }
}

/* Ends the orders that would never end by themselves, so that all the others get their turn. */
static void finish_orders(void)
{
    vh_faction_set_relation(battle_world(), nth(VH_ID_FACTION, 0), nth(VH_ID_FACTION, 1),
                            VH_NEUTRAL);
    double peace = vh_sim_time(battle_sim());
    for (bool is_busy = true; is_busy;) {
        is_busy = false;
        play_a_second();
        roster ships = all_of(VH_ID_SHIP);
        for (const vh_id *ship = ships.ids; ship < ships.ids + ships.count; ship++) {
            vh_order order = present_order(*ship);
            double since = vh_max(clocks[vh_id_index(*ship)].begun, peace);
            is_busy |= order.kind != VH_ORDER_NONE;
            if (order.kind && vh_sim_time(battle_sim()) > since + LONGEST_ORDER)
                fail_with(*ship, "hangs");
            if (order.kind && !ends_by_itself(&order))
                vh_ship_end_order(battle_world(), *ship, VH_OUTCOME_CANCELLED);
        }
    }
}

static uint32_t docked_with(vh_id host)
{
    roster ships = all_of(VH_ID_SHIP);
    uint32_t count = 0;
    for (uint32_t i = 0; i < ships.count; i++) {
        vh_ship_status status;
        vh_ship_get_status(battle_world(), ships.ids[i], &status, sizeof status);
        count += status.docked == host;
    }
    return count;
}

static uint32_t ports_of(vh_id host)
{
    vh_object_def object;
    vh_ship_def ship;
    vh_class_def hull;
    if (vh_id_kind(host) == VH_ID_OBJECT) {
        vh_object_get(battle_world(), host, &object, sizeof object);
        return (uint32_t)object.ports;
    }
    vh_ship_get(battle_world(), host, &ship, sizeof ship);
    vh_class_get(battle_world(), ship.ship_class, &hull, sizeof hull);
    return hull.ports;
}

/* Newcomers can take each port at which no ship lies, and no more. */
static void fill_ports(uint32_t kind)
{
    roster hosts = all_of(kind);
    for (const vh_id *host = hosts.ids; host < hosts.ids + hosts.count; host++) {
        uint32_t ports = ports_of(*host);
        for (uint32_t taken = docked_with(*host); ports && taken <= ports; taken++) {
            vh_id guest = add_ship(nth(VH_ID_CLASS, 0), nth(VH_ID_FACTION, 2), somewhere());
            bool has_docked = vh_ship_set_docked(battle_world(), guest, *host) == VH_OK;
            cr_assert(has_docked == (taken < ports), "seed %u: with %u of %u ports taken: %s",
                      (unsigned)seed, taken, ports,
                      has_docked ? "docked" : vh_world_error(battle_world()));
        }
        cr_assert(docked_with(*host) == ports, "seed %u: too many are docked", (unsigned)seed);
    }
}

Test(orders_random, nothing_breaks_hangs_or_leaks_a_port)
{
    for (seed = 1; seed <= SEEDS; seed++) {
        for (int i = 0; i < MOST_BODIES; i++)
            clocks[i].begun = clocks[i].orphaned = 0;
        set_up_system();
        play_chaos();
        finish_orders();
        play_a_second();
        fill_ports(VH_ID_SHIP);
        fill_ports(VH_ID_OBJECT);
    }
}
