/* Memory, refusals, sized structs and parallel work. */
#ifndef VOIDHELM_SIM_SUPPORT_H
#define VOIDHELM_SIM_SUPPORT_H

#include "state.h"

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

/* Records "call: cause", logs it and returns `status`. */
vh_status vhs_refuse(vh_sim *sim, vh_status status, const char *call, const char *cause);

/* A refusal for want of memory, after which the simulator is still whole. */
vh_status vhs_refuse_memory(vh_sim *sim, const char *call);

/* For failures in mid-tick, which end the simulator. The second takes what a world call returned,
 * and says whether that was VH_OK. */
void vhs_run_out_of_memory(vh_sim *sim);
bool vhs_expect(vh_sim *sim, vh_status status);

/* Whether `size` can be that of a struct: a whole number of its smallest fields. */
bool vhs_is_size(uint32_t size);
bool vhs_is_number(double value, double low, double high);
bool vhs_is_vector(vh_vec3 v);

/* `to` must hold its defaults, which stand in for an absent tail. */
void vhs_copy_in(void *to, size_t own_size, const void *from, uint32_t size);
void vhs_copy_out(void *array, uint32_t index, uint32_t size, const void *from, size_t own_size);

/* The checks that every list makes. The caller fills `array` if it is not null and all is well. */
vh_status vhs_check_list(vh_sim *sim, const char *call, const void *array, uint32_t capacity,
                         uint32_t size, uint32_t needed, uint32_t *count);

/* Runs `work` over 0 to `count` in chunks that are the same for any number of threads. A chunk may
 * write only to its own items. */
typedef void (*sim_work_fn)(vh_sim *sim, uint32_t begin, uint32_t end);
void vhs_for_chunks(vh_sim *sim, uint32_t count, sim_work_fn work);

#endif
