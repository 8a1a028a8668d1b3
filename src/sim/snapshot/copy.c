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
    if (!vh_match_capacities(&vhs_sim_schema, &to->allocator, to, from) ||
        vh_world_copy(to->world, from->world))
        return vhs_refuse_memory(to, __func__);
    const vh_sim old = *to;
    *to = *from;
    to->world = old.world;

    memcpy(to->error, old.error, sizeof to->error);
    vhs_read_host(to);
    vh_copy_arrays(&vhs_sim_schema, to, &old);
    return VH_OK;
}
