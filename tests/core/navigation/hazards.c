/* What a plain dodge cannot deal with: long hulls, huge hulls, too much speed, and being herded. */
#include "support/battle.h"

static const char *const MODELS[] = {"naval", "inertial"};

static void expect_clean_arrival(double least_time, double most_time)
{
    turn_collisions_on();
    EXPECT_BETWEEN(play_order("a", most_time), least_time, most_time);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome, VH_OUTCOME_DONE);
    EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
}

static void set_up_barrier(int dimensions, const char *model, double length, const char *drift)
{
    load_battle("dimensions: %d\nclasses:\n  own: {extends: hulk, flight: %s}\n"
                "  boom: {extends: hulk, radius: 15, length: %g, acceleration: 0}\nships:\n"
                "- {name: a, class: own, faction: blue, position: [-200, 0],\n"
                "   orders: [{order: goto_pos, position: [200, 0]}]}\n"
                "- {name: b, class: boom, faction: blue, position: [0, 0], heading: 80,\n"
                "   velocity: %s}\n",
                dimensions, model, length, drift);
}

Test(hazards, a_route_leads_round_the_end_of_a_long_hull)
{
    for (int i = 0; i < 6; i++) {
        double length = i < 4 ? 700 : 4000, least = 2 * hypot(200, length / 2) / 60;
        set_up_barrier(2, MODELS[i % 2], length, i / 2 == 1 ? "[-6, 4]" : "[0, 0]");
        expect_clean_arrival(0.8 * least, least + 20);
    }
}

Test(hazards, in_3d_a_route_leads_over_a_long_hull)
{
    for (int i = 0; i < 2; i++) {
        set_up_barrier(3, MODELS[i], 4000, "[0, 0]");
        expect_clean_arrival(400.0 / 60, 14);
    }
}

Test(hazards, a_hull_that_dwarfs_the_arrival_radius_reaches_an_object)
{
    for (int i = 0; i < 2; i++) {
        load_battle("length_scale: 1\nclasses: {own: {extends: hulk, flight: %s, radius: 900}}\n"
                    "objects: [{name: moon, kind: planet, position: [0, 0], radius: 500}]\n"
                    "ships: [{name: a, class: own, faction: blue, position: [-2000, 0],\n"
                    "         orders: [{order: goto, target: moon}]}]\n",
                    MODELS[i]);
        expect_clean_arrival(590.0 / 60, 20);
        EXPECT_BETWEEN(distance_between("a", "moon"), 1400, 1410);
    }
}

/* Stopping takes 16,000. In the 30 s that it has, the engine can move it 2,000 aside. */
Test(hazards, a_ship_that_cannot_stop_swerves_with_room_to_spare)
{
    for (int radius = 300; radius <= 1500; radius += 600) {
        load_battle("dimensions: %d\n"
                    "classes: {own: {extends: hulk, max_speed: 400, acceleration: 5}}\n"
                    "objects: [{name: sun, kind: planet, position: [12000, 0], radius: %d}]\n"
                    "ships: [{name: a, class: own, faction: blue, position: [0, 0],\n"
                    "         velocity: [400, 0], orders: [hold]}]\n",
                    radius == 900 ? 3 : 2, radius);
        EXPECT_AT_LEAST(play_and_log("a", "sun", 80).distance.least, radius + 20);
    }
}

Test(hazards, a_ship_drops_astern_of_one_that_converges_on_it_and_keeps_no_rules)
{
    for (int i = 0; i < 8; i++) {
        double heading = i % 4 < 2 ? -15 : -40;
        double x = cos(vh_radians(heading)), y = sin(vh_radians(heading));
        load_battle("dimensions: 2\nclasses: {own: {extends: barge, flight: %s, turn_rate: 30}}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [-720, 0],\n"
                    "   velocity: [18, 0], orders: [{order: goto_pos, position: [720, 0]}]}\n"
                    "- {name: b, class: own, faction: grey, position: [%g, %g], heading: %g,\n"
                    "   velocity: [%g, %g], ai: {%s: false},\n"
                    "   orders: [{order: hold_course, heading: %g}]}\n",
                    MODELS[i % 2], -720 * x, -720 * y, heading, 18 * x, 18 * y,
                    i < 4 ? "avoid_collisions" : "give_way", heading);
        turn_collisions_on();
        play(60);
        EXPECT_BETWEEN(body_named("a").position.y, -24, 24);
        expect_clean_arrival(80, 95);
    }
}

/* The place from which the ship would fire lies on the long hull, or just behind it. */
Test(hazards, an_attacker_goes_round_a_long_hull_that_hides_its_target)
{
    for (int i = 0; i < 12; i++) {
        load_battle("dimensions: 2\ntick_rate: 20\nclasses:\n"
                    "  own: {extends: %s, hardpoints: [{weapon: rifle, arc: 20}]}\n"
                    "  boom: {extends: buoy, radius: 15, length: 600}\n"
                    "weapons: {rifle: {kind: beam, damage: 1, reload: 1, range: 200}}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [-300, 10],\n"
                    "   orders: [{order: attack, target: t}]}\n"
                    "- {name: b, class: boom, faction: grey, position: [0, 0], heading: 90}\n"
                    "- {name: t, class: buoy, faction: red, position: [%d, 0]}\n",
                    i % 2 ? "barge" : "hulk", 120 + 20 * (i / 2));
        turn_collisions_on();
        play(160);
        EXPECT_AT_LEAST(events_of(VH_SIM_EVENT_HIT, "t", NULL), 10);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}
