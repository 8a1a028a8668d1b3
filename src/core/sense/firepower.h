/* What a ship's or a station's guns can do, as anyone can tell from its class and its body. Only of
 * itself does the asking `ship` also know which guns are empty. Firepower is damage a second, if
 * every shot hits. A range runs from the shooter's centre to its target's surface. Something that
 * is unarmed gives zero. */
#ifndef VH_SENSE_FIREPOWER_H
#define VH_SENSE_FIREPOWER_H

#include "core/world/ship.h"
#include "core/world/stores.h"

/* The shooter's guns, for a rule that goes through them itself. */
typedef struct vh_battery {
    const vh_world *world;
    const vh_hardpoint *hardpoints;
    const vh_mount *mounts; /* null, unless they are the asking ship's */
    uint32_t count;
} vh_battery;

static inline vh_battery vh_battery_of(const vh_ship *ship, const vh_entity *shooter)
{
    vh_battery guns = {.world = ship->world};
    if ((shooter->flags & (VH_THINKS | VH_IS_DISABLED)) == VH_THINKS) {
        vh_slice slice = ship->world->classes.at[shooter->ship_class].hardpoints;
        guns.hardpoints = vh_pool_at(&ship->world->pool, slice);
        guns.mounts = shooter == ship->self ? ship->mounts : NULL;
        guns.count = slice.count;
    }
    return guns;
}

static inline double vh_firepower_of_gun(const vh_battery *guns, uint32_t index)
{
    bool is_empty = guns->mounts && guns->mounts[index].ammo == 0;
    return is_empty ? 0 : vh_damage_rate(guns->world, &guns->hardpoints[index]);
}

/* How far from the ship's centre the weapon reaches along a unit vector in the ship frame. */
double vh_reach_along(const vh_world *world, const vh_hardpoint *hardpoint, vh_vec3 line);

/* The longest reach of any gun that does damage. */
double vh_longest_reach(const vh_ship *ship, const vh_entity *shooter);

/* At that range, with the hull turned at its best. Its cost grows as the square of the guns. */
double vh_best_firepower(const vh_ship *ship, const vh_entity *shooter, double range);

/* At that range along `line`, a unit vector in the shooter's own frame. */
double vh_firepower_along(const vh_battery *guns, vh_vec3 line, double range);

/* On a sphere at that place, as the shooter now lies. */
double vh_firepower_at(const vh_ship *ship, const vh_entity *shooter, vh_vec3 place, double radius);

/* Whether a gun that reaches such a sphere has it in its arc, or within `margin` radians of it. The
 * margin allows for the gunner's lead, and must be under a right angle. */
bool vh_is_pointing_at(const vh_ship *ship, const vh_entity *shooter, vh_vec3 place, double radius,
                       double margin);

#endif
