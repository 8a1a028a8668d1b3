/* A run's outcome is true, and its reason, notes and warnings say what a designer would ask. */
#include "program.h"

#include <stdio.h>

TestSuite(endings, .init = enter_folder, .fini = leave_folder);

#define SHIP(name, kind, side, more)                                                               \
    "- {name: " name ", class: " kind ", faction: " side ", " more "}\n"
#define GO_TO(place) "orders: [{order: goto_pos, position: " place "}]"
#define FIRST_HIT "script: [{at: 0, do: hit, target: b, damage: 1}]\n"

static void write_scenario(const char *ships_and_more)
{
    char text[4096];
    snprintf(
        text, sizeof text,
        "dimensions: 2\ntick_rate: 20\nduration: 100\nstalemate: 10\n"
        "weapons: {gun: {kind: beam, damage: 10, reload: 1, range: 60}}\n"
        "classes:\n"
        "  tug: {radius: 2, hull: 40, max_speed: 20, acceleration: 20, turn_rate: 180,\n"
        "        sensor_range: 150}\n"
        "  barge: {extends: tug, hull: 500, pursuit_class: utility}\n"
        "  slug: {extends: dart, flight: naval, turn_rate: 20}\n"
        "  dart: {extends: tug, hardpoints: [{weapon: gun}]}\n"
        "  post: {extends: dart, max_speed: 0, acceleration: 0, shield: 50, shield_regen: 11}\n"
        "factions: {blue: {enemies: red}, red: {}, grey: {}}\n"
        "objects: [{name: exit, kind: gate, position: [-100, 0], radius: 10},\n"
        "          {name: rock, kind: asteroid, position: [0, 3000], radius: 50}]\n"
        "ships:\n%s",
        ships_and_more);
    write_file("case.yaml", text);
}

static json_t *fight(const char *ships_and_more)
{
    write_scenario(ships_and_more);
    return parse(output_of("voidhelm run case.yaml --json"));
}

static void expect_ending(const json_t *result, const char *outcome, const char *words)
{
    const char *reason = json_string_value(json_object_get(result, "reason"));
    cr_expect_str_eq(json_string_value(json_object_get(result, "outcome")), outcome, "%s", reason);
    cr_expect(strstr(reason, words), "%s", reason);
}

static double time_of(const json_t *result)
{
    return json_number_value(json_object_get(result, "time"));
}

static void expect_report(const char *words)
{
    const char *report = output_of("voidhelm run case.yaml");
    cr_expect(strstr(report, words), "no '%s' in:\n%s", words, report);
}

#define FAR_RAIDER SHIP("r", "dart", "red", "position: [5000, 0]")

Test(endings, a_convoy_that_escapes_is_not_beaten_though_it_loses_its_escort)
{
    expect_ending(fight(SHIP("b", "barge", "blue", "position: [0, 0], orders: gate")
                            SHIP("e", "dart", "blue", "position: [0, 90], count: 2") FAR_RAIDER
                        "script: [{at: 1, do: destroy, target: e-1}, "
                        "{at: 1, do: destroy, target: e-2}]"),
                  "draw", "blue lost 2, and 1 escaped");
    expect_report("Escaped");
    json_t *study = parse(output_of("voidhelm balance case.yaml --runs 2 --jitter 0 --json"));
    double draws = 0;
    double escaped = 0;
    json_error_t error;
    cr_assert_eq(json_unpack_ex(study, &error, 0, "{s[{s{sF} s[{sF}]}]}", "variants", "draws",
                                "count", &draws, "factions", "escaped", &escaped),
                 0, "%s", error.text);
    cr_expect(draws == 2 && escaped == 1, "%g draws, %g escaped", draws, escaped);
}

Test(endings, one_survivor_does_not_save_a_fleet)
{
    expect_ending(fight(SHIP("b", "dart", "blue", "position: [0, 0], orders: gate")
                            SHIP("e", "barge", "blue", "position: [0, 90]") FAR_RAIDER
                        "script: [{at: 1, do: destroy, target: e}]"),
                  "victory", "blue lost 1, and 1 escaped");
}

/* The picket is nearer to the enemy than the ship that is closing, and never moves. */
Test(endings, a_stalemate_waits_for_a_ship_that_is_closing)
{
#define STANDOFF                                                                                   \
    SHIP("b", "tug", "blue", "position: [0, 0]") SHIP("picket", "tug", "red", "position: [0, 200]")
    expect_ending(fight(STANDOFF SHIP("r", "dart", "red", "position: [900, 0], " GO_TO("[100, 0]"))
                            FIRST_HIT),
                  "victory", "every ship of blue was destroyed");
    expect_ending(fight(STANDOFF SHIP("r", "slug", "red",
                                      "position: [500, 0], orders: [{order: wait, duration: 8}, "
                                      "{order: attack, target: b}]") FIRST_HIT),
                  "victory", "every ship of blue was destroyed");
    json_t *still = fight(STANDOFF FIRST_HIT);
    expect_ending(still, "draw", "stalemate");
    cr_expect_float_eq(time_of(still), 10, 0.06);
}

