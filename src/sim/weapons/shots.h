/* What follows from a shot, whether it is a beam, a projectile or guided. */
#ifndef VOIDHELM_SIM_WEAPONS_SHOTS_H
#define VOIDHELM_SIM_WEAPONS_SHOTS_H

#include "sim/state/state.h"

/* How far the shot gets in a whole tick. */
static inline vh_vec3 sim_shot_step(const vh_sim *sim, const sim_shot *shot)
{
    return vh_scale(shot->velocity, shot->kind == VH_WEAPON_BEAM ? 1 : sim->dt);
}

/* The share of the tick that has passed at a share of the shot's step: none, for a beam. */
static inline double sim_shot_moment(const sim_shot *shot, double share)
{
    return shot->kind == VH_WEAPON_BEAM ? 0 : share;
}

/* The ship or object that a guided shot follows; else 0. */
static inline vh_id sim_pursued_by(const sim_shot *shot)
{
    return shot->kind == VH_WEAPON_GUIDED && !shot->is_interceptor ? shot->target : 0;
}

#endif
