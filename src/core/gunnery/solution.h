/* Whether, and where, one hardpoint can fire at one thing. */
#ifndef VH_GUNNERY_SOLUTION_H
#define VH_GUNNERY_SOLUTION_H

#include "core/combat/shot_path.h"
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

static inline vh_vec3 vh_muzzle_of(const vh_gun *gun)
{
    return vh_add(gun->ship->self->position,
                  vh_out_of_ship_frame(gun->ship->attitude, gun->hardpoint->def.position));
}

static inline bool vh_is_triggered(const vh_ship *ship, uint32_t index)
{
    return (*ship->triggers >> index) & 1;
}

static inline void vh_release_trigger(const vh_ship *ship, uint32_t index)
{
    *ship->triggers &= ~((uint64_t)1 << index);
}

typedef struct vh_solution {
    uint32_t reason;    /* why it fires, or why not */
    bool is_obstructed; /* it fires into scrap that will take long to break */
    bool may_miss;      /* by the pilot's error of aim */
    const vh_entity *target;
    const vh_missile *missile;
    const vh_entity *in_the_way; /* or the target that was passed over */
    vh_vec3 barrel;       /* in the ship frame, within the arc; not set if it is out of reach */
    vh_vec3 muzzle, path; /* the path is to the point of aim */
    vh_quarry quarry;     /* the aim point on the target, as it is now */
    double range;         /* from the muzzle to the target's surface */
    double seconds;       /* of flight to the aim point */
    double depth;         /* of the path that lies inside the target */
    double leeway;        /* the sine of the angle by which the barrel may be off */
} vh_solution;

static inline bool vh_can_fire(const vh_solution *solution)
{
    return solution->reason == VH_REASON_FIRING || solution->reason == VH_REASON_INTERCEPTING ||
           solution->reason == VH_REASON_FIRING_INSTEAD ||
           solution->reason == VH_REASON_FIRING_THROUGH_SCRAP;
}

static inline bool vh_is_blocked(const vh_solution *solution)
{
    return solution->reason == VH_REASON_LINE_BLOCKED ||
           solution->reason == VH_REASON_BLAST_ENDANGERS;
}

/* Whether the gun could hit, but the shot would do harm or be wasted. */
static inline bool vh_is_withheld(const vh_solution *solution)
{
    return vh_is_blocked(solution) || solution->reason == VH_REASON_OVERKILL ||
           solution->reason == VH_REASON_WOULD_DESTROY ||
           solution->reason == VH_REASON_SAVING_TORPEDOES ||
           solution->reason == VH_REASON_NO_EFFECT ||
           solution->reason == VH_REASON_SAVING_AMMUNITION ||
           solution->reason == VH_REASON_AWAITING_SALVO ||
           solution->reason == VH_REASON_SAVING_INTERCEPTORS;
}

/* These judge reach, lead and arc. */
void vh_solve_for(const vh_gun *gun, const vh_entity *target, vh_solution *solution);
void vh_solve_for_missile(const vh_gun *gun, const vh_missile *missile, vh_solution *solution);

#endif
