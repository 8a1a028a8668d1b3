/* voidhelm roster: fights each priced class against each at equal cost, and suggests fair costs. */
#include "balance/publish.h"
#include "roster/report.h"
#include "support/batch.h"

#include "voidhelm/fields.h"

#include <math.h>

enum { BUDGET, RUNS, ROUNDS, CLASS, SEED, DURATION, SET, THREADS, JSON, CSV, HTML, FLAG_COUNT };
enum { DEFAULT_RUNS = 20, DEFAULT_ROUNDS = 6, MAX_ROUNDS = 100 };

static const flag flags[FLAG_COUNT] = {
    [BUDGET] = {"budget", FLAG_NUMBER, "N", "Let each side spend N (default from the costs)",
                .lowest = VH_LEAST_POSITIVE, .highest = VH_MAX_MAGNITUDE},
    [RUNS] = {"runs", FLAG_WHOLE, "N", "Fight N battles for each pair (default 20)", .least = 1,
              .most = MAX_ROSTER_RUNS},
    [ROUNDS] = {"rounds", FLAG_WHOLE, "N", "Seek fair costs in up to N more rounds (default 6)",
                .most = MAX_ROUNDS},
    [CLASS] = {"class", FLAG_LIST, "NAME",
               .meaning = "Take this class, not all that have a cost; may repeat"},
    [SEED] = {"seed", FLAG_WHOLE, "N", "Count seeds up from N (default the scenario's)",
              .most = UINT64_MAX},
    [DURATION] = EACH_DURATION_FLAG,
    [SET] = SET_FLAG,
    [THREADS] = ALL_CORES_FLAG,
    [JSON] = JSON_REPORT_FLAG,
    [CSV] = CSV_REPORT_FLAG,
    [HTML] = HTML_REPORT_FLAG,
};

static const report_formats formats = {print_roster_tables, print_roster_csv, write_roster_html};

static study_request request_from(const arguments *given)
{
    /* Each matchup brings its own jitter, so none is worked out from the file's ships. */
    static const flag_value absent = {0}, no_jitter = {.given = true};
    const flag_value *values = given->flags;
    return (study_request){
        .file = given->operand,
        .runs = values[RUNS].given ? (uint32_t)values[RUNS].whole : DEFAULT_RUNS,
        .seed = &values[SEED],
        .duration = &values[DURATION],
        .jitter = &no_jitter,
        .set = &values[SET],
        .vary = &absent,
        .rival = &absent,
    };
}

static exit_status plan_first_round(matrix *round, const roster *all, double budget)
{
    round->budget = budget;
    round->runs = all->request.runs;
    round->seed = all->survey.variants[0].plan.seed;
    for (uint32_t i = 0; i < all->count; i++)
        round->costs[i] = all->classes[i].cost;
    largest_fleet largest = matrix_plan(round, all);
    if (largest.ships <= MAX_FLEET)
        return EXIT_DONE;
    const roster_class *cheap = &all->classes[largest.of], *dear = &all->classes[largest.against];
    complain("'%s' would field %.0f ships against '%s', and a side may have %d; %s", cheap->name,
             ceil(largest.ships), dear->name, MAX_FLEET,
             budget == 0 || dear->cost / cheap->cost > MAX_FLEET
                 ? "choose classes of nearer costs with --class"
                 : "lower --budget");
    return EXIT_BAD_INPUT;
}

static exit_status compare_classes(const arguments *given)
{
    const flag_value *values = given->flags;
    const report_flags asked = {values[JSON].given, values[CSV].given, values[HTML].text};
    if (!report_flags_agree(asked))
        return EXIT_BAD_INPUT;
    uint32_t rounds = values[ROUNDS].given ? (uint32_t)values[ROUNDS].whole : DEFAULT_ROUNDS;
    roster all = {.request = request_from(given),
                  .threads = threads_or_all_cores(&values[THREADS])};
    matrix round = {0};
    pricing fair;
    output page = {0};
    exit_status status = roster_read(&all, &values[CLASS]);
    if (status == EXIT_DONE)
        status = plan_first_round(&round, &all, values[BUDGET].number);
    if (status == EXIT_DONE && asked.html)
        status = study_open_output(&all.survey, &page, asked.html);
    if (status == EXIT_DONE)
        status = matrix_fight(&round, &all);
    if (status == EXIT_DONE)
        status = find_fair_costs(&fair, &all, &round, values[BUDGET].number, rounds);
    if (status == EXIT_DONE)
        status = publish_report(roster_report(&all, &round, &fair), &formats, asked, &page);
    output_discard(&page);
    matrix_release(&round);
    roster_release(&all);
    return status;
}

const command roster_command = {
    .name = "roster",
    .operand = "FILE",
    .summary = "Fight each class against each at equal cost, and suggest fair costs",
    .examples =
        "  voidhelm roster scenarios/duel.yaml --class fighter --class drone --html roster.html\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = compare_classes,
};