Test(endings, a_stalemate_waits_for_a_ship_that_goes_to_a_fight_by_a_roundabout_way)
{
    static const char *const cases[] = {
        STANDOFF SHIP("r", "slug", "red",
                      "position: [400, 0], orders: [{order: goto_pos, position: [600, 300]}, "
                      "{order: attack, target: b}]") FIRST_HIT,
        STANDOFF SHIP("r", "dart", "red",
                      "position: [400, 0], orders: [{order: nav_path, path: [[600, -300], "
                      "[100, 0]]}]") FIRST_HIT};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_ending(fight(cases[i]), "victory", "every ship of blue was destroyed");
    expect_ending(fight(STANDOFF SHIP("r", "dart", "red", "position: [400, 0], " GO_TO("[9e3, 0]"))
                            FIRST_HIT),
                  "draw", "stalemate");
}

Test(endings, a_stalemate_waits_for_an_attack_that_leads_away_from_the_nearest_enemy)
{
    json_t *result = fight(
        SHIP("near", "tug", "blue", "position: [-300, 0], orders: wait")
            SHIP("b", "tug", "blue", "position: [1200, 0], orders: wait")
                SHIP("r", "dart", "red", "position: [0, 0], orders: [{order: attack, target: b}]")
                    FIRST_HIT);
    json_t *blue = json_object_get(json_object_get(result, "factions"), "blue");
    cr_expect_eq(json_number_value(json_object_get(blue, "survivors")), 1);
}

Test(endings, a_chase_or_a_patrol_that_leads_nowhere_is_a_stalemate)
{
    json_t *chase = fight(
        SHIP("b", "tug", "blue",
             "position: [400, 0], velocity: [20, 0], orders: [{order: hold_course, heading: 0}]")
            SHIP("r", "dart", "red", "position: [0, 0], orders: [{order: attack, target: b}]")
                FIRST_HIT);
    expect_ending(chase, "draw", "no fleet is closing");
    cr_expect_lt(time_of(chase), 21);
    expect_ending(fight(SHIP("b", "tug", "blue", "position: [0, 0]")
                            SHIP("r", "dart", "red",
                                 "position: [0, 2800], count: 9, spacing: 20, "
                                 "orders: [{order: orbit, target: rock, radius: 100}]") FIRST_HIT),
                  "draw", "stalemate");
}

#define ESCORT(leader) "orders: [{order: escort, target: " leader "}]"
#define CHAIN                                                                                      \
    SHIP("a", "tug", "grey", "position: [0, 0]")                                                   \
    SHIP("b", "tug", "grey", "position: [0, 50], " ESCORT("a"))                                    \
    SHIP("c", "tug", "grey", "position: [0, 99], " ESCORT("b"))

Test(endings, escorts_can_swap_roles_in_any_order)
{
    json_t *result =
        fight(CHAIN "until: duration\nscript:\n"
                    "- {at: 2, do: orders, ship: a, " ESCORT(
                        "b") "}\n"
                             "- {at: 2, do: orders, ship: b, " ESCORT(
                                 "c") "}\n"
                                      "- {at: 2, do: orders, ship: c, orders: wait}\n");
    cr_expect_eq(json_array_size(json_object_get(result, "notes")), 0);
    cr_expect(strstr(output_of("voidhelm explain case.yaml --ship a --at 3"), "escort"));
}

Test(endings, a_refused_step_is_noted_and_the_run_goes_on)
{
    cr_expect_eq(time_of(fight(CHAIN "script: [{at: 2, do: orders, ship: a, " ESCORT("c") "}]")),
                 100);
    expect_report("At 2 s, the script's orders for a (grey tug) were refused: ");
    expect_report("ring of escorts");
}

Test(endings, silence_is_explained)
{
    expect_ending(fight(SHIP("b", "dart", "blue", "position: [0, 0]")
                            SHIP("p", "dart", "blue", "position: [-50, 50], stance: passive")
                                SHIP("t", "tug", "blue", "position: [-50, 90]")
                                    SHIP("r", "dart", "red", "position: [402, 0]")),
                  "timeout", "nothing had been hit");
    expect_report("blue never met an enemy, and has none in sensor range: b has a sensor_range of "
                  "150, and r is 400 away.");
    expect_report("p (blue dart) never fired: its stance is passive.");
    expect_report("t (blue tug) never fired: it has no weapons.");
}

