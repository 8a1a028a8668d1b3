/* The script's pending cues, in a binary heap ordered by time. */
#include "sim/state/cues.h"

#include "sim/state/errors.h"

static bool is_sooner(const sim_cue *one, const sim_cue *other)
{
    return one->time < other->time || (one->time == other->time && one->serial < other->serial);
}

void vhs_push_cue(sim_script *script, sim_cue cue)
{
    sim_cue *cues = script->cues.at;
    uint32_t place = script->cues.count++;
    cue.serial = script->serial++;
    for (; place && is_sooner(&cue, &cues[(place - 1) / 2]); place = (place - 1) / 2)
        cues[place] = cues[(place - 1) / 2];
    cues[place] = cue;
}

void vhs_add_cue(vh_sim *sim, sim_cue cue)
{
    if (VH_RESERVE(&sim->allocator, sim->script.cues, (uint64_t)sim->script.cues.count + 1))
        vhs_push_cue(&sim->script, cue);
    else
        vhs_run_out_of_memory(sim);
}

sim_cue vhs_pop_cue(sim_script *script)
{
    sim_cue *cues = script->cues.at;
    uint32_t count = --script->cues.count, place = 0;
    sim_cue first = cues[0], last = cues[count];
    for (uint32_t child = 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && is_sooner(&cues[child + 1], &cues[child]))
            child++;
        if (!is_sooner(&cues[child], &last))
            break;
        cues[place] = cues[child];
        place = child;
    }
    cues[place] = last;
    return first;
}
