/* Loads a snapshot into a world and a simulator of its own, which replace the caller's only once
 * they have passed every check. */
#include "shared/schema_arrays.h"
#include "sim/snapshot/audit.h"
#include "sim/snapshot/draft.h"
#include "sim/snapshot/format_1.h"
#include "sim/snapshot/restore.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "sim/state/rules.h"
#include "voidhelm/state.h"

#include <stdio.h>

static const char load_call[] = "vh_sim_load";

static vh_status refuse_snapshot(vh_sim *sim, const char *fault, const char *place)
{
    char cause[256];
    (void)snprintf(cause, sizeof cause, "snapshot: %s%s%s%s", fault, place ? " (" : "",
                   place ? place : "", place ? ")" : "");
    return vhs_refuse(sim, VH_ERROR_FORMAT, load_call, cause);
}

static vh_status find_chunk(vh_sim *sim, const void *snapshot, uint64_t length, vh_chunk *chunk)
{
    if (vh_chunk_find(snapshot, length, SIM_CHUNK_TAG, chunk, sizeof *chunk))
        return refuse_snapshot(sim, chunk->cause, NULL);
    if (chunk->version >= 1 && chunk->version <= SIM_FORMAT)
        return VH_OK;
    char fault[128];
    (void)snprintf(
        fault, sizeof fault,
        "its simulator has format %u, and needs a newer library: this one reads up to %d",
        (unsigned)chunk->version, SIM_FORMAT);
    return refuse_snapshot(sim, fault, NULL);
}

static bool read_draft(sim_draft *draft, const char *snapshot, const vh_chunk *chunk)
{
    vh_reader in = {.format = &vhs_sim_format,
                    .state = &draft->sim,
                    .allocator = &draft->sim.allocator,
                    .at = snapshot + chunk->offset,
                    .left = chunk->length,
                    .fault = &draft->fault};
    return chunk->version == 1 ? vhs_read_format_1(&in) : vh_read_state(&in);
}

/* `world` is already loaded. */
static vh_status replace(vh_sim *sim, vh_world *world, const char *snapshot, const vh_chunk *chunk)
{
    sim_draft draft = {.sim.world = world, .sim.has_avx2 = sim->has_avx2};
    vhs_read_host(&draft.sim);
    bool is_taken = read_draft(&draft, snapshot, chunk) && vhs_audit(&draft) &&
                    vhs_restore(&draft) && vh_world_copy(sim->world, world) == VH_OK;
    if (!is_taken) {
        vh_free_arrays(&vhs_sim_schema, &draft.sim.allocator, &draft.sim);
        return draft.fault.cause ? refuse_snapshot(sim, draft.fault.cause, draft.fault.place)
                                 : vhs_refuse_memory(sim, load_call);
    }
    draft.sim.world = sim->world;
    vh_free_arrays(&vhs_sim_schema, &sim->allocator, sim);
    *sim = draft.sim;
    vhs_read_host(sim);
    return VH_OK;
}

vh_status vh_sim_load(vh_sim *sim, const void *snapshot, uint64_t length)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!snapshot && length)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "snapshot is null");
    vh_chunk chunk;
    vh_status status = find_chunk(sim, snapshot, length, &chunk);
    if (status)
        return status;
    vh_world_def quiet = sim->host;
    quiet.log = NULL;
    vh_world *world = NULL;
    if (vh_world_create(&quiet, sizeof quiet, &world))
        return vhs_refuse_memory(sim, __func__);
    status = vh_world_load(world, snapshot, length);
    if (status)
        vhs_refuse(sim, status, __func__, vh_world_error(world));
    else
        status = replace(sim, world, snapshot, &chunk);
    vh_world_destroy(world);
    return status;
}
