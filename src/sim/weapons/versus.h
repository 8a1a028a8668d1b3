/* What a weapon's `versus` makes of a hit. */
#ifndef VOIDHELM_SIM_WEAPONS_VERSUS_H
#define VOIDHELM_SIM_WEAPONS_VERSUS_H

#include "sim/state/state.h"

/* The plain damage with the same effect, where the shot meets so much shield. `weapon` may be 0.
 * The shots of a weapon that has been removed do plain damage. */
static inline double vhs_shot_damage(vh_sim *sim, vh_id weapon, uint32_t victim, double damage,
                                     double shield)
{
    uint32_t index = weapon ? vh_id_index(weapon) : SIM_NONE;
    if (index < sim->weapons.count && sim->weapons.at[index].has_versus &&
        vh_world_has(sim->world, weapon))
        vh_weapon_get_damage(sim->world, weapon, sim->bodies.at[victim].id, damage, shield,
                             &damage);
    return damage;
}

#endif
