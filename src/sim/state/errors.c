/* Checks the arguments of the simulator's calls, and records errors. */
#include "sim/state/errors.h"

#include <stdio.h>

vh_status vhs_refuse(vh_sim *sim, vh_status status, const char *call, const char *cause)
{
    /* A failure's cause must still be there when a later step repeats its status. */
    if (sim->failure)
        return status;
    (void)snprintf(sim->error, sizeof sim->error, "%s: %s", call, cause);
    if (sim->host.log)
        sim->host.log(sim->host.context, VH_LOG_ERROR, sim->error);
    return status;
}

vh_status vhs_refuse_memory(vh_sim *sim, const char *call)
{
    return vhs_refuse(sim, VH_ERROR_MEMORY, call, "out of memory");
}

void vhs_run_out_of_memory(vh_sim *sim)
{
    if (!sim->failure)
        sim->failure = vhs_refuse_memory(sim, "the simulator stopped");
}

bool vhs_expect(vh_sim *sim, vh_status status)
{
    if (status && !sim->failure)
        sim->failure = vhs_refuse(sim, status, "the simulator stopped", vh_world_error(sim->world));
    return status == VH_OK;
}

bool vhs_is_size(uint32_t size)
{
    return size > 0 && size % sizeof(uint32_t) == 0;
}

bool vhs_is_number(double value, double low, double high)
{
    return value >= low && value <= high;
}

bool vhs_is_vector(vh_vec3 v)
{
    return fabs(v.x) <= VH_MAX_MAGNITUDE && fabs(v.y) <= VH_MAX_MAGNITUDE &&
           fabs(v.z) <= VH_MAX_MAGNITUDE;
}

vh_status vhs_check_list(vh_sim *sim, const char *call, const void *array, uint32_t capacity,
                         uint32_t size, uint32_t needed, uint32_t *count)
{
    if (!count)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "count is null");
    if (array && !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "size is not that of an entry");
    *count = needed;
    if (array && capacity < needed)
        return vhs_refuse(sim, VH_ERROR_CAPACITY, call, "the array is too small; see count");
    return VH_OK;
}
