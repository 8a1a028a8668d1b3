/* Four known faults of this kind of AI: each shows with its rule off, and not with it on. */
#include "support/battle.h"

/* The enemies sweep to and fro on opposite sides, so that the nearer one keeps changing. */
static double least_gap_between_two_enemies(const char *sticky)
{
    load_battle("dimensions: 2\nai: {sticky_locks: %s}\n"
                "classes: {slow: {extends: fighter, flight: naval, turn_rate: 9, max_speed: 12}}\n"
                "ships:\n"
                "- {name: a, class: slow, faction: blue, position: [0, 0], heading: 90}\n"
                "- {name: east, class: hulk, faction: red, position: [550, 0]}\n"
                "- {name: west, class: hulk, faction: red, position: [-650, 0]}\n",
                sticky);
    double least = INFINITY;
    for (int leg = 0; leg < 12; leg++) {
        for (int side = 0; side < 2; side++) {
            vh_order order;
            vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
            order.position.x = (side ? -600 : 600) + (leg % 2 ? -50 : 50);
            vh_ship_give_orders(battle_world(), id_named(side ? "west" : "east"), VH_QUEUE_REPLACE,
                                &order, 1, sizeof order);
        }
        play(4);
        least = vh_min(least, vh_min(distance_between("a", "east"), distance_between("a", "west")));
    }
    return least;
}

Test(known_faults, locks_flip_between_two_equally_near_enemies)
{
    EXPECT_AT_LEAST(least_gap_between_two_enemies("false"), 450);
    EXPECT_AT_LEAST(events_of(VH_EVENT_LOCK_CHANGED, "a", NULL), 12);
    EXPECT_IS(shots_by("a"), 0);

    EXPECT_AT_MOST(least_gap_between_two_enemies("true"), 150);
    EXPECT_IS(events_of(VH_EVENT_LOCK_CHANGED, "a", NULL), 1);
    EXPECT_AT_LEAST(shots_by("a"), 5);
}

static void send_fleet(const char *settings)
{
    load_battle(
        "ai: {%s}\nships:\n"
        "- {name: a, class: fighter, faction: blue, position: [0, 0], count: 9, spacing: 15}\n"
        "- {name: near, class: buoy, faction: red, position: [600, 0]}\n"
        "- {name: left, class: buoy, faction: red, position: [700, 300]}\n"
        "- {name: right, class: buoy, faction: red, position: [700, -300]}\n",
        settings);
    play(30);
}

Test(known_faults, a_whole_fleet_on_one_target)
{
    send_fleet("max_attackers: 0");
    EXPECT_IS(locks_held_on("near"), 9);
    EXPECT_IS(hits_on("left") + hits_on("right"), 0);

    send_fleet("");
    EXPECT_IS(locks_held_on("near"), 3);
    EXPECT_IS(locks_held_on("left"), 3);
    EXPECT_IS(locks_held_on("right"), 3);
    EXPECT_AT_LEAST(vh_min(hits_on("left"), hits_on("right")), 20);
}

static double nearest_approach_of_missile_boat(const char *weighted)
{
    load_battle(
        "ai: {weighted_range: %s}\n"
        "weapons: {knife: {kind: beam, damage: 1, reload: 1, range: 40}}\n"
        "classes: {boat: {extends: hulk, hardpoints: [{weapon: missile}, {weapon: knife}]}}\n"
        "ships:\n"
        "- {name: a, class: boat, faction: blue, position: [0, 0]}\n"
        "- {name: t, class: tower, faction: red, position: [1000, 0]}\n",
        weighted);
    return play_and_log("a", "t", 60).distance.least;
}

Test(known_faults, a_short_gun_drags_a_missile_boat_to_point_blank)
{
    EXPECT_AT_MOST(nearest_approach_of_missile_boat("false"), 45);
    EXPECT_AT_LEAST(hits_on("a"), 50);

    EXPECT_AT_LEAST(nearest_approach_of_missile_boat("true"), 450);
    EXPECT_BETWEEN(status_named("a").ideal_range, 586.3, 586.4); /* (40 * 600 + 1 * 40) / 41 */
    EXPECT_IS(hits_on("a"), 0);
    EXPECT_AT_LEAST(hits_on("t"), 30);
}

/* How often in two minutes the fighter's goal changes between above and below the capital. */
static int bounces(int skill_max, int capital_turn_rate)
{
    load_battle("ai: {skill_max: %d}\nclasses:\n"
                "  gnat: {extends: hulk, flight: naval, turn_rate: 220, max_speed: 120,\n"
                "    acceleration: 150, hardpoints: [{weapon: laser, facing: 90, arc: 120}]}\n"
                "  capital: {extends: barge, turn_rate: %d}\n"
                "ships:\n"
                "- {name: a, class: gnat, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: capital, faction: red, position: [150, 0]}\n",
                skill_max, capital_turn_rate);
    int count = 0;
    double altitude = 0;
    for (int look = 0; look < 1200; look++) {
        play(0.1);
        count += altitude * status_named("a").goal.z < 0;
        altitude = status_named("a").goal.z;
    }
    return count;
}

Test(known_faults, a_fighter_bounces_up_and_down_against_a_capital)
{
    for (int turn_rate = 5; turn_rate <= 9; turn_rate += 2) {
        EXPECT_AT_LEAST(bounces(1000, turn_rate), 200);
        /* 60 manoeuvres, each with a chance of a fifth. */
        EXPECT_BETWEEN(bounces(5, turn_rate), 3, 24);
        EXPECT_IS(status_named("a").skill, 5);
    }
}
