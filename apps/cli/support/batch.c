/* Counts the battles of a batch, and reports the first that fails. */
#include "support/batch.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

uint32_t threads_or_all_cores(const flag_value *threads)
{
    if (threads->given)
        return (uint32_t)threads->whole;
    uint32_t cores = count_cores();
    return cores < MAX_THREADS ? cores : MAX_THREADS;
}

exit_status batch_start(batch *all, uint32_t threads, uint32_t battles)
{
    *all = (batch){.workers = pool_create(threads < battles ? threads : battles),
                   .bar = progress_start(battles, "battles")};
    if (!all->workers) {
        complain("cannot start %u threads: %s", threads, strerror(errno));
        return EXIT_FAILED;
    }
    mutex_init(&all->lock);
    return EXIT_DONE;
}

void batch_count(batch *all, uint64_t seed, const char *failure)
{
    mutex_lock(&all->lock);
    if (!failure) {
        progress_update(&all->bar, ++all->done);
    } else if (!atomic_exchange(&all->failed, true)) {
        progress_end(&all->bar);
        complain("the battle with seed %" PRIu64 " failed: %s", seed, failure);
    }
    mutex_unlock(&all->lock);
}

exit_status batch_end(batch *all)
{
    progress_end(&all->bar);
    mutex_destroy(&all->lock);
    pool_destroy(all->workers);
    return atomic_load(&all->failed) ? EXIT_FAILED : EXIT_DONE;
}
