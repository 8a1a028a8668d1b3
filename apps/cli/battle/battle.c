/* Loads scenarios, and starts and ends battles. */
#include "battle/battle.h"

#include "support/jitter.h"
#include "support/output.h"
#include "support/text.h"
#include "system/files.h"

#include "voidhelm/factions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static exit_status explain(vh_status status, const vh_scenario_error *error)
{
    if (status == VH_OK)
        return EXIT_DONE;
    /* Without the program's name in front, editors can jump to FILE:LINE:COLUMN. */
    if (error->line > 0) {
        print_safely(stderr, error->message);
        fputc('\n', stderr);
    } else {
        complain("%s", error->message);
    }
    return status == VH_ERROR_MEMORY ? EXIT_FAILED : EXIT_BAD_INPUT;
}

exit_status load_scenario(const char *path, vh_scenario **scenario)
{
    return load_edited_scenario(path, NULL, 0, scenario);
}

exit_status load_edited_scenario(const char *path, const char *const *edits, size_t edit_count,
                                 vh_scenario **scenario)
{
    vh_scenario_error error;
    vh_status status = vh_scenario_load_file_edited(path, edits, (uint32_t)edit_count, scenario,
                                                    &error, sizeof error);
    return explain(status, &error);
}

exit_status load_standard_parts(const char *const *edits, size_t edit_count, vh_scenario **scenario)
{
    return load_scenario_text("<build>", "include: [standard_parts]", edits, edit_count, scenario);
}

exit_status load_scenario_text(const char *name, const char *text, const char *const *edits,
                               size_t edit_count, vh_scenario **scenario)
{
    const vh_scenario_source source = {.name = name, .bytes = text, .length = strlen(text)};
    vh_scenario_error error;
    vh_status status = vh_scenario_load_edited(&source, sizeof source, edits, (uint32_t)edit_count,
                                               scenario, &error, sizeof error);
    return explain(status, &error);
}

exit_status protect_inputs(const vh_scenario *scenario, const char *output_path)
{
    if (strcmp(output_path, "-") == 0)
        return EXIT_DONE;
    for (uint32_t i = 0; vh_scenario_document(scenario, i); i++) {
        if (is_same_file(vh_scenario_document(scenario, i), output_path)) {
            complain("will not overwrite '%s', which the scenario is read from", output_path);
            return EXIT_BAD_INPUT;
        }
    }
    return EXIT_DONE;
}

battle_plan plan_battle(const vh_scenario *scenario, const char *path)
{
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    return (battle_plan){.name = *info.name ? info.name : file_name_of(path),
                         .seed = info.seed,
                         .duration = info.duration,
                         .threads = 1};
}

exit_status battle_create_world(battle *fight, const vh_world_def *wanted)
{
    vh_world_def def = *wanted;
    if (fight->plan.threads > 1) {
        fight->workers = pool_create(fight->plan.threads);
        if (!fight->workers) {
            complain("cannot start %u threads: %s", fight->plan.threads, strerror(errno));
            return EXIT_FAILED;
        }
        def.parallel_for = pool_run;
        def.context = fight->workers;
    }
    vh_status status = vh_world_create(&def, sizeof def, &fight->world);
    if (status != VH_OK)
        complain("cannot create the world: %s", vh_status_text(status));
    return status == VH_OK ? EXIT_DONE : EXIT_FAILED;
}

static exit_status create_world(battle *fight, const vh_scenario *scenario)
{
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    vh_scenario_world_def(scenario, &def, sizeof def);
    def.seed = fight->plan.seed;
    return battle_create_world(fight, &def);
}

exit_status create_populated_world(const vh_scenario *scenario, vh_world **world)
{
    battle still = {.plan = plan_battle(scenario, "")};
    if (create_world(&still, scenario) != EXIT_DONE)
        return EXIT_FAILED;
    *world = still.world;
    vh_scenario_error error;
    return explain(vh_scenario_populate(scenario, *world, &error, sizeof error), &error);
}

exit_status battle_start(battle *fight, const vh_scenario *scenario, const battle_plan *plan)
{
    *fight = (battle){.plan = *plan};
    if (create_world(fight, scenario) != EXIT_DONE)
        return EXIT_FAILED;
    vh_scenario_error error;
    vh_status status = vh_scenario_populate(scenario, fight->world, &error, sizeof error);
    if (status != VH_OK)
        return explain(status, &error);
    status = jitter_starts(fight->world, plan->jitter);
    if (status != VH_OK) {
        complain("cannot move the ships' starts: %s", vh_status_text(status));
        return EXIT_FAILED;
    }
    status = vh_scenario_create_sim(scenario, fight->world, plan->duration, &fight->sim, &error,
                                    sizeof error);
    exit_status started = status == VH_OK ? battle_follow_plan(fight) : explain(status, &error);
    if (started != EXIT_DONE || plan->rival_count == 0)
        return started;
    return rivals_create(fight->sim, plan->rivals, plan->rival_count, &fight->scripted);
}

exit_status choose_jitter(const vh_scenario *scenario, const flag_value *given, double *jitter)
{
    *jitter = given->number;
    if (given->given)
        return EXIT_DONE;
    battle fight;
    battle_plan plan = plan_battle(scenario, "");
    exit_status status = battle_start(&fight, scenario, &plan);
    if (status == EXIT_DONE && jitter_default(fight.world, jitter) != VH_OK)
        status = out_of_memory();
    battle_end(&fight);
    return status;
}

vh_status battle_step(const battle *fight)
{
    vh_status status = fight->scripted ? rivals_fly(fight->scripted) : VH_OK;
    return status == VH_OK ? vh_sim_step(fight->sim) : status;
}

int favour_of(vh_world *world, vh_id faction, vh_id other)
{
    uint32_t relation = VH_NEUTRAL;
    if (other)
        vh_faction_get_relation(world, faction, other, &relation);
    return (relation == VH_FRIEND) - (relation == VH_ENEMY);
}

bool find_opposed_factions(const battle *fight, vh_id wanted, vh_id sides[2])
{
    vh_sim_stats rows[VH_MAX_FACTIONS];
    uint32_t count = 0;
    vh_sim_read_stats(fight->sim, VH_STATS_BY_FACTION, rows, VH_MAX_FACTIONS, sizeof *rows, &count);
    for (const vh_sim_stats *one = rows; one < rows + count; one++) {
        for (const vh_sim_stats *other = rows; other < rows + count; other++) {
            if (one->ships && other->ships && (!wanted || one->faction == wanted) &&
                favour_of(fight->world, one->faction, other->faction) < 0) {
                sides[0] = one->faction;
                sides[1] = other->faction;
                return true;
            }
        }
    }
    return false;
}

exit_status battle_follow_plan(const battle *fight)
{
    vh_sim_def rules;
    vh_sim_get(fight->sim, &rules, sizeof rules);
    rules.duration = fight->plan.duration;
    rules.report = fight->plan.report;
    if (vh_sim_update(fight->sim, &rules, sizeof rules) == VH_OK)
        return EXIT_DONE;
    complain("%s", vh_sim_error(fight->sim));
    return EXIT_FAILED;
}

exit_status battle_take_name(battle *fight, const char *name, size_t length)
{
    fight->plan.name = fight->own_name = copy_text(name, length);
    return fight->own_name ? EXIT_DONE : out_of_memory();
}

void battle_end(battle *fight)
{
    rivals_destroy(fight->scripted);
    vh_sim_destroy(fight->sim);
    vh_world_destroy(fight->world);
    pool_destroy(fight->workers);
    free(fight->own_name);
    *fight = (battle){0};
}
