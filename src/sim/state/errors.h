/* Checks the arguments of the simulator's calls, and records errors. */
#ifndef VOIDHELM_SIM_STATE_ERRORS_H
#define VOIDHELM_SIM_STATE_ERRORS_H

#include "sim/state/state.h"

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

/* The checks that every list makes. The caller fills `array` if it is not null and all is well. */
vh_status vhs_check_list(vh_sim *sim, const char *call, const void *array, uint32_t capacity,
                         uint32_t size, uint32_t needed, uint32_t *count);

#endif
