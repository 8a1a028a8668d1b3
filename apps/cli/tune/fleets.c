/* Loads the scenarios of a search, and finds the factions that can be flown in them. */
#include "tune/fleets.h"

#include "tune/random_hulls.h"

#include "voidhelm/voidhelm.h"

#include <stdlib.h>

/* The first faction with ships, or the named one, and its first enemy with ships. */
static exit_status find_sides(fleet *setup, const battle *fight, const char *wanted)
{
    vh_id named = wanted ? vh_world_find(fight->world, VH_ID_FACTION, wanted) : 0;
    if (wanted && !named) {
        complain("--faction: '%s' has no faction '%s'", setup->plan.name, wanted);
        return EXIT_BAD_INPUT;
    }
    if (find_opposed_factions(fight, named, setup->sides)) {
        if (named)
            setup->sides[1] = named;
        return EXIT_DONE;
    }
    if (wanted)
        complain("in '%s', the faction '%s' needs ships, and an enemy that has ships",
                 setup->plan.name, wanted);
    else
        complain("'%s' has no two enemy factions with ships, so there is nothing to tune on",
                 setup->plan.name);
    return EXIT_BAD_INPUT;
}

/* The list takes the scenario, whether or not this succeeds. */
static exit_status add_fleet(fleet_list *list, vh_scenario *scenario, const char *path,
                             const fleet_request *request)
{
    fleet *grown = realloc(list->at, (list->count + 1) * sizeof *grown);
    if (!grown) {
        vh_scenario_destroy(scenario);
        return out_of_memory();
    }
    list->at = grown;
    fleet *setup = &grown[list->count++];
    *setup = (fleet){.scenario = scenario, .plan = plan_battle(scenario, path)};
    battle fight;
    exit_status status = battle_start(&fight, scenario, &setup->plan);
    if (status == EXIT_DONE)
        status = find_sides(setup, &fight, request->faction);
    battle_end(&fight);
    if (status == EXIT_DONE)
        status = choose_jitter(scenario, request->jitter, &setup->plan.jitter);
    if (request->duration->given)
        setup->plan.duration = request->duration->number;
    return status;
}

exit_status add_fleet_file(fleet_list *list, const char *path, const fleet_request *request)
{
    vh_scenario *scenario = NULL;
    exit_status status =
        load_edited_scenario(path, request->set->items, request->set->count, &scenario);
    return status == EXIT_DONE ? add_fleet(list, scenario, path, request) : status;
}

exit_status add_random_fleet(fleet_list *list, uint64_t seed, uint32_t number,
                             const fleet_request *request)
{
    char *text = random_hulls_scenario(seed, number);
    if (!text)
        return out_of_memory();
    vh_scenario *scenario = NULL;
    exit_status status = load_scenario_text("<random hulls>", text, NULL, 0, &scenario);
    free(text);
    fleet_request either_side = *request;
    either_side.faction = NULL;
    return status == EXIT_DONE ? add_fleet(list, scenario, "random hulls", &either_side) : status;
}

void release_fleets(fleet_list *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        vh_scenario_destroy(list->at[i].scenario);
    free(list->at);
    *list = (fleet_list){0};
}
