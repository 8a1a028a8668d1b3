/* Flight under drag and gravity, and with thrusters that differ by direction. */
#include "support/battle.h"

#include <stdlib.h>

static void expect_arrival_within(double seconds)
{
    turn_collisions_on();
    EXPECT_AT_MOST(play_order("a", seconds + 1), seconds);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome, VH_OUTCOME_DONE);
    EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
}

/* The ship starts at the origin, and a beacon marks [600, 0]. */
static void set_up(const char *hull, const char *order, const char *rest)
{
    load_battle("dimensions: 2\nclasses: {own: {extends: fighter, %s}}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], orders: [%s]}\n"
                "- {name: far, class: buoy, faction: grey, position: [0, 9000]}\n%s\n",
                hull, order, rest);
}

static const char TRIP[] = "{order: goto_pos, position: [600, 0]}, hold";

Test(forces, the_simulator_applies_drag_and_gravity_to_inertial_ships_alone)
{
    load_battle("gravity: [0, 0, -3]\n"
                "classes: {log: {extends: hulk, acceleration: 0, drag: 0.5},\n"
                "          raft: {extends: barge, acceleration: 0, drag: 0.5}}\n"
                "objects: [{name: rock, kind: asteroid, position: [0, 900, 0]}]\nships:\n"
                "- {name: a, class: log, faction: blue, position: [0, 0], velocity: [40, 0]}\n"
                "- {name: b, class: raft, faction: blue, position: [0, 300], velocity: [10, 0]}\n");
    play(2);
    EXPECT_BETWEEN(body_named("a").velocity.x * exp(1), 39.99, 40.01);
    EXPECT_BETWEEN(body_named("a").velocity.z / (1 - exp(-1)), -6.01, -5.99);
    EXPECT_IS(speed_named("b"), 10);
    EXPECT_IS(body_named("b").position.z + body_named("rock").position.z, 0);
}

Test(forces, drag_brakes_a_ship_that_would_be_slower_to_turn_round)
{
    set_up("drag: 1, turn_rate: 60", TRIP, "");
    flight_log log = play_and_log("a", "far", 19);
    EXPECT_AT_MOST(log.turned, 10);
    EXPECT_BETWEEN(log.speed.most, 39.9, 40);
    EXPECT_BETWEEN(body_named("a").position.x, 590, 610);
    EXPECT_IS(reason_on("a", VH_TOPIC_COURSE), VH_REASON_AGAINST_DRAG);
}

Test(forces, a_ship_turns_round_where_drag_is_too_weak)
{
    set_up("drag: 0.05", TRIP, "");
    expect_arrival_within(13.5);
}

Test(forces, a_ship_holds_an_ordered_speed_against_drag)
{
    set_up("drag: 0.5", "{order: hold_course, heading: 30, speed: 25}", "");
    play(5);
    flight_log log = play_and_log("a", "far", 5);
    EXPECT_BETWEEN(log.speed.least, 24.99, 25.01);
    EXPECT_AT_MOST(log.turned, 1);
}

Test(forces, a_ship_brakes_on_its_retros_without_turning)
{
    set_up("reverse: 30, lateral: 2, turn_rate: 20", TRIP, "");
    EXPECT_AT_MOST(play_and_log("a", "far", 13.5).turned, 5);
    EXPECT_BETWEEN(body_named("a").position.x, 590, 610);
    EXPECT_AT_MOST(speed_named("a"), 0.1);
}

Test(forces, a_ship_with_weak_retros_turns_round_though_its_other_thrusters_are_strong)
{
    set_up("strafe: 30, reverse: 1", TRIP, "");
    expect_arrival_within(13.5);
    EXPECT_BETWEEN(body_named("a").position.x, 585, 610);
}

Test(forces, a_ship_arrives_and_hovers_whichever_way_gravity_pulls)
{
    static const char *const PULLS[] = {"gravity: [0, -24]", "gravity: [24, 0]",
                                        "gravity: [-24, 0]", "gravity: [0, 1]"};
    for (int i = 0; i < 4; i++) {
        set_up("turn_rate: 90", TRIP, PULLS[i]);
        expect_arrival_within(19);
        play(20);
        EXPECT_AT_MOST(vh_distance(body_named("a").position, vh_vec(600, 0, 0)), 15);
        EXPECT_AT_MOST(speed_named("a"), 0.05);
        EXPECT_IS(reason_on("a", VH_TOPIC_COURSE), VH_REASON_AGAINST_GRAVITY);
    }
}

/* The pull is four fifths of its thrust at 150 from the centre. */
static const char DEEP_WELL[] =
    "objects: [{name: star, kind: planet, position: [300, 10], radius: 50, gravity: 288}]";

Test(forces, a_ship_goes_round_a_well_that_it_could_not_leave)
{
    set_up("radius: 3", TRIP, DEEP_WELL);
    EXPECT_AT_LEAST(play_and_log("a", "star", 25).distance.least, 148);
    EXPECT_AT_MOST(vh_distance(body_named("a").position, vh_vec(600, 0, 0)), 15);
}

Test(forces, a_goal_in_such_a_well_fails_the_order)
{
    set_up("radius: 3", "{order: goto_pos, position: [220, 0]}", DEEP_WELL);
    EXPECT_AT_MOST(play_order("a", 2), 1);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome, VH_OUTCOME_FAILED);
    EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_WELL_TOO_DEEP);
}

static double mean_throttle(double seconds)
{
    double sum = 0;
    for (int i = 0; i < 100; i++) {
        play(seconds / 100);
        vh_command commands[2];
        uint32_t count;
        vh_world_read_commands(battle_world(), commands, 2, sizeof *commands, &count);
        sum += commands[0].throttle;
    }
    return sum / 100;
}