Test(endings, an_enemy_that_is_left_alone_is_explained)
{
    fight(SHIP("b", "dart", "blue", "position: [-70, 3000]")
              SHIP("r", "dart", "red", "position: [70, 3000]"));
    expect_report("Its nearest enemy, r, was 138 away, behind rock.");
    fight(SHIP("b", "post", "blue", "position: [0, 0]") SHIP(
        "r", "post", "red",
        "position: [100, 0]") "script: [{at: 0, do: hit, target: b, "
                              "damage: 1}, {at: 50, do: orders, ship: r, orders: wait}]");
    expect_report("r was at 98, and the weapon reaches 60.");
    expect_report("The run ended before the script's orders for r (red post), due at 50 s.");
}

Test(endings, notes_are_grouped_and_survive_a_resume)
{
    json_t *whole =
        fight(SHIP("b", "post", "blue", "position: [0, 0], count: 30, " GO_TO("[900, 0]"))
                  SHIP("lost", "dart", "blue", "position: [0, 900]") FAR_RAIDER
              "script: [{at: 1, do: destroy, target: lost}]");
    expect_report("(blue post) failed goto_pos: it cannot move. (And 29 more like it.)");
    expect_report("lost (blue dart) was destroyed before it fired");
    output_of("voidhelm run case.yaml --save saved --save-at 5");
    cr_expect(json_equal(whole, parse(output_of("voidhelm resume saved --json"))));
}

Test(endings, notes_are_bounded_and_stay_whole_lines_of_utf_8)
{
    output_of("(echo 'duration: 1'; echo 'include: standard'; echo 'factions:'; "
              "for i in $(seq 40); do echo \"  f$i: {enemies: z}\"; done; echo '  z: {}'; "
              "echo 'ships:'; echo '- {name: z, class: fighter, faction: z, position: [0, 0]}'; "
              "long=$(printf '\\303\\251%.0s' $(seq 99)); for i in $(seq 40); do "
              "printf -- '- {name: \"x\\\\n%s\", class: fighter, faction: f%s, "
              "position: [90000, %s00]}\\n' $i$long $i $i; done) >many.yaml");
    const char *text = output_of("voidhelm run many.yaml --json");
    cr_expect_eq(json_array_size(json_object_get(parse(text), "notes")), 14, "%s", text);
    cr_expect(strstr(text, "Left out, among ships that never fired: 35 more."));
    cr_expect(strstr(text, "x 1\xC3\xA9"));
}

Test(endings, check_warns_of_what_it_can_foresee)
{
#define BLUE SHIP("b", "dart", "blue", "position: [0, 0]")
    static const char *const cases[][2] = {
        {BLUE FAR_RAIDER, "b has a sensor_range of 150, and r is 4998 away"},
        {SHIP("b", "dart", "blue", "position: [0, 0], stance: passive")
             SHIP("r", "barge", "red", "position: [90, 0]"),
         "Nobody starts a fight"},
        {SHIP("b", "post", "blue", "position: [0, 0]")
             SHIP("r", "post", "red", "position: [99, 0]"),
         "is beyond its weapons"},
        {SHIP("b", "dart", "blue", "position: [-70, 3000]")
             SHIP("r", "dart", "red", "position: [70, 3000]"),
         "rock hides"},
        {BLUE SHIP("g", "dart", "grey", "position: [50, 0]"), "Nobody can win"},
        {BLUE SHIP("r", "tug", "red", "position: [90, 0], orders: [{order: attack, target: b}]"),
         "r (red tug) is ordered to attack, but it has no weapons"},
        {BLUE SHIP("r", "dart", "red", "position: [1, 0]"), "r (red dart) starts inside b"},
        {BLUE SHIP("r", "dart", "red", "position: [0, 2990]"), "starts inside rock"},
        {BLUE SHIP("r", "post", "red", "position: [90, 0], orders: wander"), "max_speed is 0"},
        {BLUE SHIP("r", "post", "red", "position: [90, 0]"), "cannot break the shield of r"},
        {BLUE SHIP("r", "dart", "red", "position: [90, 0], arrives: 500"), "due at 500 s"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_scenario(cases[i][0]);
        reply said = shell("voidhelm check case.yaml");
        cr_expect(said.status == 0 && strstr(said.err, cases[i][1]), "%zu: %s", i, said.err);
    }
    write_scenario(BLUE SHIP("r", "dart", "red", "position: [5000, 0], " GO_TO("[90, 0]")));
    cr_expect(strstr(output_of("voidhelm check case.yaml"), "is valid"));
}

Test(endings, check_has_no_warning_for_the_sample_scenarios)
{
    cr_expect(strstr(output_of("for f in '" VOIDHELM_SOURCE_DIR "'/scenarios/*.yaml; do "
                               "voidhelm check \"$f\" || exit; done"),
                     "junkyard.yaml is valid"));
}
