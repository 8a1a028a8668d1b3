/* Files as editors, Windows and spreadsheets save them. */
#include "program.h"

TestSuite(saved_files, .init = enter_folder, .fini = leave_folder);

#define MARK "printf '\\357\\273\\277'"
#define SHARD "voidhelm balance duel.yaml --runs 2 --shard 1/1 >plain; "

Test(saved_files, a_schema_key_changes_nothing)
{
    cr_expect_str_eq(output_of("(echo '$schema: scenario.schema.json'; cat duel.yaml) >named.yaml; "
                               "voidhelm run named.yaml --json"),
                     output_of("voidhelm run duel.yaml --json"));
}

Test(saved_files, a_byte_order_mark_changes_nothing)
{
    cr_expect_str_eq(output_of(SHARD "(" MARK "; cat plain) >marked; "
                                     "voidhelm balance --merge marked --json"),
                     output_of("voidhelm balance --merge plain --json"));
    cr_expect_str_eq(output_of("voidhelm run duel.yaml --trace - >plain; "
                               "(" MARK "; cat plain) | voidhelm view - --html - | cksum"),
                     output_of("voidhelm view plain --html - | cksum"));
}

Test(saved_files, utf_16_is_refused_as_such)
{
    expect_refusal(SHARD "iconv -t UTF-16 plain >wide; voidhelm balance --merge wide", 2, "UTF-16");
    expect_refusal("voidhelm run duel.yaml --trace - >plain; iconv -t UTF-16 plain >wide; "
                   "voidhelm view wide --html page",
                   2, "UTF-16");
    expect_refusal("iconv -t UTF-16BE plain >wide; voidhelm view wide --html page", 2, "UTF-16");
}

Test(saved_files, a_seed_that_a_spreadsheet_would_round_is_text)
{
    cr_expect(strstr(output_of("voidhelm balance duel.yaml --runs 1 --csv --seed 123456789012"),
                     ",\"'123456789012\",,"));
    cr_expect(strstr(output_of("voidhelm balance duel.yaml --runs 1 --csv --vary seed=7,"
                               "18446744073709551615"),
                     "\n\"'18446744073709551615\",faction"));
    cr_expect(strstr(output_of("voidhelm balance duel.yaml --runs 1 --csv --seed 12345678901"),
                     ",12345678901,,"));
}

Test(saved_files, a_thousands_comma_in_vary_is_refused)
{
    expect_refusal("voidhelm balance duel.yaml --vary duration=500,1,000", 2, "comma");
}
