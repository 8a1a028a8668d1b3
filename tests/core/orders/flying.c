/* How ships fly rings, Kepler orbits, approaches and roaming legs. */
#include "support/battle.h"

#include <stdio.h>

static const char *const MODELS[] = {"naval", "inertial"};

static double between(uint64_t *random, double low, double high)
{
    return low + (high - low) * vh_random(random);
}

/* The class `any`: from a fighter to a slow capital, of either model, with or without strafe. */
static const char *random_hull(uint64_t *random, int number)
{
    static char text[256];
    double bulk = vh_random(random), thrust = between(random, 0.6, 1) * (50 - 46 * bulk);
    snprintf(text, sizeof text,
             "tick_rate: %d\ndimensions: %d\nclasses:\n"
             "  any: {extends: fighter, flight: %s, radius: %g, max_speed: %g, acceleration: %g,\n"
             "        strafe: %g, turn_rate: %g}\n",
             number % 4 ? 20 : 10, 2 + number / 3 % 2, MODELS[number % 3 > 0], 2 + 12 * bulk,
             60 - 45 * bulk, thrust, number % 3 == 2 ? thrust / 4 : 0, 9 / (0.045 + bulk * bulk));
    return text;
}

static double range_from(vh_vec3 point)
{
    return vh_distance(body_named("a").position, point);
}

#define ROUND_THE_SUN(order)                                                                       \
    "objects: [{name: sun, kind: planet, position: [0, 0], radius: 30}]\n"                         \
    "ships:\n- {name: a, class: any, faction: blue, position: [500, 100],\n"                       \
    "   orders: [{target: sun, " order "}]}\n"

Test(orders_flying, any_hull_keeps_to_its_ring_with_a_steady_bow)
{
    uint64_t random = vh_random_stream(5, 1);
    for (int i = 0; i < 18; i++) {
        double radius = between(&random, 100, 400);
        load_battle("%s" ROUND_THE_SUN("order: orbit, radius: %g"), random_hull(&random, i),
                    radius);
        play(250);
        flight_log log = play_and_log("a", "sun", 60);
        EXPECT_BETWEEN(log.distance.least, 0.97 * radius, 1.03 * radius);
        EXPECT_BETWEEN(log.distance.most, 0.97 * radius, 1.03 * radius);
        EXPECT_AT_LEAST(log.speed.least, 2);
        EXPECT_AT_MOST(vh_radians(log.turned), 1.1 * 60 * log.speed.most / radius + 0.2);
    }
}

Test(orders_flying, a_ring_is_never_inside_its_centre_and_goes_where_that_goes)
{
    for (int i = 0; i < 2; i++) {
        load_battle("classes: {any: {extends: hulk, flight: %s}}\n" ROUND_THE_SUN(
                        "order: orbit, radius: 5"),
                    MODELS[i]);
        EXPECT_AT_LEAST(play_and_log("a", "sun", 60).distance.least, 33);
        EXPECT_AT_MOST(distance_between("a", "sun"), 50);
        load_battle("classes: {any: {extends: hulk, flight: %s}}\nships:\n"
                    "- {name: a, class: any, faction: blue, position: [-300, 0],\n"
                    "   orders: [{order: patrol, target: b}]}\n"
                    "- {name: b, class: barge, faction: blue, position: [0, 0],\n"
                    "   orders: [{order: hold_course, heading: 0}]}\n",
                    MODELS[i]);
        play(40);
        flight_log log = play_and_log("a", "b", 40);
        EXPECT_AT_LEAST(log.distance.least, 92);
        EXPECT_AT_MOST(log.distance.most, 108);
    }
}

static double laps_in(const char *ship, int seconds)
{
    double angle = 0;
    for (int i = 0; i < seconds; i++) {
        vh_vec3 from = body_named(ship).position;
        play(1);
        vh_vec3 to = body_named(ship).position;
        angle += atan2(vh_cross(from, to).z, vh_dot(from, to));
    }
    return angle / (2 * VH_PI);
}

Test(orders_flying, ships_on_one_ring_get_past_a_rock_and_each_other)
{
    for (int i = 0; i < 2; i++) {
        load_battle(
            "dimensions: 2\ntick_rate: 30\nclasses: {any: {extends: hulk, flight: %s}}\n"
            "objects: [{name: sun, kind: planet, position: [0, 0], radius: 30},\n"
            "          {name: rock, kind: asteroid, position: [0, 200], radius: 25}]\nships:\n"
            "- {name: a, class: any, faction: blue, position: [200, 0],\n"
            "   orders: [{order: orbit, target: sun, radius: 200, speed: 30}]}\n"
            "- {name: b, class: any, faction: blue, position: [-200, 0],\n"
            "   orders: [{order: orbit, target: sun, radius: 200, speed: 20}]}\n"
            "- {name: c, class: barge, faction: blue, position: [0, -200],\n"
            "   orders: [{order: orbit, target: sun, radius: 200, speed: 10}]}\n",
            MODELS[i]);
        turn_collisions_on();
        EXPECT_AT_LEAST(laps_in("a", 150), 2.5);
        EXPECT_AT_LEAST(laps_in("c", 150), 0.8);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "b", NULL), 0);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "c", NULL), 0);
    }
}

