/* voidhelm check: finds a scenario's mistakes without fighting it. */
#include "battle/result.h"
#include "support/text.h"

enum { SET, FLAG_COUNT };

static const flag flags[FLAG_COUNT] = {[SET] = SET_FLAG};

static void print_summary(const char *path, const vh_scenario *scenario)
{
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    print_safely(stdout, path);
    fputs(" is valid: ", stdout);
    print_count(info.factions, "faction, ", "factions, ");
    print_count(info.ships, "ship, ", "ships, ");
    print_count(info.objects, "object", "objects");
    printf("; %uD, up to %.15g s.\n", info.dimensions, info.duration);
}

static exit_status print_warnings(const char *path, const battle *fight)
{
    json_t *warnings = read_sentences(fight->sim, vh_sim_warnings);
    if (!warnings)
        return out_of_memory();
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        print_safely(stderr, path);
        fputs(": warning: ", stderr);
        print_safely(stderr, json_string_value(json_array_get(warnings, i)));
        fputc('\n', stderr);
    }
    json_decref(warnings);
    return EXIT_DONE;
}

static exit_status check(const arguments *given)
{
    vh_scenario *scenario = NULL;
    const flag_value *edits = &given->flags[SET];
    exit_status status =
        load_edited_scenario(given->operand, edits->items, edits->count, &scenario);
    if (status != EXIT_DONE)
        return status;
    /* Setting the battle up too means that `run` accepts whatever `check` does. */
    battle fight;
    battle_plan plan = plan_battle(scenario, given->operand);
    status = battle_start(&fight, scenario, &plan);
    if (status == EXIT_DONE)
        status = print_warnings(given->operand, &fight);
    if (status == EXIT_DONE)
        print_summary(given->operand, scenario);
    battle_end(&fight);
    vh_scenario_destroy(scenario);
    return status;
}

const command check_command = {
    .name = "check",
    .operand = "FILE",
    .summary = "Look for mistakes in a scenario, without running it",
    .examples = "  voidhelm check scenarios/skirmish.yaml\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = check,
};
