/* Built ships under orders, however their engines and guns are laid out. */
#include "support/battle.h"

#define PARTS(wheel)                                                                               \
    "dimensions: 2\ntick_rate: 30\nparts:\n  core: {role: core, mass: 4, hull: 1000000, "          \
    "torque: " #wheel "}\n"                                                                        \
    "  e: {role: engine, mass: 2, hull: 1000000, thrust: 120}\n  p: {role: armour, mass: 2, "      \
    "hull: 1000000}\n"                                                                             \
    "  g: {role: weapon, mass: 2, hull: 1000000, weapon: cannon, arc: 20}\n"
#define AT(part, x, y, facing) ", {part: " #part ", cell: [" #x ", " #y "], facing: " #facing "}"
#define CLASS(layout)                                                                              \
    "classes: {own: {max_speed: 40, sensor_range: 3000, layout: [{part: core, cell: [0, 0], "      \
    "facing: 0}" layout "]}}\n"

static const struct {
    const char *text;
    double travels, fights; /* degrees from the bow */
} HULLS[] = {
    {PARTS(400) CLASS(AT(e, -1, 0, 0) AT(g, 1, 0, 0)), 0, 0},
    /* One engine far off the axis, and guns that face aft. */
    {PARTS(900) CLASS(AT(p, 0, 1, 0) AT(e, 0, 2, 0) AT(g, -1, 0, 180)), 0, 180},
    /* Engines that push to port, and more guns to starboard than ahead. */
    {PARTS(400) CLASS(AT(e, 1, 0, 90) AT(e, -1, 0, 90) AT(g, 0, -1, 270) AT(p, 0, 1, 0)), 90, 270},
    /* No reaction wheel: it steers by its two engines. */
    {PARTS(0) CLASS(AT(e, 0, 1, 0) AT(e, 0, -1, 0) AT(g, 1, 0, 0)), 0, 0},
    {PARTS(0) CLASS(AT(p, 0, 1, 0) AT(e, 0, 2, 0) AT(e, 0, -1, 0) AT(e, -1, 0, 0) AT(g, 1, 0, 0)),
     0, 0},
};
enum { HULL_COUNT = sizeof HULLS / sizeof *HULLS };

/* From the bow to a direction, less what is expected. */
static double degrees_off(vh_vec3 direction, double expected)
{
    vh_vec3 bow = body_named("a").forward;
    double degrees = atan2(vh_cross(bow, direction).z, vh_dot(bow, direction)) / vh_radians(1);
    return fabs(remainder(degrees - expected, 360));
}

Test(built_flying, it_travels_along_its_best_direction_round_a_rock_and_stops)
{
    for (int i = 0; i < 3 * HULL_COUNT; i++) {
        load_battle(
            "%sobjects: [{name: rock, kind: asteroid, position: [900, 5], radius: 40}]\n"
            "ships: [{name: a, class: own, faction: blue, position: [0, 0], heading: %d, orders: "
            "[{order: goto_pos, position: [1400, 0]}, wait]}]\n",
            HULLS[i % HULL_COUNT].text, 50 * i);
        turn_collisions_on();
        for (int tick = 0; tick < 300 && speed_named("a") < 30; tick++)
            play(0.1);
        EXPECT_AT_MOST(degrees_off(body_named("a").velocity, HULLS[i % HULL_COUNT].travels), 30);
        EXPECT_AT_MOST(play_order("a", 100), 90);
        play(30);
        EXPECT_AT_MOST(vh_distance(body_named("a").position, vh_vec(1400, 0, 0)), 20);
        EXPECT_AT_MOST(speed_named("a"), 0.3);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}

Test(built_flying, it_fights_from_the_side_that_has_most_firepower)
{
    for (int i = 0; i < 2 * HULL_COUNT; i++) {
        load_battle(
            "%sships:\n- {name: a, class: own, faction: blue, position: [0, 0], heading: %d}\n- "
            "{name: t, class: buoy, faction: red, position: [700, 0]}\n",
            HULLS[i % HULL_COUNT].text, 70 * i);
        play(60);
        uint32_t hits = hits_on("t");
        play(60);
        EXPECT_AT_LEAST(hits_on("t") - hits, 75);
    }
}

Test(built_flying, turn_to_points_the_bow_and_not_the_engines)
{
    load_battle("%sships: [{name: a, class: own, faction: blue, position: [0, 0], orders: [{order: "
                "turn_to, heading: 120}, wait]}]\n",
                HULLS[2].text);
    EXPECT_AT_MOST(play_order("a", 20), 10);
    EXPECT_AT_MOST(degrees_off(vh_vec(1, 0, 0), -120), 10);
}

Test(built_flying, it_docks_and_keeps_a_slot)
{
    for (int i = 0; i < HULL_COUNT; i++) {
        load_battle(
            "%sobjects: [{name: port, kind: station, faction: blue, position: [300, 0], radius: "
            "15}]\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], orders: [{order: "
            "dock, target: port}, {order: escort, target: lead, angle: 90, distance: 60}]}\n"
            "- {name: lead, class: hulk, faction: blue, position: [0, 300], orders: [{order: "
            "hold_course, heading: 0, speed: 8}]}\n",
            HULLS[i].text);
        play_order("a", 120);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_DOCKED);
        play(90);
        flight_log log = play_and_log("a", "lead", 30);
        /* Without a reaction wheel it turns by its engines, so each turn pushes it off course
         * again. */
        double leeway = i < 3 ? 5 : 15;
        EXPECT_AT_LEAST(log.distance.least, 60 - leeway);
        EXPECT_AT_MOST(log.distance.most, 60 + leeway);
    }
}

Test(built_flying, a_ship_that_cannot_fly_straight_fails_an_order_to_travel)
{
    load_battle(
        PARTS(0) CLASS(AT(e, 0, 1, 0)) "ships: [{name: a, class: own, faction: blue, position: [0, "
                                       "0], orders: [{order: goto_pos, position: [400, 0]}]}]\n");
    play_order("a", 5);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_CANNOT_MOVE);
}
