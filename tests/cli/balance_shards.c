/* However the battles of `balance` are shared out, the report is the same. */
#include "program.h"

#include <stdio.h>

TestSuite(shards, .init = enter_folder, .fini = leave_folder);

#define STUDY "voidhelm balance duel.yaml --runs 7 --vary classes.wreck.hull=10,60,400"

Test(shards, threads_do_not_change_the_report)
{
    cr_expect_str_eq(output_of(STUDY " --json --threads 1"),
                     output_of(STUDY " --json --threads 5"));
}

Test(shards, a_merge_is_one_run_byte_for_byte)
{
    const char *whole =
        output_of("for as in '' --json --csv '--html -'; do " STUDY " $as || exit; done");
    /* The last has more shards than battles. */
    static const int counts[] = {1, 4, 23};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        char command[512];
        snprintf(command, sizeof command,
                 "rm -f s-*; for k in $(seq %d); do " STUDY " --shard $k/%d >s-$k; done; "
                 "for as in '' --json --csv '--html -'; do "
                 "voidhelm balance --merge $(ls -r s-*) $as || exit; done",
                 counts[i], counts[i]);
        cr_expect_str_eq(output_of(command), whole);
    }
}

Test(shards, a_scenario_with_other_line_ends_is_the_same_study)
{
    const char *whole = output_of(STUDY " --json");
    output_of(STUDY " --shard 1/2 --out 1; sed -i 's/$/\\r/' duel.yaml");
    cr_expect_str_eq(output_of(STUDY " --shard 2/2 --out 2; voidhelm balance --merge 1 2 --json"),
                     whole);
}

Test(shards, a_wrong_set_of_shards_is_refused)
{
    output_of("for k in 1 2 3; do " STUDY " --shard $k/3 --out $k; done");
    expect_refusal("voidhelm balance --merge 1 3", 2, "missing: 2");
    expect_refusal("cp 2 x; voidhelm balance --merge 1 2 3 x", 2, "2/3 is repeated");
    expect_refusal(STUDY " --shard 3/4 >x; voidhelm balance --merge 1 2 x", 2, "one of 4");
    expect_refusal(STUDY " --shard 3/3 --seed 9 >x; voidhelm balance --merge 1 2 x", 2,
                   "different studies");
    expect_refusal("head -c 300 3 >x; voidhelm balance --merge 1 2 x", 2, "not a whole shard");
    expect_refusal("sed s/cannon/canon/ 3 >x; voidhelm balance --merge 1 2 x", 2, "damaged");
    expect_refusal("voidhelm balance --merge 1 2 absent", 2, "cannot read");
    expect_refusal("voidhelm balance --merge 1 2 3 --html 2", 2, "will not overwrite");
    expect_refusal("voidhelm balance --merge 1 2 3 --runs 5", 2, "cannot go with");
    expect_refusal("echo 'script: [{at: 1, do: destroy, target: a-1}]' >>duel.yaml; " STUDY
                   " --shard 3/3 >x; voidhelm balance --merge 1 2 x",
                   2, "different studies");
}

Test(shards, a_share_that_cannot_be_is_refused)
{
    static const char *const shares[] = {"0/3", "4/3", "2", "1/", "/2", "1/2/3", "-1/2", "1/0"};
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        char command[128];
        snprintf(command, sizeof command, "voidhelm balance duel.yaml --shard %s", shares[i]);
        expect_refusal(command, 2, "K/N");
    }
}
