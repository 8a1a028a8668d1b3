/* Finds a body's nearest enemy, for the rare checks that look at a whole battle. */
#ifndef VOIDHELM_SIM_STATE_ENEMIES_H
#define VOIDHELM_SIM_STATE_ENEMIES_H

#include "sim/state/state.h"

typedef struct sim_nearest {
    uint32_t body;   /* SIM_NONE if there is none */
    double distance; /* from the centre to its bounding sphere, so never more than sensors need */
} sim_nearest;

static inline bool sim_is_ship_in_play(const vh_sim *sim, uint32_t body)
{
    return sim_is(sim, body, SIM_SHIP) && sim_is(sim, body, SIM_IN_PLAY);
}

/* To the body's bounding sphere. */
double vhs_distance_to(const vh_sim *sim, vh_vec3 point, uint32_t body);

/* Among ships in play, and stations. These look at every body. */
sim_nearest vhs_enemy_nearest_to(const vh_sim *sim, uint32_t faction, vh_vec3 point);
sim_nearest vhs_nearest_enemy(const vh_sim *sim, uint32_t body);

/* The step for a loop that compares bodies with all others. It is 1 unless the battle is so large
 * that only a sample can be afforded. */
uint32_t vhs_sample_step(const vh_sim *sim);

/* Whether the faction has ships, and so has one of its enemies. */
bool vhs_has_rival(const vh_sim *sim, uint32_t faction);

/* Whether any faction has a rival. */
bool vhs_is_contested(const vh_sim *sim);

#endif
