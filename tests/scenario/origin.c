/* A shift of the origin in mid-battle changes no decision beyond rounding. */
#include "loading.h"

#include "voidhelm/vector.h"

enum { MOST_SHIPS = 128, MOST_SHAPES = 1024, MOST_ORIGINS = 120 };

/* Rounding grows as ships react to each other, so each comparison is short, and there are many. */
static const double COMPARED_FOR = 0.5, TOLERANCE = 1e-3;

static const char stage[] =
    "until: duration\n"
    "tick_rate: 20\n"
    "weapons:\n"
    "  gun: {kind: projectile, damage: 2, reload: 0.4, range: 140, speed: 250}\n"
    "  dart: {kind: guided, damage: 4, reload: 3, range: 300, speed: 90}\n"
    "  ray: {kind: beam, damage: 1, reload: 1, range: 120}\n"
    "classes:\n"
    "  skiff: {radius: 2, hull: 90, max_speed: 50, acceleration: 40, strafe: 8, turn_rate: 150,\n"
    "          sensor_range: 350, cargo_space: 5, disabled_below: 0.3,\n"
    "          hardpoints: [{weapon: gun}, {weapon: dart, arc: 90}]}\n"
    "  jet: {extends: skiff, flight: naval, min_speed: 20,\n"
    "        boost: {factor: 1.5, duration: 2, recharge: 5}}\n"
    "  barge: {extends: skiff, pursuit_class: capital, flight: naval, radius: 8, hull: 900,\n"
    "          max_speed: 15, acceleration: 5, turn_rate: 20, ports: 2,\n"
    "          hardpoints: [{weapon: ray, facing: 90, arc: 120}, {weapon: ray, facing: 270, arc: "
    "120}]}\n"
    "factions: {blue: {enemies: [red]}, red: {}}\n"
    "objects:\n"
    "  - {name: port, kind: station, faction: blue, position: [-503, 11], radius: 21}\n"
    "  - {name: fort, kind: station, faction: red, position: [707, 613], radius: 17, hull: 900}\n"
    "  - {name: ore, kind: asteroid, position: [-311, 207], radius: 33, cargo: 40}\n"
    "  - {name: moon, kind: planet, position: [13, -617], radius: 71, gravity: 6}\n"
    "  - {name: screen, kind: wall, position: [-97, 23], size: [14, 310, 200], heading: 13}\n"
    "  - {name: hulk, kind: wreck, position: [-407, -311], radius: 7, cargo: 9}\n"
    "  - {name: door, kind: gate, position: [-903, 709], radius: 19}\n"
    "script:\n"
    "  - {at: 21, do: orders, ship: late, orders: [{order: goto_pos, position: [-700, -90]},\n"
    "                                             {order: nav_path, path: [[-600, -400], ore]}]}\n"
    "ships:\n"
    "  - {name: late, class: skiff, faction: blue, position: [-751, -153]}\n"
    "  - {name: lead, class: barge, faction: blue, position: [-251, -107],\n"
    "     orders: [{order: goto_pos, position: [400, 90]}]}\n"
    "  - {name: foe, class: barge, faction: red, position: [331, 53], heading: 170}\n"
    "  - {name: raider, class: skiff, faction: red, position: [223, 161], count: 4, spacing: 23,\n"
    "     returns: 2}\n"
    "  - {name: wasp, class: jet, faction: red, position: [401, -251], count: 2, spacing: 31}\n";

/* What each order is given, where it needs anything. */
static const char *parameters_of(const char *order)
{
    static const char *const table[][2] = {
        {" attack_station ", ", target: fort"},
        {" dock guard mine gate_on_station_destroyed ", ", target: port"},
        {" escort follow approach wait_for_undock ", ", target: lead"},
        {" loot ", ", target: hulk"},
        {" goto orbit orbit_exact orbit_patrol patrol ", ", target: moon"},
        {" goto_pos attack_move ", ", position: [250, -130]"},
        {" nav_path ", ", path: [[-300, 400], [100, 300], ore]"},
        {" hold_course ", ", heading: 100, distance: 700"},
        {" turn_to ", ", heading: 100"},
        {" aim attack attack_area attack_hold bombard hold_and_attack wait_for_target disable "
         "board ",
         ", target: foe"}};
    char word[64];
    snprintf(word, sizeof word, " %s ", order);
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strstr(table[i][0], word))
            return table[i][1];
    return "";
}

