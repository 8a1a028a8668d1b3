/* Uses all four libraries: fights the scenario that it is given for a moment, and prints a trace.
 */
#include <voidhelm/scenario.h>
#include <voidhelm/sim.h>
#include <voidhelm/trace.h>

#include <stdio.h>

static vh_status print(void *stream, const void *bytes, uint64_t length)
{
    return fwrite(bytes, 1, (size_t)length, stream) == length ? VH_OK : VH_ERROR_IO;
}

int main(int argc, char **argv)
{
    vh_scenario *scenario;
    vh_world *world;
    vh_sim *sim;
    vh_trace *trace;
    vh_trace_def def = {.frame_rate = 10, .write = print, .context = stdout};
    vh_trace_result result = {.time = 1, .outcome = "linked"};
    return argc != 2 || vh_scenario_load_file(argv[1], &scenario, NULL, 0) ||
           vh_world_create(NULL, 0, &world) || vh_scenario_populate(scenario, world, NULL, 0) ||
           vh_scenario_create_sim(scenario, world, -1, &sim, NULL, 0) || vh_sim_step(sim) ||
           vh_trace_create(world, &def, sizeof def, &trace) ||
           vh_trace_finish(trace, &result, sizeof result);
}
