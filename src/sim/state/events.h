/* The queue of events that the host reads. */
#ifndef VOIDHELM_SIM_STATE_EVENTS_H
#define VOIDHELM_SIM_STATE_EVENTS_H

#include "sim/state/state.h"

/* Each returns an event to fill in, or null if it is not to be queued. */
vh_sim_event *vhs_emit(vh_sim *sim, uint32_t report, uint32_t kind, uint32_t body);

vh_sim_event *vhs_emit_for_shot(vh_sim *sim, uint32_t kind, const sim_shot *shot);

#endif
