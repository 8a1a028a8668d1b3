/* voidhelm build: has the shipwright build ships from a pile of parts. */
#include "build/formats.h"
#include "commands/battle_flags.h"
#include "support/output.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SEED, COUNT, PLAYSTYLE, SET, NAME, WHY, JSON, OUT, SVG, FLAG_COUNT };
enum { MAX_SHIPS = 10000, LONGEST_NAME = VH_MAX_NAME - sizeof "-10000" + 1 };

static const flag flags[FLAG_COUNT] = {
    [SEED] = SEED_FLAG,
    [COUNT] = {"count", FLAG_WHOLE, "N", "Build N ships, each with the next seed", .least = 1,
               .most = MAX_SHIPS},
    [PLAYSTYLE] = {"playstyle", FLAG_TEXT, "NAME",
                   .meaning = "Build to a ready taste, such as raider, fortress or sniper"},
    [SET] = SET_FLAG,
    [NAME] = {"name", FLAG_TEXT, "NAME", .meaning = "Name the ship and its class (default built)"},
    [WHY] = {"why", FLAG_SWITCH, .meaning = "Give the motive of each step"},
    [JSON] = {"json", FLAG_SWITCH, .meaning = "Print each ship's strategy and layout as JSON"},
    [OUT] = {"out", FLAG_TEXT, "OUT",
             .meaning = "Write the class, as YAML for a scenario to include"},
    [SVG] = {"svg", FLAG_TEXT, "OUT", .meaning = "Draw the ships"},
};

static bool is_playstyle(const char *name)
{
    for (uint32_t i = 0; *vh_playstyle_name(i); i++)
        if (strcasecmp(name, vh_playstyle_name(i)) == 0)
            return true;
    complain("there is no playstyle '%s'; choose from:", name);
    for (uint32_t i = 0; *vh_playstyle_name(i); i++)
        fprintf(stderr, "  %-10s %s\n", vh_playstyle_name(i), vh_playstyle_meaning(i));
    return false;
}

/* --playstyle is the last of the edits. */
static exit_status load_pile(const arguments *given, vh_scenario **scenario)
{
    const flag_value *set = &given->flags[SET], *playstyle = &given->flags[PLAYSTYLE];
    const char **edits = calloc(set->count + 1, sizeof *edits);
    if (!edits)
        return out_of_memory();
    size_t count = 0;
    for (; count < set->count; count++)
        edits[count] = set->items[count];
    char playstyle_edit[96];
    if (playstyle->given) {
        snprintf(playstyle_edit, sizeof playstyle_edit, "shipwright.playstyle=%s", playstyle->text);
        edits[count++] = playstyle_edit;
    }
    exit_status status = given->operand
                             ? load_edited_scenario(given->operand, edits, count, scenario)
                             : load_standard_parts(edits, count, scenario);
    free(edits);
    return status;
}

static exit_status write_with(bool (*writer)(FILE *stream, const build_job *job), FILE *stream,
                              const build_job *job)
{
    return !stream || writer(stream, job) ? EXIT_DONE : out_of_memory();
}

static exit_status open_if_wanted(output *file, const flag_value *path, const vh_scenario *scenario)
{
    if (!path->given)
        return EXIT_DONE;
    exit_status status = protect_inputs(scenario, path->text);
    return status == EXIT_DONE ? output_open(file, path->text) : status;
}

static exit_status open_files(output *classes, output *sheet, const flag_value *values,
                              const vh_scenario *scenario)
{
    exit_status status = open_if_wanted(classes, &values[OUT], scenario);
    if (status == EXIT_DONE)
        status = open_if_wanted(sheet, &values[SVG], scenario);
    if (status != EXIT_DONE)
        return status;
    bool conflict = is_same_output(classes, sheet);
    if (conflict)
        complain("--out and --svg cannot both write to '%s'", values[SVG].text);
    else if (values[JSON].given && (classes->stream == stdout || sheet->stream == stdout))
        complain("--json needs standard output, so --out and --svg cannot be '-'");
    else
        return EXIT_DONE;
    return EXIT_BAD_INPUT;
}

static exit_status deliver(const build_job *job, output *classes, output *sheet, bool as_json)
{
    /* No report is printed if a file goes to standard output. */
    FILE *report = classes->stream == stdout || sheet->stream == stdout ? NULL : stdout;
    exit_status status = write_with(write_ships_as_yaml, classes->stream, job);
    if (status == EXIT_DONE)
        status = write_with(write_ships_as_svg, sheet->stream, job);
    if (status == EXIT_DONE && classes->stream)
        status = output_commit(classes);
    if (status == EXIT_DONE && sheet->stream)
        status = output_commit(sheet);
    if (status == EXIT_DONE)
        status = write_with(as_json ? write_ships_as_json : write_ships_as_text, report, job);
    return status;
}

static exit_status build_from(const vh_scenario *scenario, const flag_value *values)
{
    build_job job = {.name = values[NAME].given ? values[NAME].text : "built",
                     .with_motives = values[WHY].given};
    output classes = {0}, sheet = {0};
    exit_status status = build_job_open(&job, scenario);
    if (status == EXIT_DONE)
        status = open_files(&classes, &sheet, values, scenario);
    if (status == EXIT_DONE)
        status = build_job_run(&job, values[SEED].given ? values[SEED].whole : job.scale.seed,
                               values[COUNT].given ? (uint32_t)values[COUNT].whole : 1);
    if (status == EXIT_DONE)
        status = deliver(&job, &classes, &sheet, values[JSON].given);
    output_discard(&classes);
    output_discard(&sheet);
    build_job_close(&job);
    return status;
}

static exit_status build(const arguments *given)
{
    const flag_value *values = given->flags;
    if (values[PLAYSTYLE].given && !is_playstyle(values[PLAYSTYLE].text))
        return EXIT_BAD_INPUT;
    if (values[NAME].given && strlen(values[NAME].text) > LONGEST_NAME) {
        complain("--name can be at most %d bytes long", LONGEST_NAME);
        return EXIT_BAD_INPUT;
    }
    vh_scenario *scenario = NULL;
    exit_status status = load_pile(given, &scenario);
    if (status == EXIT_DONE)
        status = build_from(scenario, values);
    vh_scenario_destroy(scenario);
    return status;
}

const command build_command = {
    .name = "build",
    .operand = "[FILE]",
    .operand_is_optional = true,
    .summary = "Build ships from a pile of parts",
    .examples = "  voidhelm build --seed 7 --why\n"
                "  voidhelm build --playstyle raider --name raider --out raider.yaml\n"
                "  voidhelm build --count 16 --svg ships.svg\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = build,
};
