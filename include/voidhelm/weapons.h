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

#ifdef __cplusplus
}
#endif
#endif
