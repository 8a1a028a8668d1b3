/* Deals a hit from a shot, a ram or the script: the damage, the statistics, the event and the
 * report to the world. */
#ifndef VOIDHELM_SIM_WEAPONS_HITS_H
#define VOIDHELM_SIM_WEAPONS_HITS_H

#include "sim/state/state.h"

typedef struct sim_hit {
    sim_source source;
    uint64_t shot;
    double damage;
    vh_vec3 position, direction;
    vh_vec3 offset; /* from the victim's centre, toward the parts that suffer */
} sim_hit;

/* `body` may be SIM_NONE. */
sim_source vhs_source_of(const vh_sim *sim, uint32_t body);

/* Hits go to the world in batches, so this must follow the last of a series. */
void vhs_report_hits(vh_sim *sim);

void vhs_deal_hit(vh_sim *sim, uint32_t victim, const sim_hit *shot);

/* Answers a ship's request to ram. */
void vhs_ram(vh_sim *sim, const vh_event *request);

#endif
