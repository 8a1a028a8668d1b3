/* Turns lost parts into scrap, and builds scrap into ships. It all waits for the end of the tick,
 * since shots and throttles name hardpoints and parts by their places in a layout. */
#ifndef VOIDHELM_SIM_SERVICES_SCRAP_H
#define VOIDHELM_SIM_SERVICES_SCRAP_H

#include "sim/state/state.h"

/* Sheds every part of a destroyed ship but its core. */
void vhs_scatter_parts(vh_sim *sim, uint32_t ship);

/* Drops destroyed and cut-off parts. Returns whether the world needs a sync. */
bool vhs_break_ships(vh_sim *sim);

void vhs_queue_part_request(vh_sim *sim, const vh_event *request);

/* Answers the queued requests. Returns whether the world needs a sync. */
bool vhs_fit_parts(vh_sim *sim);

#endif
