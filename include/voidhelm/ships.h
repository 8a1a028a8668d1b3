/* Ships: adding and removing them, handing them to a player, and seeing what they are doing. */
#ifndef VOIDHELM_SHIPS_H
#define VOIDHELM_SHIPS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What the host controls itself for a player, as flags. The AI still does the rest. */
enum {
    VH_HOST_HELM = 1,    /* the ship gets no vh_command */
    VH_HOST_TRIGGERS = 2 /* its hardpoints aim, but never fire */
};

/* A ship starts with its class's full hull, shield and ammunition. */
typedef struct vh_ship_def {
    vh_id ship_class;
    vh_id faction;
    uint64_t tag; /* the host's own; it comes back in commands and events */
    vh_vec3 position;
    vh_vec3 velocity;
    vh_vec3 forward;       /* zero, the default, is +x */
    vh_vec3 up;            /* zero, the default, is as upright as `forward` allows */
    uint32_t host_control; /* VH_HOST_* flags */
    vh_switch in_play;     /* default 1; see vh_ship_set_in_play() */
    const char *name;      /* for explanations; may be null */
    const void *spare;
    /* vh_ship_def_init() turns it on. Without it an `in_play` of 0 is taken for a mistake. */
    vh_switch is_initialised;
    uint32_t reserved;
} vh_ship_def;

VH_API void vh_ship_def_init(vh_ship_def *def, uint32_t size);
VH_API vh_status vh_ship_add(vh_world *world, const vh_ship_def *def, uint32_t size, vh_id *ship);

/* The definition, with the present position, motion and state. */
VH_API vh_status vh_ship_get(vh_world *world, vh_id ship, vh_ship_def *def, uint32_t size);

/* For a ship that is destroyed or has left for good. Its orders go with it, without events. */
VH_API vh_status vh_ship_remove(vh_world *world, vh_id ship);

/* Hardpoints carry over as in vh_class_update(). */
VH_API vh_status vh_ship_set_class(vh_world *world, vh_id ship, vh_id ship_class);
VH_API vh_status vh_ship_set_faction(vh_world *world, vh_id ship, vh_id faction);
VH_API vh_status vh_ship_set_tag(vh_world *world, vh_id ship, uint64_t tag);

/* `flags` holds VH_HOST_* flags. */
VH_API vh_status vh_ship_set_host_control(vh_world *world, vh_id ship, uint32_t flags);

/* Sets the ship's carrier, where it rearms: a ship or a station with ports; or 0. */
VH_API vh_status vh_ship_set_carrier(vh_world *world, vh_id ship, vh_id carrier);

/* Says that the ship is docked with a ship or an object, or with 0 that it is not: for a ship that
 * starts docked, a player's ship, or one that the host ejects. It takes a docking port, and is
 * refused if none is free. */
VH_API vh_status vh_ship_set_docked(vh_world *world, vh_id ship, vh_id host);

/* A ship on a faction's blacklist is its enemy whatever their relation, and always a target of
 * opportunity. A host-flown ship also gets there by hitting friends (the setting blacklist_hits).
 */
VH_API vh_status vh_ship_set_blacklisted(vh_world *world, vh_id ship, vh_id faction, vh_switch on);
VH_API vh_status vh_ship_get_blacklisted(vh_world *world, vh_id ship, vh_id faction, vh_switch *on);

/* A ship out of play, such as a reinforcement still on its way, has an id and can be given and
 * named in orders, but does not think, is not seen and is not avoided. */
VH_API vh_status vh_ship_set_in_play(vh_world *world, vh_id ship, vh_switch in_play);

/* Overrides whether one faction's sensors see a ship. */
enum {
    VH_SIGHT_NORMAL = 0,
    VH_SIGHT_HIDDEN = 1,  /* never seen */
    VH_SIGHT_REVEALED = 2 /* seen at any range, and through anything */
};
VH_API vh_status vh_ship_set_sight(vh_world *world, vh_id ship, vh_id faction, uint32_t sight);
VH_API vh_status vh_ship_get_sight(vh_world *world, vh_id ship, vh_id faction, uint32_t *sight);

