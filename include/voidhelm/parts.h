/* Ships that are built from parts on a grid. In a layout +x is the bow and +y is port, for every
 * host. Each part is a uniform rectangle, and a built ship is a rigid body that stays level in its
 * plane. Its position and velocity are those of its centre of mass. */
#ifndef VOIDHELM_PARTS_H
#define VOIDHELM_PARTS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { VH_ROLE_ARMOUR = 0, VH_ROLE_CORE = 1, VH_ROLE_ENGINE = 2, VH_ROLE_WEAPON = 3 };

typedef struct vh_part_def {
    uint32_t role;          /* VH_ROLE_*; default armour */
    uint32_t along, across; /* cells, along and across its facing; default 1 */
    vh_switch secondary;    /* a weapon's, as for a hardpoint */
    double mass;            /* above 0; default 1 */
    double hull;            /* hit points; above 0; default 10 */
    double thrust;          /* an engine's force, at its middle and toward its facing */
    double torque;          /* of a reaction wheel in it: force times distance, either way round */
    double arc;             /* a weapon's, in degrees; default 30 */
    vh_id weapon;           /* a weapon's */
    const char *name;       /* may be null */
    const void *spare;
} vh_part_def;

VH_API void vh_part_def_init(vh_part_def *def, uint32_t size);
VH_API vh_status vh_part_add(vh_world *world, const vh_part_def *def, uint32_t size, vh_id *part);
VH_API vh_status vh_part_get(vh_world *world, vh_id part, vh_part_def *def, uint32_t size);

/* Changes every class that has the part, as vh_class_set_layout() would. Its role and its size, on
 * which a layout's soundness depends, can change only while no class and no piece of scrap has it.
 */
VH_API vh_status vh_part_update(vh_world *world, vh_id part, const vh_part_def *def, uint32_t size);

/* Refused while a class or a piece of scrap has it. */
VH_API vh_status vh_part_remove(vh_world *world, vh_id part);

/* "engine" and so on; "" for a value that is not listed. */
VH_API const char *vh_role_name(uint32_t role);

/* A layout is an array of these. The core comes first, at 0, 0. */
typedef struct vh_placement {
    vh_id part;
    int32_t x, y;    /* its lowest cell, each within 4,096 of 0 */
    uint32_t facing; /* 0, 90, 180 or 270 degrees from the bow. A weapon fires and an engine pushes
                        that way */
    uint32_t reserved;
} vh_placement;

enum {
    VH_FLAW_NO_CORE = 1, /* the first part is not a core at 0, 0 */
    VH_FLAW_SECOND_CORE = 2,
    VH_FLAW_OVERLAP = 3,         /* with `other` */
    VH_FLAW_LOOSE = 4,           /* it is not joined to the core, edge to edge */
    VH_FLAW_IN_LINE_OF_FIRE = 5, /* of the weapon `other` */
    VH_FLAW_IN_EXHAUST = 6,      /* in the 3 cells behind the engine `other` */
    VH_FLAW_TOO_MANY_WEAPONS = 7
};

typedef struct vh_flaw {
    uint32_t kind;        /* VH_FLAW_* */
    uint32_t part, other; /* indices in the layout */
    uint32_t reserved;
    char text[192]; /* the same in English, cut to fit */
} vh_flaw;

/* Lists what is unsound, at most one flaw a part; a sound layout gives a `flaw_count` of 0. */
VH_API vh_status vh_layout_check(vh_world *world, const vh_placement *layout, uint32_t count,
                                 uint32_t size, vh_flaw *flaws, uint32_t capacity,
                                 uint32_t flaw_size, uint32_t *flaw_count);

/* The sides of a ship, as a facing over 90. */
enum {
    VH_DIRECTION_FORE = 0,
    VH_DIRECTION_PORT = 1,
    VH_DIRECTION_AFT = 2,
    VH_DIRECTION_STARBOARD = 3
};

typedef struct vh_layout_figures {
    double mass, inertia, hull;
    double radius;  /* from the centre of mass to the furthest corner */
    vh_vec3 centre; /* of mass, from the middle of the cell 0, 0 */
    /* Without turning: the most that it has, which way that is in degrees from the bow, and what it
     * has in its worst direction. */
    double acceleration, best_direction, strafe;
    double turn_left, turn_right; /* degrees a second squared */
    double firepower[4];          /* damage a second, by VH_DIRECTION_* */
    uint32_t cells, engines, weapons;
    uint32_t best_side; /* VH_DIRECTION_*: from which it fights */
} vh_layout_figures;

VH_API vh_status vh_layout_measure(vh_world *world, const vh_placement *layout, uint32_t count,
                                   uint32_t size, vh_layout_figures *figures,
                                   uint32_t figures_size);

typedef struct vh_throttle {
    vh_id ship;    /* 0 from vh_layout_steer() */
    uint32_t part; /* its index in the layout */
    uint32_t reserved;
    double thrust; /* 0 to 1 */
    double torque; /* -1 to 1 of its wheel; positive turns to port */
    uint64_t tag;  /* the ship's */
} vh_throttle;

/* The throttles, one for each part, that come nearest to an acceleration in the ship frame and to
 * `turn` radians a second squared to port: what the helm itself uses, for a player's stick. They
 * minimise |error of acceleration|^2 + (3 x radius of gyration x error of turn)^2. */
VH_API vh_status vh_layout_steer(vh_world *world, const vh_placement *layout, uint32_t count,
                                 uint32_t size, const vh_vec3 *acceleration, double turn,
                                 vh_throttle *throttles, uint32_t throttle_size);

/* One for each engine and wheel of each built ship that has a vh_command, as in commands.h. */
VH_API vh_status vh_world_read_throttles(vh_world *world, vh_throttle *throttles, uint32_t capacity,
                                         uint32_t size, uint32_t *count);

/* Makes the class a built one, or changes its layout. From then on its flight, mass, hull, radius,
 * handling and hardpoints (its weapons, in layout order) follow from the layout, which must be
 * sound. */
VH_API vh_status vh_class_set_layout(vh_world *world, vh_id ship_class, const vh_placement *layout,
                                     uint32_t count, uint32_t size);

/* For one built ship that has won or lost parts. It gets a class of its own, which goes with it:
 * see vh_class_get_origin(). Weapons that stay keep their ammunition. The host moves the ship by as
 * much as its centre of mass has moved, and reports its hull. */
VH_API vh_status vh_ship_set_layout(vh_world *world, vh_id ship, const vh_placement *layout,
                                    uint32_t count, uint32_t size);

/* Of a class or a ship; nothing if it is not built. */
VH_API vh_status vh_world_read_layout(vh_world *world, vh_id id, vh_placement *layout,
                                      uint32_t capacity, uint32_t size, uint32_t *count);

/* The class from which one ship's own was made, whose name and settings it has; else the class
 * itself. */
VH_API vh_status vh_class_get_origin(vh_world *world, vh_id ship_class, vh_id *origin);

#ifdef __cplusplus
}
#endif
#endif
