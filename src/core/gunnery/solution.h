/* Whether, and where, one hardpoint can fire at one thing. */
#ifndef VH_GUNNERY_SOLUTION_H
#define VH_GUNNERY_SOLUTION_H

#include "core/world/ship.h"

typedef struct vh_gun {
    const vh_ship *ship;
    const vh_hardpoint *hardpoint;
    const vh_weapon *weapon;
    vh_mount *mount;
} vh_gun;

static inline vh_gun vh_gun_at(const vh_ship *ship, uint32_t index)
{
    const vh_hardpoint *hardpoint = &ship->hardpoints[index];
    return (vh_gun){ship, hardpoint, vh_weapon_of(ship->world, hardpoint), &ship->mounts[index]};
}

typedef struct vh_solution {
    uint32_t reason; /* VH_REASON_FIRING or _INTERCEPTING if it can; else why not */
    const vh_entity *target;
    const vh_missile *missile;
    const vh_entity *in_the_way;
    vh_vec3 barrel;       /* in the ship frame, within the arc; not set if it is out of reach */
    vh_vec3 muzzle, path; /* the path is to the point of aim */
    vh_vec3 aim_point;    /* where the part that it aims at is now */
    double range, seconds;
    double leeway; /* the sine of the angle by which the barrel may be off */
} vh_solution;

static inline bool vh_can_fire(const vh_solution *solution)
{
    return solution->reason == VH_REASON_FIRING || solution->reason == VH_REASON_INTERCEPTING;
}

/* These judge reach, lead and arc. */
void vh_solve_for(const vh_gun *gun, const vh_entity *target, vh_solution *solution);
void vh_solve_for_missile(const vh_gun *gun, const vh_missile *missile, vh_solution *solution);

#endif