Test(forces, an_orbit_is_flown_by_coasting)
{
    static const char *const ORDERS[] = {
        "{order: orbit, target: moon, radius: 300}",
        "{order: orbit_exact, target: moon, radius: 300, eccentricity: 0.3}"};
    for (int i = 0; i < 2; i++) {
        set_up(
            "radius: 3", ORDERS[i],
            "objects: [{name: moon, kind: planet, position: [300, 0], radius: 100, gravity: 20}]");
        play(60);
        EXPECT_AT_MOST(mean_throttle(75), 0.001); /* hovering would take 0.055 */
        extremes distance = play_and_log("a", "moon", 75).distance;
        EXPECT_BETWEEN(distance.least, 297 - 90 * i, 303 - 90 * i);
        EXPECT_BETWEEN(distance.most, 297 + 90 * i, 303 + 90 * i);
        EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_COASTING_IN_ORBIT);
    }
}

Test(forces, a_ring_is_flown_slowly_enough_to_leave_thrust_for_drag)
{
    set_up("drag: 0.7", "{order: orbit, target: rock, radius: 250}",
           "objects: [{name: rock, kind: asteroid, position: [300, 0], radius: 50}]");
    play(30);
    extremes distance = play_and_log("a", "rock", 30).distance;
    EXPECT_BETWEEN(distance.least, 247, 253);
    EXPECT_BETWEEN(distance.most, 247, 253);
}

Test(forces, a_built_ship_arrives_and_hovers_under_drag_and_gravity)
{
    load_battle("dimensions: 2\ngravity: [8, -20]\n"
                "parts: {hub: {role: core, mass: 4, hull: 100, torque: 1800},\n"
                "        jet: {role: engine, mass: 2, hull: 20, thrust: 240}}\n"
                "classes: {own: {max_speed: 40, sensor_range: 500, drag: 0.2, layout: [\n"
                "  {part: hub, cell: [0, 0]}, {part: jet, cell: [0, 1]},\n"
                "  {part: jet, cell: [0, -1]}]}}\n"
                "ships: [{name: a, class: own, faction: blue, position: [0, 0], orders: [%s]}]\n",
                TRIP);
    expect_arrival_within(20);
    play(20);
    EXPECT_AT_MOST(vh_distance(body_named("a").position, vh_vec(600, 0, 0)), 15);
    EXPECT_IS(reason_on("a", VH_TOPIC_COURSE), VH_REASON_AGAINST_GRAVITY);
}

Test(forces, a_fixed_gun_is_aimed_between_burns_without_striking_the_ground)
{
    for (int i = 0; i < 2; i++) {
        load_battle(
            "dimensions: 2\ngravity: [0, -15]\nai: {pilot: %s}\n"
            "objects: [{name: ground, kind: wall, position: [0, -25], size: [4000, 10]}]\nships:\n"
            "- {name: a, class: fighter, faction: blue, position: [0, 60], heading: 90}\n"
            "- {name: b, class: buoy, faction: red, position: [400, 0]}\n",
            i ? "ace" : "basic");
        turn_collisions_on();
        play(60);
        EXPECT_AT_LEAST(hits_on("b"), 15);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}

static double draw(uint64_t *state, double low, double high)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(*state >> 11) / 0x1p53;
}

Test(forces, any_mix_of_forces_passes_rocks_and_docks_without_a_touch)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        uint64_t state = seed * 977;
        double figures[7];
        for (int i = 0; i < 7; i++)
            figures[i] = draw(&state, 0, 1);
        double thrust = 15 + 45 * figures[0];
        load_battle("dimensions: %d\ntick_rate: 30\ngravity: [0, %g]\n"
                    "classes: {own: {extends: hulk, acceleration: %g, turn_rate: %g, drag: %g,\n"
                    "                reverse: %g, lateral: %g}}\nobjects:\n"
                    "- {name: rock, kind: asteroid, position: [200, %g], radius: 40, gravity: %g}\n"
                    "- {name: port, kind: station, faction: blue, position: [450, 0], radius: 15}\n"
                    "ships: [{name: a, class: own, faction: blue, position: [0, 0],\n"
                    "         orders: [{order: dock, target: port}]}]\n",
                    2 + (int)(seed % 2), -0.4 * thrust * figures[1], thrust, 50 + 150 * figures[2],
                    0.6 * figures[3], thrust * figures[4], 0.3 * thrust * figures[5],
                    60 * figures[6] - 30, 0.2 * thrust);
        expect_arrival_within(60);
    }
}

Test(forces, many_wells_pull_as_their_sum)
{
    set_up("radius: 3", "hold", "");
    uint64_t state = 5;
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    vh_vec3 place = {-300, 100, 0}, sum = {0, 0, 0}, pull;
    for (int i = 0; i < 500; i++) {
        def.position.x = draw(&state, 0, 5000);
        def.position.y = draw(&state, -3000, 3000);
        def.radius = draw(&state, 5, 30);
        def.gravity = draw(&state, 0, 10);
        vh_id id;
        vh_object_add(battle_world(), &def, sizeof def, &id);
        double distance = vh_distance(def.position, place);
        sum = vh_add_scaled(sum, vh_sub(def.position, place),
                            def.gravity * def.radius * def.radius / pow(distance, 3));
    }
    EXPECT_IS(vh_world_get_pull(battle_world(), &place, &pull), VH_OK);
    EXPECT_AT_MOST(vh_distance(pull, sum), 0.01 * vh_length(sum));
}
