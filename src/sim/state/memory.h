/* Growable arrays on the host's allocator. */
#ifndef VOIDHELM_SIM_STATE_MEMORY_H
#define VOIDHELM_SIM_STATE_MEMORY_H

#include "sim/state/state.h"

/* Returns `items`, moved if it had to grow. If it cannot, `capacity` stays below `needed`. */
void *vhs_grow(vh_sim *sim, void *items, uint32_t *capacity, uint64_t needed, size_t item_size);

/* The same, to exactly that capacity. */
void *vhs_resize(vh_sim *sim, void *items, uint32_t *capacity, uint64_t wanted, size_t item_size);

/* As vhs_grow(), and raises `count` to `needed` with items of zeros. */
void *vhs_extend(vh_sim *sim, void *items, uint32_t *count, uint32_t *capacity, uint32_t needed,
                 size_t item_size);
void vhs_release(vh_sim *sim, void *block, uint64_t size);

/* Each says whether it succeeded. `needed` is evaluated more than once. */
#define SIM_RESERVE(sim, array, needed)                                                            \
    ((needed) <= (array).capacity ||                                                               \
     ((array).items =                                                                              \
          vhs_grow(sim, (array).items, &(array).capacity, needed, sizeof *(array).items),          \
      (needed) <= (array).capacity))
#define SIM_EXTEND(sim, array, needed)                                                             \
    ((array).items = vhs_extend(sim, (array).items, &(array).count, &(array).capacity, needed,     \
                                sizeof *(array).items),                                            \
     (needed) <= (array).count)

#endif
