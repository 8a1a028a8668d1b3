/* Fights that could go nowhere: a ship that parks, loses its fire to its passes, is kept from its
 * order, or speeds up without end. */
#include "support/battle.h"

#define SMALL_CRAFT                                                                                \
    "weapons:\n"                                                                                   \
    "  rifle: {kind: projectile, damage: 2, reload: 0.25, range: 120, speed: 400}\n"               \
    "  ray: {kind: beam, damage: 4, reload: 0.25, range: 100}\n"                                   \
    "  ward: {kind: beam, damage: 5, reload: 0.25, range: 150}\n"                                  \
    "classes:\n"                                                                                   \
    "  strafer: {extends: hulk, strafe: 14, turn_rate: 180,\n"                                     \
    "            hardpoints: [{weapon: rifle, arc: 20}]}\n"                                        \
    "  jet: {extends: hulk, flight: naval, acceleration: 70, turn_rate: 200,\n"                    \
    "        hardpoints: [{weapon: ray, arc: 30}]}\n"

Test(endless_fights, a_flyby_with_thrusters_fires_as_much_as_the_equal_that_it_passes)
{
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
        load_battle(
            "dimensions: %d\n" SMALL_CRAFT "ships:\n"
            "- {name: a, class: strafer, faction: blue, position: [0, 0],\n"
            "   ai: {combat_style: flyby}}\n"
            "- {name: x, class: strafer, faction: red, position: [700, 40], heading: 180}\n",
            dimensions);
        turn_collisions_on();
        EXPECT_BETWEEN(play_and_log("a", "x", 40).distance.least, 10, 60);
        EXPECT_AT_LEAST(hits_on("x"), 80);
        EXPECT_AT_LEAST(hits_on("x"), hits_on("a"));
    }
}

Test(endless_fights, a_jet_flies_on_as_it_destroys_a_stopped_foe_in_one_pass)
{
    load_battle(SMALL_CRAFT "  weak: {extends: jet, hull: 60}\nships:\n"
                            "- {name: a, class: jet, faction: blue, position: [0, 0],\n"
                            "   ai: {pilot: ace}}\n"
                            "- {name: x, class: weak, faction: red, position: [500, 0],\n"
                            "   heading: 180, orders: [{order: attack_hold, target: a}]}\n");
    for (int step = 0; step < 200 && hits_on("x") == 0; step++)
        play(0.1);
    play(2.5);
    EXPECT_AT_LEAST(speed_named("a"), 8);
    play(1.3);
    EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "x", NULL), 1);
}

Test(endless_fights, other_enemies_do_not_keep_a_pilot_from_the_target_of_its_order)
{
    load_battle(SMALL_CRAFT
                "  own: {extends: strafer, hull: 9000, shield: 60, shield_regen: 6}\n"
                "  guard: {extends: strafer, max_speed: 45, ai: {pilot: ace}}\n"
                "  prize: {extends: buoy, radius: 10, hull: 160}\nships:\n"
                "- {name: a, class: own, faction: blue, position: [0, 0], ai: {pilot: ace},\n"
                "   orders: [{order: attack, target: t}]}\n"
                "- {name: t, class: prize, faction: red, position: [900, 0], orders: [wait]}\n"
                "- {name: x, class: guard, faction: red, position: [400, 50], count: 3}\n");
    play(42);
    EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "t", NULL), 1);
}

Test(endless_fights, capitals_with_no_top_speed_do_not_spur_each_other_on)
{
    load_battle("classes: {free: {extends: frigate, max_speed: 1e6, ai: {line_of_battle: true}}}\n"
                "ships:\n- {name: a, class: free, faction: blue, position: [0, 0]}\n"
                "- {name: x, class: free, faction: red, position: [900, 50], heading: 180}\n");
    for (int step = 0; step < 20; step++) {
        play(10);
        EXPECT_AT_MOST(speed_named("a"), 100);
    }
    EXPECT_AT_LEAST(hits_on("x"), 100);
}

Test(endless_fights, a_ship_with_no_top_speed_falls_back_only_from_what_it_soon_outruns)
{
    for (int is_fast = 0; is_fast < 2; is_fast++) {
        load_battle(
            SMALL_CRAFT
            "  own: {extends: strafer, strafe: 0, max_speed: 1e6, hull: 90, shield: 150,\n"
            "        shield_regen: 6, ai: {pilot: ace}}\n"
            "  fort: {extends: hulk, max_speed: %d, hardpoints: [{weapon: ward, arc: 360}]}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
            "- {name: x, class: fort, faction: red, position: [400, 0]}\n",
            600 * is_fast);
        play(70);
        EXPECT_AT_LEAST(hits_on("a"), 30);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "a", NULL), is_fast);
        EXPECT_AT_MOST(vh_length(body_named("x").position), 2000);
    }
}
