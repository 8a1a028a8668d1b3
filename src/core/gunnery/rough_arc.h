/* A quick test that spares a pilot the firing solutions for enemies far outside a gun's arc. */
#ifndef VH_GUNNERY_ROUGH_ARC_H
#define VH_GUNNERY_ROUGH_ARC_H

#include "core/gunnery/solution.h"

/* The sine of an angle that allows for a swerve, and for the error of the pilot's aim. */
#define VH_ROUGH_ARC_MARGIN 0.1

/* Whether the target is outside the arc by more than its size and any lead can make up. */
static inline bool vh_is_far_off_arc(const vh_gun *gun, const vh_entity *target)
{
    const vh_ship *ship = gun->ship;
    const vh_hardpoint *hardpoint = gun->hardpoint;
    const vh_weapon_def *weapon = &gun->weapon->def;
    vh_vec3 offset = vh_sub(target->position, ship->self->position);
    double distance = vh_length(offset), sine = VH_ROUGH_ARC_MARGIN;
    double along = vh_dot(offset, vh_out_of_ship_frame(ship->attitude, hardpoint->axis));
    if (along >= hardpoint->arc_cosine * distance)
        return false;
    if (weapon->kind != VH_WEAPON_BEAM) {
        bool inherits = weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity;
        vh_vec3 carried = inherits ? ship->self->velocity : VH_ZERO;
        sine += vh_ratio(vh_distance(target->velocity, carried), weapon->speed);
    }
    double across = sqrt(vh_max(0, distance * distance - along * along));
    bool is_abreast = along * hardpoint->arc_cosine + across * hardpoint->arc_sine > 0;
    double outside =
        is_abreast ? across * hardpoint->arc_cosine - along * hardpoint->arc_sine : distance;
    return outside > sine * distance + vh_extent(target) + vh_length(hardpoint->def.position);
}

#endif
