/* Energy and the room below a heat limit follow one law: shots use a store up, and time refills it.
 * Also the rate of fire that a weapon can keep up. */
#ifndef VH_WORLD_STORES_H
#define VH_WORLD_STORES_H

#include "core/world/world.h"

/* Rounding must not hold back a shot that needs exactly what is left. It is a share of the store.
 */
#define VH_STORE_ROUNDING 1e-9

/* A store's first filling is spread over a fight of so many seconds, to compare it with its refill.
 */
#define VH_USUAL_FIGHT 30.0

typedef struct vh_store {
    double capacity; /* 0 if the class has none */
    double refill;   /* a second */
} vh_store;

static inline vh_store vh_store_of(const vh_class_def *spec, uint32_t kind)
{
    return kind == VH_STORE_ENERGY ? (vh_store){spec->energy, spec->energy_regen}
                                   : (vh_store){spec->heat_limit, spec->cooling};
}

/* What the store can give each second of a fight. */
static inline double vh_supply_of(vh_store store)
{
    return store.refill + store.capacity / VH_USUAL_FIGHT;
}

static inline double vh_cost_of_shot(const vh_class_def *spec, const vh_weapon_def *weapon,
                                     uint32_t kind)
{
    if (vh_store_of(spec, kind).capacity == 0)
        return 0;
    return kind == VH_STORE_ENERGY ? weapon->energy : weapon->heat;
}

/* How much longer than its `reload` a weapon waits after the last shot of a magazine. */
static inline double vh_magazine_delay(const vh_weapon_def *weapon)
{
    return vh_max(0, weapon->magazine_reload - weapon->reload);
}

static inline double vh_time_per_shot(const vh_weapon_def *weapon)
{
    return weapon->reload + (weapon->magazine ? vh_magazine_delay(weapon) / weapon->magazine : 0);
}

/* The damage a second that a hardpoint can keep up, if every shot hits. */
static inline double vh_damage_rate(const vh_world *world, const vh_hardpoint *hardpoint)
{
    const vh_weapon_def *weapon = &vh_weapon_of(world, hardpoint)->def;
    return weapon->damage / weapon->reload * (1 - hardpoint->idle_share);
}

/* Whether anything but its reload and its ammunition can keep the weapon from firing. */
static inline bool vh_is_limited(const vh_weapon_def *weapon)
{
    return weapon->energy > 0 || weapon->heat > 0 || weapon->magazine || weapon->lock_time > 0;
}

#endif
