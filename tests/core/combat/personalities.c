/* When cowardly, cautious and fearless ships fight or flee. */
#include "support/battle.h"

static const char GATES[] = "objects:\n- {name: far, kind: gate, position: [0, 1500], radius: 10}\n"
                            "- {name: near, kind: gate, position: [-500, 0], radius: 10}\n";
static const char WOUND[] = "script: [{at: 10, do: hit, target: a, by: t, damage: 700000}]\n";

static void meet(const char *personality, const char *flight, const char *objects,
                 const char *script)
{
    load_battle("classes: {own: {extends: fighter, flight: %s, ai: {personality: %s}}}\n%s%s"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: buoy, faction: red, position: [400, 0]}\n",
                flight, personality, objects, script);
}

Test(personalities, a_coward_takes_the_nearest_gate_at_full_speed_without_firing)
{
    for (int naval = 0; naval < 2; naval++) {
        meet("coward", naval ? "naval" : "inertial", GATES, "");
        play(8);
        EXPECT_IS(status_named("a").activity, VH_ACTIVITY_FLEE);
        EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_COWARD);
        play(10);
        EXPECT_IS(events_of(VH_SIM_EVENT_GATED, "a", "near"), 1);
        EXPECT_AT_LEAST(vh_length(latest_event(VH_SIM_EVENT_GATED, "a").vector), 58);
        EXPECT_IS(shots_by("a"), 0);
    }
}

Test(personalities, with_no_gate_a_coward_runs_until_it_sees_nobody)
{
    meet("coward", "inertial", "", "");
    play(60);
    EXPECT_BETWEEN(distance_between("a", "t"), 2000, 2300);
    EXPECT_AT_MOST(speed_named("a"), 0.1);
}

Test(personalities, a_cautious_ship_fights_until_it_is_wounded)
{
    meet("cautious", "inertial", GATES, WOUND);
    play(9.9);
    EXPECT_AT_LEAST(hits_on("t"), 3);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_HEAD_ON);
    play(1);
    EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_WOUNDED);
    play(25);
    EXPECT_IS(events_of(VH_SIM_EVENT_GATED, "a", "near"), 1);
}

Test(personalities, a_fearless_ship_fights_on)
{
    meet("fearless", "inertial", GATES, WOUND);
    play(40);
    EXPECT_AT_LEAST(latest_event(VH_SIM_EVENT_FIRED, "a").time, 39);
}

Test(personalities, a_suicidal_ship_fires_on_the_way_and_rams)
{
    for (int naval = 0; naval < 2; naval++) {
        meet("suicidal", naval ? "naval" : "inertial", GATES, "");
        play(15);
        EXPECT_AT_LEAST(shots_by("a"), 3);
        EXPECT_IS(events_of(VH_SIM_EVENT_RAMMED, "a", "t"), 1);
    }
}
