/* The setting `pilot`: the row of settings that it stands for, and what overrides that. */
#include <stdlib.h>

#include "support/battle.h"

static const char *const PILOTS[] = {"basic", "rookie", "regular", "veteran", "ace"};

static void load_duel(const char *world_ai, const char *class_ai, const char *ship_ai)
{
    load_battle("ai: {%s}\nclasses: {own: {extends: fighter, ai: {%s}}}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], ai: {%s}}\n"
                "- {name: b, class: fighter, faction: red, position: [300, 40]}\n",
                world_ai, class_ai, ship_ai);
}

static double setting_of(const char *ship, const char *name)
{
    double value = NAN;
    vh_setting_get(battle_world(), id_named(ship), name, &value);
    return value;
}

static double cell(const char *pilot, const char *name)
{
    double value = NAN;
    vh_pilot_get_setting(pilot, name, &value);
    return value;
}

/* How many of the pilot's cells the ship has another value for. */
static uint32_t differences_from(const char *pilot, const char *ship)
{
    uint32_t differences = 0;
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info;
        double value;
        vh_setting_describe(i, &info, sizeof info);
        if (vh_pilot_get_setting(pilot, info.name, &value))
            differences += setting_of(ship, info.name) != value;
    }
    return differences;
}

static void set_pilot(const char *ship, const char *pilot)
{
    EXPECT_IS(vh_setting_set_word(battle_world(), id_named(ship), "pilot", pilot), VH_OK);
}

Test(ladder, a_row_sets_its_cells_and_no_two_rows_are_alike)
{
    for (size_t own = 0; own < sizeof PILOTS / sizeof *PILOTS; own++) {
        load_duel("", "", "");
        set_pilot("a", PILOTS[own]);
        for (size_t other = 0; other < sizeof PILOTS / sizeof *PILOTS; other++)
            EXPECT_IS(differences_from(PILOTS[other], "a") == 0, other == own);
        EXPECT_IS(differences_from("basic", "b"), 0);
    }
}

Test(ladder, a_setting_beside_a_row_or_on_a_narrower_layer_overrides_one_cell)
{
    static const char *const LAYERS[][3] = {{"pilot: ace, aim_error: 77", "", ""},
                                            {"", "", "aim_error: 77, pilot: ace"},
                                            {"pilot: ace", "aim_error: 77", ""},
                                            {"", "pilot: ace", "aim_error: 77"}};
    for (size_t i = 0; i < sizeof LAYERS / sizeof *LAYERS; i++) {
        load_duel(LAYERS[i][0], LAYERS[i][1], LAYERS[i][2]);
        EXPECT_IS(setting_of("a", "aim_error"), 77);
        EXPECT_IS(differences_from("ace", "a"), 1);
    }
}

Test(ladder, a_narrower_basic_resets_the_cells_and_nothing_else)
{
    load_duel("pilot: ace, aim_error: 77, scan_interval: 2", "", "pilot: basic");
    EXPECT_IS(differences_from("basic", "a"), 0);
    EXPECT_IS(setting_of("a", "aim_error"), 0);
    EXPECT_IS(setting_of("a", "scan_interval"), 2);
    EXPECT_IS(setting_of("b", "aim_error"), 77);

    EXPECT_IS(vh_setting_clear(battle_world(), id_named("a"), "pilot"), VH_OK);
    EXPECT_IS(setting_of("a", "reaction_time"), cell("ace", "reaction_time"));
    EXPECT_IS(setting_of("a", "aim_error"), 77);
}

Test(ladder, a_change_takes_effect_in_mid_battle)
{
    load_duel("", "", "");
    play(5);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_HEAD_ON);
    set_pilot("a", "regular");
    play(2);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_DOGFIGHT);
    EXPECT_IS(status_named("b").activity, VH_ACTIVITY_HEAD_ON);
    set_pilot("a", "basic");
    play(2);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_HEAD_ON);
}

/* Plays on, and then does so again from a snapshot that is loaded over a battle without pilots. */
static void expect_to_resume(void)
{
    uint64_t length = 0;
    vh_sim_save(battle_sim(), NULL, 0, &length);
    void *snapshot = malloc(length);
    EXPECT_IS(vh_sim_save(battle_sim(), snapshot, length, &length), VH_OK);
    play(3);
    uint64_t hash = vh_sim_hash(battle_sim());

    load_duel("", "", "");
    EXPECT_IS(vh_sim_load(battle_sim(), snapshot, length), VH_OK);
    free(snapshot);
    play(3);
    EXPECT_IS(vh_sim_hash(battle_sim()) == hash, 1);
}

Test(ladder, a_change_survives_a_snapshot_before_and_after_the_next_think)
{
    load_duel("", "", "");
    play(5);
    for (size_t i = sizeof PILOTS / sizeof *PILOTS; i-- > 0;) {
        set_pilot("a", PILOTS[i]);
        expect_to_resume();
        expect_to_resume();
        EXPECT_IS(differences_from(PILOTS[i], "a"), 0);
    }
}
