/* Everything in space that is not a ship or a shot. An object is a sphere or a box, and may
 * move. */
#ifndef VOIDHELM_OBJECTS_H
#define VOIDHELM_OBJECTS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Asteroids, planets and walls block sight. All but gates and beacons are solid. */
enum {
    VH_OBJECT_ASTEROID = 0,
    VH_OBJECT_PLANET = 1,
    VH_OBJECT_STATION = 2,
    VH_OBJECT_GATE = 3,
    VH_OBJECT_BEACON = 4,
    VH_OBJECT_WRECK = 5,
    VH_OBJECT_SCRAP = 6,
    VH_OBJECT_WALL = 7 /* a box that also shields from blasts */
};

typedef struct vh_object_def {
    uint32_t kind; /* VH_OBJECT_*; default asteroid */
    int32_t ports; /* negative, the default: 4 on a station or a planet, 1 on a wreck, else 0 */
    vh_id faction; /* or 0 */
    /* A class whose hardpoints and sensor range a station uses, with +x as its bow; or 0. An armed
     * station needs a faction, and appears in vh_aim as a ship does. */
    vh_id armament;
    vh_id part;   /* that a piece of scrap is, for ships that salvage; or 0 */
    uint64_t tag; /* the host's own */
    vh_vec3 position;
    vh_vec3 velocity;
    double radius; /* above 0; default 1. A box ignores it, and reports half its shortest edge */
    double hull;   /* hit points when whole; 0, the default, cannot be destroyed */
    double cargo;
    const char *name; /* may be null */
    const void *spare;
    /* The full edges of a box: along its `forward`, across, and along its `up`, which 2D ignores.
     * Zero, the default, is a sphere. A wall needs it; a station, an asteroid or a wreck may have
     * it. */
    vh_vec3 size;
    /* Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the
     * world's up. */
    vh_vec3 forward, up;
    double heading; /* degrees by which those are then turned to port, about the world's up */
    double gravity; /* the pull at `radius`; it falls with the square of the distance */
} vh_object_def;

VH_API void vh_object_def_init(vh_object_def *def, uint32_t size);
VH_API vh_status vh_object_add(vh_world *world, const vh_object_def *def, uint32_t size,
                               vh_id *object);

/* Keeps the id, and the damage that it has taken. */
VH_API vh_status vh_object_update(vh_world *world, vh_id object, const vh_object_def *def,
                                  uint32_t size);
VH_API vh_status vh_object_get(vh_world *world, vh_id object, vh_object_def *def, uint32_t size);
VH_API vh_status vh_object_remove(vh_world *world, vh_id object);

/* "asteroid" and so on; "" for a value that is not listed. */
VH_API const char *vh_object_kind_name(uint32_t kind);
VH_API vh_switch vh_object_kind_is_solid(uint32_t kind);

#ifdef __cplusplus
}
#endif
#endif
