/* Copies a simulator, for rollback. */
#include "shared/schema_arrays.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "sim/state/rules.h"
#include "voidhelm/state.h"

#include <string.h>

vh_status vh_sim_copy(vh_sim *to, const vh_sim *from)
{
    if (!to)
        return VH_ERROR_ARGUMENT;
    if (!from)
        return vhs_refuse(to, VH_ERROR_ARGUMENT, __func__, "from is null");
    if (from->failure)
        return vhs_refuse(to, from->failure, __func__, "from has failed; see its error");
    if (to == from)
        return VH_OK;
    vh_array_list arrays;
    vh_list_arrays(&vhs_sim_schema, &arrays);
    if (!vh_match_capacities(&arrays, &to->allocator, to, from) ||
        vh_world_copy(to->world, from->world))
        return vhs_refuse_memory(to, __func__);
    vh_world *world = to->world;
    char error[sizeof to->error];
    memcpy(error, to->error, sizeof error);
    vh_copy_state(&arrays, to, from);
    to->world = world;
    memcpy(to->error, error, sizeof error);
    vhs_read_host(to);
    return VH_OK;
}
