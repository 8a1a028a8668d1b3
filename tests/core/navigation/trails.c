/* The trail that a hunted ship leaves, and the chaser that follows it. */
#include "support/rock_field.h"

#include <stdio.h>
#include <string.h>

enum { LENGTH = 32 };

static const char *const MODELS[] = {"naval", "inertial"};

#define CHASE(hunter, prey)                                                                        \
    "dimensions: 2\ntick_rate: 30\n"                                                               \
    "classes:\n  prey: {extends: hulk, flight: naval, radius: 2, max_speed: 25}\n"                 \
    "  hunter: {extends: prey, flight: %s, radius: 5, hardpoints: [{weapon: stub}]}\n"             \
    "weapons: {stub: {kind: beam, damage: 1, reload: 0.5, range: 40}}\nships:\n"                   \
    "- {name: hunter, class: hunter, faction: blue, " hunter ",\n"                                 \
    "   orders: [{order: attack, target: prey}]}\n"                                                \
    "- {name: prey, class: prey, faction: red, ai: {avoid_collisions: false, non_combatant: "      \
    "true},\n   " prey "}\n%s"

static vh_waypoint samples[LENGTH];

static uint32_t read_trail(void)
{
    uint32_t count = 0;
    cr_assert(vh_ship_read_trail(battle_world(), id_named("prey"), samples, LENGTH, sizeof *samples,
                                 &count) == VH_OK);
    return count;
}

static const char *one_far_rock(void)
{
    field_clear();
    field_add(vh_vec(0, -9000, 0), 10);
    return field_text();
}

/* Plays, and returns the seconds that the hunter spent on the trail. It must touch no rock. */
static double time_on_trail(int seconds)
{
    double on_trail = 0, gap = INFINITY;
    for (int i = 0; i < 5 * seconds; i++) {
        gap = vh_min(gap, field_cross("hunter", 5, 0, 0.2));
        on_trail += 0.2 * (status_named("hunter").activity == VH_ACTIVITY_TRAIL);
    }
    EXPECT_AT_LEAST(gap, 0);
    return on_trail;
}

static void expect_stopped_and_shooting(void)
{
    uint32_t hits = hits_on("prey");
    EXPECT_AT_MOST(play_and_log("hunter", "prey", 4).speed.most, 2.5);
    EXPECT_AT_LEAST(hits_on("prey") - hits, 4);
}

Test(trails, a_sample_is_taken_only_when_the_motion_changes)
{
#define BEND                                                                                       \
    CHASE("position: [-900, 0]", "position: [0, 0], velocity: [25, 0],\n"                          \
                                 "   orders: [{order: nav_path, path: [[500, 0], [900, 400]]}]")
    load_battle(BEND, MODELS[0], one_far_rock());
    play(15);
    EXPECT_IS(read_trail(), 1);
    play(15);
    EXPECT_BETWEEN(read_trail(), 2, 4);
    EXPECT_AT_MOST(vh_distance(samples[1].position, vh_vec(500, 0, 0)), 20);
    /* With no obstacle to hide behind, no trail is needed. */
    load_battle(BEND, MODELS[0], "");
    play(30);
    EXPECT_IS(read_trail(), 0);
}

Test(trails, the_oldest_samples_are_dropped)
{
    char path[2048] = "";
    for (int i = 1; i <= 50; i++)
        snprintf(path + strlen(path), 32, "[%d, %d], ", 50 * i, i % 2 * 30);
    load_battle(
        CHASE("position: [-1500, 0]", "position: [0, 0], orders: [{order: nav_path, path: [%s]}]"),
        MODELS[0], path, one_far_rock());
    play(110);
    EXPECT_IS(read_trail(), LENGTH);
    EXPECT_AT_LEAST(samples[0].position.x, 300);
    for (int i = 1; i < LENGTH; i++)
        EXPECT_AT_LEAST(samples[i].position.x, samples[i - 1].position.x);
}

Test(trails, the_place_of_a_crash_is_left_out_and_the_hunter_stops_to_shoot)
{
    field_clear();
    field_add(vh_vec(400, 0, 0), 40);
    for (int i = 0; i < 2; i++) {
        load_battle(CHASE("position: [-200, 0]",
                          "position: [0, 0], velocity: [25, 0],\n"
                          "   orders: [{order: goto_pos, position: [400, 0]}]"),
                    MODELS[i], field_text());
        turn_collisions_on();
        time_on_trail(35);
        EXPECT_AT_LEAST(events_of(VH_SIM_EVENT_COLLIDED, "prey", NULL), 1);
        EXPECT_IS(read_trail(), 1);
        expect_stopped_and_shooting();
    }
}

/* A wall along the y axis, with a gap at y = 150. */
static void build_wall(double gap)
{
    field_clear();
    field_wall(vh_vec(0, 180 + gap / 2, 0), vh_vec(0, 400, 0), 30);
    field_wall(vh_vec(0, 120 - gap / 2, 0), vh_vec(0, -400, 0), 30);
}

#define THROUGH_THE_GAP(hunter)                                                                    \
    CHASE(hunter, "position: [-100, 150], velocity: [25, 0],\n"                                    \
                  "   orders: [{order: nav_path, path: [[70, 150], [120, -150]]}]")

Test(trails, the_hunter_follows_through_a_gap_but_not_one_that_is_too_narrow)
{
    for (int i = 0; i < 4; i++) {
        build_wall(i < 2 ? 40 : 8);
        load_battle(THROUGH_THE_GAP("position: [-350, 0]"), MODELS[i % 2], field_text());
        double on_trail = time_on_trail(i < 2 ? 50 : 100);
        if (i < 2)
            EXPECT_AT_LEAST(on_trail, 5);
        expect_stopped_and_shooting();
    }
}

Test(trails, in_the_open_the_hunter_cuts_the_corner)
{
    load_battle(THROUGH_THE_GAP("position: [-350, 0]"), MODELS[0], one_far_rock());
    EXPECT_IS(time_on_trail(25), 0);
    expect_stopped_and_shooting();
}

Test(trails, beacons_lead_to_a_trail_that_is_out_of_sight)
{
    char objects[8192];
    build_wall(40);
    field_wall(vh_vec(-300, -200, 0), vh_vec(-300, 200, 0), 30);
    snprintf(objects, sizeof objects, "%s- {name: mark, kind: beacon, position: [-300, 330]}\n",
             field_text());
    for (int i = 0; i < 2; i++) {
        load_battle(THROUGH_THE_GAP("position: [-700, 100]"), MODELS[i], objects);
        play(2);
        EXPECT_IS(reason_on("hunter", VH_TOPIC_ROUTE), VH_REASON_BEACONS_TO_TRAIL);
        EXPECT_AT_MOST(play_and_log("hunter", "mark", 25).distance.least, 100);
        EXPECT_AT_LEAST(time_on_trail(45), 2);
        expect_stopped_and_shooting();
    }
}

Test(trails, the_hunter_never_turns_back_to_a_sample_that_it_has_passed)
{
    for (int i = 0; i < 2; i++) {
        field_clear();
        field_add(vh_vec(0, 34, 0), 30);
        field_add(vh_vec(0, -34, 0), 30);
        load_battle(CHASE("position: [-420, 0], velocity: [25, 0]",
                          "position: [-300, 0], velocity: [25, 0],\n"
                          "   orders: [{order: hold_course, heading: 0}]"),
                    MODELS[i], field_text());
        EXPECT_IS(time_on_trail(30), 0);
        EXPECT_AT_LEAST(body_named("hunter").position.x, 100);
    }
}