static void expect_to_fire_and_keep_the_ring(void)
{
    play(40);
    uint32_t shots = shots_by("a");
    flight_log log = play_and_log("a", "sun", 60);
    EXPECT_AT_LEAST(shots_by("a") - shots, 25);
    EXPECT_AT_LEAST(log.distance.least, 88);
    EXPECT_AT_MOST(log.distance.most, 112);
}

Test(orders_flying, a_circling_ship_that_deters_fires_and_keeps_its_ring)
{
    load_battle(
        "dimensions: 2\nclasses: {any: {extends: fighter, hardpoints: [{weapon: cannon, arc: "
        "10}],\n"
        "                ai: {react_to_threat: deter}}}\n" ROUND_THE_SUN(
            "order: orbit, radius: 100") "- {name: foe, class: buoy, faction: red, position: [0, "
                                         "170]}\n");
    expect_to_fire_and_keep_the_ring();
}

/* Mean and eccentric anomalies from worked examples: Vallado's 2-1, and Curtis's 3.2 and 3.3. */
Test(orders_flying, kepler_orbits_pass_the_textbook_places_on_time)
{
    static const double CASES[][3] = {
        {0.4, 235.4, 220.5121}, {0.37255, 206.431, 199.355}, {0.24649, 35.9525, 46.135}};
    for (int i = 0; i < 9; i++) {
        double e = CASES[i / 3][0], anomaly = vh_radians(CASES[i / 3][2]), tilt = vh_radians(30);
        load_battle("dimensions: 3\nclasses: {any: {extends: hulk, flight: %s, strafe: "
                    "%d}}\n" ROUND_THE_SUN(
                        "order: orbit_exact, radius: 300, period: 90, eccentricity: %g,\n"
                        "     angle: 20, periapsis: 90, inclination: 30"),
                    MODELS[i % 3 > 0], i % 3 == 2 ? 10 : 0, e);
        play(90 + (CASES[i / 3][1] - 20) / 4);
        double across = 300 * sqrt(1 - e * e) * sin(anomaly);
        EXPECT_AT_MOST(
            range_from(vh_vec(-across * cos(tilt), 300 * (cos(anomaly) - e), across * sin(tilt))),
            1);
    }
}

Test(orders_flying, any_hull_keeps_the_shape_of_an_orbit_that_has_no_period_or_too_short_a_one)
{
    uint64_t random = vh_random_stream(5, 2);
    for (int i = 0; i < 18; i++) {
        double e = between(&random, 0, 0.6);
        load_battle("%s" ROUND_THE_SUN("order: orbit_exact, radius: 300, eccentricity: %g%s"),
                    random_hull(&random, i), e, i % 2 ? ", period: 5" : "");
        play(400);
        double worst = 0;
        for (int second = 0; second < 100; second++) {
            play(1);
            double both = range_from(vh_vec(0, 0, 0)) + range_from(vh_vec(-600 * e, 0, 0));
            worst = vh_max(worst, fabs(both - 600));
        }
        EXPECT_AT_MOST(worst, 12);
        EXPECT_AT_LEAST(speed_named("a"), 1);
    }
}

Test(orders_flying, a_slow_kepler_orbit_spares_the_bow_for_an_enemy)
{
    load_battle(
        "dimensions: 2\nclasses: {any: {extends: fighter, hardpoints: [{weapon: cannon, arc: "
        "10}]}}\n" ROUND_THE_SUN(
            "order: orbit_exact, radius: 100, period: 200") "- {name: foe, class: buoy, faction: "
                                                            "red, position: [100, 170]}\n");
    play(25);
    flight_log log = play_and_log("a", "sun", 40);
    EXPECT_AT_LEAST(shots_by("a"), 30);
    EXPECT_AT_LEAST(log.distance.least, 95);
    EXPECT_AT_MOST(log.distance.most, 105);
}

#define AFTER_B(order)                                                                             \
    "%sships:\n- {name: a, class: any, faction: blue, position: [-300, 200],\n"                    \
    "   orders: [{order: " order ", target: b}, wait]}\n"                                          \
    "- {name: b, class: hulk, faction: blue, position: [0, 0],\n"                                  \
    "   orders: [{order: hold_course, heading: 0, speed: %g}]}\n"

