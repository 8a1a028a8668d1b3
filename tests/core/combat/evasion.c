/* Evasion in the simulator: what a pilot dodges, what it leaves, and what that costs its order. */
#include "support/battle.h"

#include <stdlib.h>

#define ARMS                                                                                       \
    "weapons:\n"                                                                                   \
    "  needle: {kind: beam, damage: 0.5, reload: 0.5, range: 400}\n"                               \
    "  mortar: {kind: projectile, damage: 20, reload: 1.1, range: 700, speed: 150}\n"              \
    "  pellet: {kind: projectile, damage: 0.01, reload: 1.1, range: 700, speed: 150}\n"            \
    "  clumsy: {kind: guided, damage: 20, reload: 5, range: 600, speed: 80, turn_rate: 15}\n"      \
    "classes:\n"                                                                                   \
    "  fort: {extends: buoy, hardpoints: [{weapon: %s, arc: 360}]}\n"                              \
    "  turret: {extends: hulk, hardpoints: [{weapon: needle, arc: 360}]}\n"                        \
    "  boat: {extends: turret, flight: naval}\n"                                                   \
    "  nose: {extends: hulk, hardpoints: [{weapon: needle, arc: 20}]}\n"                           \
    "  crab: {extends: nose, strafe: 12}\n"

static const char ATTACK[] = "{order: attack, target: x}";

static void face_fire(int dimensions, const char *weapon, const char *hull, const char *order,
                      bool evades)
{
    load_battle("dimensions: %d\ntick_rate: 30\n" ARMS "ships:\n"
                "- {name: a, class: %s, faction: blue, position: [-300, 200], orders: [%s],\n"
                "   ai: {evasion: %s}}\n"
                "- {name: x, class: fort, faction: red, position: [0, 0]}\n",
                dimensions, weapon, hull, order, evades ? "true" : "false");
}

static double share_that_hit(double seconds)
{
    play(seconds);
    return (double)hits_on("a") / shots_by("x");
}

Test(evasion, it_dodges_slow_shots_and_clumsy_missiles)
{
    for (int i = 0; i < 8; i++) {
        const char *weapon = i & 1 ? "clumsy" : "mortar", *hull = i & 2 ? "boat" : "turret";
        face_fire(2 + i / 4, weapon, hull, ATTACK, false);
        EXPECT_AT_LEAST(share_that_hit(40), 0.7);
        face_fire(2 + i / 4, weapon, hull, ATTACK, true);
        EXPECT_AT_MOST(share_that_hit(40), 0.15);
        EXPECT_AT_LEAST(shots_by("a"), 75);
    }
}

Test(evasion, a_built_ship_dodges_too)
{
    for (int evades = 0; evades < 2; evades++) {
        load_battle(
            "weapons: {lob: {kind: projectile, damage: 1, reload: 2, range: 700, speed: 110}}\n"
            "parts:\n"
            "  core: {role: core, mass: 4, hull: 2000, torque: 1800}\n"
            "  engine: {role: engine, mass: 2, hull: 2000, thrust: 240}\n"
            "classes:\n"
            "  fort: {extends: buoy, hardpoints: [{weapon: lob, arc: 360}]}\n"
            "  own: {max_speed: 50, sensor_range: 3000, layout: [\n"
            "    {part: core, cell: [0, 0], facing: 0}, \n"
            "    {part: engine, cell: [-1, 0], facing: 0}]}\n"
            "ships:\n"
            "- {name: a, class: own, faction: blue, position: [-400, 0],\n"
            "   ai: {evasion: %s}}\n"
            "- {name: x, class: fort, faction: red, position: [0, 0]}\n",
            evades ? "true" : "false");
        EXPECT_BETWEEN(share_that_hit(40), evades ? 0 : 0.8, evades ? 0.2 : 1);
    }
}

Test(evasion, strafe_keeps_the_guns_on)
{
    face_fire(2, "mortar", "crab", ATTACK, true);
    EXPECT_AT_MOST(share_that_hit(40), 0.1);
    EXPECT_AT_LEAST(shots_by("a"), 72);
}

Test(evasion, a_ship_that_must_turn_away_to_dodge_still_fights)
{
    face_fire(2, "mortar", "nose", ATTACK, true);
    EXPECT_AT_MOST(share_that_hit(60), 0.5);
    EXPECT_AT_LEAST(shots_by("a"), 35);
}

Test(evasion, it_loses_no_fire_to_what_is_harmless_or_cannot_be_dodged)
{
    static const char *const WEAPONS[] = {"pellet", "missile"};
    for (int i = 0; i < 2; i++) {
        face_fire(2, WEAPONS[i], "nose", ATTACK, false);
        play(30);
        double undisturbed = shots_by("a");
        face_fire(2, WEAPONS[i], "nose", ATTACK, true);
        play(30);
        EXPECT_AT_LEAST(shots_by("a"), undisturbed - 2);
    }
}

Test(evasion, a_ship_under_way_dodges_and_still_arrives)
{
    static const char MOVE[] = "{order: goto_pos, position: [300, 200], speed: 25}";
    for (int i = 0; i < 2; i++) {
        face_fire(2, "mortar", i ? "boat" : "hulk", MOVE, false);
        double seconds = play_order("a", 100);
        EXPECT_AT_LEAST(hits_on("a"), 12);
        face_fire(2, "mortar", i ? "boat" : "hulk", MOVE, true);
        EXPECT_AT_MOST(play_order("a", 100), 1.4 * seconds);
        EXPECT_IS(reason_on("a", VH_TOPIC_ORDER), VH_REASON_ARRIVED);
        EXPECT_AT_MOST(hits_on("a"), 3);
    }
}

Test(evasion, a_ship_that_is_told_to_wait_stays_put)
{
    face_fire(2, "mortar", "turret", "wait", true);
    EXPECT_AT_LEAST(share_that_hit(20), 0.8);
    EXPECT_IS(body_named("a").position.x, -300);
}

Test(evasion, a_dodge_is_explained_drawn_and_resumed_from_a_snapshot)
{
    static const uint32_t REASONS[] = {VH_REASON_SIDESTEPPING, VH_REASON_TURNING_ACROSS_MISSILE};
    for (int i = 0; i < 2; i++) {
        face_fire(3, i ? "clumsy" : "mortar", "turret", ATTACK, true);
        for (int tick = 0; tick < 600 && status_named("a").activity != VH_ACTIVITY_EVADE; tick++)
            play(1.0 / 30);
        EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), REASONS[i]);
        uint32_t shapes = 0;
        vh_world_draw(battle_world(), id_named("a"), VH_LAYER_TACTICS, NULL, 0, sizeof(vh_shape),
                      &shapes);
        EXPECT_IS(shapes, 2);
        uint64_t length = 0;
        vh_sim_save(battle_sim(), NULL, 0, &length);
        void *snapshot = malloc(length);
        EXPECT_IS(vh_sim_save(battle_sim(), snapshot, length, &length), VH_OK);
        play(5);
        uint64_t hash = vh_sim_hash(battle_sim());
        face_fire(2, "pellet", "hulk", "wait", false);
        EXPECT_IS(vh_sim_load(battle_sim(), snapshot, length), VH_OK);
        play(5);
        EXPECT_IS(vh_sim_hash(battle_sim()) == hash, true);
        free(snapshot);
    }
}
