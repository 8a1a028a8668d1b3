/* What `tune` finds, reports and refuses. */
#include "program.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Two turrets that cannot move, so that only aim matters. */
static void enter(void)
{
    enter_folder();
    write_file("towers.yaml",
               "duration: 20\ntick_rate: 20\n"
               "weapons: {gun: {kind: beam, damage: 5, reload: 0.1, range: 200}}\n"
               "classes: {tower: {radius: 6, hull: 100, max_speed: 0, acceleration: 0,\n"
               "                  turn_rate: 0, sensor_range: 500, hardpoints: [{weapon: gun, arc: "
               "360}]}}\n"
               "ai: {pilot: ace, aim_error: 16}\n"
               "factions: {blue: {enemies: [red]}, red: {}}\n"
               "ships:\n"
               "  - {name: a, class: tower, faction: blue, position: [0, 0]}\n"
               "  - {name: b, class: tower, faction: red, position: [100, 0]}\n");
}

TestSuite(tune, .init = enter, .fini = leave_folder);

#define TUNE_AIM "voidhelm tune towers.yaml --vary aim_error=0..20 --battles 200 --against start "

static double value_of(const char *yaml, const char *key)
{
    const char *at = strstr(yaml, key);
    cr_assert_not_null(at, "no '%s' in %s", key, yaml);
    return strtod(at + strlen(key), NULL);
}

Test(tune, it_finds_a_gain_that_a_scenario_can_include)
{
    output_of(TUNE_AIM "--faction red --out red.yaml");
    const char *yaml = read_file("red.yaml");
    cr_expect_not_null(strstr(yaml, "The gain holds."), "%s", yaml);
    cr_expect_leq(value_of(yaml, "aim_error:"), 8);
    write_file("game.yaml", "include: [towers.yaml, red.yaml]\n");
    json_t *report = parse(output_of("voidhelm balance game.yaml --runs 20 --json"));
    json_t *variant = json_array_get(json_object_get(report, "variants"), 0);
    json_t *red = json_array_get(json_object_get(variant, "factions"), 1);
    cr_expect_geq(json_number_value(json_object_get(json_object_get(red, "wins"), "count")), 16);
}

Test(tune, a_gain_that_does_not_hold_elsewhere_keeps_the_start)
{
    write_file("apart.yaml", "include: [towers.yaml]\nweapons: {gun: {extends: gun, range: 9}}\n");
    const char *yaml = output_of(TUNE_AIM "--hold-out apart.yaml");
    cr_expect_not_null(strstr(yaml, "The gain does not hold"), "%s", yaml);
    cr_expect_eq(value_of(yaml, "aim_error:"), 16);
    cr_expect_lt(value_of(yaml, "# tried"), 16);
}

Test(tune, the_result_is_the_same_on_any_number_of_threads)
{
    const char *one = output_of(TUNE_AIM "--against bait --against earlier --threads 1");
    cr_expect_str_eq(one, output_of(TUNE_AIM "--against bait --against earlier --threads 3"));
    cr_expect_str_neq(one, output_of(TUNE_AIM "--against bait --against earlier --seed 2"));
}

Test(tune, by_default_it_searches_the_ladders_numbers_but_not_its_weaknesses)
{
    const char *yaml = output_of("voidhelm tune --random-hulls 10 --pilot rookie --battles 64 "
                                 "--duration 1 | tee rookie.yaml");
    cr_expect(strstr(yaml, "pilot: rookie") && strstr(yaml, "dogfight_range:"));
    cr_expect(!strstr(yaml, "aim_error") && !strstr(yaml, "reaction_time"));
    cr_expect(strstr(yaml, "10 held-out") && strstr(yaml, "# basic") && strstr(yaml, "# bait"));
    write_file("game.yaml", "include: [duel.yaml, rookie.yaml]\n");
    output_of("voidhelm check game.yaml");
}

Test(tune, an_interruption_prints_the_best_so_far_and_keeps_the_old_file)
{
    write_file("ace.yaml", "old");
    pid_t child = fork();
    cr_assert_geq(child, 0);
    if (child == 0) {
        signal(SIGINT, SIG_DFL); /* a shell ignores it in background jobs, as the tests may be */
        alarm(60);
        if (freopen("printed", "w", stdout) && freopen("said", "w", stderr))
            execl(VOIDHELM_PROGRAM, "voidhelm", "tune", "duel.yaml", "--battles", "10000000",
                  "--threads", "2", "--out", "ace.yaml", (char *)NULL);
        _exit(127);
    }
    /* The temporary file is the sixth, and appears once the program is ready for the signal. */
    int status;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (shell("[ $(ls -A | wc -l) -ge 6 ]").status == 0)
            kill(child, SIGINT);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    cr_expect(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    cr_expect(strstr(read_file("printed"), "NOT been checked"));
    cr_expect(strstr(read_file("printed"), "pilot: ace"));
    cr_expect_str_eq(read_file("ace.yaml"), "old");
    cr_expect_str_eq(output_of("ls -A | wc -l | tr -d ' '"), "5\n");
}

Test(tune, mistakes_are_refused)
{
    static const char *const cases[][2] = {
        {"", "needs a FILE"},
        {"duel.yaml --pilot hero", "no pilot 'hero'"},
        {"duel.yaml --faction green", "no faction 'green'"},
        {"duel.yaml --against nobody", "not 'nobody'"},
        {"duel.yaml --vary aim_eror=0..1", "did you mean 'aim_error'"},
        {"duel.yaml --vary aim_error", "LOW..HIGH"},
        {"duel.yaml --vary aim_error=2..1", "lower first"},
        {"duel.yaml --vary aim_error=nan..1", "lower first"},
        {"duel.yaml --vary aim_error=0..1000", "goes from 0 to"},
        {"duel.yaml --vary max_attackers=0.5..3", "whole number"},
        {"duel.yaml --vary evasion", "not a number"},
        {"duel.yaml --vary kite_range --vary kiteRange", "twice"},
        {"duel.yaml --hold-out ./duel.yaml", "both searched on and held out"},
        {"duel.yaml --out duel.yaml", "will not overwrite"},
        {"duel.yaml --set 'factions.blue.enemies=[]'", "no two enemy factions"},
        {"duel.yaml --set classes.dart.ai.pilot=rookie", "would override"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char command[160];
        snprintf(command, sizeof command, "voidhelm tune --battles 64 %s", cases[i][0]);
        expect_refusal(command, 2, cases[i][1]);
    }
}
