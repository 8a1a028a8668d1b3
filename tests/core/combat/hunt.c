/* How a ship with the setting `hunt` finds an enemy that it cannot see. */
#include "support/battle.h"

#define SCOUT "classes: {scout: {extends: fighter, sensor_range: 300, max_speed: 120, %s}}\n"

static double seconds_to_find(const char *ship, double most)
{
    for (int second = 0; second < most; second++) {
        play(1);
        if (status_named(ship).lock)
            return second + 1;
    }
    return INFINITY;
}

Test(hunt, it_finds_an_enemy_anywhere_within_its_range_and_stays_within_that)
{
    static const char *const HULLS[] = {"strafe: 20", "flight: naval, turn_rate: 30", "strafe: 0"};
    uint64_t random = 14;
    for (int i = 0; i < 9; i++) {
        int dimensions = 2 + i % 2;
        vh_vec3 way = {vh_random(&random) - 0.5, vh_random(&random) - 0.5,
                       (vh_random(&random) - 0.5) * (dimensions - 2)};
        vh_vec3 place = vh_scale(vh_unit_or(way, way), 400 + 300 * vh_random(&random));
        load_battle(SCOUT "dimensions: %d\ntick_rate: 20\nai: {hunt: true, roam_range: 700}\n"
                          "objects: [{name: home, kind: beacon, position: [0, 0]}]\nships:\n"
                          "- {name: a, class: scout, faction: blue, position: [0, 0]}\n"
                          "- {name: x, class: buoy, faction: red, position: [%.0f, %.0f, %.0f]}\n",
                    HULLS[i % 3], dimensions, place.x, place.y, place.z);
        for (int second = 0; second < 400 && !status_named("a").lock; second++) {
            EXPECT_AT_MOST(vh_length(body_named("a").position), 770);
            play(1);
        }
        EXPECT_LOCK("a", "x");
    }
}

Test(hunt, it_looks_behind_cover_before_it_sweeps)
{
    load_battle(
        SCOUT
        "objects: [{name: rock, kind: asteroid, position: [0, 0], radius: 100}]\n"
        "ships:\n- {name: a, class: scout, faction: blue, position: [0, 150], ai: {hunt: true}}\n"
        "- {name: x, class: buoy, faction: red, position: [0, -110]}\n",
        "strafe: 0");
    turn_collisions_on();
    play(1);
    EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_LOOKING_BEHIND);
    EXPECT_AT_MOST(seconds_to_find("a", 60), 15);
}

Test(hunt, it_follows_the_course_of_an_enemy_that_it_has_lost)
{
    load_battle(SCOUT
                "ships:\n"
                "- {name: a, class: scout, faction: blue, position: [0, 0], ai: {hunt: true},\n"
                "   orders: [{order: wait, duration: 12}]}\n"
                "- {name: x, class: hulk, faction: red, position: [0, -200], heading: 270,\n"
                "   orders: [{order: goto_pos, position: [0, -800]}]}\n",
                "strafe: 0");
    play(13);
    EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_HUNTING_QUARRY);
    EXPECT_AT_MOST(seconds_to_find("a", 60), 10);
}

Test(hunt, its_search_does_not_depend_on_where_the_enemy_is)
{
    vh_vec3 ends[2];
    for (int i = 0; i < 2; i++) {
        load_battle(
            SCOUT
            "ships:\n- {name: a, class: scout, faction: blue, position: [0, 0], ai: {hunt: true}}\n"
            "- {name: x, class: buoy, faction: red, position: [%d, 0]}\n",
            "strafe: 0", i ? 2000 : -2000);
        play(20);
        ends[i] = body_named("a").position;
    }
    EXPECT_AT_LEAST(vh_length(ends[0]), 100);
    EXPECT_IS(vh_distance(ends[0], ends[1]), 0);
}

Test(hunt, several_hunters_spread_out)
{
    static const char *const NAMES[] = {"a-1", "a-2", "a-3", "a-4"};
    load_battle(SCOUT
                "dimensions: 2\nai: {hunt: true, roam_range: 1500}\n"
                "ships: [{name: a, class: scout, faction: blue, position: [0, 0], count: 4}]\n",
                "strafe: 0");
    play(15);
    for (int i = 0; i < 4; i++)
        for (int k = 0; k < i; k++)
            EXPECT_AT_LEAST(distance_between(NAMES[i], NAMES[k]), 300);
}

Test(hunt, only_a_ship_that_is_free_to_fight_hunts)
{
    static const char *const CASES[] = {"ai: {hunt: false}", "orders: wait", "stance: defensive",
                                        "stance: passive", "ai: {non_combatant: true}"};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_battle("ai: {hunt: true}\nships: [{name: a, class: fighter, faction: blue, position: "
                    "[0, 0], %s}]\n",
                    CASES[i]);
        EXPECT_IS(play_and_log("a", "a", 3).speed.most, 0);
    }
}

Test(hunt, a_saved_hunt_goes_on_as_it_would_have)
{
    static char snapshot[1 << 16];
    uint64_t length = 0;
    load_battle(SCOUT
                "ai: {hunt: true, priorities: {prize: 3}}\n"
                "ships:\n- {name: a, class: scout, faction: blue, position: [0, 0], count: 2}\n"
                "- {name: x, class: buoy, faction: red, position: [500, 0], tags: prize}\n",
                "strafe: 0");
    play(2);
    cr_assert_eq(vh_sim_save(battle_sim(), snapshot, sizeof snapshot, &length), VH_OK);
    play(20);
    uint64_t hash = vh_sim_hash(battle_sim());
    cr_assert_eq(vh_sim_load(battle_sim(), snapshot, length), VH_OK);
    play(20);
    cr_expect_eq(vh_sim_hash(battle_sim()), hash);
}
