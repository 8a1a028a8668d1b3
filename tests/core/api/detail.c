/* Levels of detail: how seldom ships decide, what wakes them, and that they still do their jobs. */
#include "support/battle.h"
#include "support/game.h"

#include <stdlib.h>

static const double TICK = 1.0 / 60;

enum { FLEET = 60 };

static bool has_just_decided(vh_id ship)
{
    double time;
    ACCEPTED(vh_ship_get_decision_time(game.world, ship, &time));
    return vh_world_time(game.world) - time < 1.5 * TICK;
}

static int decisions_in(vh_id ship, int ticks)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        game_step(TICK);
        count += has_just_decided(ship);
    }
    return count;
}

static void open_with(const char *setting, double value, vh_id *fleet, int count)
{
    game_open_plain();
    ACCEPTED(vh_setting_set(game.world, 0, setting, value));
    for (int i = 0; i < count; i++)
        fleet[i] = game_ship(game.blue, 500 * i, 0);
    game_step(TICK);
}

Test(detail, a_fleet_decides_at_its_interval_and_not_all_at_once)
{
    vh_id fleet[FLEET];
    int counts[FLEET] = {0};
    open_with("think_interval", 0.1, fleet, FLEET);
    for (int tick = 0; tick < 60; tick++) {
        game_step(TICK);
        int in_tick = 0;
        for (int i = 0; i < FLEET; i++) {
            in_tick += has_just_decided(fleet[i]);
            counts[i] += has_just_decided(fleet[i]);
        }
        HOLDS(in_tick < FLEET / 3);
    }
    for (int i = 0; i < FLEET; i++)
        HOLDS(counts[i] == 10);
}

/* Plays on to just after a decision, so that the next is a whole interval off. */
static void fall_asleep(vh_id ship)
{
    for (int quiet = 0; quiet < 3;)
        quiet = decisions_in(ship, 1) ? 0 : quiet + 1;
    while (!decisions_in(ship, 1))
        continue;
    HOLDS(decisions_in(ship, 2) == 0);
}

Test(detail, an_order_a_hit_a_lost_target_and_the_host_wake_a_ship)
{
    vh_id ship;
    open_with("think_interval", 1, &ship, 1);
    vh_id far = game_ship(game.red, 90000, 0), rock = game_rock(vh_vec(0, 9000, 0), 5);
    fall_asleep(ship);
    ACCEPTED(vh_ship_wake(game.world, ship));
    HOLDS(decisions_in(ship, 1) == 1);

    fall_asleep(ship);
    vh_hit hit = {.victim = ship, .attacker = far, .damage = 1};
    ACCEPTED(vh_world_report_hits(game.world, &hit, 1, sizeof hit));
    HOLDS(decisions_in(ship, 1) == 1);

    fall_asleep(ship);
    vh_order order = game_order(VH_ORDER_GOTO);
    order.target = rock;
    game_give(ship, VH_QUEUE_REPLACE, order);
    HOLDS(decisions_in(ship, 1) == 1);

    fall_asleep(ship);
    ACCEPTED(vh_object_remove(game.world, rock));
    game_step(TICK);
    HOLDS(game_event(VH_EVENT_ORDER_ENDED).outcome == VH_OUTCOME_FAILED);
}

Test(detail, ships_far_from_every_point_of_interest_decide_less_often)
{
    vh_id fleet[9];
    open_with("far_think_interval", 0.5, fleet, 9);
    ACCEPTED(vh_setting_set(game.world, 0, "near_think_distance", 1000));
    ACCEPTED(vh_setting_set(game.world, 0, "far_think_distance", 3000));
    vh_vec3 points[VH_MAX_POINTS_OF_INTEREST + 1] = {{0, 0, 0}, {4000, 0, 0}};
    ACCEPTED(vh_world_set_points_of_interest(game.world, points, 1));
    game_play(1);
    HOLDS(decisions_in(fleet[1], 60) == 60);
    HOLDS(decisions_in(fleet[4], 60) == 4);
    HOLDS(decisions_in(fleet[8], 60) == 2);
    char text[512];
    uint32_t count;
    ACCEPTED(vh_ship_explain(game.world, fleet[8], text, sizeof text, &count));
    HOLDS(strstr(text, "every 0.50 s: it is far from every point of interest") != NULL);

    ACCEPTED(vh_world_set_points_of_interest(game.world, points, 2));
    game_play(0.5);
    HOLDS(decisions_in(fleet[8], 60) == 60);
    REFUSED(vh_world_set_points_of_interest(game.world, points, VH_MAX_POINTS_OF_INTEREST + 1),
            VH_ERROR_ARGUMENT, "count");
    points[0].x = NAN;
    REFUSED(vh_world_set_points_of_interest(game.world, points, 1), VH_ERROR_ARGUMENT, "a point");

    ACCEPTED(vh_world_shift_origin(game.world, &(vh_vec3){100, 0, 0}));
    ACCEPTED(vh_world_get_points_of_interest(game.world, points, 2, &count));
    HOLDS(count == 2 && points[0].x == -100 && points[1].x == 3900);
}

