/* A ship's knowledge of its own weapons. */
#ifndef VH_SENSE_ARMS_H
#define VH_SENSE_ARMS_H

#include "core/world/ship.h"

vh_arms vh_summarise_arms(const vh_world *world, uint32_t slot, const vh_settings *settings);

/* Whether the hull has to be turned for this weapon: its arc is limited, or it is a turret that
 * stands more than half its range from the centre. */
static inline bool vh_needs_hull(const vh_world *world, const vh_hardpoint *hardpoint)
{
    return hardpoint->def.arc < 360 ||
           2 * vh_length(hardpoint->def.position) > vh_weapon_of(world, hardpoint)->def.range;
}

/* The direction in the ship frame that then has to face the foe. */
static inline vh_vec3 vh_aiming_axis(const vh_hardpoint *hardpoint)
{
    return hardpoint->def.arc < 360 ? hardpoint->axis
                                    : vh_unit_or(hardpoint->def.position, hardpoint->axis);
}

/* How far from the ship's centre a weapon reaches, when the hull is turned for a fight: along the
 * middle of its arc, or for a turret, off the side that is turned to the foe. */
double vh_reach_of(const vh_world *world, const vh_hardpoint *hardpoints, uint32_t index,
                   const vh_arms *arms);

/* Whether so many ships like this one, with the weapons that bear together, do damage faster than
 * the target's shield recharges; or one of them breaks through it with a volley. */
bool vh_can_hurt(const vh_ship *ship, const vh_entity *target, uint32_t ships);

/* Surveys them again if ammunition, class or settings have changed. */
static inline void vh_keep_arms_current(const vh_ship *ship)
{
    if (ship->mind->arms.is_current)
        return;
    vh_arms before = ship->mind->arms;
    ship->mind->arms = vh_summarise_arms(ship->world, vh_index_of(ship->self->id), ship->settings);
    if (ship->mind->arms.ideal_range != before.ideal_range ||
        ship->mind->arms.main_reach != before.main_reach)
        ship->mind->plan.ends_at = 0;
    /* The lock is counted again, since the ship may no longer be able to hurt its target. */
    if (ship->mind->lock)
        ship->mind->news |= VH_NEWS_LOCK_CHANGED;
}

#endif
