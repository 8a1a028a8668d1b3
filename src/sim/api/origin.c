/* Moves the simulator's origin with its world's. */
#include "sim/api/origin.h"

#include "shared/schema_shift.h"
#include "sim/services/sync.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"

void vhs_follow_origin(vh_sim *sim)
{
    vh_vec3 first_origin;
    if (!sim || vh_world_get_first_origin(sim->world, &first_origin) != VH_OK)
        return;
    vh_vec3 shift = vh_sub(sim->first_origin, first_origin);
    if (shift.x == 0 && shift.y == 0 && shift.z == 0)
        return;
    vh_shift_state(&vhs_sim_schema, sim, NULL, shift);
    sim->first_origin = first_origin;
    /* The bodies may have been read from the world since its shift, so they must be read again. */
    sim->revision = ~vh_world_revision(sim->world);
}

vh_status vh_sim_shift_origin(vh_sim *sim, const vh_vec3 *origin)
{
    if (!sim || sim->failure)
        return sim ? sim->failure : VH_ERROR_ARGUMENT;
    vh_status status = vh_world_shift_origin(sim->world, origin);
    if (status)
        return vhs_refuse(sim, status, __func__, vh_world_error(sim->world));
    vhs_follow_origin(sim);
    return VH_OK;
}
