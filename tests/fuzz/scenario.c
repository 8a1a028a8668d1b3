/* Any bytes must give either an error with a place, or a scenario that a world and a simulator
 * accept whole. The error may be the world's, which alone checks ports and rings of escorts. A form
 * feed splits the input into the scenario and the one file it can include. */
#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHIPS_TO_START = 300 };

static void require(bool holds, const char *rule, const vh_scenario_error *error)
{
    if (holds)
        return;
    (void)fprintf(stderr, "broken: %s (%s)\n", rule, error->message);
    abort();
}

static void check_refusal(const vh_scenario_error *error)
{
    require(error->line && error->column && *error->file && *error->cause &&
                !strchr(error->cause, '\n'),
            "a refusal has a place and one line of cause", error);
}

static vh_status supply(void *context, const char *path, const void **bytes, uint64_t *length)
{
    const vh_scenario_source *included = context;
    (void)path;
    *bytes = included->bytes;
    *length = included->length;
    return included->bytes ? VH_OK : VH_ERROR_IO;
}

static void start(const vh_scenario *scenario)
{
    vh_scenario_error error = {0};
    vh_world_def def;
    vh_world *world = NULL;
    vh_sim *sim = NULL;
    vh_world_def_init(&def, sizeof def);
    vh_scenario_world_def(scenario, &def, sizeof def);
    require(vh_world_create(&def, sizeof def, &world) == VH_OK, "it makes a world", &error);
    if (vh_scenario_populate(scenario, world, &error, sizeof error) == VH_OK) {
        require(vh_scenario_create_sim(scenario, world, -1, &sim, &error, sizeof error) == VH_OK,
                "it makes a simulator", &error);
    } else {
        uint32_t ships = 1;
        vh_world_list(world, VH_ID_SHIP, NULL, 0, &ships);
        check_refusal(&error);
        require(ships == 0, "a refusal leaves no ship behind", &error);
    }
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    vh_scenario_source included = {0};
    vh_scenario_source source = {"fuzz.yaml", data, size, supply, &included};
    const uint8_t *split = size ? memchr(data, '\f', size) : NULL;
    if (split) {
        source.length = (uint64_t)(split - data);
        included.bytes = split + 1;
        included.length = size - source.length - 1;
    }
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    if (vh_scenario_load(&source, sizeof source, &scenario, &error, sizeof error) != VH_OK) {
        require(!scenario, "a refusal gives no scenario", &error);
        check_refusal(&error);
        return 0;
    }
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    if (info.ships <= MOST_SHIPS_TO_START)
        start(scenario);
    vh_scenario_destroy(scenario);
    return 0;
}