static battle every_order(const char *pilot, int dimensions, const char *hull)
{
    text yaml = {0};
    int height = dimensions == 3 ? 400 : 0;
    append(&yaml, "bounds: {min: [-1500, -1500, %d], max: [1500, 1500, %d]}\n", -height, height);
    append(&yaml, "dimensions: %d\nai: {pilot: %s}\n%s", dimensions, pilot, stage);
    for (uint32_t kind = 1; kind < 64; kind++) {
        const char *order = vh_order_name(kind);
        if (*order && kind != VH_ORDER_CUSTOM)
            append(&yaml,
                   "  - {name: to_%s, class: %s, faction: blue, position: [%.2f, %.2f],\n"
                   "     orders: [{order: %s%s}, wander]}\n",
                   order, hull, -220 - 37.3 * (kind % 7), -230 + 9.7 * kind, order,
                   parameters_of(order));
    }
    battle b = begin(load(yaml.bytes));
    free(yaml.bytes);
    return b;
}

/* Debug shapes show what a ship remembers, such as its anchor, even while that decides nothing. */
static bool draws_the_same(battle plain, battle shifted, vh_id ship, vh_vec3 origin)
{
    static vh_shape one[MOST_SHAPES], other[MOST_SHAPES];
    uint32_t count, other_count, layers = ~(uint32_t)(VH_LAYER_RANGE | VH_LAYER_ARCS);
    if (vh_world_draw(plain.world, ship, layers, one, MOST_SHAPES, sizeof *one, &count) != VH_OK)
        return false;
    vh_world_draw(shifted.world, ship, layers, other, MOST_SHAPES, sizeof *other, &other_count);
    bool is_same = count == other_count;
    for (uint32_t i = 0; is_same && i < count; i++)
        is_same = vh_distance(one[i].position, vh_add(other[i].position, origin)) < TOLERANCE;
    return is_same;
}

static bool is_same_ship(battle plain, battle shifted, vh_id ship, vh_vec3 origin)
{
    if (!vh_world_has(plain.world, ship) || !vh_world_has(shifted.world, ship))
        return vh_world_has(plain.world, ship) == vh_world_has(shifted.world, ship);
    vh_ship_status one, other;
    vh_body here, there;
    vh_ship_get_status(plain.world, ship, &one, sizeof one);
    vh_ship_get_status(shifted.world, ship, &other, sizeof other);
    vh_world_get_body(plain.world, ship, &here, sizeof here);
    vh_world_get_body(shifted.world, ship, &there, sizeof there);
    return one.order == other.order && one.activity == other.activity && one.lock == other.lock &&
           vh_distance(here.position, vh_add(there.position, origin)) < TOLERANCE &&
           vh_distance(one.goal, vh_add(other.goal, origin)) < TOLERANCE &&
           draws_the_same(plain, shifted, ship, origin);
}

/* Plays on for a while from `from`, with the origin moved by up to `size`. Returns that shift. */
static vh_vec3 play_shifted(battle copy, battle from, double size, uint64_t *random)
{
    vh_world_def def;
    vh_world_get(from.world, &def, sizeof def);
    vh_vec3 origin = {size * (1 + vh_random(random)) / 2, -size * vh_random(random), 0};
    origin.z = def.dimensions == 3 ? size * vh_random(random) : 0;
    cr_assert_eq(vh_sim_copy(copy.sim, from.sim), VH_OK);
    cr_assert_eq(vh_sim_shift_origin(copy.sim, &origin), VH_OK);
    play(copy, vh_sim_time(from.sim) + COMPARED_FOR);
    return origin;
}

/* Rounding tips an exact tie either way, and a shift too small to matter tips it as often as a
 * large one does. But a position that is left behind is wrong after every large shift. So each ship
 * must do the same after one of several pairs of a tiny and a large one. */