Test(detail, a_budget_is_kept_and_starves_no_ship_however_many_are_woken)
{
    enum { BUDGET = 8, LONGEST_WAIT = 2 * FLEET / BUDGET };
    vh_id fleet[FLEET];
    int waits[FLEET] = {0};
    open_with("think_budget", BUDGET, fleet, FLEET);
    for (int tick = 0; tick < 120; tick++) {
        for (int i = 0; i < FLEET / 3; i++)
            ACCEPTED(vh_ship_wake(game.world, fleet[i]));
        game_step(TICK);
        int decided = 0;
        for (int i = 0; i < FLEET; i++) {
            decided += has_just_decided(fleet[i]);
            waits[i] = has_just_decided(fleet[i]) ? 0 : waits[i] + 1;
            HOLDS(waits[i] <= LONGEST_WAIT);
        }
        HOLDS(decided == BUDGET);
    }
}

static void load_fight(const char *more)
{
    load_battle("dimensions: 2\n%s\nships:\n"
                "- {name: a, class: fighter, faction: blue, position: [0, 0], count: 6}\n"
                "- {name: b, class: frigate, faction: red, position: [500, 0], count: 3}\n",
                more);
}

Test(detail, ships_near_a_point_of_interest_fight_exactly_as_without_it)
{
    load_fight("");
    play(10);
    vh_vec3 usual = body_named("a-1").position;
    load_fight("points_of_interest: [[0, 0]]\nai: {near_think_distance: 9000}");
    play(10);
    EXPECT_IS(vh_distance(body_named("a-1").position, usual), 0);
}

Test(detail, a_saved_world_goes_on_exactly)
{
    load_fight("points_of_interest: [[900, 0]]\n"
               "ai: {think_interval: 0.1, think_budget: 2, near_think_distance: 300}");
    play(8);
    uint64_t length;
    vh_world *world = battle_world(), *loaded;
    vh_world_def def = game_world_def();
    ACCEPTED(vh_world_save(world, NULL, 0, &length));
    void *bytes = malloc(length);
    ACCEPTED(vh_world_save(world, bytes, length, &length));
    ACCEPTED(vh_world_create(&def, sizeof def, &loaded));
    ACCEPTED(vh_world_load(loaded, bytes, length));
    for (int tick = 0; tick < 60; tick++) {
        ACCEPTED(vh_world_think(world, TICK));
        ACCEPTED(vh_world_think(loaded, TICK));
        HOLDS(vh_world_hash(world) == vh_world_hash(loaded));
    }
    vh_world_destroy(loaded);
    free(bytes);
}

Test(detail, guns_keep_their_rate_and_ships_arrive_at_any_interval_and_tick_rate)
{
    static const double INTERVALS[] = {0.1, 0.35, 1}, RATES[] = {25, 60, 144};
    for (int i = 0; i < 9; i++) {
        load_battle("dimensions: 2\ntick_rate: %g\nai: {think_interval: %g}\nships:\n"
                    "- {name: a, class: tower, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: buoy, faction: red, position: [100, 0]}\n"
                    "- {name: m, class: hulk, faction: grey, position: [0, 900],\n"
                    "   orders: [{order: goto_pos, position: [-300, 1200], radius: 5}]}\n",
                    RATES[i / 3], INTERVALS[i % 3]);
        play(2);
        uint32_t first_shots = shots_by("a");
        play(20);
        EXPECT_BETWEEN(shots_by("a") - first_shots, 39, 41);
        EXPECT_AT_MOST(vh_distance(body_named("m").position, vh_vec(-300, 1200, 0)), 5);
        EXPECT_AT_MOST(speed_named("m"), 1);
    }
}

Test(detail, a_crowd_that_decides_seldom_crosses_without_a_collision)
{
    load_battle("dimensions: 2\nai: {think_interval: 1}\nships:\n"
                "- {name: a, class: hulk, faction: grey, position: [-400, 0], count: 9,\n"
                "   orders: [{order: goto_pos, position: [400, 0]}]}\n"
                "- {name: b, class: hulk, faction: grey, position: [400, 0], count: 9,\n"
                "   orders: [{order: goto_pos, position: [-400, 0]}]}\n");
    turn_collisions_on();
    play(30);
    for (char name[] = "a-1"; name[2] <= '9'; name[2]++) {
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, name, NULL), 0);
        EXPECT_AT_LEAST(body_named(name).position.x, 300);
    }
}
