/* Kinds of weapon. The host fires them; the AI only needs to know how they behave. */
#ifndef VOIDHELM_WEAPONS_H
#define VOIDHELM_WEAPONS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { VH_WEAPON_BEAM = 0, VH_WEAPON_PROJECTILE = 1, VH_WEAPON_GUIDED = 2 };
enum { VH_UNLIMITED_AMMO = -1 };

/* Set `damage`, `reload`, `range` and, unless it is a beam, `speed`. */
typedef struct vh_weapon_def {
    uint32_t kind;               /* VH_WEAPON_*; default beam */
    int32_t ammo;                /* shots for each hardpoint; default VH_UNLIMITED_AMMO */
    vh_switch inherits_velocity; /* a projectile adds the shooter's velocity; default 1 */
    vh_switch point_defence;     /* it shoots guided shots down; default 0 */
    double damage;               /* of one shot */
    double reload;               /* seconds between shots; at least 0.001; default 1 */
    double range;                /* how far a shot flies from the muzzle; above 0 */
    double speed;                /* of a projectile or a guided shot; above 0 */
    double spread;               /* degrees: the whole width of the cone in which shots scatter */
    double turn_rate;            /* degrees a second, of a guided shot; default 90 */
    double blast_radius;         /* it damages every hull this near to where it strikes */
    const char *name;            /* may be null */
    const void *spare;
    /* vh_weapon_def_init() turns it on. Without it an `ammo` of 0 is taken for a mistake. */
    vh_switch is_initialised;
    uint32_t reserved;
    double energy;          /* that a shot takes from a ship whose class has `energy` */
    double heat;            /* that a shot adds to a ship whose class has a `heat_limit` */
    double magazine_reload; /* seconds from the last shot of a magazine to the first of the next */
    double lock_time;       /* seconds for which a guided weapon must hold its target first */
    double hull;            /* hit points of a guided shot; at 0, the default, any hit stops it */
    uint32_t magazine;      /* shots between two pauses; 0, the default, never pauses */
    uint32_t unused;
} vh_weapon_def;

VH_API void vh_weapon_def_init(vh_weapon_def *def, uint32_t size);
VH_API vh_status vh_weapon_add(vh_world *world, const vh_weapon_def *def, uint32_t size,
                               vh_id *weapon);

/* Ships that carry it keep their ammunition, as far as the new `ammo` allows. */
VH_API vh_status vh_weapon_update(vh_world *world, vh_id weapon, const vh_weapon_def *def,
                                  uint32_t size);
VH_API vh_status vh_weapon_get(vh_world *world, vh_id weapon, vh_weapon_def *def, uint32_t size);

/* Refused while a class carries it. */
VH_API vh_status vh_weapon_remove(vh_world *world, vh_id weapon);

/* Multiplies the weapon's damage by `factor`, from 0 to VH_MAX_WEIGHT. `what` is "shield", "hull",
 * or a tag of the target, as in priorities.h. A weapon has up to VH_MAX_TAGS factors, and keeps
 * them through vh_weapon_update(). A factor of 1 takes the entry away. */
VH_API vh_status vh_weapon_set_versus(vh_world *world, vh_id weapon, const char *what,
                                      double factor);

/* 1 if none was set. */
VH_API vh_status vh_weapon_get_versus(vh_world *world, vh_id weapon, const char *what,
                                      double *factor);

/* One of the things for which the weapon has a factor; "" past the last. It lasts until the world
 * next changes. */
VH_API const char *vh_weapon_get_versus_name(const vh_world *world, vh_id weapon, uint32_t index);

/* What a shot of `damage` from this weapon is worth against a ship or an object, where it meets
 * `shield` hit points of shield. Take the result off that shield, and the rest off the hull. */
VH_API vh_status vh_weapon_get_damage(vh_world *world, vh_id weapon, vh_id target, double damage,
                                      double shield, double *result);

#ifdef __cplusplus
}
#endif
#endif
