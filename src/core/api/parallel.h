/* Splits a pass over the whole fleet into shares, one for each job of the host's parallel_for. */
#ifndef VH_API_PARALLEL_H
#define VH_API_PARALLEL_H

#include "core/world/world.h"

/* A smaller share would not repay the waking of a thread. */
enum { VH_MOST_SHARES = 32, VH_LEAST_SHARE = 512 };

typedef struct vh_shares {
    uint32_t count, items;
} vh_shares;

static inline vh_shares vh_share_out(const vh_world *world, uint32_t items)
{
    uint32_t count = world->def.parallel_for ? items / VH_LEAST_SHARE : 1;
    return (vh_shares){count < 1 ? 1 : count < VH_MOST_SHARES ? count : VH_MOST_SHARES, items};
}

/* Where the share begins, and the one before it ends. */
static inline uint32_t vh_share_start(vh_shares shares, uint32_t share)
{
    return (uint32_t)((uint64_t)shares.items * share / shares.count);
}

static inline void vh_run_shares(const vh_world *world, vh_shares shares, vh_job_fn job,
                                 void *context)
{
    if (shares.count > 1)
        world->def.parallel_for(world->def.context, job, context, shares.count);
    else
        job(context, 0);
}

#endif
