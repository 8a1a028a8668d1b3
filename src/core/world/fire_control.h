/* A ship's energy, heat and magazines: who has them, how they stand, and what shots do to them. */
#ifndef VH_WORLD_FIRE_CONTROL_H
#define VH_WORLD_FIRE_CONTROL_H

#include "core/world/stores.h"

/* Null for a ship whose weapons have no such rules. */
static inline vh_fire_control *vh_fire_control_of(const vh_world *world, const vh_entity *ship)
{
    uint32_t slot = vh_index_of(ship->id);
    bool has_one =
        slot < world->fire_controls.count && world->fire_controls.at[slot].ship == ship->id;
    return has_one ? &world->fire_controls.at[slot] : NULL;
}

/* Null likewise. While ships think, a ship with fire control has one for each hardpoint. */
vh_gun_state *vh_gun_state_of(const vh_world *world, const vh_entity *ship, uint32_t hardpoint);

/* Gives a ship or an armed station fire control that fits its hardpoints, and keeps what it had. It
 * may move the pool. Null if memory ran out. */
vh_fire_control *vh_fit_fire_control(vh_world *world, uint32_t slot);

/* Before ships think: does that for all that need it, and rates the guns of each class. False if
 * memory ran out. */
bool vh_refresh_fire_control(vh_world *world);

/* Whether its energy is a supply that does not come back, as ammunition is. */
static inline bool vh_can_run_dry(const vh_class_def *spec)
{
    return spec->energy > 0 && spec->energy_regen == 0;
}

/* The energy that the ship lacks, or its heat, at the world's time. */
double vh_store_used(const vh_world *world, const vh_entity *ship, uint32_t kind);
bool vh_is_overheated(const vh_world *world, const vh_entity *ship);

/* Takes the energy of shots that were fired at that time, and adds their heat. The ship must have
 * fire control, for this and the next. */
void vh_charge_for_shots(vh_world *world, const vh_entity *ship, const vh_weapon_def *weapon,
                         uint32_t shots, double at);

/* Heat past the limit overheats the ship, whatever `is_overheated` says. */
void vh_set_heat(vh_world *world, const vh_entity *ship, vh_store_state heat, bool is_overheated);

/* The shots before the weapon's next pause; UINT32_MAX if it has no magazine. */
uint32_t vh_shots_loaded(const vh_gun_state *state, const vh_weapon_def *weapon);

/* For a ship that has moved to another world, and has been given fire control there. */
void vh_copy_fire_control(vh_world *to, const vh_entity *heir, const vh_world *from,
                          const vh_entity *ship);

#endif
