/* Small craft in a dogfight keep moving, keep their guns on, and end the fight. */
#include "support/battle.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "voidhelm/draw.h"

/* The guns do little, so that a fight lasts long enough to watch. */
static const char CRAFT[] =
    "weapons: {gun: {kind: projectile, damage: 1, reload: 0.25, range: 120, speed: 400}}\n"
    "classes:\n"
    "  strafer: {extends: hulk, strafe: 12, hardpoints: [{weapon: gun, arc: 20}]}\n"
    "  jet: {extends: strafer, flight: naval}\n";

/* The dogfight alone, with perfect aim. */
static const char KEEN[] = "dogfight: true, dogfight_range: 1, dogfight_effort: 1, anticipation: 1";

/* The ship `a`, of the class `own`, meets `x`, of the class `other`. */
static void load_duel(int dimensions, const char *own, const char *own_ai, const char *other,
                      const char *other_ai, const char *placement)
{
    load_battle("dimensions: %d\n%s  own: {extends: %s}\n  other: {extends: %s}\nships:\n"
                "- {name: a, class: own, faction: blue, position: [0, 0], ai: {%s}}\n"
                "- {name: x, class: other, faction: red, ai: {%s}, %s}\n",
                dimensions, CRAFT, own, other, own_ai, other_ai, placement);
    turn_collisions_on();
}

static const char AHEAD[] = "position: [500, 60], heading: 180";

/* The share of the next seconds for which `a` gives that reason for its activity. */
static double share_spent_on(uint32_t reason, double seconds)
{
    int steps = (int)(seconds * 10), count = 0;
    for (int step = 0; step < steps; step++) {
        play(0.1);
        count += reason_on("a", VH_TOPIC_ACTIVITY) == reason;
    }
    return (double)count / steps;
}

static double share_parked(double seconds)
{
    int steps = (int)(seconds * 10), count = 0;
    for (int step = 0; step < steps; step++) {
        play(0.1);
        count += speed_named("a") < 10;
    }
    return (double)count / steps;
}

Test(dogfight, auto_chooses_it_only_between_small_craft)
{
    static const struct {
        const char *own, *ai, *other;
        bool dogfights;
    } CASES[] = {{"strafer", "dogfight: true", "strafer", true},
                 {"jet", "dogfight: true", "strafer", true},
                 {"strafer", "", "strafer", false},
                 {"strafer", "dogfight: true", "frigate", false},
                 {"strafer", "dogfight: true", "tower", false},
                 {"strafer, acceleration: 1, strafe: 0", "dogfight: true", "strafer", false},
                 {"strafer", "combat_style: dogfight", "tower", true},
                 {"frigate", "combat_style: dogfight", "strafer", false}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_duel(2, CASES[i].own, CASES[i].ai, CASES[i].other, "", "position: [40, 0]");
        play(1);
        EXPECT_IS(status_named("a").activity == VH_ACTIVITY_DOGFIGHT, CASES[i].dogfights);
    }
}

Test(dogfight, any_inertial_hull_circles_with_its_guns_on)
{
    static const char *const HULLS[] = {"strafer", "strafer, strafe: 0", "strafer, turn_rate: 60",
                                        "strafer, max_speed: 100000",
                                        "strafer, hardpoints: [{weapon: gun, arc: 360}]"};
    for (int i = 0; i < 10; i++) {
        load_duel(2 + i % 2, HULLS[i / 2], KEEN, HULLS[i / 2], KEEN, AHEAD);
        play(20);
        uint32_t before = shots_by("a");
        EXPECT_AT_MOST(share_parked(20), 0.15);
        EXPECT_AT_LEAST(shots_by("a") - before, 60);
        EXPECT_AT_MOST(vh_length(body_named("a").position), 1500);
    }
}

Test(dogfight, it_arrives_without_turning_its_back)
{
    for (int strafe = 0; strafe <= 12; strafe += 12) {
        char hull[64];
        snprintf(hull, sizeof hull, "strafer, strafe: %d", strafe);
        load_duel(2, hull, KEEN, "strafer", "", AHEAD);
        for (int step = 0; step < 300 && shots_by("a") < 4; step++) {
            play(0.1);
            vh_body own = body_named("a");
            vh_vec3 sight = vh_sub(body_named("x").position, own.position);
            if (vh_length(sight) < 200)
                EXPECT_AT_LEAST(vh_dot(own.forward, sight) / vh_length(sight), 0.9);
        }
        EXPECT_AT_LEAST(shots_by("a"), 4);
    }
}

Test(dogfight, it_gives_ground_to_shorter_guns)
{
    load_battle("dimensions: 2\n%s  brawler: {extends: strafer, hardpoints: [{weapon: flak}]}\n"
                "ships:\n- {name: a, class: strafer, faction: blue, position: [0, 0], ai: {%s}}\n"
                "- {name: x, class: brawler, faction: red, position: [700, 0], heading: 180}\n",
                CRAFT, KEEN);
    EXPECT_AT_LEAST(share_spent_on(VH_REASON_GIVING_GROUND, 30), 0.3);
    EXPECT_AT_LEAST(hits_on("x"), 40);
    EXPECT_IS(hits_on("a"), 0);
}