enum {
    VH_ACTIVITY_IDLE = 0,
    VH_ACTIVITY_TRAVEL = 1,
    VH_ACTIVITY_HEAD_ON = 2,
    VH_ACTIVITY_BROADSIDE = 3,
    VH_ACTIVITY_FLYBY = 4,
    VH_ACTIVITY_STAND_OFF = 5,
    VH_ACTIVITY_DETER = 6,      /* turning to shoot, without closing */
    VH_ACTIVITY_CLEAR_SHOT = 7, /* moving until nothing is in its line of fire */
    VH_ACTIVITY_RESERVE = 8,
    VH_ACTIVITY_SEARCH = 9,
    VH_ACTIVITY_SHELTER = 10,
    VH_ACTIVITY_FLEE = 11,
    VH_ACTIVITY_RAM = 12,
    VH_ACTIVITY_TRAIL = 13, /* following its target's trail */
    VH_ACTIVITY_QUEUE = 14, /* waiting for a port */
    VH_ACTIVITY_DOCKING = 15,
    VH_ACTIVITY_DOCKED = 16,
    VH_ACTIVITY_MINING = 17,
    VH_ACTIVITY_ORBIT = 18,
    VH_ACTIVITY_FORMATION = 19,
    VH_ACTIVITY_ROAM = 20,
    VH_ACTIVITY_SALVAGE = 21,
    VH_ACTIVITY_DOGFIGHT = 22,
    VH_ACTIVITY_LINE = 23, /* in a line of battle */
    VH_ACTIVITY_KITE = 24,
    VH_ACTIVITY_EVADE = 25,
    VH_ACTIVITY_RECHARGE = 26, /* out of the fight, until its shield is up */
    VH_ACTIVITY_DRAG = 27,     /* leading its chaser across the guns of its friends */
    VH_ACTIVITY_HUNT = 28,
    VH_ACTIVITY_DISABLED = 29,
    VH_ACTIVITY_BOARDING = 30
};

/* Only a shield has a fore and an aft side. */
enum {
    VH_SIDE_NONE = 0,
    VH_SIDE_PORT = 1,
    VH_SIDE_STARBOARD = 2,
    VH_SIDE_FORE = 3,
    VH_SIDE_AFT = 4
};

/* "broadside", "port" and so on; "" for a value that is not listed. */
VH_API const char *vh_activity_name(uint32_t activity);
VH_API const char *vh_side_name(uint32_t side);

typedef struct vh_ship_status {
    vh_id lock;            /* or 0 */
    uint32_t order;        /* VH_ORDER_* */
    uint32_t activity;     /* VH_ACTIVITY_* */
    uint32_t flank;        /* VH_SIDE_*: the one that it presents in a broadside */
    uint32_t order_count;  /* in its queue, the present one included */
    vh_vec3 goal;          /* the point that it steers for; its own position if none */
    double ideal_range;    /* of the weapons that still have ammunition; 0 if none has */
    double fighting_range; /* what it keeps from the surface of the one it fights; else 0 */
    double skill;          /* against the one it fights; else 0 */
    vh_id docked;          /* the ship or object that it is docked with; or 0 */
    vh_id carrier;         /* or 0 */
    uint32_t reaction;     /* VH_REACTION_*: what it is doing about an attack or a threat */
    vh_switch repeats;     /* see vh_ship_set_repeat() */
    vh_id order_target;    /* of the present order; or 0. May be stale */
    uint32_t order_code;   /* of the present order, if that is a custom one */
    uint32_t reserved;
    vh_id attacker;        /* the last enemy to hit it; or 0. May be stale */
    vh_id attacker_weapon; /* with which, if the vh_hit said; or 0. May be stale */
    double attacked_at;    /* as vh_world_time(); 0 with no attacker */
} vh_ship_status;

VH_API vh_status vh_ship_get_status(vh_world *world, vh_id ship, vh_ship_status *status,
                                    uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
