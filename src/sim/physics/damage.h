/* Takes damage off shields, hulls and parts, and recharges shields. */
#ifndef VOIDHELM_SIM_PHYSICS_DAMAGE_H
#define VOIDHELM_SIM_PHYSICS_DAMAGE_H

#include "sim/state/state.h"

/* Returns how much shield and hull was lost. `offset` runs from the body's centre toward the parts
 * that suffer; `by` and `faction` are the attacker's. */
double vhs_apply_damage(vh_sim *sim, uint32_t body, vh_vec3 offset, double damage, vh_id by,
                        uint32_t faction);

/* The shield that such damage meets first: the whole of it, or the side that is struck. */
double vhs_shield_toward(const vh_sim *sim, uint32_t body, vh_vec3 offset);

/* That offset, for damage that comes from another body. */
vh_vec3 vhs_side_toward(const vh_sim *sim, uint32_t victim, uint32_t other);

void vhs_collision_damage(vh_sim *sim, uint32_t victim, uint32_t other, double damage);
bool vhs_is_recharging(const vh_sim *sim, uint32_t body);
void vhs_recharge_shields(vh_sim *sim);

#endif