Test(dogfight, the_better_turner_goes_round_the_guns)
{
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
        load_duel(dimensions, "jet", KEEN, "jet, turn_rate: 35", "", AHEAD);
        EXPECT_AT_LEAST(share_spent_on(VH_REASON_LAG_PURSUIT, 60), 0.1);
        EXPECT_AT_LEAST(hits_on("x"), 40 + 3 * hits_on("a"));
    }
}

Test(dogfight, the_faster_ship_extends_and_comes_back)
{
    load_duel(2, "jet, turn_rate: 60, max_speed: 90", KEEN, "jet, max_speed: 30", KEEN, AHEAD);
    play(12);
    EXPECT_AT_LEAST(play_and_log("a", "x", 25).distance.most, 180);
    uint32_t before = shots_by("a");
    play(25);
    EXPECT_AT_LEAST(shots_by("a") - before, 4);
}

/* The time at which `a` first breaks from a third ship that lies behind it. */
static double time_of_break(const char *settings)
{
    load_battle("dimensions: 2\n%s  bait: {extends: jet, hardpoints: []}\nships:\n"
                "- {name: a, class: jet, faction: blue, position: [0, 0], velocity: [60, 0],\n"
                "   ai: {dogfight: true, %s}, orders: [{order: attack, target: t}]}\n"
                "- {name: t, class: bait, faction: red, position: [1500, 0], orders: [wait]}\n"
                "- {name: x, class: jet, faction: red, position: [-80, 0], velocity: [60, 0],\n"
                "   ai: {dogfight: true}}\n",
                CRAFT, settings);
    for (int step = 0; step < 100; step++) {
        play(0.05);
        uint32_t reason = reason_on("a", VH_TOPIC_ACTIVITY);
        if (reason == VH_REASON_BREAK_TURN || reason == VH_REASON_FORCING_OVERSHOOT)
            return vh_sim_time(battle_sim());
    }
    return INFINITY;
}

Test(dogfight, a_pilot_breaks_when_hit_and_sooner_if_it_anticipates)
{
    double when_hit = time_of_break("reaction_time: 0");
    EXPECT_AT_LEAST(hits_on("a"), 1);
    EXPECT_AT_MOST(when_hit, 1.5);
    EXPECT_BETWEEN(time_of_break("reaction_time: 1") - when_hit, 0.9, 1.3);
    EXPECT_AT_MOST(time_of_break("anticipation: 1"), when_hit - 0.1);
}

Test(dogfight, equal_jets_end_their_fight_without_colliding)
{
    for (int i = 0; i < 6; i++) {
        char hull[96];
        snprintf(hull, sizeof hull, "jet, hull: 40, turn_rate: %d", 50 + 40 * i);
        const char *ai = i % 3 ? KEEN : "dogfight: true, dogfight_effort: 0.5";
        load_duel(2 + i % 2, hull, ai, hull, ai, AHEAD);
        for (int second = 0; second < 150 && hits_on("a") < 40 && hits_on("x") < 40; second++)
            play(1);
        EXPECT_AT_LEAST(vh_max(hits_on("a"), hits_on("x")), 40);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}

Test(dogfight, it_does_not_scrape_along_a_rock_that_it_is_chased_round)
{
    for (int gap = 2; gap <= 5; gap++) {
        load_battle(
            "dimensions: 2\nweapons:\n"
            "  long: {kind: projectile, damage: 1, reload: 0.35, range: 210, speed: 380}\n"
            "  short: {kind: projectile, damage: 1, reload: 0.35, range: 60, speed: 380}\n"
            "classes:\n"
            "  raider: {extends: hulk, radius: 7, max_speed: 90, acceleration: 90, strafe: 30,\n"
            "           turn_rate: 160, hardpoints: [{weapon: long, arc: 20}]}\n"
            "  chaser: {extends: raider, max_speed: 40, hardpoints: [{weapon: short, arc: 20}]}\n"
            "objects: [{name: rock, kind: asteroid, position: [%d, 0], radius: 39}]\nships:\n"
            "- {name: a, class: raider, faction: blue, position: [0, 0], velocity: [0, -27],\n"
            "   heading: 72, ai: {pilot: regular}}\n"
            "- {name: x, class: chaser, faction: red, position: [23, 70], heading: -100}\n",
            46 + gap);
        turn_collisions_on();
        play(15);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", "rock"), 0);
        EXPECT_AT_LEAST(hits_on("x"), 10);
    }
}

Test(dogfight, it_is_drawn_and_resumes_from_a_snapshot)
{
    load_duel(3, "jet", KEEN, "strafer", KEEN, AHEAD);
    play(12);
    vh_shape shapes[16];
    uint32_t count = 0;
    vh_world_draw(battle_world(), id_named("x"), VH_LAYER_TACTICS, shapes, 16, sizeof *shapes,
                  &count);
    EXPECT_AT_LEAST(count, 1);
    EXPECT_BETWEEN(shapes[0].radius, 40, 123);

    uint64_t length = 0;
    vh_sim_save(battle_sim(), NULL, 0, &length);
    void *snapshot = malloc(length);
    cr_assert(vh_sim_save(battle_sim(), snapshot, length, &length) == VH_OK);
    play(10);
    uint64_t hash = vh_sim_hash(battle_sim());
    cr_assert(vh_sim_load(battle_sim(), snapshot, length) == VH_OK);
    play(10);
    cr_expect(vh_sim_hash(battle_sim()) == hash);
    free(snapshot);
}
