/* Help, and mistakes on the command line and in the file. */
#include "program.h"

#include "voidhelm/base.h"

TestSuite(usage, .init = enter_folder, .fini = leave_folder);

Test(usage, help_and_version_go_to_standard_output)
{
    cr_expect_not_null(strstr(output_of("voidhelm --help"), "voidhelm check scenarios/"));
    cr_expect_not_null(strstr(output_of("voidhelm run --bogus -h"), "--trace-rate HZ"));
    cr_expect_str_eq(output_of("voidhelm help run"), output_of("voidhelm run --help"));
    cr_expect_not_null(strstr(output_of("voidhelm --version"), "voidhelm " VH_VERSION));
    expect_refusal("voidhelm", 2, "Usage:");
}

/* A sanitized build has no studio, and must say so. */
Test(usage, the_examples_in_the_help_run)
{
    const char *out = output_of("ln -s '" VOIDHELM_SOURCE_DIR "/scenarios' . && set -e && "
                                "eval \"$(voidhelm --help | grep '^  voidhelm ' | "
                                "sed -E 's/save-at [0-9]+/save-at 1/; "
                                "/ (run|balance|roster) scen| tune /s/$/ --duration 1/; "
                                "/ studio /s/$/ 2>err || grep -q without.the.studio err/; "
                                "s/battles [0-9]+/battles 64/')\"");
    cr_expect_not_null(strstr(out, "is valid"));
    cr_expect_not_null(strstr(read_file("battle.jsonl"), "\"type\":\"result\""));
}

Test(usage, a_misspelt_word_gets_the_nearest_right_one)
{
    expect_refusal("voidhelm rnu duel.yaml", 2, "did you mean 'run'?");
    expect_refusal("voidhelm CHECK duel.yaml", 2, "did you mean 'check'?");
    expect_refusal("voidhelm --verison", 2, "did you mean '--version'?");
    expect_refusal("voidhelm duel.yaml", 2, "did you mean 'voidhelm run duel.yaml'?");
    expect_refusal("voidhelm run duel.yaml --sead=3", 2, "did you mean '--seed'?");
    expect_refusal("voidhelm run duel.yaml --dur 3", 2, "did you mean '--duration'?");
    expect_refusal("voidhelm run duel.yaml --trace_rate 3", 2, "did you mean '--trace-rate'?");
    expect_refusal("voidhelm run duel.yaml -json", 2, "did you mean '--json'?");
    expect_refusal("voidhelm run duel.yaml --xylophone", 2, "no flag '--xylophone'\n");
}

Test(usage, a_bad_value_is_named)
{
    expect_refusal("voidhelm run duel.yaml --seed -1", 2, "--seed takes a whole number");
    expect_refusal("voidhelm run duel.yaml --seed 18446744073709551616", 2, "--seed");
    expect_refusal("voidhelm run duel.yaml --seed 1.5", 2, "not '1.5'");
    expect_refusal("voidhelm run duel.yaml --seed", 2, "--seed needs a value");
    expect_refusal("voidhelm run duel.yaml --duration nan", 2, "not 'nan'");
    expect_refusal("voidhelm run duel.yaml --duration 1,5", 2, "not '1,5'");
    expect_refusal("voidhelm run duel.yaml --duration -3", 2, "--duration");
    expect_refusal("voidhelm run duel.yaml --threads 0", 2, "from 1 to 256");
    expect_refusal("voidhelm run duel.yaml --json=yes", 2, "--json takes no value");
    expect_refusal("voidhelm run duel.yaml --trace --json", 2, "--trace needs a value");
    expect_refusal("voidhelm run duel.yaml --trace t --trace-rate 0", 2, "--trace-rate");
    expect_refusal("voidhelm run duel.yaml --trace-rate 5", 2, "without --trace");
    expect_refusal("voidhelm run", 2, "needs a FILE");
    expect_refusal("voidhelm run duel.yaml other.yaml", 2, "'other.yaml'");
}

Test(usage, flags_may_stand_anywhere)
{
    cr_expect_str_eq(output_of("cp duel.yaml ./-h; voidhelm run --seed=5 --json -- -h"),
                     output_of("POSIXLY_CORRECT=1 voidhelm run duel.yaml --json --seed 5"));
}

Test(usage, check_sums_up_a_good_file)
{
    cr_expect_str_eq(output_of("voidhelm check duel.yaml"),
                     "duel.yaml is valid: 2 factions, 4 ships, 0 objects; 3D, up to 60 s.\n");
}

Test(usage, a_mistake_in_the_file_is_placed)
{
    write_file("bad.yaml", "seed: 1\nduratoin: 5\n");
    expect_refusal("voidhelm check bad.yaml", 2, "duration");
    reply got = shell("voidhelm run bad.yaml --trace trace.jsonl");
    cr_expect(got.status == 2 && strncmp(got.err, "bad.yaml:2:1: ", 14) == 0, "%s", got.err);
    cr_expect_str_eq(output_of("ls -A"), "bad.yaml\nduel.yaml\n");
    expect_refusal("voidhelm run missing.yaml", 2, "missing.yaml");
    expect_refusal("voidhelm run \"$(printf 'a\\033[2J\\377')\"", 2, "a\\x1b[2J");
}
