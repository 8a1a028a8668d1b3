/* The shipped scenarios against their pinned results, and the rules for remaking those pins. */
#include "program.h"

#define PINS "'" VOIDHELM_SOURCE_DIR "/tests/fixtures/pins.sh'"

TestSuite(pins, .init = enter_folder, .fini = leave_folder, .timeout = 240);

Test(pins, the_shipped_battles_are_those_of_this_behaviour_version)
{
    reply got = shell(PINS " check \"$VOIDHELM\"");
    cr_expect_eq(got.status, 0, "%s%s", got.out, got.err);
}

/* Makes a checkout with one pinned scenario. */
static void pin_the_duel(void)
{
    output_of("mkdir -p scenarios tests/fixtures && mv duel.yaml scenarios && "
              "echo 'behaviour_version 0' >tests/fixtures/pins.txt && " PINS
              " remake \"$VOIDHELM\" . && " PINS " check \"$VOIDHELM\" .");
}

/* Makes ./changed, a program whose battles go differently, and that reports this version. */
static void change_behaviour(const char *version)
{
    char script[256];
    snprintf(script, sizeof script,
             "#!/bin/sh\n"
             "[ \"$1\" = --version ] || exec \"$VOIDHELM\" \"$@\" --set weapons.cannon.damage=4\n"
             "%s\n",
             version);
    write_file("changed", script);
    output_of("chmod +x changed");
}

Test(pins, changed_behaviour_fails_and_cannot_be_pinned_under_the_same_version)
{
    pin_the_duel();
    change_behaviour("\"$VOIDHELM\" --version");
    const char *before = read_file("tests/fixtures/pins.txt");
    cr_expect_eq(shell(PINS " check ./changed .").status, 1);
    expect_refusal(PINS " remake ./changed .", 1, "raise the behaviour version");
    cr_expect_str_eq(read_file("tests/fixtures/pins.txt"), before);
}

Test(pins, changed_behaviour_can_be_pinned_under_a_higher_version)
{
    pin_the_duel();
    change_behaviour("echo 'voidhelm 9.0.0 (behaviour version 9999)'");
    cr_expect_eq(shell(PINS " check ./changed .").status, 1);
    output_of(PINS " remake ./changed . && " PINS " check ./changed .");
    expect_refusal(PINS " remake \"$VOIDHELM\" .", 1, "is below 9999");
}

Test(pins, an_edited_scenario_can_be_pinned_under_the_same_version)
{
    pin_the_duel();
    write_battle("scenarios/duel.yaml", "blue", "red", 3);
    cr_expect_eq(shell(PINS " check \"$VOIDHELM\" .").status, 1);
    output_of(PINS " remake \"$VOIDHELM\" . && " PINS " check \"$VOIDHELM\" .");
}
