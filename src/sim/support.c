#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIM_CHUNK = 256, SIM_LEAST_CAPACITY = 16 };

void vhs_release(vh_sim *sim, void *block, uint64_t size)
{
    if (!sim->host.allocate)
        free(block);
    else if (block)
        sim->host.allocate(sim->host.context, block, size, 0);
}

void *vhs_resize(vh_sim *sim, void *items, uint32_t *capacity, uint64_t wanted, size_t item_size)
{
    if (wanted >= SIM_NONE || wanted > SIZE_MAX / item_size)
        return items;
    uint64_t old_size = (uint64_t)*capacity * item_size, new_size = wanted * item_size;
    void *grown = sim->host.allocate
                      ? sim->host.allocate(sim->host.context, items, old_size, new_size)
                      : realloc(items, (size_t)new_size);
    if (!grown)
        return items;
    *capacity = (uint32_t)wanted;
    return grown;
}

void *vhs_grow(vh_sim *sim, void *items, uint32_t *capacity, uint64_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    uint64_t wanted = (uint64_t)*capacity + *capacity / 2 + SIM_LEAST_CAPACITY;
    return vhs_resize(sim, items, capacity, wanted < needed ? needed : wanted, item_size);
}

void *vhs_extend(vh_sim *sim, void *items, uint32_t *count, uint32_t *capacity, uint32_t needed,
                 size_t item_size)
{
    if (needed <= *count)
        return items;
    char *grown = vhs_grow(sim, items, capacity, needed, item_size);
    if (needed <= *capacity) {
        memset(grown + *count * item_size, 0, (needed - *count) * item_size);
        *count = needed;
    }
    return grown;
}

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

void vhs_copy_in(void *to, size_t own_size, const void *from, uint32_t size)
{
    memcpy(to, from, size < own_size ? size : own_size);
}

void vhs_copy_out(void *array, uint32_t index, uint32_t size, const void *from, size_t own_size)
{
    char *to = (char *)array + (size_t)index * size;
    vhs_copy_in(to, own_size, from, size);
    if (size > own_size)
        memset(to + own_size, 0, size - own_size);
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

typedef struct sim_job {
    vh_sim *sim;
    sim_work_fn work;
    uint32_t count;
} sim_job;

static void run_chunk(void *context, uint32_t chunk)
{
    const sim_job *job = context;
    uint32_t begin = chunk * SIM_CHUNK;
    job->work(job->sim, begin, job->count - begin > SIM_CHUNK ? begin + SIM_CHUNK : job->count);
}

void vhs_for_chunks(vh_sim *sim, uint32_t count, sim_work_fn work)
{
    sim_job job = {sim, work, count};
    uint32_t chunks = count / SIM_CHUNK + (count % SIM_CHUNK != 0);
    if (sim->host.parallel_for && chunks > 1) {
        sim->host.parallel_for(sim->host.context, run_chunk, &job, chunks);
        return;
    }
    for (uint32_t chunk = 0; chunk < chunks; chunk++)
        run_chunk(&job, chunk);
}
