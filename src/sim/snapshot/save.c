/* Hashes a simulator, and writes its snapshot: the world's chunk, and then the simulator's. */
#include "shared/digest.h"
#include "shared/schema_hash.h"
#include "shared/schema_write.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "voidhelm/state.h"

uint64_t vh_sim_hash(const vh_sim *sim)
{
    return sim ? vh_digest_word(vh_world_hash(sim->world),
                                vh_hash_state(&vhs_sim_schema, sim, NULL))
               : 0;
}

/* It does not sync with the world first, since saving must not alter the run. */
vh_status vh_sim_save(vh_sim *sim, void *buffer, uint64_t capacity, uint64_t *length)
{
    if (!sim || sim->failure)
        return sim ? sim->failure : VH_ERROR_ARGUMENT;
    if (!length)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "length is null");
    uint64_t world_length = 0, payload = vh_write_state(&vhs_sim_schema, sim, NULL, NULL);
    vh_world_save(sim->world, NULL, 0, &world_length);
    *length = world_length + vh_chunk_size(payload);
    if (!buffer)
        return VH_OK;
    if (*length > capacity)
        return vhs_refuse(sim, VH_ERROR_CAPACITY, __func__, "the buffer is too small; see length");
    vh_status status = vh_world_save(sim->world, buffer, capacity, &world_length);
    if (status)
        return vhs_refuse(sim, status, __func__, vh_world_error(sim->world));
    char *chunk = (char *)buffer + world_length;
    vh_write_state(&vhs_sim_schema, sim, NULL, chunk + VH_CHUNK_HEAD);
    vh_chunk_seal(chunk, SIM_CHUNK_TAG, SIM_FORMAT, payload);
    return VH_OK;
}
