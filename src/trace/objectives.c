/* The mission's objectives, in the header, in frames and in events. */
#include "trace/writer.h"

void vht_put_objective(vh_trace *trace, const char *before, uint32_t number)
{
    vh_objective objective = {0};
    vh_mission_get_objective(trace->world, number, &objective, sizeof objective);
    vht_text(&trace->out, before);
    vht_word(&trace->out, "\"name\":", objective.name);
    vht_name(trace, ",\"faction\":", objective.faction);
    vht_word(&trace->out, ",\"state\":", vh_objective_state_name(objective.state));
}

void vht_put_objectives(vh_trace *trace)
{
    vh_mission_info mission = {0};
    vh_mission_get(trace->world, &mission, sizeof mission);
    size_t start = trace->out.length;
    vht_text(&trace->out, ",\"objectives\":[");
    for (uint32_t number = 1; number <= mission.objectives; number++) {
        vht_put_objective(trace, number > 1 ? ",{" : "{", number);
        vht_text(&trace->out, "}");
    }
    vht_text(&trace->out, "]");
    uint64_t digest = mission.objectives ? vht_digest(&trace->out, start) | 1 : 0;
    if (digest == trace->objectives)
        trace->out.length = start;
    trace->objectives = digest;
}
