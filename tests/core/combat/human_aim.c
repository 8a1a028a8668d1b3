/* A pilot's aim: it wanders, settles, comes late, spares friends, and leads an acceleration. */
#include "support/battle.h"

#include <stdio.h>

#define GUNS                                                                                       \
    "weapons:\n"                                                                                   \
    "  ray: {kind: beam, damage: 1, reload: 0.1, range: 400}\n"                                    \
    "  heavy: {kind: projectile, damage: 1, reload: 2, range: 400, speed: 400}\n"                  \
    "  lob: {kind: projectile, damage: 1, reload: 0.5, range: 400, speed: 140}\n"                  \
    "classes:\n"                                                                                   \
    "  own: {extends: buoy, hardpoints: [{weapon: %s, arc: 360}]}\n"                               \
    "  wall: {extends: buoy, radius: 12}\n"

static void open_range(const char *head, const char *weapon, const char *settings,
                       const char *others)
{
    load_battle("%s\n" GUNS "ships:\n"
                "- {name: a, class: own, faction: blue, position: [0, 0], ai: {%s},\n"
                "   orders: [{order: attack_hold, target: t}]}\n%s",
                head, weapon, settings, others);
}

static double share_that_hit(double seconds)
{
    play(seconds);
    return (double)hits_on("t") / shots_by("a");
}

static vh_vec3 aim_now(void)
{
    vh_aim aim;
    uint32_t count;
    vh_ship_read_aims(battle_world(), id_named("a"), &aim, 1, sizeof aim, &count);
    return aim.direction;
}

static const char STILL[] = "- {name: t, class: buoy, faction: red, position: [120, 0]}\n";
static const char CIRCLING[] = "- {name: t, class: hulk, faction: red, position: [120, 0],\n"
                               "   orders: [{order: orbit, target: a, radius: 120, speed: 55}]}\n";

Test(human_aim, a_greater_error_misses_more_with_beams_and_between_capitals)
{
    static const char *const ERRORS[] = {"aim_error: 0", "aim_error: 4", "aim_error: 10"};
    static const char LARGE[] = "- {name: t, class: wall, faction: red, position: [250, 0]}\n";
    for (int large = 0; large < 2; large++) {
        double shares[3];
        for (int i = 0; i < 3; i++) {
            open_range("tick_rate: 20", large ? "heavy" : "ray", ERRORS[i], large ? LARGE : STILL);
            shares[i] = share_that_hit(large ? 201 : 60);
        }
        EXPECT_IS(shares[0], 1);
        EXPECT_BETWEEN(shares[1], shares[2] + 0.15, 0.9);
        EXPECT_AT_LEAST(shares[2], 0.08);
    }
}

Test(human_aim, it_wanders_smoothly_in_the_plane_and_alike_at_any_tick_rate)
{
    open_range("dimensions: 2\ntick_rate: 100", "heavy", "aim_error: 5", STILL);
    play(1);
    double widest = 0, quickest = 0, highest = 0;
    for (int tick = 0; tick < 900; tick++) {
        vh_vec3 before = aim_now();
        play(0.01);
        quickest = fmax(quickest, vh_distance(before, aim_now()));
        widest = fmax(widest, fabs(aim_now().y));
        highest = fmax(highest, fabs(aim_now().z));
    }
    EXPECT_BETWEEN(widest, vh_radians(1.5), vh_radians(7));
    EXPECT_AT_MOST(quickest, widest / 5);
    EXPECT_IS(highest, 0);
    play(0.5);
    vh_vec3 fine = aim_now();
    open_range("dimensions: 2\ntick_rate: 20", "heavy", "aim_error: 5", STILL);
    play(10.5);
    EXPECT_AT_MOST(vh_distance(fine, aim_now()), widest / 50);
}

Test(human_aim, it_settles_and_is_worse_against_a_crossing_target)
{
    double early = 0, late = 0;
    for (int seed = 1; seed <= 20; seed++) {
        char head[32];
        snprintf(head, sizeof head, "seed: %d\ntick_rate: 10", seed);
        open_range(head, "ray", "aim_error: 5", STILL);
        play(0.2);
        early += fabs(aim_now().y);
        play(20);
        late += fabs(aim_now().y);
    }
    EXPECT_AT_MOST(late, 0.7 * early);
    open_range("tick_rate: 20", "ray", "aim_error: 5", STILL);
    double still = share_that_hit(60);
    open_range("tick_rate: 20", "ray", "aim_error: 5", CIRCLING);
    EXPECT_AT_MOST(share_that_hit(60), still - 0.08);
}

Test(human_aim, a_miss_does_not_hit_a_friend_beside_or_behind_the_target)
{
    open_range("dimensions: 2\ntick_rate: 20", "ray", "aim_error: 15",
               "- {name: t, class: buoy, faction: red, position: [120, 0]}\n"
               "- {name: beside, class: buoy, faction: blue, position: [80, -9]}\n"
               "- {name: behind, class: wall, faction: blue, position: [300, 25]}\n");
    EXPECT_BETWEEN(share_that_hit(60), 0.1, 0.8);
    EXPECT_IS(hits_on("beside") + hits_on("behind"), 0);
}

Test(human_aim, the_first_shot_waits_for_the_reaction_time)
{
    open_range("", "ray", "reaction_time: 1.5", STILL);
    play(1.4);
    EXPECT_IS(shots_by("a"), 0);
    EXPECT_IS(reason_on("a", VH_TOPIC_FIRE), VH_REASON_TAKING_AIM);
    play(1.15);
    EXPECT_BETWEEN(shots_by("a"), 10, 11);
}

Test(human_aim, leading_the_acceleration_hits_a_target_that_circles)
{
    static const char WHEELING[] = "- {name: hub, class: buoy, faction: red, position: [150, 0]}\n"
                                   "- {name: t, class: hulk, faction: red, position: [150, 70],\n"
                                   "   orders: [{order: orbit, target: hub, radius: 70}]}\n";
    open_range("", "lob", "lead_acceleration: 0", WHEELING);
    EXPECT_AT_MOST(share_that_hit(30), 0.45);
    open_range("", "lob", "lead_acceleration: 1", WHEELING);
    EXPECT_AT_LEAST(share_that_hit(30), 0.75);
}