static void expect_same_future(battle plain, battle tiny, battle large, uint64_t *random)
{
    /* Each is beyond a ship's sensors. Which way a tie tips can go with the size. */
    static const double sizes[] = {9000, 2700, 900};
    vh_id ships[MOST_SHIPS];
    uint32_t count;
    cr_assert_eq(vh_world_list(plain.world, VH_ID_SHIP, ships, MOST_SHIPS, &count), VH_OK);
    for (size_t tries = 0; count > 0 && tries < MOST_ORIGINS; tries++) {
        play_shifted(tiny, plain, TOLERANCE / 100, random);
        vh_vec3 origin = play_shifted(large, plain, sizes[tries % COUNT_OF(sizes)], random);
        for (uint32_t i = count; i--;)
            if (is_same_ship(tiny, large, ships[i], origin))
                ships[i] = ships[--count];
    }
    for (uint32_t i = 0; i < count; i++)
        cr_expect_fail("%s acts otherwise after a shift at %g s",
                       vh_world_name(plain.world, ships[i]), vh_sim_time(plain.sim));
    cr_assert_eq(count, 0);
}

static void compare_shifts(battle plain, double until)
{
    battle tiny = begin(load(clean)), large = begin(load(clean));
    uint64_t random = vh_random_stream(1, 0);
    while (vh_sim_time(plain.sim) < until && vh_sim_outcome(plain.sim) == VH_SIM_RUNNING) {
        expect_same_future(plain, tiny, large, &random);
        play(plain, vh_sim_time(plain.sim) + COMPARED_FOR);
    }
    end(plain);
    end(tiny);
    end(large);
}

Test(origin, basic_pilots_carry_out_every_order_as_before)
{
    compare_shifts(every_order("basic", 2, "skiff"), 45);
}

Test(origin, aces_carry_out_every_order_as_before)
{
    compare_shifts(every_order("ace", 3, "skiff"), 45);
}

Test(origin, jets_carry_out_every_order_as_before)
{
    compare_shifts(every_order("veteran", 2, "jet"), 45);
}

Test(origin, hunters_search_the_same_places)
{
    compare_shifts(
        begin(load(PREAMBLE "dimensions: 2\n"
                            "tick_rate: 20\n"
                            "ai: {pilot: ace, hunt: true}\n"
                            "ships:\n"
                            "  - {name: a, class: dart, faction: blue, position: [9, 7]}\n"
                            "  - {name: b, class: dart, faction: red, position: [2900, 80]}\n")),
        40);
}

Test(origin, the_sample_battles_go_on_as_before)
{
    static const char *const names[] = {"boarding", "carrier",  "cave",
                                        "chase",    "junkyard", "living_system"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[512];
        vh_scenario *scenario;
        snprintf(path, sizeof path, VOIDHELM_SOURCE_DIR "/scenarios/%s.yaml", names[i]);
        cr_assert_eq(vh_scenario_load_file(path, &scenario, NULL, 0), VH_OK);
        compare_shifts(begin(scenario), 30);
    }
}

Test(origin, a_simulator_follows_a_shift_of_its_world_alone)
{
    battle one = every_order("basic", 2, "skiff"), other = every_order("basic", 2, "skiff");
    vh_vec3 origin = {4000, -300, 0}, first;
    play(one, 8);
    play(other, 8);
    cr_assert_eq(vh_sim_shift_origin(one.sim, &origin), VH_OK);
    cr_assert_eq(vh_world_shift_origin(other.world, &origin), VH_OK);
    play(one, 10);
    play(other, 10);
    cr_expect_eq(vh_sim_hash(one.sim), vh_sim_hash(other.sim));
    vh_world_get_first_origin(one.world, &first);
    expect_vector(first, -4000, 300, 0);
    end(one);
    end(other);
}

Test(origin, a_shift_out_of_range_is_refused_and_changes_nothing)
{
    battle b = every_order("basic", 2, "skiff");
    uint64_t hash = vh_sim_hash(b.sim);
    cr_expect_eq(vh_sim_shift_origin(b.sim, &(vh_vec3){VH_MAX_MAGNITUDE, 0, 0}), VH_ERROR_LIMIT);
    cr_expect(strstr(vh_sim_error(b.sim), "a shifted position"), "%s", vh_sim_error(b.sim));
    cr_expect_eq(vh_sim_shift_origin(b.sim, &(vh_vec3){NAN, 0, 0}), VH_ERROR_ARGUMENT);
    cr_expect_eq(vh_sim_shift_origin(b.sim, NULL), VH_ERROR_ARGUMENT);
    cr_expect_eq(vh_sim_hash(b.sim), hash);
    end(b);
}