Test(orders_flying, any_hull_approaches_and_matches_or_gives_up)
{
    uint64_t random = vh_random_stream(5, 3);
    for (int i = 0; i < 18; i++) {
        const char *hull = random_hull(&random, i);
        load_battle(AFTER_B("approach"), hull, 5.0);
        EXPECT_AT_MOST(play_order("a", 300), 300);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_ARRIVED);
        EXPECT_BETWEEN(distance_between("a", "b"), 5, 3 + 14 + 10);
        EXPECT_AT_MOST(vh_distance(body_named("a").velocity, body_named("b").velocity), 2);
        load_battle(AFTER_B("goto"), hull, 60.0);
        EXPECT_AT_MOST(play_order("a", 300), 300);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_CANNOT_CATCH);
    }
}

Test(orders_flying, any_hull_stops_beside_a_planet)
{
    uint64_t random = vh_random_stream(5, 4);
    for (int i = 0; i < 18; i++) {
        load_battle("%s" ROUND_THE_SUN("order: goto"), random_hull(&random, i));
        turn_collisions_on();
        EXPECT_AT_MOST(play_order("a", 200), 200);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_ARRIVED);
        play(30);
        EXPECT_AT_MOST(distance_between("a", "sun"), 30 + 14 + 13);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}

Test(orders_flying, turn_to_uses_no_thrust)
{
    for (int i = 0; i < 3; i++) {
        load_battle("classes: {any: {extends: hulk, flight: %s, turn_rate: %d}}\nships:\n"
                    "- {name: a, class: any, faction: blue, position: [0, 0], velocity: [20, 0],\n"
                    "   orders: [{order: turn_to, heading: 120}]}\n",
                    MODELS[i % 2], i < 2 ? 30 : 0);
        EXPECT_BETWEEN(play_order("a", 10), i < 2 ? 3.9 : 0, i < 2 ? 4.3 : 0.1);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason,
                  i < 2 ? VH_REASON_FACING : VH_REASON_CANNOT_TURN);
        EXPECT_BETWEEN(speed_named("a"), 19.99, 20.01);
    }
}

Test(orders_flying, any_hull_wanders_within_its_range_and_clear_of_an_enemy_station)
{
    uint64_t random = vh_random_stream(5, 5);
    for (int i = 0; i < 12; i++) {
        load_battle(
            "%sobjects: [{name: fort, kind: station, faction: red, position: [350, 0], radius: "
            "20}]\n"
            "ships:\n- {name: a, class: any, faction: blue, position: [0, 0], orders: [wander],\n"
            "   ai: {roam_range: 800}}\n",
            random_hull(&random, i));
        double flown = 0, furthest = 0, nearest = INFINITY;
        for (int second = 0; second < 600; second++) {
            play(1);
            flown += speed_named("a");
            furthest = vh_max(furthest, range_from(vh_vec(0, 0, 0)));
            nearest = vh_min(nearest, distance_between("a", "fort"));
        }
        EXPECT_AT_LEAST(flown, 4000);
        EXPECT_AT_MOST(furthest, 950);
        EXPECT_AT_LEAST(nearest, 215);
    }
}

Test(orders_flying, any_hull_passes_a_rock_on_its_kepler_orbit)
{
    uint64_t random = vh_random_stream(5, 6);
    for (int i = 0; i < 12; i++) {
        load_battle("%sobjects: [{name: sun, kind: planet, position: [0, 0], radius: 30},\n"
                    "          {name: rock, kind: asteroid, position: [-300, 0], radius: 30}]\n"
                    "ships:\n- {name: a, class: any, faction: blue, position: [300, 0],\n"
                    "   orders: [{order: orbit_exact, target: sun, radius: 300}]}\n",
                    random_hull(&random, i));
        turn_collisions_on();
        EXPECT_AT_LEAST(laps_in("a", 300), 1.2);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}

Test(orders_flying, a_ship_that_deters_on_a_quick_kepler_orbit_loses_time_and_makes_it_up)
{
    load_battle(
        "dimensions: 2\nclasses:\n  any: {extends: fighter, hardpoints: [{weapon: cannon, arc: "
        "10}],\n"
        "        ai: {react_to_threat: deter}}\n" ROUND_THE_SUN(
            "order: orbit_exact, radius: 100, period: 25") "- {name: foe, class: buoy, faction: "
                                                           "red, position: [0, 170]}\n"
                                                           "script: [{at: 100, do: destroy, "
                                                           "target: foe}]\n");
    expect_to_fire_and_keep_the_ring();
    play(75);
    EXPECT_AT_MOST(range_from(vh_vec(100, 0, 0)), 1);
}
